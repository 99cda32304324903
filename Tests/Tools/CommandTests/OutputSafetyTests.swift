import AcetateCodecs
import AcetateTestSupport
import Testing

/// No output takes the place of an input, however either is named.
struct OutputSafetyTests {
    private let scratch: ScratchFolder

    init() throws {
        scratch = try ScratchFolder()
        let files: FileManager = FileManager.default
        for folder in ["A.ca/assets", "in/in", "Linked.ca"] {
            try files.createDirectory(at: scratch[folder], withIntermediateDirectories: true)
        }
        let text: String = #"<caml><CALayer bounds="0 0 4 4"><contents src="assets/1.png"/></CALayer></caml>"#
        try Data(text.utf8).write(to: scratch["A.ca/main.caml"])
        for name in ["A.ca/assets/1.png", "in/a.png", "in/in/a.png"] {
            try CGImage(bitmap: try #require(Bitmap(width: 2, height: 2))).write(to: scratch[name])
        }
        try files.createSymbolicLink(at: scratch["soft.png"], withDestinationURL: scratch["A.ca/assets/1.png"])
        try files.createSymbolicLink(at: scratch["soft.mp4"], withDestinationURL: scratch["A.ca/main.caml"])
        try files.createSymbolicLink(at: scratch["Alias.ca"], withDestinationURL: scratch["A.ca"])
        try #require(link(scratch["A.ca/assets/1.png"].path, scratch["hard.png"].path) == 0)
        try #require(link(scratch["A.ca/main.caml"].path, scratch["Linked.ca/main.caml"].path) == 0)
    }

    /// A word that starts with `@` is a file in the scratch folder.
    private func run(_ line: String) -> CommandResult {
        CommandResult(
            line.split(separator: " ").map { $0.hasPrefix("@") ? scratch.url.path + "/" + $0.dropFirst() : String($0) })
    }

    private func contents() throws -> [String: Data?] {
        let paths: [String] = try FileManager.default.subpathsOfDirectory(atPath: scratch.url.path)
        return Dictionary(uniqueKeysWithValues: paths.map { ($0, try? Data(contentsOf: scratch[$0])) })
    }

    @Test(arguments: [
        "render @A.ca -o @A.ca/assets/1.png", "render @A.ca/main.caml -o @soft.png", "render @Alias.ca -o @hard.png",
        "render @A.ca -o @in/../A.ca/assets/1.png", "render @A.ca -o @A.ca/assets/%d.png --fps 3",
        "render @A.ca -o @soft.mp4", "bench @A.ca --last-frame @soft.png", "profile @A.ca --html @A.ca/main.caml",
        "profile @A.ca --trace @hard.png", "convert @A.ca @A.ca", "convert @A.ca/main.caml @Alias.ca",
        "convert @A.ca @Linked.ca", "image convert @soft.png @hard.png", "image convert @in/a.png @in",
        "image convert @in @", "demo carousel --photos @in -o @in/a.png",
    ])
    func anInputIsNotReplaced(line: String) throws {
        let before: [String: Data?] = try contents()
        let result: CommandResult = run(line)
        #expect(result.status == 1 && result.errors.contains("would overwrite the input"), "\(result.errors)")
        #expect(try contents() == before)
    }

    @Test func twoOutputsDoNotShareAFile() {
        #expect(run("profile @A.ca --html @Alias.ca/x --trace @A.ca/x").errors.contains("another output"))
        #expect(run("profile @A.ca --html /dev/null --trace /dev/null --duration 0.01").status == 0)
    }

    @Test func anEarlierOutputBesideTheInputsIsReplaced() {
        for _ in 0..<2 { #expect(run("render @A.ca -o @A.ca/assets/preview.png").status == 0) }
    }
}
