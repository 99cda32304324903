/// Why a message was refused.
package struct WireError: Error, Equatable, CustomStringConvertible {
    package let reason: String
    /// From the start of the message; nil if the bytes were sound, but not the commit that they describe.
    package let offset: Int?

    init(_ reason: String, at offset: Int? = nil) {
        self.reason = reason
        self.offset = offset
    }

    package var description: String { (offset.map { "byte \($0) of a commit: " } ?? "a commit: ") + reason }
}
