import AcetateCompositor
import AcetateLayers
import Synchronization
import Testing

/// Sampling and planning name work on pixels, and only what shows has it done.
@Suite struct PlanPurityTests {
    private final class CountedPixels: DeferredPixels {
        let decodeCount: Atomic<Int> = Atomic(0)
        let isSound: Bool
        var width: Int { 20 }
        var height: Int { 20 }
        var hasAlpha: Bool { true }

        init(isSound: Bool = true) { self.isSound = isSound }

        func decode() throws -> Bitmap {
            decodeCount.add(1, ordering: .relaxed)
            guard isSound, let bitmap = CGImage.quarters().bitmap else { throw CancellationError() }
            return bitmap
        }
    }

    @Test func aCrossFadeThatCannotBeSeenDecodesAndBlendsNothing() throws {
        let rig: Rig = try Rig()
        let pixels: CountedPixels = CountedPixels()
        let layer: CALayer = CALayer()
        rig.edit {
            rig.root.add(layer, 500, 0, 20, 20)
            layer.animate("contents", from: CGImage(deferred: pixels), to: CGImage.quarters(side: 10))
        }
        _ = try rig.frame(at: 0.5)
        #expect(pixels.decodeCount.load(ordering: .relaxed) == 0)
        rig.edit { layer.position.x = 10 }
        #expect(try rig.frame(at: 0.5).bitmap.surface[2, 2].isNear(.opaqueRed))
        #expect(pixels.decodeCount.load(ordering: .relaxed) == 1)
    }

    @Test func anImageThatCannotBeDecodedIsTriedOnceAndShowsNothing() throws {
        let rig: Rig = try Rig()
        let pixels: CountedPixels = CountedPixels(isSound: false)
        let layer: CALayer = CALayer()
        rig.edit { _ = rig.root.add(layer, 0, 0, 20, 20) { $0.contents = CGImage(deferred: pixels) } }
        #expect(try rig.frame().bitmap.inkBounds.isEmpty)
        rig.edit { layer.position.x += 5 }
        #expect(try rig.frame().bitmap.inkBounds.isEmpty)
        #expect(pixels.decodeCount.load(ordering: .relaxed) == 1)
    }

    @Test func fadesThatStartFromOneAnotherDoNotHoldEveryImage() {
        var shown: PropertyValue = .image(.quarters())
        weak var first: CGImage?
        for step in 0..<4 {
            let next: CGImage = .quarters()
            if step == 0 { first = next }
            shown = shown.mixed(with: .image(next), by: 0.5)
        }
        withExtendedLifetime(shown) { #expect(first == nil) }
    }
}
