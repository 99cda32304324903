/// Why an export failed. Whatever was at its destination is unchanged.
public struct ExportError: Error, CustomStringConvertible, Equatable {
    /// The destination and the cause.
    public let description: String

    init(_ description: String) { self.description = description.asOneLine }
}
