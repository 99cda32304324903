import AcetateCodecs

/// Why a document could not be read, written or put into a state.
public struct DocumentError: Error, CustomStringConvertible, Equatable {
    /// The file at fault. Inside an archive, the entry's path follows the archive's name.
    public let file: String
    /// The line of XML, from 1, where that applies.
    public let line: Int?
    /// The column of XML, from 1, where that applies.
    public let column: Int?
    /// What is wrong.
    public let reason: String

    package init(_ file: String, line: Int? = nil, column: Int? = nil, _ reason: String) {
        self.file = file
        self.line = line
        self.column = column
        self.reason = reason
    }

    /// `file:line:column: reason`, on one line: control characters from the document are spelled out.
    public var description: String {
        (file + [line, column].compactMap { $0.map { ":\($0)" } }.joined() + ": \(reason)").asOneLine
    }
}
