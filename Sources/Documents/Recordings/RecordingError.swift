/// Why a recording cannot be read.
package struct RecordingError: Error, CustomStringConvertible {
    package let description: String

    /// - Parameter offset: Of the record, in the file.
    package init(_ file: String, at offset: Int? = nil, _ reason: some Any) {
        description = "\(file)\(offset.map { ", the record at byte \($0)" } ?? ""): \(reason)"
    }
}
