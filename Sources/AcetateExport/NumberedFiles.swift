import Foundation

/// The names of a sequence of pictures, from a pattern such as `frame-%04d.png`.
public struct NumberedFiles: Sendable {
    private let folder: URL
    private let prefix: String
    private let digits: Int
    private let suffix: String

    /// Nil unless the last part of `pattern` holds `%d` or `%0Nd`. Any other percent sign is plain text.
    public init?(_ pattern: URL) {
        let name: String = pattern.lastPathComponent
        guard let match = name.firstMatch(of: /%(?:0([1-9]))?d/) else { return nil }
        folder = pattern.deletingLastPathComponent()
        (prefix, suffix) = (String(name[..<match.range.lowerBound]), String(name[match.range.upperBound...]))
        digits = match.1.flatMap { Int($0) } ?? 1
    }

    /// The file for a frame's number.
    public subscript(number: Int) -> URL {
        let padding: String = String(repeating: "0", count: max(digits - "\(number)".count, 0))
        return folder.appending(path: "\(prefix)\(padding)\(number)\(suffix)")
    }
}
