import Foundation

/// Writes parsed JSON again without blank space, with its keys in their order and a few values changed.
struct JSONPrinter {
    /// The places of values to leave out of their lists.
    var omitted: Set<Int>
    /// By place, the strings that stand in for values.
    var strings: [Int: String] = [:]

    func text(of root: JSON) -> Data {
        var output: String = ""
        print(root, to: &output)
        return Data(output.utf8)
    }

    private func print(_ value: JSON, to output: inout String) {
        if let text = strings[value.index] ?? value.string { return Self.print(text, to: &output) }
        switch value.kind {
        case .list:
            output += "["
            for (count, element) in value.elements.filter({ !omitted.contains($0.index) }).enumerated() {
                if count > 0 { output += "," }
                print(element, to: &output)
            }
            output += "]"
        case .object:
            output += "{"
            for (count, member) in value.members.enumerated() {
                if count > 0 { output += "," }
                Self.print(member.key, to: &output)
                output += ":"
                print(member.value, to: &output)
            }
            output += "}"
        default: output += value.literal
        }
    }

    private static func print(_ text: String, to output: inout String) {
        output += "\""
        for scalar in text.unicodeScalars {
            switch scalar {
            case "\"", "\\": output += "\\\(scalar)"
            case ..<" ": output += String(format: "\\u%04x", scalar.value)
            default: output.unicodeScalars.append(scalar)
            }
        }
        output += "\""
    }
}
