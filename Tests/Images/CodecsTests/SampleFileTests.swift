import AcetateCodecs
import AcetateTestSupport
import Testing

@Suite(.enabled(if: SharedFiles.areExpected), .serialized) struct SampleFileTests {
    /// The largest and the mean difference allowed, where rounding twice makes it more than one level.
    private static let tolerances: [String: (largest: Double, mean: Double)] = [
        "heic": (2, 0.05), "tiff_16bit_RGBa.tiff": (2, 0.5),
    ]

    private static let refused: [String: String] = ["test_image_pvrtcii4bpp_v3.pvr": "PVRTC2"]

    private func files(in folder: String) throws -> [URL] {
        let url: URL = SharedFiles.url("images/" + folder)
        return try FileManager.default.contentsOfDirectory(atPath: url.path).sorted().map { url.appending(path: $0) }
    }

    @Test(.enabled(if: ReferenceDecoders.areExpected)) func everyFrameMatchesItsReference() throws {
        let reference: ReferenceDecoders = try ReferenceDecoders()
        let folders: [String] = try files(in: "").map(\.lastPathComponent).filter {
            !$0.contains(".") && !$0.hasSuffix("malformed")
        }
        #expect(folders.count >= 15)
        for url in try folders.flatMap(files) where Self.refused[url.lastPathComponent] == nil {
            let file: ImageFile = try ImageFile(contentsOf: url)
            let folder: String = url.deletingLastPathComponent().lastPathComponent
            let allowed = Self.tolerances[url.lastPathComponent] ?? Self.tolerances[folder] ?? (1, 1)
            for index in 0..<file.properties.frameCount {
                let bitmap: Bitmap = try file.image(at: index).requiredBitmap()
                let verdict: ReferenceDecoders.Verdict = try reference.compare(bitmap, with: url, frame: index)
                let duration: Double =
                    file.properties.isAnimated ? 1000 * file.properties.frameDurations[index] : verdict.milliseconds
                let agrees: Bool =
                    verdict.largest <= allowed.largest && verdict.mean <= allowed.mean
                    && verdict.frameCount == file.properties.frameCount && abs(verdict.milliseconds - duration) <= 1
                    && bitmap.imageSize == file.properties(ofFrame: index).size
                if !agrees {
                    Issue.record("\(folder)/\(url.lastPathComponent) frame \(index): \(verdict)")
                    break
                }
            }
        }
    }

    @Test func malformedAndUnsupportedFilesAreRefusedByName() throws {
        let malformed: [URL] = try files(in: "pngsuite-malformed")
        #expect(malformed.count == 14)
        for url in malformed + Self.refused.keys.map({ SharedFiles.url("images/pvr/" + $0) }) {
            let error: ImageError? = #expect(throws: ImageError.self) { try CGImage.load(contentsOf: url) }
            let name: String = url.lastPathComponent
            #expect(["\(name): ", Self.refused[name] ?? ":"].allSatisfy("\(error?.description ?? "")".contains))
        }
    }

    @Test func cgbiFilesEqualTheirOrdinaryOriginals() throws {
        // The converter kept the samples, and labelled them sRGB whatever their gamma.
        var stored: ImageDecodingOptions = ImageDecodingOptions()
        stored.appliesColorProfile = false
        for url in try files(in: "cgbi") where url.lastPathComponent.hasPrefix("iphone_") {
            let original: URL = SharedFiles.url("images/pngsuite/" + url.lastPathComponent.dropFirst(7))
            #expect(
                try PixelDifference(
                    ImageFile(contentsOf: url).bitmap(), ImageFile(contentsOf: original).bitmap(options: stored)
                )
                .largest <= 1)
        }
    }

    @Test func cutOrDamagedFilesNeverTrap() throws {
        var random: SeededGenerator = SeededGenerator(seed: 4)
        let folders: [String] = [
            "apng", "avif", "cgbi", "gif", "heic", "jpeg", "jpeg2000", "ktx", "pvr", "tiff", "webp",
        ]
        for url in try folders.flatMap(files) {
            let whole: Data = try Data(contentsOf: url)
            #expect(throws: ImageError.self, "\(url.lastPathComponent)") {
                try CGImage.load(data: whole.prefix(whole.count * 2 / 5))
            }
            for _ in 0..<(whole.count < 50_000 ? 6 : 1) {
                var damaged: Data = whole
                for _ in 0..<2 { damaged[random.int(0...min(whole.count - 1, 200))] = UInt8(random.int(0...255)) }
                _ = try? CGImage.load(data: damaged, options: ImageDecodingOptions(pixelLimit: 1 << 20))
            }
        }
    }

    @Test func shrinkingInsideTheDecoderMatchesShrinkingAfterwards() throws {
        let names: [String] = [
            "exif/Landscape_6.jpg", "webp/flower2.webp", "jpeg2000/test-card-lossless.jp2", "heic/img_751.heic",
            "ktx/kueken7_rgb_etc1_unorm.ktx",
        ]
        for name in names {
            let file: ImageFile = try ImageFile(contentsOf: SharedFiles.url("images/" + name))
            let quick: Bitmap = try file.bitmap(options: ImageDecodingOptions(scaling: .fit(60)))
            let difference: PixelDifference = PixelDifference(quick, try file.bitmap().resized(to: quick.imageSize))
            #expect(difference.mean < 5, "\(name): \(difference)")
        }
    }
}
