import AcetateLayers
import AcetateTestSupport
import Testing

@Suite struct BackingStoreTests {
    let corner: CGRect = CGRect(x: 0, y: 0, width: 2, height: 1)

    @Test func storeFollowsScaleOriginAndFlip() {
        let layer: SketchLayer = SketchLayer(width: 10, height: 5) { $0.fill(corner) }
        layer.contentsScale = 2
        layer.bounds.origin.x = -1
        #expect(layer.drawn?.surface.bounds == IntRect(width: 20, height: 10) && layer.clips == [layer.bounds])
        #expect(layer.drawn?.inkBounds == IntRect(x: 2, y: 0, width: 4, height: 2))
        layer.isGeometryFlipped = true
        layer.setNeedsDisplay(corner)
        #expect(layer.drawn?.inkBounds == IntRect(x: 2, y: 8, width: 4, height: 2))
    }

    @Test func onlyALayerThatDrawsHasAStore() {
        let layer: SketchLayer = SketchLayer(width: 10, height: 5) { _ in }
        #expect(layer.drawn == nil && layer.clips.count == 1)
        layer.sketch = { $0.fill(corner) }
        for (side, hasStore): (CGFloat, Bool) in [(10, true), (0, false), (10, true), (1e6, false), (.nan, false)] {
            layer.bounds.size = CGSize(width: side, height: side)
            layer.setNeedsDisplay()
            #expect((layer.drawn != nil) == hasStore)
        }
    }

    @Test func opaqueStoreIsBlackWhereNothingShows() {
        let layer: SketchLayer = SketchLayer(width: 4, height: 4) { $0.clear(corner) }
        layer.isOpaque = true
        #expect(layer.drawn.map { Set($0.pixels) } == [0xFF00_0000])
    }

    @Test func delegateDrawsUnlessItDisplays() {
        final class Drawer: CALayerDelegate {
            func layerWillDraw(_ layer: CALayer) { layer.contentsScale = 3 }
            func draw(_ layer: CALayer, in ctx: CGContext) { ctx.fill(layer.bounds) }
        }
        final class Displayer: CALayerDelegate {
            func display(_ layer: CALayer) { layer.contents = nil }
            func draw(_ layer: CALayer, in ctx: CGContext) {
                Issue.record("A delegate that displays is not asked to draw")
            }
        }
        let layer: CALayer = CALayer()
        layer.frame = corner
        for (delegate, width): (any CALayerDelegate, Int?) in [(Drawer(), 6), (Displayer(), nil)] {
            layer.delegate = delegate
            layer.setNeedsDisplay()
            withExtendedLifetime(delegate) { #expect(layer.drawn?.width == width) }
        }
    }

    @Test func bitmapsAreReusedButNeverOneThatIsHeld() throws {
        var level: CGFloat = 0
        var kept: CGContext?
        let layer: SketchLayer = SketchLayer(width: 8, height: 8) { context in
            context.setFillColor(gray: level, alpha: 1)
            context.fill(.infinite)
            kept = context
        }
        let held: Bitmap = try #require(layer.drawn)
        kept?.clear(.infinite)
        var seen: [WeakBitmap] = []
        level = 1
        for _ in 0..<6 {
            layer.setNeedsDisplay(corner)
            seen.append(WeakBitmap(bitmap: layer.drawn))
        }
        #expect(Set(held.pixels) == [0xFF00_0000])
        #expect(seen[0].bitmap === seen[4].bitmap && seen[1].bitmap === seen[5].bitmap && seen[0].bitmap != nil)
    }

    struct WeakBitmap {
        weak var bitmap: Bitmap?
    }

    @Test(arguments: 0..<12) func partialRedrawsAddUpToAWholeOne(seed: Int) throws {
        var random: SeededGenerator = SeededGenerator(seed: seed)
        var dots: [CGRect] = []
        func sketch(_ context: CGContext) {
            context.setFillColor(red: 1, green: 0, blue: 0.5, alpha: 0.5)
            for dot in dots { context.fillEllipse(in: dot) }
        }
        let layer: SketchLayer = SketchLayer(width: 150, height: 150, sketch: sketch)
        layer.contentsScale = 1.5
        layer.isOpaque = seed % 3 == 0
        layer.drawsAsynchronously = seed % 2 == 0
        var held: Any?
        for _ in 0..<15 {
            for _ in 0..<random.pick([1, 2, 30]) {
                let dot: CGRect = CGRect(
                    x: random.double(-9...150), y: random.double(-9...150), width: random.double(1...30), height: 9)
                if random.chance(0.3), !dots.isEmpty { layer.setNeedsDisplay(dots.removeFirst()) }
                dots.append(dot)
                layer.setNeedsDisplay(dot)
            }
            layer.displayIfNeeded()
            held = random.chance(0.2) ? layer.contents : random.chance(0.5) ? held : nil
        }
        let whole: SketchLayer = SketchLayer(width: 150, height: 150, sketch: sketch)
        whole.contentsScale = 1.5
        whole.isOpaque = layer.isOpaque
        #expect(PixelDifference(try #require(layer.drawn), try #require(whole.drawn)).largest == 0)
    }

    @Test(arguments: 0..<20) func dirtyRegionIsFewDisjointRectanglesThatCoverAll(seed: Int) {
        var random: SeededGenerator = SeededGenerator(seed: seed)
        let added: [IntRect] = (0..<seed * 4).map { _ in
            IntRect(
                x: random.int(0...900), y: random.int(0...900), width: random.pick([3, 30, 400]),
                height: random.pick([3, 30]))
        }
        var region: DirtyRegion = DirtyRegion()
        for rect in added { region.add(rect) }
        func covered(_ rect: IntRect) -> Int { region.rects.reduce(0) { $0 + $1.intersection(rect).area } }
        #expect(region.rects.count <= 16 && (added + region.rects).allSatisfy { covered($0) == $0.area })
    }

    @Test func crossingLinesDoNotDirtyTheirBox() {
        var region: DirtyRegion = DirtyRegion()
        region.add(IntRect(x: 0, y: 500, width: 1000, height: 2))
        region.add(IntRect(x: 500, y: 0, width: 2, height: 1000))
        #expect(region.rects.reduce(0) { $0 + $1.area } == 3996)
    }
}
