import Foundation

extension Program {
    enum Shell: String, CaseIterable {
        case bash, zsh, fish
    }

    func completionScript(for shell: Shell) -> String {
        switch shell {
        case .bash: bashScript
        case .zsh: zshScript
        case .fish: fishScript
        }
    }

    private var bashScript: String {
        func offer(_ words: [String]) -> String { "words=\(words.joined(separator: " ").shellQuoted)" }
        var cases: [String] = ["1:*) \(offer(subcommands.map(\.name) + ["--help", "--version"])) ;;"]
        for subcommand in subcommands {
            for option in subcommand.options where option.placeholder != nil {
                let patterns: String = option.spellings.map { "*:\(subcommand.name):\($0):*" }.joined(separator: "|")
                switch option.completion {
                case .nothing: cases.append("\(patterns)) compopt +o default 2>/dev/null ;;")
                case .files: cases.append("\(patterns)) ;;")
                case .words(let words): cases.append("\(patterns)) \(offer(words)) ;;")
                }
            }
            cases.append("*:\(subcommand.name):*:-*) \(offer(subcommand.options.map { "--\($0.name)" })) ;;")
        }
        return """
            _\(name)() {
                local words= current=${COMP_WORDS[COMP_CWORD]}
                case "$COMP_CWORD:${COMP_WORDS[1]}:${COMP_WORDS[COMP_CWORD-1]}:$current" in
                    \(cases.joined(separator: "\n        "))
                esac
                COMPREPLY=($(compgen -W "$words" -- "$current"))
            }
            complete -o default -F _\(name) \(name)
            """
    }

    private var zshScript: String {
        let cases: [String] = subcommands.map { subcommand in
            let specifications: [String] = subcommand.options.flatMap { option in
                let action: String =
                    switch option.completion {
                    case .nothing: " "
                    case .files: "_files"
                    case .words(let words): "(\(words.joined(separator: " ")))"
                    }
                let help: String = option.help.replacing("]", with: "\\]")
                let value: String = option.placeholder.map { ":\($0.replacing(":", with: "\\:")):\(action)" } ?? ""
                return option.spellings.map { "\($0)[\(help)]\(value)".shellQuoted }
            }
            return "\(subcommand.name)) _arguments \(specifications.joined(separator: " ")) '*:file:_files' ;;"
        }
        return """
            #compdef \(name)
            if (( CURRENT == 2 )); then
                local -a verbs=(\(subcommands.map { "\($0.name):\($0.summary)".shellQuoted }.joined(separator: " ")))
                _describe command verbs
                return
            fi
            shift words
            (( CURRENT-- ))
            case $words[1] in
                \(cases.joined(separator: "\n    "))
            esac
            """
    }

    private var fishScript: String {
        let lines: [String] = subcommands.flatMap { subcommand in
            ["-n __fish_use_subcommand -f -a \(subcommand.name) -d \(subcommand.summary.shellQuoted)"]
                + subcommand.options.map { option in
                    let value: String =
                        switch option.completion {
                        case .nothing: option.placeholder == nil ? "" : " -x"
                        case .files: " -r"
                        case .words(let words): " -x -a \(words.joined(separator: " ").shellQuoted)"
                        }
                    let names: String = "-l \(option.name)" + (option.letter.map { " -s \($0)" } ?? "")
                    return
                        "-n '__fish_seen_subcommand_from \(subcommand.name)' \(names)\(value) -d \(option.help.shellQuoted)"
                }
        }
        return lines.map { "complete -c \(name) \($0)" }.joined(separator: "\n")
    }
}

extension OptionSyntax {
    fileprivate var spellings: [String] { ["--\(name)"] + (letter.map { ["-\($0)"] } ?? []) }
}

extension String {
    fileprivate var shellQuoted: String { "'" + replacing("'", with: "'\\''") + "'" }
}
