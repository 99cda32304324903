import AcetateCodecs
import AcetateTestSupport
import Foundation
import Testing

struct WallpaperCommandTests {
    private let scratch: ScratchFolder

    /// `W.tendies`, of 40 × 80 points. It has a large image, is red when dark, and casts a shadow only when unlocked.
    init() throws {
        scratch = try ScratchFolder()
        let image: String = try CGImage(bitmap: .gradient(width: 300, height: 300)).encoded(as: .png)
            .base64EncodedString()
        let red: String =
            #"<LKStateSetValue targetId="r" keyPath="backgroundColor"><value type="CGColor" value="1 0 0"/></LKStateSetValue>"#
        let shadow: String =
            #"<LKStateSetValue targetId="a" keyPath="shadowOpacity"><value type="real" value="1"/></LKStateSetValue>"#
        let states: [String] = [
            "Locked Light": "", "Locked Dark": red, "Unlock Light": shadow, "Unlock Dark": red + shadow,
        ]
        .sorted { $0.key < $1.key }.map { #"<LKState name="\#($0)"><elements>\#($1)</elements></LKState>"# }
        let text: String = """
            <caml><CALayer id="r" bounds="0 0 40 80" position="20 40" backgroundColor="1 1 1"><sublayers>
            <CALayer id="a" name="&lt;b&gt;" bounds="0 0 20 20" position="20 40"><contents type="CGImage" src="data:image/png;base64,\(image)"/></CALayer>
            </sublayers><states>\(states.joined())</states></CALayer></caml>
            """
        try Data(text.utf8).write(to: scratch["a.caml"])
        try #require(CommandResult(["convert", scratch["a.caml"].path, scratch["W.tendies"].path]).status == 0)
    }

    private func run(_ command: String, _ options: String..., device: String = "40x80@2") -> CommandResult {
        CommandResult(
            [command, scratch["W.tendies"].path, "--device", device] + options, onTerminal: command == "optimize")
    }

    private func exists(_ name: String) -> Bool { FileManager.default.fileExists(atPath: scratch[name].path) }

    @Test func optimizeSavesAndReports() throws {
        let input: Data = try Data(contentsOf: scratch["W.tendies"])
        let result: CommandResult = run("optimize", "-o", scratch["Out.tendies"].path, "--html", scratch["a.html"].path)
        #expect(
            result.status == 0 && result.output.contains("shrunk from 300×300 to 40×40")
                && result.output.contains("Offscreen passes"))
        #expect(try Data(contentsOf: scratch["W.tendies"]) == input && exists("Out.tendies"))
        let page: String = try String(contentsOf: scratch["a.html"], encoding: .utf8)
        #expect(page.contains("&#60;b&#62;") && !page.contains("<b>") && page.contains(#"<img alt="After""#))
    }

    @Test func aDryRunOnlyReports() throws {
        let result: CommandResult = run("optimize", "-o", scratch["Out.tendies"].path, "--dry-run", "--json")
        let report: [String: Any]? = try JSONSerialization.jsonObject(with: result.outputBytes) as? [String: Any]
        #expect((report?["after"] as? [String: Int])?["memoryBytes"] == 4 * 40 * 40 && !exists("Out.tendies"))
    }

    @Test func optimizeRefusesWhatItCannotDo() {
        #expect(
            run("optimize").status == 2 && run("optimize", "--dry-run", device: "nokia").errors.contains("iphone-16"))
        #expect(run("optimize", "-o", scratch["W.tendies"].path).status == 1)
        let result: CommandResult = run("optimize", "-o", scratch["Out.tendies"].path, "--budget", "memory=100")
        #expect(result.status == 1 && result.errors.contains("cannot be met") && !exists("Out.tendies"))
    }

    @Test func aDeviceSetsTheSizeAndSaysWhenItCrops() throws {
        #expect(run("render", "-o", scratch["a.png"].path).errors.isEmpty)
        #expect(try CGImage.load(data: Data(contentsOf: scratch["a.png"])).height == 160)
        #expect(
            run("render", "-o", scratch["a.png"].path, device: "40x40@1").errors.contains(
                "50% of its height is cut off"))
    }

    @Test(arguments: [["--appearance", "dark"], ["--state", "Locked Dark"]]) func darkHoldsAcrossAChange(
        options: [String]
    ) throws {
        _ = run("render", "-o", scratch["a.png"].path, options[0], options[1], "--change", "1:Unlock", "--time", "2")
        #expect(try CGImage.load(data: Data(contentsOf: scratch["a.png"])).requiredBitmap()[1, 1] == 0xFFFF_0000)
    }

    @Test func profileCoversEveryStateUnlessGivenOne() {
        let all: CommandResult = run("profile", "--duration", "0.05", "--budget", "offscreen=0")
        #expect(all.status == 1 && all.output.contains("Shadow without a path") && all.output.contains("in Unlock"))
        #expect(run("profile", "--duration", "0.05", "--budget", "offscreen=0", "--state", "Locked").status == 0)
    }
}
