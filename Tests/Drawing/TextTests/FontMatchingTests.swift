import AcetateTestSupport
import AcetateText
import Testing

@Suite struct FontMatchingTests {
    private let folder: ScratchFolder

    init() throws { folder = try ScratchFolder() }

    private func save(_ font: Data, as name: String) throws -> URL {
        try font.write(to: folder[name])
        return folder[name]
    }

    private func fontNames(in line: CTLine) -> [String?] {
        line.glyphRuns.map { (CTRunGetAttributes($0)[kCTFontAttributeName] as? CTFont).map(CTFontCopyPostScriptName) }
    }

    /// Debian's rules put DejaVu Sans before every other fallback.
    @Test(arguments: [["DejaVuSerif", "DejaVuSans"], ["DejaVuSans", "DejaVuSerif"]])
    func aLibraryFallsBackInItsOwnOrder(names: [String]) throws {
        try FontLibrary(files: [TestFonts.arabic] + names.map { TestFonts.find($0 + ".ttf") }).perform {
            let found: [String?] = fontNames(in: line("ж", [.font: CTFont("Noto Sans Arabic", size: 20)]))
            #expect(found == [names[0]])
        }
    }

    @Test func aLibraryFindsItsOwnEmojiAndKindsOfFace() throws {
        let names: [String] = [
            "DejaVuSans", "DejaVuSans-Bold", "DejaVuSerif", "LiberationMono-Regular", "NotoColorEmoji",
        ]
        try FontLibrary(files: names.map { TestFonts.find($0 + ".ttf") }).perform {
            #expect(fontNames(in: line("1😀")) == ["DejaVuSans", "NotoColorEmoji"])
            let standIns: [String] = ["Helvetica-Bold", "Times", "Menlo"].map {
                CTFontCopyPostScriptName(CTFont($0, size: 9))
            }
            #expect(standIns == ["DejaVuSans-Bold", "DejaVuSerif", "LiberationMono"])
        }
    }

    @Test func aRegisteredFontWinsOverAnInstalledOneOfItsNameAndStyle() throws {
        var twin: FontBuilder = try FontBuilder(TestFonts.sans)
        twin.set("head", at: 18, to: 1024)
        let library: FontLibrary = FontLibrary(usesSystemFonts: true)
        try library.perform {
            let before: Double = line("HH").advance
            try library.register(save(twin.trueType, as: "twin.ttf"))
            for name in ["LiberationSans", "Liberation Sans", "Helvetica"] {
                #expect(CTFontGetUnitsPerEm(CTFont(name, size: 9)) == 1024)
                #expect(CTFontCopyFamilyName(CTFont(name, size: 9)) == "Liberation Sans")
            }
            #expect(line("HH").advance == 2 * before)
            #expect(CTFontCopyPostScriptName(CTFont("Helvetica-Bold", size: 9)) == "LiberationSans-Bold")
        }
    }

    @Test(arguments: [(8.0, 0.0), (10, 0), (20, -200), (25, -300), (100, -400)])
    func opticalSizeFollowsTheTextsSize(size: Double, change: Double) throws {
        var variable: FontBuilder = try FontBuilder(TestFonts.sans)
        variable.addOpticalSizes(changingAdvancesBy: -400)
        try FontLibrary(files: [TestFonts.arabic, save(variable.trueType, as: "variable.ttf")]).perform {
            // Liberation Sans' ж is 1,370 units wide, of 2,048 to the em.
            let expected: Double = (1370 + change) / 2048 * size
            let own: CTLine = line("ж", size: size)
            #expect(abs(own.advance - expected) < 0.001 * size)
            #expect(
                CTFontGetAdvancesForGlyphs(CTFont("Helvetica", size: size), .default, own.glyphIDs, nil, 1)
                    == own.advance)
            #expect(line("ж", [.font: CTFont("Noto Sans Arabic", size: size)]).advance == own.advance)
        }
    }

    @Test func eachOfTheNineWidthsIsFoundByName() throws {
        var font: FontBuilder = try FontBuilder(TestFonts.sans)
        let oldName: Data = try #require("LiberationSans".data(using: .utf16BigEndian))
        let names: Data = try #require(font.tables["name"])
        let files: [URL] = try (1...9).map { width in
            font.set("OS/2", at: 6, to: width)
            let newName: Data = try #require("LiberationSan\(width)".data(using: .utf16BigEndian))
            font.tables["name"] = names.replacing(oldName, with: newName)
            return try save(font.trueType, as: "\(width).ttf")
        }
        try FontLibrary(files: files).perform {
            for name in (1...9).map({ "LiberationSan\($0)" }) {
                #expect(CTFontCopyPostScriptName(CTFont(name, size: 9)) == name)
            }
        }
    }

    @Test func webFontsAreRefusedUnderAnyName() throws {
        let woff: Data = try FontBuilder(TestFonts.sans).woff
        let file: URL = try save(woff, as: "web.woff")
        #expect(try ToolRun(["fc-query", "-f", "%{family}", file.path]).text == "Liberation Sans")
        let error: FontFileError? = #expect(throws: FontFileError.self) { try FontLibrary(files: [file]) }
        #expect(error?.description.contains("web.woff: WOFF and WOFF2 files are not read") == true)
        #expect(throws: FontFileError.self) { try FontLibrary(files: [save(woff, as: "web.ttf")]) }
        #expect(CGDataProvider(data: woff).flatMap(CGFont.init) == nil)
    }

    @Test func textWithNoFontIsAWarning() throws {
        let library: FontLibrary = try FontLibrary(files: [])
        _ = library.perform { line("") }
        #expect(library.warnings.isEmpty)
        _ = library.perform { line("a") }
        #expect(library.warnings == ["the font library has no fonts, so text is blank"])
    }
}
