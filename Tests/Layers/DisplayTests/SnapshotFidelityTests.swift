import AcetateLayers
import AcetateTestSupport
import Testing

/// Where Apple's published output of `render(in:)` differs from the screen.
struct SnapshotFidelityTests {
    private func snapshot(_ layer: CALayer, width: Int, height: Int = 1, asOnScreen: Bool = false) -> Bitmap {
        layer.frame = CGRect(x: 0, y: 0, width: width, height: height)
        return .drawn(width: width, height: height) { context in
            context.concatenate(.flipping(height: height))
            if asOnScreen {
                layer.drawSnapshotOrComplain(in: context, asOnScreen: true)
            } else {
                layer.render(in: context)
            }
        }
    }

    private func greys(_ levels: [UInt32], scaledTo width: Int) throws -> [Int] {
        let bitmap: Bitmap = try #require(Bitmap(width: levels.count, height: 1))
        for (x, level) in levels.enumerated() { bitmap.surface.start[x] = 0xFF00_0000 | level * 0x01_0101 }
        let layer: CALayer = CALayer()
        layer.contents = CGImage(bitmap: bitmap)
        let scaled: Bitmap = snapshot(layer, width: width)
        return withExtendedLifetime(scaled) { scaled.pixels.map { Int($0.green) } }
    }

    @Test func gradientsBlendInGenericRGB() {
        let layer: CAGradientLayer = CAGradientLayer()
        layer.colors = [CGColor(RGBA(red: 1, green: 0, blue: 0)), CGColor(RGBA(red: 1, green: 1, blue: 0))]
        layer.startPoint = .zero
        layer.endPoint = CGPoint(x: 1, y: 0)
        // Apple's picture of this gradient has a green of 38 at the start, 147 half way and 251 at the end.
        let ramp: Bitmap = snapshot(layer, width: 1001)
        for (x, green) in [(0, 38), (500, 147), (1000, 251)] {
            #expect(abs(Int(ramp.surface[x, 0].green) - green) <= 2)
        }
        #expect(abs(Int(snapshot(layer, width: 1001, asOnScreen: true)[500, 0].green) - 128) <= 1)
    }

    @Test(arguments: [false, true]) func aShapeCoversItsEdgesOnce(asOnScreen: Bool) {
        let line: CGMutablePath = CGMutablePath()
        line.addLines(between: [CGPoint(x: 2, y: 10), CGPoint(x: 38, y: 10), CGPoint(x: 2, y: 10)])
        let layer: CAShapeLayer = CAShapeLayer()
        layer.path = line
        layer.lineWidth = 4.8
        layer.strokeColor = .black
        // Either shape reaches four tenths of the way into row 7.
        #expect(snapshot(layer, width: 40, height: 20, asOnScreen: asOnScreen)[20, 7].alpha == 102)

        let boxes: CGMutablePath = CGMutablePath()
        boxes.addRects([0, 10].map { CGRect(x: $0, y: 7.6, width: 30, height: 5) })
        layer.path = boxes
        layer.strokeColor = nil
        #expect(snapshot(layer, width: 40, height: 20, asOnScreen: asOnScreen)[20, 7].alpha == 102)
    }

    @Test func subpathsThatLieOnOneAnotherAddUpOnlyOnScreen() {
        let lines: CGMutablePath = CGMutablePath()
        for _ in 0..<2 { lines.addLines(between: [CGPoint(x: 2, y: 10), CGPoint(x: 38, y: 10)]) }
        let layer: CAShapeLayer = CAShapeLayer()
        layer.path = lines
        layer.lineWidth = 1.5
        layer.strokeColor = .black
        // Each covers three quarters of row 9. In Apple's picture of the screen, two such lines fill it.
        #expect(snapshot(layer, width: 40, height: 20, asOnScreen: true)[20, 9].alpha == 255)
        #expect(abs(Int(snapshot(layer, width: 40, height: 20)[20, 9].alpha) - 191) <= 1)
    }

    @Test func aBorderThinnerThanAPixelShowsFaintly() {
        let layer: CALayer = CALayer()
        layer.borderWidth = 0.25
        #expect(abs(Int(snapshot(layer, width: 10, height: 10)[0, 5].alpha) - 64) <= 1)
    }

    @Test func shrinkingAveragesEveryPixel() throws {
        #expect(try greys([200, 0, 0, 0, 0, 0, 40, 80], scaledTo: 2) == [50, 30])
    }

    @Test func doublingIsSharperThanBilinear() throws {
        #expect(try greys([0, 160], scaledTo: 4) == [0, 20, 140, 160])
    }

    @Test func curvesAreFiner() {
        let disc: CAShapeLayer = CAShapeLayer()
        disc.path = CGPath(ellipseIn: CGRect(x: 2, y: 2, width: 60, height: 60), transform: nil)
        let bitmap: Bitmap = snapshot(disc, width: 64, height: 64)
        let errors: [Double] = (0..<64 * 64).map { index in
            let inside: Double = 30.5 - hypot(Double(index % 64) - 31.5, Double(index / 64) - 31.5)
            return abs(Double(bitmap.surface.start[index].alpha) / 255 - min(max(inside, 0), 1))
        }
        #expect(errors.allSatisfy { $0 < 0.09 })
    }
}
