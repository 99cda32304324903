import Foundation

extension Data {
    package mutating func appendLittle(_ width: Int, _ values: Int...) {
        for value in values {
            append(contentsOf: (0..<width).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) })
        }
    }

    package mutating func appendBig(_ width: Int, _ values: Int...) {
        for value in values {
            append(contentsOf: (0..<width).reversed().map { UInt8(truncatingIfNeeded: value >> (8 * $0)) })
        }
    }

    /// Appends the Latin-1 characters of `text`.
    package mutating func append(text: String) {
        append(contentsOf: text.unicodeScalars.map { UInt8(truncatingIfNeeded: $0.value) })
    }

    package mutating func append(_ bytes: Bytes) { append(bytes.start, count: bytes.count) }
}
