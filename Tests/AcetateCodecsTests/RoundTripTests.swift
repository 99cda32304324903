import AcetateCodecs
import AcetateTestSupport
import Testing

struct RoundTripTests {
    @Test func writtenFilesReadBack() throws {
        for (format, fades, tolerance) in [
            (ImageFormat.png, true, 0), (.png, false, 0), (.jpeg, false, 12), (.jpng, true, 12),
        ] {
            let source: Bitmap = .gradient(width: 67, height: 45, fades: fades)
            let data: Data = try CGImage(bitmap: source).encoded(as: format)
            let result: Bitmap = try CGImage.load(data: data).requiredBitmap()
            #expect(PixelDifference(source, result).largest <= tolerance, "\(format)")
            #expect(try CGImage.load(data: data, options: .init(scaling: .fit(20))).height == 13)
        }
    }
}
