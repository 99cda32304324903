/// Why a message was refused.
package struct WireError: Error, Equatable, CustomStringConvertible {
    package let reason: String
    /// From the start of the message; nil if the bytes were sound, but not what they describe.
    package let offset: Int?

    package init(_ reason: String, at offset: Int? = nil) {
        self.reason = reason
        self.offset = offset
    }

    package var description: String { reason + (offset.map { " (byte \($0) of its message)" } ?? "") }
}
