/// Why a value could not be set, or a table could not be used.
public struct TemplateError: Error, CustomStringConvertible, Equatable {
    /// The place and the cause, on one line.
    public let description: String

    init(_ description: String) { self.description = description.asOneLine }

    /// Runs `body`, and puts `place` before whatever it throws. A stop stays what it is.
    static func naming<Result>(_ place: @autoclosure () -> String, _ body: () throws -> Result) throws -> Result {
        do {
            return try body()
        } catch {
            if error is CancellationError || error as? StageError == .deadlinePassed { throw error }
            throw TemplateError("\(place()): \(error is CocoaError ? error.localizedDescription : "\(error)")")
        }
    }
}

extension String {
    /// In quotation marks, and cut short if it is long.
    var quoted: String { "'\(prefix(80))\(dropFirst(80).isEmpty ? "" : "…")'" }

    /// Without what people vary in a heading.
    var folded: String { lowercased().filter { !$0.isWhitespace && $0 != "_" } }

    /// The one of `known` that takes the fewest edits to reach, whatever the case of its letters, and how many.
    func nearest(in known: some Sequence<String>) -> (name: String, distance: Int)? {
        let word: [Character] = Array(prefix(200).lowercased())
        return known.map { ($0, Array($0.prefix(200).lowercased()).difference(from: word).count) }
            .min { $0.1 != $1.1 ? $0.1 < $1.1 : $0.0 < $1.0 }
    }

    /// The end of a message about this unknown name.
    func suggestion(from known: some Sequence<String>) -> String {
        nearest(in: known).map { "; did you mean \($0.name.quoted)?" } ?? ""
    }
}
