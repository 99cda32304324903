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
