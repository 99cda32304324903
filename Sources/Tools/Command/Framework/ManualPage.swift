/// A page for `man`, in roff.
struct ManualPage {
    let fileName: String
    private var lines: [String]

    var text: String { lines.map { $0 + "\n" }.joined() }

    /// One for the program, and one for each subcommand.
    static func all(of program: Program) -> [ManualPage] {
        var overview: ManualPage = ManualPage(program.name, summary: program.summary, of: program)
        overview.add("SYNOPSIS", paragraphs: ["\(program.name) COMMAND [ARGUMENTS]", "\(program.name) --version"])
        overview.add("COMMANDS", terms: program.subcommands.map { ("\(program.name)-\($0.name)(1)", $0.summary) })
        overview.add(
            "EXIT STATUS", terms: [("0", "Success."), ("1", "A failure."), ("2", "A mistake in the command line.")])
        return [overview] + program.subcommands.map { ManualPage(for: $0, of: program) }
    }

    private init(_ name: String, summary: String, of program: Program) {
        fileName = "\(name).1"
        lines = [
            ".TH \(name.uppercased()) 1 \"\" \"\(program.name) \(program.version)\"", ".nh", ".ad l", ".SH NAME",
            Self.escaped("\(name) - \(summary)"),
        ]
    }

    private init(for subcommand: Subcommand, of program: Program) {
        self.init("\(program.name)-\(subcommand.name)", summary: subcommand.summary, of: program)
        add("SYNOPSIS", paragraphs: ["\(program.name) \(subcommand.synopsis)"])
        add("DESCRIPTION", paragraphs: subcommand.discussion.split(separator: "\n\n").map(String.init))
        let options: [(String, String)] = subcommand.options.map { option in
            ("\(option.letter.map { "-\($0), " } ?? "")--\(option.name) \(option.placeholder ?? "")", option.help)
        }
        add("OPTIONS", terms: options)
        add("EXAMPLES", paragraphs: subcommand.examples.map { "\(program.name) \(subcommand.name) \($0)" })
        add("SEE ALSO", paragraphs: ["\(program.name)(1)"])
    }

    private mutating func add(_ heading: String, paragraphs: [String]) {
        guard !paragraphs.isEmpty else { return }
        lines += [".SH \(heading)", paragraphs.map(Self.escaped).joined(separator: "\n.PP\n")]
    }

    private mutating func add(_ heading: String, terms: [(String, String)]) {
        lines += [".SH \(heading)"] + terms.flatMap { [".TP", "\\fB\(Self.escaped($0))\\fR", Self.escaped($1)] }
    }

    /// One line that roff takes for text, with hyphens and quotes that can be pasted into a shell.
    private static func escaped(_ text: String) -> String {
        let escapes: [Character: String] = ["\\": "\\e", "-": "\\-", "'": "\\(aq", "~": "\\(ti", "\n": " "]
        return (text.hasPrefix(".") ? "\\&" : "") + text.map { escapes[$0] ?? String($0) }.joined()
    }
}
