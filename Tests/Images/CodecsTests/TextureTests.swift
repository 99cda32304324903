import AcetateCodecs
import AcetateTestSupport
import Testing

struct TextureTests {
    private func options(bits: Int, legacy: Bool = false, mipmaps: Bool = false, pads: Bool = false)
        -> ImageEncodingOptions
    {
        var options: ImageEncodingOptions = ImageEncodingOptions()
        options.pvrtc.bitsPerPixel = bits
        options.pvrtc.usesLegacyHeader = legacy
        options.pvrtc.includesMipmaps = mipmaps
        options.pvrtc.padsToSquare = pads
        return options
    }

    @Test func pvrtcKeepsItsBlocksAndLevels() throws {
        for (bits, legacy, fades) in [(4, false, false), (4, true, true), (2, false, true), (2, true, false)] {
            let source: Bitmap = .gradient(width: 64, height: 64, fades: fades)
            let data: Data = try CGImage(bitmap: source).encoded(
                as: .pvr, options: options(bits: bits, legacy: legacy, mipmaps: true))
            let image: CGImage = try CGImage.load(data: data)
            let texture: Texture = try #require(image.compressedTexture)
            #expect(texture.encoding == .pvrtc(bitsPerPixel: bits) && texture.hasAlpha == fades && image.isDecoded)
            #expect(texture.levels.map(\.count) == [512, 128, 32, 8, 2, 1, 1].map { max($0 * bits, 32) })
            #expect(PixelDifference(source, try image.requiredBitmap()).mean < 7, "\(bits) \(fades)")
            let small: Bitmap = try ImageFile(data: data).bitmap(options: ImageDecodingOptions(scaling: .fit(1)))
            #expect(PixelDifference(small, try source.resized(to: small.imageSize)).largest < 16)
        }
    }

    @Test func pvrtcPadsOnlyOnRequest() throws {
        let image: CGImage = CGImage(bitmap: .gradient(width: 20, height: 9))
        #expect(throws: ImageError.self) { try image.encoded(as: .pvr) }
        let padded: Data = try image.encoded(as: .pvr, options: options(bits: 4, pads: true))
        #expect(try ImageFile(data: padded).properties.size == ImageSize(width: 32, height: 32))
    }

    /// Any bits are a valid ETC2 or PVRTC texture, so random ones reach every mode.
    @Test(.enabled(if: ReferenceDecoders.areExpected)) func randomBlocksMatchTheReference() throws {
        let folder: ScratchFolder = try ScratchFolder()
        let reference: ReferenceDecoders = try ReferenceDecoders()
        var random: SeededGenerator = SeededGenerator(seed: 1)
        var files: [String: Data] = [:]
        let noise: Data = Data((0..<8192).map { _ in UInt8(random.int(0...255)) })
        for format in [0x9275, 0x9277, 0x9279] {
            var file: Data = Data()
            file.append(text: "\u{AB}KTX 11\u{BB}\r\n\u{1A}\n")
            file.appendLittle(4, 0x0403_0201, 0, 1, 0, format, 0x1908, 126, 63, 0, 0, 1, 1, 0, noise.count)
            files["\(format).ktx"] = file + noise
        }
        for (code, width, height) in [(1, 128, 32), (3, 32, 128)] {
            var file: Data = Data("PVR\u{03}".utf8)
            file.appendLittle(4, 0, code, 0, 0, 0, height, width, 1, 1, 1, 1, 0)
            files["\(code).pvr"] = file + noise
        }
        for (bits, legacy) in [(2, true), (4, false)] {
            let source: CGImage = CGImage(bitmap: .gradient(width: 32, height: 32, fades: true))
            files["written\(bits).pvr"] = try source.encoded(as: .pvr, options: options(bits: bits, legacy: legacy))
        }
        for (name, data) in files {
            try data.write(to: folder[name])
            #expect(try reference.compare(ImageFile(data: data).bitmap(), with: folder[name]).largest == 0, "\(name)")
        }
    }
}
