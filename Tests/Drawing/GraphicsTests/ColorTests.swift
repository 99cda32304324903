import AcetateGraphics
import AcetateTestSupport
import Testing

@Suite struct ColorTests {
    @Test func genericRGBMatchesApplesPublishedPixels() {
        #expect(PixelDifference.levels(CGColor(red: 1, green: 0, blue: 0, alpha: 1).rgba.pixel, 0xFFFF_2600) <= 1)
        #expect(PixelDifference.levels(CGColor(red: 1, green: 1, blue: 0, alpha: 1).rgba.pixel, 0xFFFF_FB00) <= 1)
    }

    @Test func displayP3RedLiesOutsideSRGB() throws {
        let wide: CGColorSpace = try #require(CGColorSpace(name: CGColorSpace.displayP3))
        let red: CGColor = try #require(CGColor(colorSpace: wide, components: [1, 0, 0, 1]))
        // The values that CSS Color 4 gives for this conversion.
        #expect(
            abs(red.rgba.red - 1.0931) < 1e-3 && abs(red.rgba.green + 0.2267) < 1e-3
                && abs(red.rgba.blue + 0.1501) < 1e-3)
        #expect(red.converted(to: .standardRGB, intent: .defaultIntent, options: nil)?.components == [1, 0, 0, 1])
    }

    @Test func componentsComeBackAsGiven() {
        let color: CGColor = CGColor(srgbRed: 0.1, green: 2, blue: .nan, alpha: 0.5)
        #expect(color.components == [0.1, 1, 0, 0.5])
        #expect(color.rgba.pixel == 0x800D_8000)
        #expect(CGColor(gray: 0.25, alpha: 1).copy(alpha: 0.5)?.components == [0.25, 0.5])
        #expect(color == CGColor(srgbRed: 0.1, green: 1, blue: 0, alpha: 0.5))
        #expect(CGColor.white != CGColor(RGBA.white))
    }
}
