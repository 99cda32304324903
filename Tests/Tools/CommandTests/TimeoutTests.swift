import AcetateTestSupport
import Foundation
import Testing

/// A timeout ends its process, so these run the executable.
struct TimeoutTests {
    private let scratch: ScratchFolder

    init() throws {
        scratch = try ScratchFolder()
        let text: String = """
            <caml><CALayer bounds="0 0 64 64" backgroundColor="1 0 0"><animations>
            <a type="CABasicAnimation" keyPath="opacity" toValue="0" duration="1" repeatCount="inf"/>
            </animations></CALayer></caml>
            """
        try Data(text.utf8).write(to: scratch["a.caml"])
        try Data("old".utf8).write(to: scratch["old.mp4"])
    }

    private func run(_ script: String) throws -> ToolRun {
        try ToolRun(["bash", "-c", #"cd "$1"; "# + script, CommandResult.executable.path, scratch.url.path])
    }

    private var names: [String] {
        get throws { try FileManager.default.contentsOfDirectory(atPath: scratch.url.path).sorted() }
    }

    @Test(arguments: [
        "bench a.caml --frames 10000000 --last-frame last.png", "profile a.caml --duration 3600 --html old.mp4",
        "demo matrix -o new.webp --fps 1000",
    ])
    func longWorkIsStoppedAndLeavesNothing(line: String) throws {
        let result: ToolRun = try run(#""$0" \#(line) --timeout 0.2"#)
        #expect(result.status == 1 && result.text == "acetate: stopped by --timeout after 0.2 s\n")
        #expect(try names == ["a.caml", "old.mp4"] && Data(contentsOf: scratch["old.mp4"]) == Data("old".utf8))
    }

    @Test func anEncoderThatHangsIsEnded() throws {
        try Data("#!/bin/sh\necho $$ >pid; echo half; exec sleep 600\n".utf8).write(to: scratch["encoder"])
        let result: ToolRun = try run(
            #"chmod +x encoder; ACETATE_FFMPEG=./encoder "$0" render a.caml -o old.mp4 --duration 999 --timeout 3"#)
        #expect(result.status == 1 && result.text.contains("stopped by --timeout"), "\(result.text)")
        let encoder: String = try String(contentsOf: scratch["pid"], encoding: .utf8)
        #expect(kill(try #require(pid_t(encoder.dropLast())), 0) != 0)
        #expect(try names == ["a.caml", "encoder", "old.mp4", "pid"])
        #expect(try Data(contentsOf: scratch["old.mp4"]) == Data("old".utf8))
    }

    @Test func everySubcommandTakesOneAndQuickWorkIsNotHeldUp() throws {
        for name in ["render", "play", "demo", "info", "convert", "profile", "bench", "image"] {
            #expect(CommandResult([name, "--help"]).output.contains("--timeout SECONDS"))
        }
        #expect(try run(#""$0" convert a.caml b.ca --timeout 100000"#).status == 0)
    }
}
