import CairoComparison
import Testing

@Suite struct ContextTests {
    let red: CGColor = CGColor(srgbRed: 1, green: 0, blue: 0, alpha: 1)
    let square: CGRect = CGRect(x: 0, y: 0, width: 20, height: 20)

    func makeContext(side: Int = 2, _ space: CGColorSpace? = .deviceRGB, _ info: UInt32 = 1, bits: Int = 8)
        -> CGContext?
    {
        CGContext(
            data: nil, width: side, height: side, bitsPerComponent: bits, bytesPerRow: 0, space: space, bitmapInfo: info
        )
    }

    func gray(_ bytes: [UInt8], width: Int, asMask: Bool = false) throws -> CGImage {
        let provider: CGDataProvider = try #require(CGDataProvider(data: Data(bytes)))
        let image: CGImage? = CGImage(
            maskWidth: width, height: bytes.count / width, bitsPerComponent: 8, bitsPerPixel: 8, bytesPerRow: width,
            provider: provider,
            decode: nil, shouldInterpolate: false)
        let plain: CGImage? = CGImage(
            width: width, height: bytes.count / width, bitsPerComponent: 8, bitsPerPixel: 8, bytesPerRow: width,
            space: .deviceGray,
            bitmapInfo: [], provider: provider, decode: nil, shouldInterpolate: false, intent: .defaultIntent)
        return try #require(asMask ? image : plain)
    }

    @Test func bytesComeInTheLayoutAskedFor() throws {
        let little: UInt32 = CGBitmapInfo.byteOrder32Little.rawValue
        let layouts: [(CGColorSpace?, UInt32, [UInt8])] = [
            (.deviceRGB, 1, [204, 102, 0, 204]), (.deviceRGB, 2, [204, 204, 102, 0]),
            (.deviceRGB, 2 | little, [0, 102, 204, 204]),
            (.deviceRGB, 1 | little, [204, 0, 102, 204]), (.deviceRGB, 5, [204, 102, 0, 255]), (nil, 7, [204]),
            (.deviceGray, 0, [130]),
        ]
        for (space, info, expected) in layouts {
            let context: CGContext = try #require(makeContext(space, info))
            context.setFillColor(red: 1, green: 0.5, blue: 0, alpha: 0.8)
            // One pixel is drawn before the memory is shown, and one after. The top row comes first.
            context.fill(CGRect(x: 0, y: 1, width: 1, height: 1))
            let bytes: UnsafeRawBufferPointer = UnsafeRawBufferPointer(start: context.data, count: 2 * expected.count)
            context.fill(CGRect(x: 1, y: 1, width: 1, height: 1))
            #expect(Array(bytes) == expected + expected, "\(info)")
            #expect(context.makeImage()?.dataProvider?.data?.prefix(expected.count) == Data(expected), "\(info)")
        }
    }

    @Test func displayP3ContextHoldsItsOwnComponents() throws {
        let context: CGContext = try #require(makeContext(CGColorSpace(name: CGColorSpace.displayP3)))
        context.setFillColor(red)
        context.fill(square)
        // CSS Color 4 gives sRGB red as (0.9175, 0.2003, 0.1386) in Display P3.
        #expect(Array(UnsafeRawBufferPointer(start: context.data, count: 4)) == [234, 51, 35, 255])
        #expect(PixelDifference.levels(try #require(context.makeImage()?.bitmap)[0, 0], 0xFFFF_0000) <= 1)
    }

    @Test func impossibleContextsAreRefused() {
        let refused: [CGContext?] = [
            makeContext(side: 0), makeContext(side: -1), makeContext(side: 30_000), makeContext(side: .max),
            makeContext(.deviceRGB, 3),
            makeContext(.deviceRGB, 0),
            makeContext(nil, 1), makeContext(.deviceRGB, 31), makeContext(bits: 7), makeContext(bits: .max),
            CGContext(
                data: nil, width: 9, height: 9, bitsPerComponent: 8, bytesPerRow: 35, space: .deviceRGB, bitmapInfo: 1),
            CGContext(
                data: nil, width: 9, height: 9, bitsPerComponent: 8, bytesPerRow: .max, space: .deviceRGB, bitmapInfo: 1
            ),
        ]
        #expect(refused.allSatisfy { $0 == nil })
    }

    @Test func stateAndQueries() throws {
        let context: CGContext = try #require(makeContext(side: 100))
        #expect(context.ctm == .identity)
        context.restoreGState()
        context.saveGState()
        context.scaleBy(x: 2, y: 2)
        context.clip(to: CGRect(x: 10.25, y: 10, width: 100, height: 20))
        #expect(context.boundingBoxOfClipPath == CGRect(x: 10.25, y: 10, width: 39.75, height: 20))
        context.addRect(square)
        #expect(
            context.pathContains(CGPoint(x: 20.4, y: 5), mode: .stroke)
                && !context.pathContains(CGPoint(x: 20.4, y: 5), mode: .fill))
        context.restoreGState()
        #expect(context.boundingBoxOfPath == CGRect(x: 0, y: 0, width: 40, height: 40))
        context.clip(to: CGRect.zero)
        #expect(context.boundingBoxOfClipPath.isNull && context.isPathEmpty)
        context.resetClip()
        #expect(context.boundingBoxOfClipPath == CGRect(x: 0, y: 0, width: 100, height: 100))
    }

    @Test func transparencyLayerFadesAndCastsItsShadowOnce() {
        let bitmap: Bitmap = .drawn(width: 60, height: 20) { context in
            context.setAlpha(0.5)
            context.setShadow(offset: CGSize(width: 30, height: 0), blur: 0, color: .black)
            // The offset is not scaled.
            context.scaleBy(x: 0.5, y: 1)
            context.beginTransparencyLayer(auxiliaryInfo: nil)
            context.setFillColor(red)
            context.fill([square, square.offsetBy(dx: 10, dy: 0)])
            context.endTransparencyLayer()
        }
        #expect(
            [2, 7, 20, 32, 37, 50].map { bitmap.surface[$0, 5] } == [
                0x8080_0000, 0x8080_0000, 0, 0x8000_0000, 0x8000_0000, 0,
            ])
    }

    @Test func shadowEdgeIsGaussian() {
        let bitmap: Bitmap = .drawn(width: 100, height: 4) { context in
            context.setShadow(offset: CGSize(width: 1050, height: 0), blur: 20, color: .black)
            context.fill(CGRect(x: -2000, y: -500, width: 1000, height: 1000))
        }
        for x in stride(from: 20, to: 80, by: 5) {
            let expected: Double = 127.5 * erfc((Double(x) + 0.5 - 50) / (9.3 * 2.0.squareRoot()))
            #expect(abs(Double(bitmap.surface[x, 2].alpha) - expected) < 3)
        }
    }

    @Test func conicGradientTurnsFromItsAngle() throws {
        let gradient: CGGradient = try #require(
            CGGradient(colorSpace: .deviceGray, colorComponents: [0, 1, 1, 1], locations: nil, count: 2))
        let bitmap: Bitmap = .drawn(width: 21, height: 21) {
            $0.drawConicGradient(gradient, center: CGPoint(x: 10.5, y: 10.5), angle: .pi / 2)
        }
        for (x, y, level): (Int, Int, Int) in [(0, 10, 64), (10, 20, 128), (20, 10, 191)] {
            #expect(abs(Int(bitmap.surface[x, y].red) - level) <= 1)
        }
    }

    @Test func masksReadAsApplesDo() throws {
        let image: CGImage = try gray([255, 64], width: 2)
        let mask: CGImage = try gray([255, 64], width: 2, asMask: true)
        let rect: CGRect = CGRect(x: 0, y: 0, width: 2, height: 1)
        let painted: Bitmap = .drawn(width: 2, height: 1) { context in
            context.setFillColor(red)
            context.draw(mask, in: rect)
        }
        #expect(Array(painted.pixels) == [0, 0xBFBF_0000])
        let white: CGImage = try gray([255, 255], width: 2)
        #expect(white.masking(image)?.bitmap.map { Array($0.pixels) } == [0xFFFF_FFFF, 0x4040_4040])
        #expect(white.masking(mask)?.bitmap.map { Array($0.pixels) } == [0, 0xBFBF_BFBF])
        #expect(image.copy(maskingColorComponents: [200, 255])?.bitmap.map { Array($0.pixels) } == [0, 0xFF40_4040])
    }

    @Test func shrinkingAveragesUnlessToldNotTo() throws {
        let stripes: CGImage = try gray((0..<64).map { $0 % 8 == 0 ? 255 : 0 }, width: 8)
        for (quality, level): (CGInterpolationQuality, UInt8) in [(.default, 32), (.high, 32), (.none, 0)] {
            let bitmap: Bitmap = .drawn(width: 1, height: 1) { context in
                context.interpolationQuality = quality
                context.draw(stripes, in: CGRect(x: 0, y: 0, width: 1, height: 1))
            }
            #expect(bitmap.pixels[0].red == level)
        }
    }

    @Test(arguments: [10.0, 1e6]) func patternRepeatsInDefaultSpace(step: Double) throws {
        var callbacks: CGPatternCallbacks = CGPatternCallbacks(drawPattern: { _, context in
            context.fill(CGRect(x: 0, y: 0, width: 9, height: 4))
        })
        let pattern: CGPattern = try #require(
            CGPattern(
                info: nil, bounds: CGRect(x: 0, y: 0, width: 4, height: 4), matrix: .identity, xStep: step, yStep: step,
                tiling: .constantSpacing, isColored: false, callbacks: &callbacks))
        let space: CGColorSpace = try #require(CGColorSpace(patternBaseSpace: .deviceRGB))
        let bitmap: Bitmap = .drawn(width: 20, height: 20) { context in
            context.scaleBy(x: 3, y: 3)
            context.setPatternPhase(CGSize(width: 8, height: 0))
            context.setFillColorSpace(space)
            context.setFillPattern(pattern, colorComponents: [0, 0, 1, 1])
            context.fill(square)
        }
        #expect(bitmap.surface[11, 16] == 0xFF00_00FF && bitmap.surface[12, 16] == 0 && bitmap.surface[11, 15] == 0)
        #expect(bitmap.pixels.count { $0 != 0 } == (step == 10 ? 64 : 16))
    }

    @Test func imagesReadCallersBytes() throws {
        let cases: [(bits: Int, pixelBits: Int, CGColorSpace, UInt32, [UInt8], Pixel)] = [
            (8, 24, .deviceRGB, 0, [9, 9, 9, 1, 2, 3], 0xFF01_0203),
            (8, 32, .deviceRGB, 3, [9, 9, 9, 9, 255, 0, 0, 128], 0x8080_0000),
            (16, 16, .deviceGray, 0, [0, 0, 0x80, 0x80], 0xFF80_8080), (1, 1, .deviceGray, 0, [0x40], 0xFFFF_FFFF),
            (32, 32, .deviceGray, 0x2100, [0, 0, 0, 0, 0, 0, 0x80, 0x3E], 0xFF40_4040),
        ]
        for (bits, pixelBits, space, info, bytes, expected) in cases {
            func image(height: Int) -> CGImage? {
                CGDataProvider(data: Data(bytes)).flatMap {
                    CGImage(
                        width: 2, height: height, bitsPerComponent: bits, bitsPerPixel: pixelBits,
                        bytesPerRow: bytes.count, space: space,
                        bitmapInfo: CGBitmapInfo(rawValue: info), provider: $0, decode: nil, shouldInterpolate: true,
                        intent: .defaultIntent)
                }
            }
            #expect(
                image(height: 1)?.cropping(to: CGRect(x: 1.2, y: -4, width: 9, height: 9))?.bitmap.map {
                    Array($0.pixels)
                } == [expected])
            #expect(image(height: 2) == nil)
        }
        let linear: CGColorSpace = try #require(CGColorSpace(name: CGColorSpace.linearGray))
        #expect(try gray([128], width: 1).copy(colorSpace: linear)?.bitmap.map { $0.pixels[0].red } == 188)
    }
}
