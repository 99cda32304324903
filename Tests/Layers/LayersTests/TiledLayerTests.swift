import AcetateLayers
import AcetateTestSupport
import Synchronization
import Testing

struct TiledLayerTests {
    /// Paints each tile blue at full detail and red at any other, with a green band over y from 0 to 8.
    private final class Painter: CALayerDelegate, Sendable {
        let drawn: Locked<[CGRect]> = Locked([])
        /// While it is set, tiles at full detail are held up.
        let isSlow: Atomic<Bool> = Atomic(false)

        func draw(_ layer: CALayer, in context: CGContext) {
            let area: CGRect = context.boundingBoxOfClipPath
            drawn.withLock { $0.append(area) }
            if area.width == 64 { _ = eventually { !isSlow.load(ordering: .relaxed) } }
            context.setFillColor(CGColor(RGBA(pixel: area.width == 64 ? 0xFF00_00FF : 0xFFFF_0000)))
            context.fill(area)
            context.setFillColor(CGColor(RGBA(pixel: 0xFF00_FF00)))
            context.fill(CGRect(x: 0, y: 0, width: 1000, height: 8))
        }

        func takeDrawn() -> [[Double]] {
            drawn.withLock { exchange(&$0, with: []) }.map(\.numbers).sorted { $0.lexicographicallyPrecedes($1) }
        }
    }

    private let painter: Painter = Painter()
    private let layer: CATiledLayer = CATiledLayer()

    init() {
        layer.anchorPoint = .zero
        layer.frame = CGRect(x: 0, y: 0, width: 100_000, height: 100_000)
        layer.tileSize = CGSize(width: 64, height: 64)
        layer.levelsOfDetail = 4
        layer.delegate = painter
    }

    @Test(arguments: [false, true]) func drawsOnlyWhatIsInViewAndOnlyOnce(isYUp: Bool) throws {
        let stage: Stage = try .showing(layer, options: Stage.Options(isYUp: isYUp))
        let image: CGImage = try stage.image()
        #expect([image[70, isYUp ? 92 : 7], image[70, isYUp ? 91 : 8]] == [0xFF00_FF00, 0xFF00_00FF])
        #expect(painter.takeDrawn().count == 4 && layer.sublayers == nil)
        layer.position.x = -40
        layer.setNeedsDisplay(CGRect(x: 1, y: 70, width: 2, height: 2))
        _ = try stage.image(at: 1)
        #expect(painter.takeDrawn() == [[0, 64, 64, 64], [128, 0, 64, 64], [128, 64, 64, 64]])
    }

    @Test func clippingAndZoomChooseTheTiles() throws {
        let window: CAScrollLayer = with(CAScrollLayer(0, 0, 30, 30)) { $0.addSublayer(layer) }
        layer.transform = CATransform3DMakeScale(0.25, 0.25, 1)
        #expect(try Stage.showing(window).image()[20, 20] == 0xFFFF_0000)
        #expect(painter.takeDrawn() == [[0, 0, 256, 256]])
    }

    @Test func theCacheStaysWithinItsLimit() throws {
        layer.cacheByteLimit = 12 * 64 * 64 * 4
        let stage: Stage = try .showing(layer)
        for step in 0..<40 {
            CATransaction.setDisableActions(true)
            let zoom: CGFloat = step < 30 ? 1 : 0.002
            layer.transform = CATransform3DTranslate(CATransform3DMakeScale(zoom, zoom, 1), CGFloat(-90 * step), 0, 0)
            #expect(try stage.image()[99, 99]?.alpha == 255 && layer.tileByteCount <= layer.cacheByteLimit)
        }
    }

    @Test func aCoarserTileStandsInUntilTheFinerArrives() throws {
        layer.transform = CATransform3DMakeScale(0.5, 0.5, 1)
        let stage: Stage = try .showing(layer, clock: .real, options: .withOwnQueue)
        let shown: Locked<(band: Pixel?, body: Pixel?)> = Locked((nil, nil))
        try stage.startRendering { frame in shown.withLock { $0 = (frame.image[50, 6], frame.image[50, 50]) } }
        #expect(eventually { shown.withLock { $0 == (0xFFFF_0000, 0xFFFF_0000) } })
        painter.isSlow.store(true, ordering: .relaxed)
        stage.perform {
            CATransaction.setDisableActions(true)
            layer.transform = CATransform3DIdentity
        }
        #expect(eventually { shown.withLock { $0 == (0xFF00_FF00, 0xFFFF_0000) } })
        painter.isSlow.store(false, ordering: .relaxed)
        #expect(eventually { shown.withLock { $0 == (0xFF00_FF00, 0xFF00_00FF) } })
    }
}
