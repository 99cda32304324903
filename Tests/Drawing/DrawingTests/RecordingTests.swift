import CairoComparison
import Testing

/// However a drawing is cut up, postponed or stored, it must come to the same pixels.
@Suite struct RecordingTests {
    static let side: Int = 200
    let picture: CGImage = FigureMaker.picture(side: 40, isOpaque: false)

    func draw(seed: Int, in context: CGContext) {
        var maker: FigureMaker = FigureMaker(seed: seed, field: Double(Self.side), size: 90)
        for _ in 0..<14 {
            switch maker.random.int(0...9) {
            case 0:
                context.setShadow(
                    offset: CGSize(width: maker.random.double(-30...30), height: 12.3),
                    blur: maker.random.pick([0, 3, 24]))
            case 1: context.setAlpha(0.7)
            case 2: context.beginTransparencyLayer(auxiliaryInfo: nil)
            case 3: context.endTransparencyLayer()
            default: break
            }
            var figure: Figure = maker.anything(with: picture)
            if maker.random.chance(0.2) { figure.blend = maker.random.pick([.multiply, .hue, .xor, .copy]) }
            figure.draw(in: context)
        }
        for _ in 0..<14 { context.endTransparencyLayer() }
    }

    func plain(seed: Int) -> Bitmap { Bitmap.drawn(width: Self.side, height: Self.side) { draw(seed: seed, in: $0) } }

    @Test(arguments: 0..<25) func replayOnWorkersGivesTheSameBytes(seed: Int) {
        let replayed: Bitmap = Bitmap.drawn(width: Self.side, height: Self.side) { _ in }
        let bounds: IntRect = replayed.surface.bounds
        let recorder: CGContext = CGContext(recordingIn: bounds, height: Self.side, base: .flipping(height: Self.side))
        draw(seed: seed, in: recorder)
        recorder.finish().replay(on: replayed.surface, regions: [bounds], threads: 3)
        #expect(PixelDifference(replayed, plain(seed: seed)).largest == 0)
    }

    @Test(arguments: 0..<25) func dirtyRegionsShowTheirPartAndNothingElse(seed: Int) {
        let regions: [IntRect] = [
            IntRect(x: 33, y: 41, width: 50, height: 37), IntRect(x: 120, y: 60, width: 43, height: 101),
        ]
        let part: Bitmap = .drawn(width: Self.side, height: Self.side) { _ in }
        let expected: Bitmap = .drawn(width: Self.side, height: Self.side) { _ in }
        let whole: Bitmap = plain(seed: seed)
        draw(seed: seed, in: CGContext(drawingIn: part, base: .flipping(height: Self.side), regions: regions))
        for region in regions { expected.surface.copy(from: whole.surface.cropped(to: region)) }
        withExtendedLifetime(whole) { #expect(PixelDifference(part, expected).largest == 0) }
    }

    @Test(arguments: 0..<8) func callersLayoutsHoldTheSamePicture(seed: Int) throws {
        let alpha: CGImageAlphaInfo = seed & 1 == 0 ? .premultipliedLast : .premultipliedFirst
        // An odd row length leaves the pixels unaligned.
        let bytesPerRow: Int = Self.side * 4 + (seed & 4 == 0 ? 8 : 3)
        let memory: UnsafeMutableRawPointer = calloc(bytesPerRow, Self.side)
        defer { free(memory) }
        let context: CGContext = try #require(
            CGContext(
                data: memory, width: Self.side, height: Self.side, bitsPerComponent: 8, bytesPerRow: bytesPerRow,
                space: .deviceRGB,
                bitmapInfo: CGBitmapInfo(alpha: alpha, byteOrder: seed & 2 == 0 ? .order32Big : .order32Little)))
        draw(seed: seed, in: context)
        #expect(PixelDifference(try #require(context.makeImage()?.bitmap), plain(seed: seed)).largest == 0)
    }
}
