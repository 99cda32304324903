import Foundation

/// A command line, sorted into the operands and options of a subcommand.
package struct Arguments: Sendable {
    /// As many as the subcommand declares.
    package private(set) var operands: [String] = []
    private var texts: [String: [String]] = [:]

    /// Takes `--name value`, `--name=value`, `-n value` and `-nvalue` in any order, and only operands after `--`.
    package init(_ words: [String], for subcommand: Subcommand) throws(UsageError) {
        var rest: ArraySlice<String> = words[...]
        if subcommand.passesArgumentsOn, !["--help", "-h"].contains(words.first) { rest.insert("--", at: 0) }
        while let word = rest.popFirst() {
            if word == "--" {
                operands += rest
                break
            } else if word.hasPrefix("-"), word != "-" {
                try takeOption(word, from: &rest, among: subcommand.options)
            } else {
                operands.append(word)
            }
        }
        if !has(Subcommand.help) { try checkCompleteness(for: subcommand) }
    }

    /// The operand at `index` as a file.
    package func file(at index: Int) -> URL { URL(fileURLWithPath: operands[index]) }

    package func has<Value>(_ option: Option<Value>) -> Bool { texts[option.syntax.name] != nil }

    /// Refuses any option but these and `--timeout`.
    ///
    /// - Parameter subject: Finishes the sentence "--name does not apply to …".
    func allowOnly(_ options: [OptionSyntax], for subject: String) throws(UsageError) {
        let allowed: [String] = options.map(\.name) + [Timeout.option.syntax.name]
        if let other = texts.keys.sorted().first(where: { !allowed.contains($0) }) {
            throw UsageError("--\(other) does not apply to \(subject)")
        }
    }

    /// What was given for an option, as it was typed.
    package func texts(named name: String) -> [String] { texts[name] ?? [] }

    /// The value given last, if any.
    package func value<Value>(of option: Option<Value>) throws(UsageError) -> Value? { try values(of: option).last }

    package func requiredValue<Value>(of option: Option<Value>) throws(UsageError) -> Value {
        guard let value = try value(of: option) else { throw UsageError("--\(option.syntax.name) is required") }
        return value
    }

    /// Every value given, in order.
    package func values<Value>(of option: Option<Value>) throws(UsageError) -> [Value] {
        try texts[option.syntax.name, default: []].map { text throws(UsageError) in
            guard let value = option.parse(text) else {
                throw UsageError("--\(option.syntax.name) needs \(option.expectation), not '\(text)'")
            }
            return value
        }
    }

    private mutating func takeOption(
        _ word: String, from rest: inout ArraySlice<String>, among options: [OptionSyntax]
    ) throws(UsageError) {
        let isLong: Bool = word.hasPrefix("--")
        let spelling: Substring = isLong ? word.prefix { $0 != "=" } : word.prefix(2)
        let attached: Substring? = spelling == word ? nil : word.dropFirst(spelling.count + (isLong ? 1 : 0))
        guard let option = options.first(where: { isLong ? "--\($0.name)" == spelling : $0.letter == spelling.last })
        else {
            throw UsageError(unknown: "option", isLong ? String(spelling) : word, among: options.map { "--\($0.name)" })
        }
        if let placeholder = option.placeholder {
            guard let text = attached.map(String.init) ?? rest.popFirst() else {
                throw UsageError("\(spelling) needs a value: \(placeholder)")
            }
            texts[option.name, default: []].append(text)
        } else {
            guard attached == nil else { throw UsageError("\(spelling) takes no value") }
            texts[option.name] = [""]
        }
    }

    private func checkCompleteness(for subcommand: Subcommand) throws(UsageError) {
        let declared: [String] = subcommand.operands
        if operands.count < declared.count(where: { !$0.hasPrefix("[") }) {
            throw UsageError("\(declared[operands.count]) is missing")
        }
        if operands.count > declared.count, declared.last?.contains("...") != true {
            throw UsageError("unexpected argument '\(operands[declared.count])'")
        }
        if let absent = subcommand.options.first(where: { $0.isRequired && texts[$0.name] == nil }) {
            throw UsageError("--\(absent.name) is required")
        }
    }
}
