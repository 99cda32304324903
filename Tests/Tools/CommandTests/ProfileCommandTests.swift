import AcetateTestSupport
import Foundation
import Testing

struct ProfileCommandTests {
    private let scratch: ScratchFolder

    init() throws {
        scratch = try ScratchFolder()
        let text: String = """
            <caml><CALayer name="table" bounds="0 0 60 40" position="30 20"><sublayers>
            <CALayer name="card" bounds="0 0 20 20" position="30 20" backgroundColor="1 0 0" shadowOpacity="1"/>
            </sublayers></CALayer></caml>
            """
        try Data(text.utf8).write(to: scratch["a.caml"])
    }

    private func profile(_ options: String...) -> CommandResult {
        CommandResult(["profile", scratch["a.caml"].path, "--fps", "10"] + options)
    }

    @Test func theSummaryNamesTheLayerAndItsLine() {
        let result: CommandResult = profile()
        #expect(result.status == 0 && result.output.contains("1. Shadow without a path"))
        #expect(result.output.contains("- table / card (") && result.output.contains("a.caml:2)"))
    }

    @Test func aPassedBudgetFailsButStillGivesItsOutputs() throws {
        #expect(profile("--budget", "offscreen=1,overdraw=2.5,memory=64MB").status == 0)
        let result: CommandResult = profile(
            "--budget", "offscreen=0", "--json", "--trace", scratch["t.json"].path, "--html", scratch["p.html"].path)
        #expect(result.status == 1 && result.errors.contains("offscreen is 1, over the budget of 0"))
        let json: [String: Any]? = try JSONSerialization.jsonObject(with: result.outputBytes) as? [String: Any]
        #expect((json?["frames"] as? [Any])?.count == 10)
        #expect((json?["findings"] as? [[String: Any]])?.first?["kind"] as? String == "shadowWithoutPath")
        #expect(try String(contentsOf: scratch["t.json"], encoding: .utf8).contains("traceEvents"))
        #expect(try String(contentsOf: scratch["p.html"], encoding: .utf8).hasSuffix("</html>\n"))
    }

    @Test func mistakesWriteNothing() throws {
        #expect(profile("--budget", "speed=1").status == 2)
        #expect(profile("--html", scratch["p.html"].path, "--state", "none").status == 1)
        #expect(try FileManager.default.contentsOfDirectory(atPath: scratch.url.path) == ["a.caml"])
    }
}
