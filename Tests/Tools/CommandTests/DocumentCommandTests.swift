import AcetateCodecs
import AcetateTestSupport
import Testing

struct DocumentCommandTests {
    private let scratch: ScratchFolder

    /// A red field that fades out over a second, again and again, and is blue in the state `cold`.
    init() throws {
        scratch = try ScratchFolder()
        let text: String = """
            <caml><CALayer id="1" name="field" bounds="0 0 8 4" backgroundColor="1 0 0">
            <contents type="CGImage" src="gone.png"/>
            <animations><fade type="CABasicAnimation" keyPath="opacity" duration="1" repeatCount="inf"><toValue type="real" value="0"/></fade></animations>
            <states><LKState name="cold"><elements>
              <LKStateSetValue targetId="1" keyPath="backgroundColor"><value type="CGColor" value="0 0 1"/></LKStateSetValue>
            </elements></LKState></states>
            </CALayer></caml>
            """
        try Data(text.utf8).write(to: scratch["a.caml"])
    }

    /// A word that starts with `@` is a file in the scratch folder.
    private func run(_ line: String) -> CommandResult {
        CommandResult(
            line.split(separator: " ").map { $0.hasPrefix("@") ? scratch[String($0.dropFirst())].path : String($0) })
    }

    private func picture(_ name: String) throws -> (width: Int, first: Pixel) {
        let bitmap: Bitmap = try CGImage.load(contentsOf: scratch[name]).requiredBitmap()
        return (bitmap.width, bitmap[0, 0])
    }

    @Test func renderObeysItsOptions() throws {
        let result: CommandResult = run(
            "render @a.caml -o @a.png --time 0.8 --size 16x8 --scale 3 --state cold --background 00ff00 --threads 1")
        #expect(
            result.status == 0 && result.output.isEmpty
                && result.errors.contains("a.caml:2: the image 'gone.png' is missing"))
        #expect(try picture("a.png") == (48, 0xFF00_CC33))
    }

    @Test func aSequenceLastsOneLoopAndFollowsItsScript() throws {
        #expect(run("render @a.caml -o @loop%d.png --fps 5").status == 0)
        #expect(
            try picture("loop4.png").first == 0x3333_0000
                && !FileManager.default.fileExists(atPath: scratch["loop5.png"].path))
        #expect(run("render @a.caml -o @%d.png --fps 1 --change 1.5:cold").status == 0)
        #expect(try picture("1.png").first == 0xFFFF_0000 && picture("2.png").first == 0xFF00_00FF)
    }

    @Test func benchTimesEachFrame() throws {
        let result: CommandResult = run("bench @a.caml --frames 49 --last-frame @last.png --json")
        let json: [String: Any]? = try JSONSerialization.jsonObject(with: result.outputBytes) as? [String: Any]
        #expect(try (json?["frameMilliseconds"] as? [Double])?.count == 49 && picture("last.png").first == 0x3333_0000)
        #expect(run("bench @a.caml --frames 3").output.contains("median"))
    }

    @Test func infoDescribesAConvertedDocument() {
        #expect(run("convert @a.caml @b.ca").status == 0)
        #expect(
            run("info @b.ca").output == """
                Size: 8x4
                Loop: 1 s

                Layers:
                  CALayer "field" 8x4 at 0,0 assets/gone.png
                    ~ CABasicAnimation opacity, 1 s, for ever

                States:
                  cold: 1 change, 0 animations on entry

                Assets:
                  assets/gone.png: missing

                Can be set:
                  field.contents (image)
                  field.backgroundColor (colour) = 1 0 0
                  Any other property of a named layer, such as field.opacity or field.position

                """)
    }

    @Test func failuresNameTheirCauseAndWriteNothing() throws {
        let failures: [(line: String, status: Int32, message: String)] = [
            ("render @none.ca -o @x.png", 1, "none.ca: No such file"),
            ("render @a.caml -o @x.avi", 2, "cannot tell the format"),
            ("render @a.caml -o @x.png --duration 2", 2, "holds one picture"),
            ("render @a.caml -o @x.png --state hot", 1, "it has 'cold'"),
            ("render @a.caml -o @x.png --strict", 1, "--strict"),
            ("render @a.caml -o @x.png --size 99999x9", 1, "cannot render"),
            ("render @a.caml -o @no/x.mp4", 1, "folder does not exist"),
            ("info @a.caml --limit elements=2", 1, "'elements'"),
            ("convert @a.caml @x.zip", 2, "must end in .ca"),
        ]
        for (line, status, message) in failures {
            let result: CommandResult = run(line)
            #expect(result.status == status && result.errors.contains(message), "\(line): \(result.errors)")
        }
        #expect(try FileManager.default.contentsOfDirectory(atPath: scratch.url.path) == ["a.caml"])
    }
}
