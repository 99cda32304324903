import AcetateTestSupport
import AcetateText
import Testing

@Suite struct FontTests {
    @Test func applesNamesGetStandIns() {
        let names: [String: String] = [
            "Helvetica": "LiberationSans", "HelveticaNeue-BoldItalic": "LiberationSans-BoldItalic",
            "No Such Font": "LiberationSans",
            "TimesNewRomanPS-BoldMT": "LiberationSerif-Bold", "Courier New": "LiberationMono",
            "Menlo-Bold": "DejaVuSansMono-Bold",
            "DejaVu Serif": "DejaVuSerif", "DejaVu Sans Bold": "DejaVuSans-Bold", "AppleColorEmoji": "NotoColorEmoji",
        ]
        for (name, expected) in names { #expect(CTFontCopyPostScriptName(CTFont(name, size: 12)) == expected) }
        let bold: CTFont? = CTFontCreateCopyWithSymbolicTraits(
            CTFont("Helvetica", size: 12), 0, nil, .traitBold, .traitBold)
        #expect(bold == CTFont("Helvetica-Bold", size: 0) && bold.map(CTFontGetSymbolicTraits) == .traitBold)
    }

    @Test func metricsAreTheFontsOwnUnhinted() throws {
        // At this size a point is a design unit. The figures are Arial's, which Liberation Sans shares.
        let font: CTFont = CTFont("Arial", size: 2048)
        var glyphs: [CGGlyph] = [0, 0]
        #expect(CTFontGetGlyphsForCharacters(font, Array("H ".utf16), &glyphs, 2))
        #expect([CTFontGetAscent(font), CTFontGetDescent(font), CTFontGetLeading(font)] == [1854, 434, 67])
        #expect(CTFontGetAdvancesForGlyphs(font, .horizontal, glyphs, nil, 2) == 1479 + 569)
        let outline: CGPath = try #require(CTFontCreatePathForGlyph(font, glyphs[0], nil))
        #expect(outline.boundingBoxOfPath.minY == 0 && outline.boundingBoxOfPath.maxY == CTFontGetCapHeight(font))
        #expect(
            CTFontCreatePathForGlyph(font, glyphs[1], nil) == nil && CTFontCreatePathForGlyph(font, .max, nil) == nil)
    }

    @Test func libraryOfFilesUsesNothingElse() throws {
        let library: FontLibrary = try FontLibrary(files: [TestFonts.sans])
        try library.perform {
            #expect(CTFontCopyPostScriptName(CTFont("DejaVu Serif", size: 12)) == "LiberationSans")
            #expect(line("س中").glyphIDs == [0, 0])
            let bytes: CGDataProvider = try #require(CGDataProvider(url: TestFonts.arabic))
            #expect(CTFontManagerRegisterGraphicsFont(try #require(CGFont(bytes)), nil))
            #expect(line("س").glyphIDs != [0])
        }
        #expect(library.familyNames == ["Liberation Sans", "Noto Sans Arabic"])
        #expect(try FontLibrary(files: []).perform { line("abc").advance } == 0)
    }

    @Test func fileThatIsNotAFontIsNamed() throws {
        let notAFont: URL = URL(filePath: #filePath)
        let error: FontFileError? = #expect(throws: FontFileError.self) { try FontLibrary(files: [notAFont]) }
        #expect(error?.description == "\(notAFont.path): not a TrueType or OpenType font")
        #expect(!CTFontManagerRegisterFontsForURL(notAFont.appending(path: "none.ttf"), .process, nil))
        #expect(CGDataProvider(url: notAFont).flatMap(CGFont.init) == nil)
    }
}
