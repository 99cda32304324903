import AcetateCodecs
import AcetateCommand
import AcetateTestSupport
import Testing

struct ImageCommandTests {
    private let folder: ScratchFolder

    init() throws {
        folder = try ScratchFolder()
        try FileManager.default.createDirectory(at: folder["in/deep"], withIntermediateDirectories: true)
        let image: CGImage = CGImage(bitmap: .gradient(width: 160, height: 80))
        try image.encoded(as: .jpeg).withExifOrientation(6).write(to: folder["in/a.jpg"])
        try image.write(to: folder["in/a.png"])
        try ImageFormat.gif.encode(frameDurations: [0.1, 0.4]) { _ in image }.write(to: folder["in/deep/b c.gif"])
    }

    /// Words with a slash name files in the scratch folder.
    private func run(_ words: String...) -> CommandResult {
        CommandResult(["image"] + words.map { $0.contains("/") ? folder[$0].path : $0 })
    }

    @Test func infoReportsTheHeader() {
        #expect(["JPEG", "80×160", "6 (stored as 160×80)"].allSatisfy(run("info", "in/a.jpg").output.contains))
        #expect(run("info", "in/deep/b c.gif").output.contains("2 in 0.50 s, played for ever"))
    }

    @Test func convertTurnsShrinksAndKeepsAnimations() throws {
        #expect(run("convert", "in/a.jpg", "./a.webp", "--max-size", "40", "--quality", "60").status == 0)
        #expect(try ImageFile(contentsOf: folder["a.webp"]).properties.size == ImageSize(width: 20, height: 40))
        #expect(run("convert", "in/deep/b c.gif", "./b.png").status == 0)
        #expect(try ImageFile(contentsOf: folder["b.png"]).properties.frameDurations == [0.1, 0.4])
        #expect(run("convert", "in/deep/b c.gif", "./b.jpg").errors.contains("only the first of its 2 frames"))
    }

    @Test func aFolderIsConvertedPastABadFileAndWithoutCollisions() throws {
        try Data("not a picture".utf8).write(to: folder["in/bad.png"])
        try Data("notes".utf8).write(to: folder["in/notes.txt"])
        let result: CommandResult = run("convert", "./in", "in/out", "--format", "webp")
        #expect(
            result.status == 1 && result.errors.contains("bad.png: not a known") && result.errors.contains("1 of 4"))
        let written: [String] = try FileManager.default.subpathsOfDirectory(atPath: folder["in/out"].path).sorted()
        #expect(written == ["a.jpg.webp", "a.png.webp", "deep", "deep/b c.webp"])
        #expect(run("convert", "./in", "in/out").errors.contains("1 of 4"))
    }

    @Test func mistakesAreExplainedAndWriteNothing() {
        let cases: [(CommandResult, String)] = [
            (run("covert", "in/a.png"), "did you mean 'convert'"), (run("convert", "in/a.png"), "OUT is missing"),
            (run("info", "in/none.png"), "none.png: No such file"),
            (run("convert", "in/a.png", "./x.heic"), "must end in one of"),
            (run("convert", "in/a.png", "in/a.png"), "would overwrite"),
            (run("convert", "in/a.png", "./x.pvr"), "square power of two"),
            (run("convert", "in/a.png", "./x.png", "--pixel-limit", "100"), "a.png: 160×80 is over the limit"),
        ]
        for (result, message) in cases {
            #expect(result.status != 0 && result.errors.contains(message), "\(result.errors)")
        }
        #expect((try? FileManager.default.contentsOfDirectory(atPath: folder.url.path)) == ["in"])
    }

    @Test func compareMeasuresEveryFormatAtEachSize() {
        let rows: [Substring] = run("compare", "in/a.png").output.split(separator: "\n").filter { $0.contains(" ms") }
        #expect(rows.count == 20 && rows[0].hasPrefix("160×80") && rows[10].hasPrefix("128×64"))
        #expect(
            rows.filter { $0.hasSuffix("exact") }.count == 6
                && rows.allSatisfy { $0.hasSuffix("exact") || $0.hasSuffix(" dB") })
    }
}
