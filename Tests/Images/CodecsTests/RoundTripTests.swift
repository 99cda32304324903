import AcetateCodecs
import AcetateTestSupport
import Testing

struct RoundTripTests {
    private struct Case {
        let format: ImageFormat
        var fades: Bool = true
        var quality: Double = 0.85
        /// The mean difference from the source that is allowed.
        var loss: Double = 0
    }

    private static let cases: [Case] = [
        Case(format: .png), Case(format: .png, fades: false), Case(format: .tiff), Case(format: .tiff, fades: false),
        Case(format: .webp, quality: 1), Case(format: .webp, loss: 3), Case(format: .jpeg2000, quality: 1),
        Case(format: .jpeg2000, fades: false, loss: 4), Case(format: .jpeg, fades: false, loss: 3),
        Case(format: .jpng, loss: 3), Case(format: .gif, fades: false, loss: 8),
    ]

    /// A moving square on a gradient, then a frame with a hole, then the same frame again.
    private static func animationFrame(_ index: Int) -> Bitmap {
        let bitmap: Bitmap = .gradient(width: 15, height: 13)
        let square: IntRect = IntRect(x: 1 + 3 * min(index, 2), y: 3, width: 4, height: 4)
        for y in square.minY..<square.maxY {
            for x in square.minX..<square.maxX { bitmap.surface[x, y] = index < 2 ? 0xFFFF_00FF : 0 }
        }
        return bitmap
    }

    private func write(_ test: Case, _ source: Bitmap, in folder: ScratchFolder) throws -> URL {
        let url: URL = folder["\(UUID()).\(test.format.pathExtensions[0])"]
        try CGImage(bitmap: source).write(to: url, options: ImageEncodingOptions(quality: test.quality))
        return url
    }

    private func writeAnimation(_ format: ImageFormat, in folder: ScratchFolder) throws -> URL {
        var options: ImageEncodingOptions = ImageEncodingOptions(quality: 1)
        options.loopCount = 3
        let url: URL = folder["animation." + format.rawValue]
        try format.encode(frameDurations: [0.05, 0.1, 0.2, 0.03], options: options) {
            CGImage(bitmap: Self.animationFrame($0))
        }.write(to: url)
        return url
    }

    @Test func stillsReadBack() throws {
        let folder: ScratchFolder = try ScratchFolder()
        for test in Self.cases {
            let source: Bitmap = .gradient(width: 131, height: 75, fades: test.fades)
            let file: ImageFile = try ImageFile(contentsOf: write(test, source, in: folder))
            #expect(file.properties.format == test.format && file.properties.hasAlpha == test.fades, "\(test)")
            #expect(PixelDifference(source, try file.bitmap()).mean <= test.loss, "\(test)")
            #expect(try CGImage.load(contentsOf: write(test, .gradient(width: 1, height: 1), in: folder)).width == 1)
        }
    }

    @Test func animationsReadBackInAnyOrder() throws {
        let folder: ScratchFolder = try ScratchFolder()
        for format in [ImageFormat.png, .gif, .webp] {
            let file: ImageFile = try ImageFile(contentsOf: writeAnimation(format, in: folder))
            #expect(file.properties.frameDurations == [0.05, 0.1, 0.2, 0.03] && file.properties.loopCount == 3)
            for index in [0, 1, 2, 3, 1, 1, 3] {
                #expect(
                    PixelDifference(try file.bitmap(at: index), Self.animationFrame(index)).largest == 0, "\(format)")
            }
        }
    }

    @Test(.enabled(if: ReferenceDecoders.areExpected)) func pillowReadsWhatIsWritten() throws {
        let folder: ScratchFolder = try ScratchFolder()
        let reference: ReferenceDecoders = try ReferenceDecoders()
        for test in Self.cases {
            let source: Bitmap = .gradient(width: 331, height: 175, fades: test.fades)
            #expect(try reference.compare(source, with: write(test, source, in: folder)).mean <= test.loss, "\(test)")
        }
        for format in [ImageFormat.png, .gif, .webp, .tiff] {
            let url: URL = try writeAnimation(format, in: folder)
            for index in 0..<4 {
                let verdict: ReferenceDecoders.Verdict = try reference.compare(
                    Self.animationFrame(index), with: url, frame: index)
                #expect(verdict.largest == 0 && verdict.frameCount == 4, "\(format) \(index)")
            }
        }
    }

    @Test func aHybridImageCanBeTwoFiles() throws {
        let folder: ScratchFolder = try ScratchFolder()
        let source: Bitmap = Bitmap.gradient(width: 90, height: 60, fades: true)
        try CGImage(bitmap: source).write(to: folder["c.jpg"], mask: folder["m.png"])
        let result: Bitmap = try CGImage.load(contentsOf: folder["c.jpg"], mask: folder["m.png"]).requiredBitmap()
        #expect(result.pixels.map(\.alpha) == source.pixels.map(\.alpha) && PixelDifference(source, result).mean < 3)
        try CGImage(bitmap: .gradient(width: 9, height: 6)).write(to: folder["m.png"])
        #expect(throws: ImageError.self) { try CGImage.load(contentsOf: folder["c.jpg"], mask: folder["m.png"]) }
    }

    @Test func everyTruncationIsAnErrorEvenWhenDeferred() throws {
        for test in Self.cases {
            let data: Data = try CGImage(bitmap: .gradient(width: 12, height: 9, fades: test.fades)).encoded(
                as: test.format)
            // A JPNG that has lost its trailer is a whole JPEG, and a TIFF needs no end to its list of pages.
            let spare: Int = test.format == .jpng ? data.count / 2 : test.format == .tiff ? 4 : 0
            let accepted: [Int] = (0..<data.count - spare).filter {
                (try? CGImage.load(data: data.prefix($0), options: ImageDecodingOptions(timing: .deferred))) != nil
            }
            #expect(accepted == [], "\(test.format)")
        }
    }

    @Test func thePixelLimitIsCheckedBeforeAnyPixel() throws {
        for test in Self.cases {
            let data: Data = try CGImage(bitmap: .gradient(width: 40, height: 30)).encoded(as: test.format)
            let error: ImageError? = #expect(throws: ImageError.self) {
                try CGImage.load(data: data, options: ImageDecodingOptions(scaling: .fit(4), pixelLimit: 1199))
            }
            #expect(error?.description == "image data: 40×30 is over the limit of 1199 pixels")
            #expect(try CGImage.load(data: data, options: ImageDecodingOptions(pixelLimit: 1200)).width == 40)
        }
        let headerAlone: Data = Data("GIF89a".utf8) + [0x30, 0x75, 0x30, 0x75, 0, 0, 0]
        #expect(#expect(throws: ImageError.self) { try CGImage.load(data: headerAlone) }?.kind == .tooLarge)
    }

    @Test func deferredImagesDecodeOnFirstUse() throws {
        let data: Data = try CGImage(bitmap: .gradient(width: 8, height: 8)).encoded(as: .png)
        let image: CGImage = try CGImage.load(data: data, options: ImageDecodingOptions(timing: .deferred))
        #expect(!image.isDecoded && image.width == 8 && image.originalFile?.bytes.data == data)
        #expect(image.bitmap?.isOpaque == true && image.isDecoded)
    }

    @Test func aMissingLibraryNamesItsPackage() {
        let library: DynamicLibrary = DynamicLibrary(names: ["libacetate-absent.so.1"], purpose: "X", package: "libx1")
        let error: ImageError? = #expect(throws: ImageError.self) {
            try library.function("f", as: UnsafeRawPointer.self)
        }
        #expect(error?.kind == .missingLibrary && error?.reason.hasSuffix("install the package libx1") == true)
    }
}
