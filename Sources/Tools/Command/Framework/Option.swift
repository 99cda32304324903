import Foundation

/// What help and completion need to know about an option, whatever the type of its value.
package struct OptionSyntax: Sendable {
    /// The long name, without its dashes.
    package var name: String
    package var letter: Character?
    /// Stands for the value in help. A flag has none.
    package var placeholder: String?
    package var help: String
    package var isRequired: Bool = false
    package var completion: Completion = .nothing

    /// What a shell offers as the value.
    package enum Completion: Sendable {
        case nothing, files
        case words([String])
    }
}

/// An option and the way to read its value. List its `syntax` in a ``Subcommand``, and ask ``Arguments`` for the value.
package struct Option<Value>: Sendable {
    package var syntax: OptionSyntax
    /// Finishes the sentence "--name needs …".
    let expectation: String
    let parse: @Sendable (String) -> Value?

    package init(
        _ name: String, letter: Character? = nil, _ placeholder: String?, help: String, expecting expectation: String,
        completion: OptionSyntax.Completion = .nothing, parse: @escaping @Sendable (String) -> Value?
    ) {
        syntax = OptionSyntax(name: name, letter: letter, placeholder: placeholder, help: help, completion: completion)
        self.expectation = expectation
        self.parse = parse
    }

    /// The same option, shown in the usage line and refused if absent.
    package var required: Option {
        var copy: Option = self
        copy.syntax.isRequired = true
        return copy
    }
}

extension Option<Bool> {
    package static func flag(_ name: String, letter: Character? = nil, help: String) -> Option {
        Option(name, letter: letter, nil, help: help, expecting: "no value") { _ in true }
    }
}

extension Option<String> {
    package static func text(_ name: String, _ placeholder: String, help: String) -> Option {
        Option(name, placeholder, help: help, expecting: "some text") { $0 }
    }
}

extension Option<URL> {
    package static func file(_ name: String, letter: Character? = nil, help: String) -> Option {
        Option(name, letter: letter, "FILE", help: help, expecting: "a file name", completion: .files) {
            $0.isEmpty ? nil : URL(fileURLWithPath: $0)
        }
    }
}

extension Option<Int> {
    package static func integer(_ name: String, in range: ClosedRange<Int>, help: String) -> Option {
        Option(name, "N", help: help, expecting: "a whole number from \(range.lowerBound) to \(range.upperBound)") {
            Int($0).flatMap { range.contains($0) ? $0 : nil }
        }
    }
}

extension Option<Double> {
    package static func number(
        _ name: String, _ placeholder: String = "N", in range: ClosedRange<Double>, help: String
    ) -> Option {
        let limits: String = String(format: "%.10g to %.10g", range.lowerBound, range.upperBound)
        return Option(name, placeholder, help: help, expecting: "a number from \(limits)") {
            Double($0).flatMap { range.contains($0) ? $0 : nil }
        }
    }
}

extension Option<CGSize> {
    package static func size(_ name: String, help: String) -> Option {
        Option(name, "WxH", help: help, expecting: "a size such as 640x480") { text in
            let sides: [Double?] = text.split(omittingEmptySubsequences: false) { "xX×".contains($0) }.map(Double.init)
            guard sides.count == 2, let width = sides[0], let height = sides[1] else { return nil }
            return width > 0 && height > 0 && (width * height).isFinite ? CGSize(width: width, height: height) : nil
        }
    }
}

extension Option where Value: CaseIterable & RawRepresentable<String> & SendableMetatype {
    package static func choice(_ name: String, _ placeholder: String, help: String) -> Option {
        let words: [String] = Value.allCases.map(\.rawValue)
        let list: String = words.joined(separator: ", ")
        return Option(name, placeholder, help: help, expecting: "one of \(list)", completion: .words(words)) {
            Value(rawValue: $0)
        }
    }
}
