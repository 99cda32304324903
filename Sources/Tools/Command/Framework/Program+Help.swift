import Foundation

extension Program {
    private static let lineWidth: Int = 80

    var help: String {
        """
        \(summary)

        Usage: \(name) COMMAND [ARGUMENTS]

        Commands:
        \(Self.table(subcommands.map { ($0.name, $0.summary) }))

        Options:
        \(Self.table([("-h, --help", "Show this help."), ("    --version", "Show the version.")]))

        '\(name) COMMAND --help' describes a command.
        """
    }

    func help(for subcommand: Subcommand) -> String {
        let rows: [(String, String)] = subcommand.options.map { option in
            let letter: String = option.letter.map { "-\($0), " } ?? "    "
            return ("\(letter)--\(option.name) \(option.placeholder ?? "")", option.help)
        }
        var sections: [String] = [subcommand.summary, "Usage: \(name) \(subcommand.synopsis)"]
        sections += subcommand.discussion.components(separatedBy: "\n\n").map { Self.wrap($0, indent: 0) }
        sections.append("Options:\n" + Self.table(rows))
        if !subcommand.examples.isEmpty {
            sections.append("Examples:" + subcommand.examples.map { "\n  \(name) \(subcommand.name) \($0)" }.joined())
        }
        return sections.filter { !$0.isEmpty }.joined(separator: "\n\n")
    }

    private static func table(_ rows: [(term: String, meaning: String)]) -> String {
        let width: Int = (rows.map(\.term.count).max() ?? 0) + 2
        let lines: [String] = rows.map { row in
            "  " + row.term + String(repeating: " ", count: width - row.term.count)
                + wrap(row.meaning, indent: width + 2)
        }
        return lines.joined(separator: "\n")
    }

    /// Breaks text that starts in column `indent`, and indents the later lines to match.
    private static func wrap(_ text: String, indent: Int) -> String {
        var lines: [String] = []
        for word in text.split(whereSeparator: \.isWhitespace) {
            if let last = lines.last, indent + last.count + 1 + word.count <= lineWidth {
                lines[lines.count - 1] += " \(word)"
            } else {
                lines.append(String(word))
            }
        }
        return lines.joined(separator: "\n" + String(repeating: " ", count: indent))
    }
}
