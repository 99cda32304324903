import AcetateCodecs
import AcetateTestSupport
import Testing

struct LottieCommandTests {
    private let scratch: ScratchFolder

    /// At 4 frames a second from frame 8: red for two frames, and then blue for three, with a morphing mask.
    init() throws {
        scratch = try ScratchFolder()
        let text: String = """
            {"w": 8, "h": 4, "fr": 4, "ip": 8, "op": 13, "markers": [{"cm": "late", "tm": 10, "dr": 2}], "layers": [
              {"ty": 1, "nm": "First", "sw": 8, "sh": 4, "sc": "#ff0000", "op": 10},
              {"ty": 1, "nm": "Second", "sw": 8, "sh": 4, "sc": "#0000ff", "masksProperties": [{"mode": "a", "pt": {"k": [
                {"t": 8, "s": [{"v": [[-9, -9], [30, 0], [0, 30]]}]}, {"t": 13, "s": [{"v": [[-9, -9], [40, 0], [0, 40]]}]}
              ]}}]}
            ]}
            """
        try Data(text.utf8).write(to: scratch["a.json"])
        let turning: String = text.replacing(#""op": 10"#, with: #""ks": {"r": {"k": 0, "x": "time"}}"#)
        try Data(turning.utf8).write(to: scratch["expression.json"])
    }

    /// A word that starts with `@` is a file in the scratch folder.
    private func run(_ line: String) -> CommandResult {
        CommandResult(
            line.split(separator: " ").map { $0.hasPrefix("@") ? scratch[String($0.dropFirst())].path : String($0) })
    }

    private func firstPixels(ofFilesStarting prefix: String) throws -> [Pixel] {
        try FileManager.default.contentsOfDirectory(atPath: scratch.url.path).filter { $0.hasPrefix(prefix) }.sorted()
            .map { try CGImage.load(contentsOf: scratch[$0]).requiredBitmap()[0, 0] }
    }

    @Test func aClipIsOneLoopAtTheFilesRateOrAMarker() throws {
        let red: Pixel = 0xFFFF_0000
        let blue: Pixel = 0xFF00_00FF
        #expect(run("render @a.json -o @all-%d.png --strict").status == 0)
        #expect(try firstPixels(ofFilesStarting: "all-") == [red, red, blue, blue, blue])
        #expect(run("render @a.json -o @late-%d.png --marker late --set Second.backgroundColor=#00ff00").status == 0)
        #expect(try firstPixels(ofFilesStarting: "late-") == [0xFF00_FF00, 0xFF00_FF00])
    }

    @Test func infoGivesTheRateTheMarkersAndTheDesignersNames() {
        let output: String = run("info @a.json").output
        for fact in [
            "Loop: 1.25 s", "Rate: 4 frames", "late: at 0.5 s, for 0.5 s", "\"Second\"", "CAKeyframeAnimation",
        ] {
            #expect(output.contains(fact), "\(output)")
        }
    }

    @Test func profileAndBenchTakeIt() {
        #expect(run("profile @a.json").status == 0)
        #expect(run("bench @a.json --frames 2 --json").output.contains("frameMilliseconds"))
    }

    @Test func strictFailsOnExpressionsAndOnWhatCAMLLoses() {
        let lenient: CommandResult = run("render @expression.json -o @a.png")
        #expect(lenient.status == 0 && lenient.errors.contains("in the layer 'First', an expression is not run"))
        #expect(run("render @expression.json -o @a.png --strict").status == 1)
        #expect(run("convert @a.json @a.ca --strict").status == 1)
        #expect(!FileManager.default.fileExists(atPath: scratch["a.ca"].path))
        let converted: CommandResult = run("convert @a.json @a.ca")
        #expect(converted.status == 0 && converted.errors.contains("CAML cannot express all of 'Second'"))
    }

    @Test func onlyADotLottieHasAnimationsToChoose() {
        let result: CommandResult = run("info @a.json --animation other")
        #expect(result.status == 1 && result.errors.contains("has no animation 'other'"))
    }
}
