import AcetateCommand
import AcetateTestSupport
import Foundation
import Testing

struct FrameworkTests {
    private enum Mood: String, CaseIterable {
        case calm, wild
    }

    private static let count: Option<Int> = .integer("count", in: 1...9, help: "How many; it's [often] one.")
    private static let output: Option<URL> = .file("output", letter: "o", help: "Where to write.").required
    private static let size: Option<CGSize> = .size("size", help: "How large.")
    private static let mood: Option<Mood> = .choice("mood", "MOOD", help: "In what manner.")
    private static let loud: Option<Bool> = .flag("loud", help: String(repeating: "Very loud. ", count: 20))

    private static let echo: Subcommand = Subcommand(
        "echo", summary: "Repeat.", operands: ["WORD", "[OTHER]"],
        options: [count.syntax, output.syntax, size.syntax, mood.syntax, loud.syntax]
    ) { arguments, console in
        _ = (try arguments.value(of: size), try arguments.value(of: mood))
        let counts: [Int] = try arguments.values(of: count)
        let file: URL = try arguments.requiredValue(of: output)
        console.showProgress("Echoing", done: 1, total: 2)
        try console.print("\(arguments.operands) \(counts) \(file.lastPathComponent) \(arguments.has(loud))")
    }

    private func run(_ line: String, onTerminal: Bool = false) -> CommandResult {
        let program: Program = Program(name: "tool", version: "1.2", summary: "A tool.", subcommands: [Self.echo])
        return CommandResult(line.split(separator: " ").map(String.init), program: program, onTerminal: onTerminal)
    }

    @Test func optionsAreTakenInEverySpellingAndOrder() {
        #expect(run("echo --count 2 a -o x --count=3 --loud").output == "[\"a\"] [2, 3] x true\n")
        #expect(run("echo -ox -- -a --loud").output == "[\"-a\", \"--loud\"] [] x false\n")
        #expect(run("--version").output == "tool 1.2\n")
    }

    @Test func mistakesAreNamed() {
        let mistakes: [String: String] = [
            "ecoh": "did you mean 'echo'", "echo a -o x --cuont 1": "did you mean '--count'",
            "echo -o x": "WORD is missing", "echo a": "--output is required", "echo a -o": "-o needs a value",
            "echo a b c -o x": "unexpected argument 'c'", "echo a -o x --loud=1": "takes no value",
            "echo a -o x --count 10": "from 1 to 9, not '10'", "echo a -o x --size 3xnan": "such as 640x480",
            "echo a -o x --mood odd": "one of calm, wild", "completions csh": "unknown shell",
        ]
        for (line, message) in mistakes {
            let result: CommandResult = run(line)
            #expect(result.status == 2 && result.output.isEmpty && result.errors.contains(message), "\(result.errors)")
        }
    }

    @Test func helpFitsATerminalAndNeedsNoOtherArguments() {
        let help: String = run("echo -h").output
        #expect(help.contains("Usage: tool echo WORD [OTHER] -o FILE [OPTIONS]") && help == run("help echo").output)
        #expect(help.split(separator: "\n").allSatisfy { $0.count <= 80 })
    }

    @Test func progressAppearsOnlyOnATerminal() {
        #expect(run("echo a -o x").errors.isEmpty)
        #expect(run("echo a -o x", onTerminal: true).errors.hasSuffix("1/2\r\u{1B}[K"))
    }

    @Test func bashCompletesCommandsOptionsAndChoices() throws {
        var script: String = run("completions bash").output
        for line in ["tool ec", "tool echo --co", "tool echo --mood w"] {
            script += "COMP_WORDS=(\(line)); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _tool; echo $COMPREPLY\n"
        }
        #expect(try ToolRun(["bash", "-c", script]).text == "echo\n--count\nwild\n")
    }
}
