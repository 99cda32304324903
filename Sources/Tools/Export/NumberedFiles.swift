import Foundation

/// The names of a sequence of pictures, from a pattern such as `frame-%04d.png`.
public struct NumberedFiles: Sendable {
    private var folder: URL
    private var prefix: String
    private let digits: Int
    private var suffix: String

    /// Nil unless the last part of `pattern` holds `%d` or `%0Nd`. Any other percent sign is plain text.
    public init?(_ pattern: URL) {
        let name: String = pattern.lastPathComponent
        guard let match = name.firstMatch(of: /%(?:0([1-9]))?d/) else { return nil }
        folder = pattern.deletingLastPathComponent()
        prefix = String(name[..<match.range.lowerBound])
        suffix = String(name[match.range.upperBound...])
        digits = match.1.flatMap { Int($0) } ?? 1
    }

    /// The same pattern with other text around its number. No percent sign in the new text counts.
    package func respelled(in folder: URL, _ respell: (String) throws -> String) rethrows -> NumberedFiles {
        var files: NumberedFiles = self
        files.folder = folder
        files.prefix = try respell(prefix)
        files.suffix = try respell(suffix)
        return files
    }

    /// The file for a frame's number.
    public subscript(number: Int) -> URL {
        let padding: String = String(repeating: "0", count: max(digits - "\(number)".count, 0))
        return folder.appending(path: "\(prefix)\(padding)\(number)\(suffix)")
    }
}
