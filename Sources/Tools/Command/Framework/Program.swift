import AcetateCodecs
import Foundation

/// A command made of subcommands, to which it adds `help`, `completions`, `manual` and `--version`. Each gains `--timeout`.
package struct Program: Sendable {
    package let name: String
    package let version: String
    package let summary: String
    private let ownSubcommands: [Subcommand]

    package init(name: String, version: String, summary: String, subcommands: [Subcommand]) {
        self.name = name
        self.version = version
        self.summary = summary
        ownSubcommands = subcommands.map { original in
            guard !original.passesArgumentsOn else { return original }
            var subcommand: Subcommand = original
            subcommand.options.insert(Timeout.option.syntax, at: subcommand.options.count - 1)
            return subcommand
        }
    }

    var subcommands: [Subcommand] { ownSubcommands + [completionsSubcommand, manualSubcommand, helpSubcommand] }

    /// Runs the process's own command line. A word that is not UTF-8 is refused: as a string it would name another file.
    package func runCommandLine(console: Console) -> Int32 {
        let words: [String] = CommandLine.arguments
        for index in words.indices.dropFirst()
        where CommandLine.unsafeArgv[index].flatMap({ String(validatingCString: $0) }) == nil {
            console.note("\(name): '\(words[index])' is not UTF-8, which is the only kind of name or text that is read")
            return 1
        }
        return run(Array(words.dropFirst()), console: console)
    }

    /// Returns the exit status: 0 for success, 1 for a failure, 2 for a mistake in the command line.
    package func run(_ words: [String], console: Console) -> Int32 {
        defer { console.endProgress() }
        var helpCommand: String = name
        do {
            switch words.first {
            case nil:
                console.note(lines: help.components(separatedBy: "\n"))
                return 2
            case "--help", "-h": try console.print(help)
            case "--version": try console.print("\(name) \(version)")
            case let word?:
                let subcommand: Subcommand = try subcommand(named: word)
                helpCommand += " \(subcommand.name)"
                let arguments: Arguments = try Arguments(Array(words.dropFirst()), for: subcommand)
                try arguments.has(Subcommand.help)
                    ? console.print(help(for: subcommand)) : run(subcommand, arguments, console: console)
            }
            return 0
        } catch let error as UsageError {
            console.note(lines: ["\(name): \(error)", "Try '\(helpCommand) --help'."])
            return 2
        } catch {
            console.note("\(name): \(error is CocoaError ? error.localizedDescription : "\(error)")")
            return 1
        }
    }

    private func run(_ subcommand: Subcommand, _ arguments: Arguments, console: Console) throws {
        let timeout: Timeout? = try arguments.value(of: Timeout.option).map { seconds in
            Timeout(seconds: seconds) {
                console.note("\(name): stopped by --timeout after \(String(format: "%g", seconds)) s")
            }
        }
        defer { timeout?.cancel() }
        try subcommand.run(arguments, console)
    }

    private func subcommand(named word: String) throws(UsageError) -> Subcommand {
        guard let subcommand = subcommands.first(where: { $0.name == word }) else {
            throw UsageError(unknown: "command", word, among: subcommands.map(\.name))
        }
        return subcommand
    }

    private var helpSubcommand: Subcommand {
        Subcommand("help", summary: "Show the help of a command.", operands: ["[COMMAND]"]) { arguments, console in
            try console.print(arguments.operands.first.map { help(for: try subcommand(named: $0)) } ?? help)
        }
    }

    private var manualSubcommand: Subcommand {
        Subcommand(
            "manual", summary: "Write the manual pages into a folder.", operands: ["FOLDER"],
            examples: ["~/.local/share/man/man1"]
        ) { arguments, _ in
            let folder: URL = arguments.file(at: 0)
            try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
            for page in ManualPage.all(of: self) {
                try AtomicFile.write(Data(page.text.utf8), to: folder.appending(path: page.fileName))
            }
        }
    }

    private var completionsSubcommand: Subcommand {
        Subcommand(
            "completions", summary: "Print a completion script for bash, zsh or fish.", operands: ["SHELL"],
            examples: ["bash > ~/.local/share/bash-completion/completions/\(name)"]
        ) { arguments, console in
            guard let shell = Shell(rawValue: arguments.operands[0]) else {
                throw UsageError(unknown: "shell", arguments.operands[0], among: Shell.allCases.map(\.rawValue))
            }
            try console.print(completionScript(for: shell))
        }
    }
}
