import AcetateCompositor
import AcetateLayers
import AcetateTestSupport
import Testing

/// Holds every automatic optimisation to the plain renderer, which redraws everything and caches nothing.
@Suite struct EquivalenceTests {
    /// Rounding, anywhere.
    private static let tolerance: Int = 2
    /// Where the plain picture has an edge, whose coverage may be rounded at another step.
    private static let edgeTolerance: Int = 8

    /// Set `ACETATE_TEST_SEEDS` for a longer search.
    private static let seeds: Range<Int> =
        0..<(ProcessInfo.processInfo.environment["ACETATE_TEST_SEEDS"].flatMap(Int.init) ?? 120)

    @Test func optimisationsAndThreadsLeaveThePictureAlone() throws {
        var records: [(record: FrameRecord, area: Int)] = []
        for seed in Self.seeds {
            let rig: Rig = try Rig(
                width: RandomScene.side, height: RandomScene.side, scale: seed % 4 == 0 ? 2 : 1, isYUp: seed % 3 == 0,
                variants: [{ $0.optimizes = false }, { $0.threadCount = 1 }, { $0.threadCount = 5 }])
            var scene: RandomScene = rig.stage.perform { RandomScene(seed: seed, root: rig.root) }
            // Holding frames makes the compositors change buffers.
            var held: [Frame] = []
            for step in 0..<12 {
                let frames: [Frame] = try rig.frames(at: Double(step) / 10)
                let place: String? = firstMismatch(frames[0].bitmap, frames[1].bitmap)
                #expect(place == nil, "seed \(seed), step \(step)")
                #expect(
                    memcmp(frames[1].bitmap.surface.start, frames[2].bitmap.surface.start, frames[1].bitmap.byteCount)
                        == 0)
                if place != nil { break }
                records.append((frames[1].record, frames[1].bitmap.pixels.count))
                held = step % 3 == 0 ? [] : held + [frames[1]]
                rig.edit { scene.disturb() }
            }
        }
        // The comparison proves something only if the scenes reach the optimisations.
        #expect(records.count { (1..<$0.area).contains($0.record.damagedPixels) } > records.count / 4)
        #expect(records.contains { $0.record.offscreenPasses.contains { $0.cause == .automaticCache } })
        #expect(records.contains { $0.record.cache.hits > 0 })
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
                #expect(firstMismatch(frames[0].bitmap, frames[1].bitmap) == nil, "seed \(seed), step \(step)")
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
            (layer.masksToBounds, layer.isGeometryFlipped) = (random.chance(0.6), random.chance(0.2))
            (layer.cornerRadius, layer.borderWidth) = (random.pick([0, 0, 12]), random.pick([0, 0, 2]))
        }
        let bar: CALayer = root.add(random.chance(0.3) ? CABackdropLayer() : CALayer(), 100, 10, 30, 14, 0x4040_0000)
        if bar is CABackdropLayer { bar.filters = [CAFilter.make("gaussianBlur", ["inputRadius": 3])] }
        return scroller
    }

    @Test func absurdNumbersNeitherTrapNorSpoilLaterFrames() throws {
        for seed in Self.seeds {
            let rig: Rig = try Rig(
                width: RandomScene.side, height: RandomScene.side, variants: [{ $0.offscreenByteLimit = 16 << 20 }])
            var scene: RandomScene = rig.stage.perform { RandomScene(seed: seed, root: rig.root, isAbsurd: true) }
            for step in 0..<4 {
                do { _ = try rig.frame(at: Double(step) / 10) } catch RenderError.offscreenTooLarge {}
                rig.edit { scene.disturb() }
            }
            rig.edit {
                rig.root.removeAllAnimations()
                (rig.root.sublayers, rig.root.backgroundColor) = (nil, nil)
            }
            #expect(try rig.frame(at: 1).bitmap.inkBounds.isEmpty, "seed \(seed)")
        }
    }

    private func firstMismatch(_ plain: Bitmap, _ optimized: Bitmap) -> String? {
        let (width, rowBytes) = (plain.width, plain.width * MemoryLayout<Pixel>.stride)
        for y in 0..<plain.height
        where memcmp(plain.surface.address(x: 0, y: y), optimized.surface.address(x: 0, y: y), rowBytes) != 0 {
            for x in 0..<width {
                let levels: Int = PixelDifference.levels(plain[x, y], optimized[x, y])
                guard levels > Self.tolerance else { continue }
                let around: IntRect = IntRect(x: x - 1, y: y - 1, width: 3, height: 3).intersection(
                    plain.surface.bounds)
                let isEdge: Bool = (around.minY..<around.maxY).contains { row in
                    (around.minX..<around.maxX).contains {
                        PixelDifference.levels(plain[$0, row], plain[x, y]) > Self.edgeTolerance
                    }
                }
                if !isEdge || levels > Self.edgeTolerance { return "\(levels) levels at (\(x), \(y))" }
            }
        }
        return nil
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
