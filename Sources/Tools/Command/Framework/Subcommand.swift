/// One verb of the command. Parsing, help and shell completions all follow from this description.
package struct Subcommand: Sendable {
    package var name: String
    /// One line, for the list of subcommands.
    package var summary: String
    /// Paragraphs for the subcommand's own help, which wraps them.
    package var discussion: String
    /// Placeholders as help shows them. `[NAME]` may be left out, and a last `NAME...` takes any number more.
    package var operands: [String]
    package var options: [OptionSyntax]
    /// Command lines, without the program's name and the subcommand's.
    package var examples: [String]
    /// Whether the whole command line is for another program, and arrives as operands. Its options are only for help.
    package var passesArgumentsOn: Bool = false
    package var run: @Sendable (Arguments, Console) throws -> Void

    package init(
        _ name: String, summary: String, discussion: String = "", operands: [String] = [],
        options: [OptionSyntax] = [], examples: [String] = [],
        run: @escaping @Sendable (Arguments, Console) throws -> Void
    ) {
        self.name = name
        self.summary = summary
        self.discussion = discussion
        self.operands = operands
        self.options = options + [Self.help.syntax]
        self.examples = examples
        self.run = run
    }

    /// How to call it, from its name on.
    var synopsis: String {
        let required: [String] = options.filter(\.isRequired).map { option in
            "\(option.letter.map { "-\($0)" } ?? "--\(option.name)") \(option.placeholder ?? "")"
        }
        return ([name] + operands + required + ["[OPTIONS]"]).joined(separator: " ")
    }

    static let help: Option<Bool> = .flag("help", letter: "h", help: "Show this help.")
}

/// A mistake in the command line, as opposed to a failure of the work.
package struct UsageError: Error, CustomStringConvertible {
    package let description: String

    package init(_ description: String) { self.description = description }

    /// Names the word that was not understood, and the known one that it most resembles.
    init(unknown kind: String, _ word: String, among known: [String]) {
        let distances: [Int] = known.map { $0.difference(from: word).count }
        let nearest: Int? = distances.indices.filter { distances[$0] <= 2 }.min { distances[$0] < distances[$1] }
        description = "unknown \(kind) '\(word)'" + (nearest.map { "; did you mean '\(known[$0])'?" } ?? "")
    }
}
