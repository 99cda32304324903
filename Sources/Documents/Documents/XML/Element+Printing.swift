import Foundation

extension Element {
    /// An indented UTF-8 file with this element as its root.
    package func xml(documentType: String? = nil) -> Data {
        var output: String = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        if let documentType { output += "<!DOCTYPE \(documentType)>\n" }
        print(to: &output, depth: 0)
        return Data(output.utf8)
    }

    /// Whether `text` can be the name of an element or attribute in any XML reader.
    static func isPlainName(_ text: String) -> Bool {
        text.first?.isLetter == true && text.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "_") }
    }

    private func print(to output: inout String, depth: Int) {
        let indent: String = String(repeating: "  ", count: depth)
        for comment in comments { output += "\(indent)<!--\(comment)-->\n" }
        output += "\(indent)<\(name)"
        for attribute in attributes { output += " \(attribute.name)=\"\(Self.escaped(attribute.text))\"" }
        if !children.isEmpty {
            output += ">\n"
            for child in children { child.print(to: &output, depth: depth + 1) }
            output += "\(indent)</\(name)>\n"
        } else {
            output += text.isEmpty ? "/>\n" : ">\(Self.escaped(text))</\(name)>\n"
        }
    }

    private static func escaped(_ text: String) -> String {
        var result: String.UnicodeScalarView = String.UnicodeScalarView()
        for scalar in text.unicodeScalars {
            switch scalar {
            case "&": result += "&amp;".unicodeScalars
            case "<": result += "&lt;".unicodeScalars
            case ">": result += "&gt;".unicodeScalars
            case "\"": result += "&quot;".unicodeScalars
            case "\n", "\r", "\t": result += "&#\(scalar.value);".unicodeScalars
            // XML has no way to spell these.
            case ..<" ", "\u{FFFE}", "\u{FFFF}": result.append("\u{FFFD}")
            default: result.append(scalar)
            }
        }
        return String(result)
    }
}
