import CoreText
import ImageIO
import Testing

struct DrawingNamesTests {
    private func makeContext() throws -> CGContext {
        try #require(
            CGContext(
                data: nil, width: 24, height: 24, bitsPerComponent: 8, bytesPerRow: 0,
                space: CGColorSpaceCreateDeviceRGB(), bitmapInfo: CGImageAlphaInfo.premultipliedLast.rawValue))
    }

    private func letter(at x: CGFloat, setUp: (CGContext) -> Void) throws -> Data? {
        let context: CGContext = try makeContext()
        setUp(context)
        context.textPosition = CGPoint(x: x, y: 5)
        let text: NSAttributedString = NSAttributedString(
            string: "H", attributes: [.font: CTFont("Helvetica", size: 16)])
        CTLineDraw(CTLineCreateWithAttributedString(text), context)
        return context.makeImage()?.dataProvider?.data
    }

    @Test func glyphsArePlacedAsFinelyAsTheContextAsks() throws {
        #expect(try letter(at: 4) { _ in } != letter(at: 4.3) { _ in })
        #expect(try letter(at: 4) { _ in } == letter(at: 4.3) { $0.setShouldSubpixelPositionFonts(false) })
        #expect(try letter(at: 4) { _ in } == letter(at: 4.3) { $0.setAllowsFontSubpixelPositioning(false) })
        #expect(try letter(at: 4) { _ in } == letter(at: 4.1) { _ in })
        let exact: (CGContext) -> Void = { $0.setShouldSubpixelQuantizeFonts(false) }
        #expect(try letter(at: 4, setUp: exact) != letter(at: 4.1, setUp: exact))
    }

    @Test(arguments: ["Liberation Serif", "Liberation Mono"])
    func aCascadeListSuppliesMissingCharacters(fallback: String) throws {
        let list: CFDictionary = [kCTFontCascadeListAttribute: [CTFontDescriptorCreateWithNameAndSize(fallback, 0)]]
        let font: CTFont = CTFontCreateCopyWithAttributes(
            CTFont("Noto Sans Arabic", size: 20), 0, nil, CTFontDescriptorCreateWithAttributes(list))
        let line: CTLine = CTLineCreateWithAttributedString(NSAttributedString(string: "Ж", attributes: [.font: font]))
        let run: CTRun = try #require(CTLineGetGlyphRuns(line).first as? CTRun)
        let used: CTFont = try #require(CTRunGetAttributes(run)[kCTFontAttributeName] as? CTFont)
        #expect(CTFontCopyFamilyName(font) == "Noto Sans Arabic" && CTFontCopyFamilyName(used) == fallback)
    }

    @Test func aConsumerReceivesAnEncodedImage() throws {
        let data: NSMutableData = NSMutableData()
        let consumer: CGDataConsumer = try #require(CGDataConsumer(data: data as CFMutableData))
        let destination: CGImageDestination = try #require(
            CGImageDestinationCreateWithDataConsumer(consumer, "public.png" as CFString, 1, nil))
        CGImageDestinationAddImage(destination, try #require(makeContext().makeImage()), nil)
        #expect(CGImageDestinationFinalize(destination))
        let source: CGImageSource = try #require(CGImageSourceCreateWithData(data as CFData, nil))
        #expect(CGImageSourceCreateImageAtIndex(source, 0, nil)?.width == 24)
    }

    @Test func theCSpellingsTakeTheirArgumentsInOrder() {
        let rect: CGRect = CGRectInset(CGRectOffset(CGRectMake(1, 2, 30, 40), 10, 20), 1, 2)
        #expect([CGRectGetMinX(rect), CGRectGetMidY(rect), CGRectGetWidth(rect)] == [12, 42, 28])
        let moved: CGAffineTransform = CGAffineTransformMakeTranslation(1, 2)
        let point: CGPoint = CGPointMake(1, 1)
        #expect(CGPointApplyAffineTransform(point, CGAffineTransformScale(moved, 2, 3)) == CGPoint(x: 3, y: 5))
        let scaledLast: CGAffineTransform = CGAffineTransformConcat(moved, CGAffineTransformMakeScale(2, 3))
        #expect(CGPointApplyAffineTransform(point, scaledLast) == CGPoint(x: 4, y: 9))
    }
}
