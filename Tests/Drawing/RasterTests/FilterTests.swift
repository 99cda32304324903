import AcetateGraphics
import AcetateTestSupport
import Testing

@Suite struct FilterTests {
    @Test(arguments: [1.5, 3.9, 4.0, 7.9, 8.1, 20, 70], [false, true]) func aBlurredBoxFollowsTheErrorFunction(
        sigma: Double, isFine: Bool
    ) throws {
        let source: Bitmap = try #require(Bitmap(width: 61, height: 50))
        let blank: Bitmap = try #require(Bitmap(width: 150, height: 90))
        source.pixels.update(repeating: .max)
        let blur: GaussianBlur = GaussianBlur(sigma: sigma, isFine: isFine)
        let placed: Plane<Pixel> = source.surface.placed(atX: 45, y: 21)
        let result: Bitmap = try #require(painted(blank) { blur.apply(to: placed, into: $1, using: $0) })
        func profile(_ pixel: Int, _ low: Double, _ high: Double) -> Double {
            let center: Double = Double(pixel) + 0.5
            let scale: Double = sigma * 2.0.squareRoot()
            return (erf((center - low) / scale) - erf((center - high) / scale)) / 2
        }
        #expect(Reference.error(of: result) { Color(repeating: profile($0, 45, 106) * profile($1, 21, 71)) } <= 3)
        #expect(Double(blur.reach) <= GaussianBlur.spread(sigma: sigma) + 1)
        withExtendedLifetime(source) {}
    }

    @Test(arguments: [0, 2, 11, 300, .nan]) func keepingEdgesLeavesAFlatColourFlat(sigma: Double) throws {
        let flat: Bitmap = try #require(Bitmap(width: 33, height: 21))
        flat.pixels.update(repeating: 0xF080_4021)
        let blur: GaussianBlur = GaussianBlur(sigma: sigma)
        let result: Bitmap = try #require(
            painted(flat) { blur.apply(to: flat.surface, into: $1, keepsEdges: true, using: $0) })
        #expect(PixelDifference(result, flat).largest == 0)
    }

    @Test func colorMatricesActOnStraightColour() throws {
        var random: SeededGenerator = SeededGenerator(seed: 1)
        let source: Bitmap = random.noise()
        let matrix: [Float] = (0..<20).map { _ in Float(random.double(-0.3...0.7)) }
        let result: Bitmap = try #require(painted(source) { $0.filtering.colorMatrix($1, matrix) })
        let error: Double = Reference.error(of: result) { x, y in
            let color: Color = Reference.color(source.surface[x, y])
            let input: [Double] = (0..<3).map { Reference.straight(color)[$0] } + [color.w, 1]
            let rows: [Double] = (0..<4).map { row in
                (0..<5).reduce(0) { $0 + Double(matrix[5 * row + $1]) * input[$1] }
            }
            let output: Color = Color(rows).clamped(lowerBound: .zero, upperBound: .one)
            return Color(output.x, output.y, output.z, 1) * output.w
        }
        #expect(error <= 0.51)
    }

    @Test func spreadingAlphaMakesAWhiteSilhouette() throws {
        var random: SeededGenerator = SeededGenerator(seed: 2)
        let source: Bitmap = random.noise()
        let result: Bitmap = try #require(painted(source) { $0.filtering.spreadAlpha($1) })
        #expect(result.pixels.elementsEqual(source.pixels.map { Pixel(opacity: $0.alpha) }))
    }
}
