import AcetateGraphics
import AcetateTestSupport
import Testing

@Suite struct BlendingTests {
    @Test(arguments: BlendOperation.allCases) func everyOperationMatchesItsFormula(operation: BlendOperation) throws {
        var random: SeededGenerator = SeededGenerator(seed: Int(operation.rawValue))
        let backdrop: Bitmap = random.noise()
        let source: Bitmap = random.noise()
        let color: UInt32 = random.pixel() | 0x8000_0000
        let shares: Bitmap = random.noise()
        var bytes: [UInt8] = shares.pixels.map(\.alpha)
        for (isSolid, isMasked) in [(false, false), (false, true), (true, false), (true, true)] {
            let ink: Ink =
                isSolid ? Ink(color: color, blend: operation) : Ink(.surface(source.surface), blend: operation)
            let result: Bitmap? = bytes.withUnsafeMutableBufferPointer { bytes in
                let mask: MaskPlane = MaskPlane(
                    start: bytes.baseAddress!, stride: shares.width, bounds: shares.surface.bounds)
                return painted(backdrop) { $0.fill($1, with: ink, mask: isMasked ? mask : nil) }
            }
            let error: Double = Reference.error(of: try #require(result)) { x, y in
                let below: Color = Reference.color(backdrop.surface[x, y])
                let above: Color = Reference.color(isSolid ? color : source.surface[x, y])
                let share: Double = isMasked ? Reference.color(shares.surface[x, y]).w : 1
                if operation == .plusLighter { return Reference.blend(above * share, below, operation) }
                return Reference.mix(below, Reference.blend(above, below, operation), share)
            }
            #expect(error <= 1.6, "solid \(isSolid), masked \(isMasked)")
        }
    }

    @Test func tintMultipliesTheSource() throws {
        var random: SeededGenerator = SeededGenerator(seed: 1)
        let backdrop: Bitmap = random.noise()
        let source: Bitmap = random.noise()
        let tint: Pixel = 0xC0_10_80_C0
        let result: Bitmap = try #require(
            painted(backdrop) { $0.fill($1, with: Ink(.surface(source.surface), tint: tint)) })
        let error: Double = Reference.error(of: result) { x, y in
            Reference.over(
                Reference.color(source.surface[x, y]) * Reference.color(tint), Reference.color(backdrop.surface[x, y]))
        }
        #expect(error <= 1.5)
    }

    @Test func drawsThroughAnotherPicturesAlpha() throws {
        var random: SeededGenerator = SeededGenerator(seed: 2)
        let backdrop: Bitmap = random.noise()
        let source: Bitmap = random.noise()
        let mask: Bitmap = random.noise()
        let result: Bitmap = try #require(
            painted(backdrop) { $0.fill($1, with: source.surface, throughAlphaOf: mask.surface, opacity: 204) })
        let error: Double = Reference.error(of: result) { x, y in
            let share: Double = Reference.color(mask.surface[x, y]).w * 0.8
            return Reference.over(
                Reference.color(source.surface[x, y]) * share, Reference.color(backdrop.surface[x, y]))
        }
        #expect(error <= 1.8)
    }

    @Test func restoresSavedPixels() throws {
        var random: SeededGenerator = SeededGenerator(seed: 3)
        let drawn: Bitmap = random.noise()
        let saved: Bitmap = random.noise()
        let result: Bitmap = try #require(
            painted(drawn) { $0.restore($1, from: saved.surface, keeping: $0.constantMask(51, over: $1.bounds)) })
        let error: Double = Reference.error(of: result) { x, y in
            Reference.mix(Reference.color(saved.surface[x, y]), Reference.color(drawn.surface[x, y]), 0.2)
        }
        #expect(error <= 0.51)
    }

    @Test func fillsChosenRowsOnly() throws {
        for kernels in Kernels.available {
            let bitmap: Bitmap = try #require(Bitmap(width: 11, height: 64))
            Painter(kernels: kernels).fill(bitmap.surface, rows: 1 << 63 | 0b101, color: .max)
            #expect(bitmap.pixels.elementsEqual((0..<11 * 64).map { [0, 2, 63].contains($0 / 11) ? Pixel.max : 0 }))
        }
    }

    @Test func opaqueFillsStayInsideTheirSpan() throws {
        for (x, width) in (0..<9).flatMap({ x in (1...26).map { (x, $0) } }) {
            let bitmap: Bitmap = try #require(Bitmap(width: 40, height: 1))
            Painter.lend { $0.fill(bitmap.surface.cropped(to: IntRect(x: x, width: width, height: 1)), color: .max) }
            #expect(bitmap.pixels.elementsEqual((0..<40).map { (x..<x + width).contains($0) ? Pixel.max : 0 }))
        }
    }
}
