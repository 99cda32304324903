import CairoComparison
import Testing

@Suite struct TilingTests {
    /// Where alpha changes along the middle row, which must have no blended pixel.
    func edges(in picture: Bitmap) -> [Int] {
        let row: [UInt8] = (0..<picture.width).map { picture.surface[$0, picture.height / 2].alpha }
        #expect(row.allSatisfy { $0 == 0 || $0 == 255 })
        return row.indices.dropFirst().filter { row[$0] != row[$0 - 1] }
    }

    /// In a picture that Apple's Core Graphics drew at this scale, the edges are on multiples of ten right across.
    @Test(arguments: [(0.998, 0.0), (1, 0.3), (1.01, -0.4)]) func imageTilesFallOnWholePixels(
        scale: Double, shift: Double
    ) {
        let tile: Bitmap = .drawn(width: 20, height: 20) { $0.fill(CGRect(x: 0, y: 0, width: 10, height: 20)) }
        let picture: Bitmap = .drawn(width: 480, height: 40) { context in
            context.scaleBy(x: scale, y: scale)
            context.draw(CGImage(bitmap: tile), in: CGRect(x: shift, y: shift, width: 20, height: 20), byTiling: true)
        }
        #expect(edges(in: picture) == Array(stride(from: 10, to: 480, by: 10)))
    }

    @Test func anEnlargedTileIsUprightAndDoesNotBlendWithItsNeighbours() {
        let tile: Bitmap = .drawn(width: 2, height: 2) { $0.fill(CGRect(x: 0, y: 0, width: 1, height: 1)) }
        let picture: Bitmap = .drawn(width: 60, height: 60) {
            $0.draw(CGImage(bitmap: tile), in: CGRect(x: 0, y: 0, width: 30, height: 30), byTiling: true)
        }
        #expect([picture.surface[30, 29], picture.surface[29, 29], picture.surface[30, 30]] == [0xFF00_0000, 0, 0])
    }

    func stripes(_ tiling: CGPatternTiling, step: Double, width: Double) throws -> Bitmap {
        var callbacks: CGPatternCallbacks = CGPatternCallbacks(drawPattern: { _, context in
            context.fill(CGRect(x: 0, y: 0, width: width, height: 10))
        })
        let pattern: CGPattern = try #require(
            CGPattern(
                info: nil, bounds: CGRect(x: 0, y: 0, width: 8, height: 10), matrix: .identity, xStep: step, yStep: 10,
                tiling: tiling, isColored: true, callbacks: &callbacks))
        let space: CGColorSpace = try #require(CGColorSpace(patternBaseSpace: nil))
        return .drawn(width: 50, height: 20) { context in
            context.setFillColorSpace(space)
            context.setFillPattern(pattern, colorComponents: [1])
            context.fill(.infinite)
        }
    }

    @Test(arguments: [CGPatternTiling.constantSpacing, .constantSpacingMinimalDistortion])
    func constantSpacingStretchesTheCell(tiling: CGPatternTiling) throws {
        #expect(edges(in: try stripes(tiling, step: 10.4, width: 5.2)) == Array(stride(from: 5, to: 50, by: 5)))
    }

    @Test func noDistortionVariesTheSpacing() throws {
        // Cells start at 0, 9.6, 19.2, 28.8, 38.4 and 48, rounded.
        let picture: Bitmap = try stripes(.noDistortion, step: 9.6, width: 4)
        #expect(edges(in: picture) == [4, 10, 14, 19, 23, 29, 33, 38, 42, 48])
    }
}
