import AcetateCompositor
import AcetateLayers
import AcetateTestSupport
import Testing

/// Holds every way of drawing to the reference renderer, and the optimisations to the plain compositor, on random trees.
@Suite struct EquivalenceTests {
    private static let seeds: Range<Int> = RandomScene.seeds(usually: 120)
    /// Scenes in which a longer search once found a fault.
    private static let hardSeeds: [Int] = [144, 416, 991, 1444, 2228, 2940, 3076, 3893, 4882]
    private static let hardRareSeeds: [Int] = [140, 1134, 1248, 2128, 2481, 2697, 3219, 4014, 4196, 4312]

    @Test func commonTreesUnderRandomEdits() throws {
        try compareTrees(of: .common, seeds: RandomScene.seeds(usually: 60) + Self.hardSeeds)
    }

    @Test func rareFeaturesUnderRandomEdits() throws {
        try compareTrees(of: .rare, seeds: RandomScene.seeds(usually: 60) + Self.hardRareSeeds)
    }

    private func compareTrees(of mix: RandomScene.Mix, seeds: [Int]) throws {
        let stepCount: Int = 12
        var records: [(record: FrameRecord, area: Int)] = []
        var heldShares: [Double] = []
        for seed in seeds {
            let comparison: Comparison = try Comparison(
                side: RandomScene.side, scale: seed % 4 == 0 ? 2 : 1, isYUp: seed % 3 == 0)
            let rig: Rig = comparison.rig
            var scene: RandomScene = rig.stage.perform { RandomScene(seed: seed, root: rig.root, mix: mix) }
            // Holding frames makes the compositors change buffers.
            var held: [Frame] = []
            for step in 0..<stepCount {
                // The reference is slow, so it sees one step of each seed. The plain compositor sees all.
                let outcome: Comparison.Outcome = try comparison.draw(
                    at: Double(step) / 10, named: "\(mix)-\(seed)-\(step)",
                    asksReference: step == (seed + seed / 12) % stepCount || Comparison.isThorough)
                #expect(outcome.mismatches == [], "seed \(seed), step \(step)")
                if !outcome.mismatches.isEmpty { break }
                records.append((outcome.frame.record, outcome.frame.bitmap.pixels.count))
                if let share = outcome.heldShare { heldShares.append(share) }
                held = step % 3 == 0 ? [] : held + [outcome.frame]
                rig.edit { scene.disturb() }
            }
        }
        // The comparison proves something only if the scenes reach the optimisations, and the reference is strict.
        #expect(records.count { (1..<$0.area).contains($0.record.damagedPixels) } > records.count / 4)
        #expect(records.contains { $0.record.offscreenPasses.contains { $0.cause == .automaticCache } })
        #expect(records.contains { $0.record.cache.hits > 0 })
        #expect(heldShares.reduce(0, +) / Double(heldShares.count) > 0.8)
    }

    @Test func layersThatPassBehindTheEyeLeaveNoStalePixels() throws {
        var comparedCount: Int = 0
        for seed in Self.seeds {
            let variants: [(inout RenderSettings) -> Void] = [false, true].map { optimizes in
                {
                    $0.optimizes = optimizes
                    $0.offscreenByteLimit = 4 << 20
                }
            }
            let rig: Rig = try Rig(width: RandomScene.side, height: RandomScene.side, variants: variants)
            var scene: RandomScene = rig.stage.perform { RandomScene(seed: seed, root: rig.root, mix: .steep) }
            do {
                for step in 0..<8 {
                    let frames: [Frame] = try rig.frames(at: Double(step) / 10)
                    #expect(frames[1].bitmap.mismatch(withPlain: frames[0].bitmap) == nil, "seed \(seed), step \(step)")
                    rig.edit { scene.disturb() }
                }
                comparedCount += 1
            } catch RenderError.offscreenTooLarge {}
        }
        #expect(comparedCount > Self.seeds.count / 2)
    }

    @Test func scrollingByMovingPixelsLeavesThePictureAlone() throws {
        var scrolled: Int = 0
        for seed in Self.seeds {
            var random: SeededGenerator = SeededGenerator(seed: seed)
            let rig: Rig = try Rig(
                width: RandomScene.side, height: RandomScene.side, scale: seed % 4 == 0 ? 2 : 1, isYUp: seed % 3 == 0,
                variants: [{ $0.optimizes = false }, { _ in }])
            let scroller: CALayer = rig.stage.perform { Self.addScroller(to: rig.root, using: &random) }
            var scene: RandomScene = rig.stage.perform { RandomScene(seed: seed, root: scroller) }
            var held: [Frame] = []
            for step in 0..<8 {
                let frames: [Frame] = try rig.frames(at: step < 6 ? 0 : Double(step) / 10)
                #expect(frames[1].bitmap.mismatch(withPlain: frames[0].bitmap) == nil, "seed \(seed), step \(step)")
                #expect(held.last?.isRestored(by: frames[1]) ?? true, "seed \(seed), step \(step)")
                scrolled += frames[1].record.scrolledPixels > 0 ? 1 : 0
                held = step % 3 == 0 ? [] : held + [frames[1]]
                rig.edit {
                    scroller.bounds.origin.x += CGFloat(random.pick([0, 0, -3, 2]))
                    scroller.bounds.origin.y += CGFloat(random.pick([-7, -1, 0.5, 4, 9]))
                    if random.chance(0.3) { scene.disturb() }
                    if random.chance(0.2) { rig.root.sublayers?.last?.position.x += 5 }
                }
            }
        }
        #expect(scrolled > Self.seeds.count / 4)
    }

    /// A layer among the things that are found around scrolling ones: backgrounds, clips, borders and bars.
    private static func addScroller(to root: CALayer, using random: inout SeededGenerator) -> CALayer {
        if random.chance(0.3) { root.contents = CGImage.quarters() }
        if random.chance(0.3) { root.add(0, 0, 200, 200, 0x8000_4020) }
        if random.chance(0.5) { root.add(20, 60, 30, 20, .opaqueGreen) }
        let holder: CALayer = root.add(random.pick([0, 4, 2.5]), 6, 150, 150, random.pick([nil, .opaqueBlue]))
        let scroller: CALayer = holder.add(3, random.pick([0, -9.25]), 140, 150)
        for layer in [holder, scroller] {
            layer.masksToBounds = random.chance(0.6)
            layer.isGeometryFlipped = random.chance(0.2)
            layer.cornerRadius = random.pick([0, 0, 12])
            layer.borderWidth = random.pick([0, 0, 2])
        }
        let bar: CALayer = root.add(random.chance(0.3) ? CABackdropLayer() : CALayer(), 100, 10, 30, 14, 0x4040_0000)
        if bar is CABackdropLayer { bar.filters = [CAFilter.make("gaussianBlur", ["inputRadius": 3])] }
        return scroller
    }

    @Test func absurdNumbersNeitherTrapNorSpoilLaterFrames() throws {
        for seed in Self.seeds {
            let rig: Rig = try Rig(
                width: RandomScene.side, height: RandomScene.side, variants: [{ $0.offscreenByteLimit = 16 << 20 }])
            var scene: RandomScene = rig.stage.perform { RandomScene(seed: seed, root: rig.root, mix: .absurd) }
            for step in 0..<4 {
                do { _ = try rig.frame(at: Double(step) / 10) } catch RenderError.offscreenTooLarge {}
                rig.edit { scene.disturb() }
            }
            rig.edit {
                rig.root.removeAllAnimations()
                rig.root.sublayers = nil
                rig.root.backgroundColor = nil
            }
            #expect(try rig.frame(at: 1).bitmap.inkBounds.isEmpty, "seed \(seed)")
        }
    }

}

extension Frame {
    /// Whether copying only the damage of `next` onto this frame gives `next`, as a window does.
    fileprivate func isRestored(by next: Frame) -> Bool {
        guard let shown = bitmap.copy() else { return false }
        for area in next.damage { shown.surface.cropped(to: area).copy(from: next.bitmap.surface) }
        return withExtendedLifetime(shown) {
            memcmp(shown.surface.start, next.bitmap.surface.start, shown.byteCount) == 0
        }
    }
}
