import AcetateTestSupport
import AcetateText
import Testing

@Suite struct GlyphDrawingTests {
    func draw(_ line: CTLine, x: Double = 4, setUp: (CGContext) -> Void = { _ in }) -> Bitmap {
        .drawn(width: 120, height: 40) { context in
            context.textPosition = CGPoint(x: x, y: 12.25)
            setUp(context)
            CTLineDraw(line, context)
        }
    }

    @Test func cachedMasksMatchTheOutlinesAtTheirExactPlaces() throws {
        let font: CTFont = CTFont("Times", size: 24)
        let glyph: [CGGlyph] = line("g", [.font: font]).glyphIDs
        let outline: CGPath = try #require(CTFontCreatePathForGlyph(font, glyph[0], nil))
        for (x, angle): (Double, Double) in [(9, 0), (9.25, 0), (9.5, 0.5), (-0.25, 0)] {
            let place: CGAffineTransform = CGAffineTransform(translationX: x, y: 10.75).rotated(by: angle)
            let filled: Bitmap = .drawn(width: 30, height: 30) { context in
                context.concatenate(place)
                context.addPath(outline)
                context.fillPath()
            }
            let shown: Bitmap = .drawn(width: 30, height: 30) { context in
                context.textMatrix = place
                CTFontDrawGlyphs(font, glyph, [.zero], 1, context)
            }
            #expect(PixelDifference(filled, shown).largest < 20 && !shown.inkBounds.isEmpty)
        }
    }

    @Test func runsHaveTheirOwnColoursAndEmojiKeepTheirs() {
        let string: NSMutableAttributedString = NSMutableAttributedString(attributedString: text("HH", size: 30))
        string.addAttribute(
            .foregroundColor, value: CGColor(srgbRed: 0, green: 0, blue: 1, alpha: 1),
            range: NSRange(location: 1, length: 1))
        let letters: Bitmap = draw(CTLineCreateWithAttributedString(string))
        #expect(letters.pixels.contains(0xFF00_0000) && letters.pixels.contains(0xFF00_00FF))
        let heart: Bitmap = draw(line("💚"))
        #expect(
            heart.surface[16, 20].green > 140 && heart.surface[16, 20].red < 140
                && (18...26).contains(heart.inkBounds.width))
    }

    @Test func textClipsAndUnderlines() {
        let word: CTLine = line("Clip")
        let clipped: Bitmap = .drawn(width: 120, height: 40) { context in
            context.textPosition = CGPoint(x: 4, y: 12.25)
            context.setTextDrawingMode(.clip)
            CTLineDraw(word, context)
            context.fill(.infinite)
        }
        #expect(PixelDifference(clipped, draw(word)).mean < 0.5 && !clipped.inkBounds.isEmpty)
        #expect(draw(line("nun", [.underlineStyle: 1])).inkBounds.maxY > draw(line("nun")).inkBounds.maxY)
    }

    @Test func absurdPlacesAndSizesDrawNothing() {
        for bad: Double in [.nan, .infinity, 1e300] {
            #expect(draw(line("a😀"), x: bad).inkBounds.isEmpty)
            #expect(draw(line("a😀")) { $0.textMatrix.a = bad }.inkBounds.isEmpty)
        }
        #expect(draw(line("a😀", size: 1e200)).inkBounds.isEmpty)
    }

    @Test func cacheStaysWithinItsLimitAndKeepsWhatIsInUse() throws {
        let library: FontLibrary = try FontLibrary(files: [TestFonts.sans])
        let cache: GlyphCache = GlyphCache(byteLimit: 40_000)
        func stamp(size: Double) {
            let glyph: PlacedGlyph = PlacedGlyph(id: 40, position: .zero)
            _ = cache.stamps(
                for: [glyph], font: library.perform { CTFont("Helvetica", size: size) }, toPixels: .identity,
                visible: IntRect(width: 9, height: 9))
        }
        for step in 1...300 {
            stamp(size: 10)
            stamp(size: 30 + Double(step) / 10)
        }
        #expect(library.rasterizedGlyphCount == 301 && (1...40_000).contains(cache.byteCount))
    }
}
