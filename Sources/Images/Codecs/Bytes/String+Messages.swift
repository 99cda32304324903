import Foundation

extension String {
    /// For text from a file, which must not be able to start a line, command a terminal or reverse what follows it.
    ///
    /// Such characters are spelled as JSON spells them, so compact JSON keeps its meaning. Doing it twice changes nothing.
    package var asOneLine: String {
        guard unicodeScalars.contains(where: \.disturbsLine) else { return self }
        var line: String = ""
        for scalar in unicodeScalars {
            switch scalar {
            case "\n": line += "\\n"
            case "\t": line += "\\t"
            case _ where scalar.disturbsLine: line += String(format: "\\u%04X", scalar.value)
            default: line.unicodeScalars.append(scalar)
            }
        }
        return line
    }

    /// Whether this may have been made from bytes that are not UTF-8, each of which becomes U+FFFD.
    package var hasLostBytes: Bool { unicodeScalars.contains("\u{FFFD}") }
}

extension Unicode.Scalar {
    /// The controls, the separators of lines and paragraphs, and the overrides of direction.
    fileprivate var disturbsLine: Bool {
        switch value {
        case 0..<0x20, 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069: true
        default: false
        }
    }
}

/// Why a file is not read whose name a `String` cannot hold.
package let unreadableNameMessage: String = "its path is not UTF-8, which is the only kind that is read; rename it"

/// What the last failed system call said about `path`.
package func systemMessage(about path: String) -> String {
    let isAbsent: Bool = errno == ENOENT
    let message: String = systemMessage()
    return isAbsent && path.hasLostBytes ? unreadableNameMessage : message
}
