import AcetateTestSupport
import Foundation
import Testing

struct MessageTests {
    private let scratch: ScratchFolder

    init() throws { scratch = try ScratchFolder() }

    @Test(arguments: ["info", "info --state none", "profile --duration 0.01", "profile --duration 0.01 --json"])
    func aDocumentsTextStartsNoLineAndCommandsNoTerminal(line: String) throws {
        let forgery: String = "&#10;forged&#13;&#x9B;2J&#x2028;&#x202E;"
        let text: String = """
            <caml><CALayer bounds="0 0 90 90" name="a\(forgery)" opacity="x\(forgery)" shadowOpacity="1" borderWidth="9">
            <contents src="%1B[2J%0Aforged"/><filters><CAFilter filter="f\(forgery)"/></filters>
            <animations><a type="CABasicAnimation" keyPath="k\(forgery)"/></animations>
            <states><LKState name="s\(forgery)"/></states></CALayer></caml>
            """
        let file: URL = scratch["name\nforged.caml"]
        try Data(text.utf8).write(to: file)
        let result: CommandResult = CommandResult(line.split(separator: " ").map(String.init) + [file.path])
        let said: String = result.output + result.errors
        #expect(result.errors.contains(#"'x\nforged\u000D\u009B2J\u2028\u202E' is not a number"#))
        #expect(line.contains("none") || result.output.contains(#"a\nforged"#))
        #expect(!said.contains("\nforged"))
        #expect(Set(said.unicodeScalars).isDisjoint(with: "\r\u{1B}\u{9B}\u{2028}\u{202E}".unicodeScalars))
        if line.contains("json") {
            let json: [String: Any]? = try JSONSerialization.jsonObject(with: result.outputBytes) as? [String: Any]
            let names: [String] = (json?["layers"] as? [[String: Any]] ?? []).compactMap { $0["name"] as? String }
            #expect(names == ["a\nforged\r\u{9B}2J\u{2028}\u{202E}"])
        }
    }

    /// Only a shell can spell these names.
    @Test(arguments: [
        #"cp a.caml "$odd.caml"; "$0" info "$odd.caml""#, #""$0" render a.caml -o "$odd.png""#,
        #"mkdir "$odd"; cp a.caml "$odd"; cd "$odd"; "$0" info a.caml"#,
        #"mkdir -p "in/$odd.ca"; cp a.caml "in/$odd.ca/main.caml"; "$0" info in"#,
        #"touch "$odd.png"; "$0" info a.caml --strict"#, #"mkdir in; touch "in/$odd.png"; "$0" image convert in out"#,
    ])
    func aNameThatIsNotUTF8IsSaidToBeSo(script: String) throws {
        try Data(#"<caml><CALayer bounds="0 0 4 4"><contents src="café.png"/></CALayer></caml>"#.utf8).write(
            to: scratch["a.caml"])
        let run: ToolRun = try ToolRun([
            "bash", "-c", #"cd "$1"; odd=$'caf\xe9'; "# + script + "; status=$?; rm -r ./*; exit $status",
            CommandResult.executable.path, scratch.url.path,
        ])
        #expect(run.status == 1 && run.text.contains("is not UTF-8"), "\(run.text)")
    }
}
