import AcetateCodecs
import AcetateTestSupport
import Testing

@Suite struct ColorMeaningTests {
    /// A PNG of one pixel, grey or RGB, with further chunks of 32-bit numbers.
    private func png(_ samples: [UInt8], _ chunks: [String: [Int]] = [:]) throws -> Data {
        var file: Data = Data([0x89, 0x50, 0x4E, 0x47, 13, 10, 26, 10])
        func add(_ name: String, _ body: Data) {
            file.appendBig(4, body.count)
            file += Data(name.utf8) + body
            file.appendBig(4, Deflate.checksum(Data(name.utf8) + body))
        }
        add("IHDR", Data([0, 0, 0, 1, 0, 0, 0, 1, 8, [0, 4, 2, 6][samples.count - 1], 0, 0, 0]))
        for (name, numbers) in chunks {
            add(name, name == "sRGB" ? Data([0]) : numbers.reduce(into: Data()) { $0.appendBig(4, $1) })
        }
        var pixels: Data = Data()
        pixels.append(try Deflate.compress(Bytes(Data([0] + samples)), level: 1))
        add("IDAT", pixels)
        add("IEND", Data())
        return file
    }

    private func color(_ file: Data, options: ImageDecodingOptions = ImageDecodingOptions()) throws -> [UInt8] {
        let pixel: Pixel = try ImageFile(data: file).bitmap(options: options)[0, 0]
        return [pixel.red, pixel.green, pixel.blue]
    }

    @Test func gammaIsApplied() throws {
        // Half of full light is 188 in sRGB.
        #expect(try color(png([128], ["gAMA": [100_000]])) == [188, 188, 188])
        #expect(try color(png([128, 0, 255], ["gAMA": [100_000]])) == [188, 0, 255])
        var stored: ImageDecodingOptions = ImageDecodingOptions()
        stored.appliesColorProfile = false
        #expect(try color(png([128], ["gAMA": [100_000]]), options: stored) == [128, 128, 128])
    }

    @Test func primariesAreApplied() throws {
        let redAndBlueExchanged: [Int] = [31270, 32900, 15000, 6000, 30000, 60000, 64000, 33000]
        #expect(try color(png([200, 100, 50], ["cHRM": redAndBlueExchanged])) == [50, 100, 200])
    }

    @Test(arguments: [
        ["gAMA": [45455]], ["gAMA": [100_000], "sRGB": []], ["gAMA": [0]], ["gAMA": []],
        ["cHRM": [0, 0, 0, 0, 0, 0, 0, 0]],
        ["cHRM": [9, 9, 9, 9, 9, 9, 9, 9]],
        ["gAMA": [45455], "cHRM": [31270, 32900, 64000, 33000, 30000, 60000, 15000, 6000]],
    ])
    func chunksThatMeanSRGBOrNothingChangeNothing(chunks: [String: [Int]]) throws {
        #expect(try color(png([10, 128, 250], chunks)) == [10, 128, 250])
    }

    @Test(arguments: [ImageDecodingOptions.Timing.immediate, .deferred])
    func aGreyFileIsAGreyImage(timing: ImageDecodingOptions.Timing) throws {
        let options: ImageDecodingOptions = ImageDecodingOptions(timing: timing)
        let grey: CGImage = try .load(data: png([128]), options: options)
        #expect(
            grey.colorSpace?.numberOfComponents == 1 && grey.bitsPerPixel == 8 && grey.dataProvider?.data == Data([128])
        )
        let mask: CGImage = try #require(grey.copy(colorSpace: CGColorSpaceCreateDeviceGray()))
        #expect(try CGImage.load(data: png([255, 0, 0])).masking(mask)?.bitmap?[0, 0] == 0x8080_0000)
        #expect(grey.copy(colorSpace: CGColorSpaceCreateDeviceRGB()) == nil)

        let faded: CGImage = try .load(data: png([255, 51]), options: options)
        #expect(faded.colorSpace?.numberOfComponents == 1 && faded.dataProvider?.data == Data([51, 51]))
        for image in [grey, faded] {
            let space: CGColorSpace = try #require(image.colorSpace)
            let context: CGContext? = CGContext(
                data: nil, width: 1, height: 1, bitsPerComponent: 8, bytesPerRow: 0, space: space,
                bitmapInfo: image.bitmapInfo.rawValue)
            context?.draw(image, in: CGRect(x: 0, y: 0, width: 1, height: 1))
            #expect(context?.makeImage()?.dataProvider?.data == image.dataProvider?.data)
        }
    }

    @Test func aMaskKeepsItsStoredLevels() throws {
        let grey: CGImage = try .load(
            data: png([128], ["gAMA": [100_000]]), options: ImageDecodingOptions(timing: .deferred))
        #expect(grey.copy(colorSpace: CGColorSpaceCreateDeviceGray())?.dataProvider?.data == Data([128]))
    }
}
