import Foundation

/// One value of a `JSONDocument`, as a place on simdjson's tape. Copying it counts no references.
///
/// A word of the tape has a kind in its top byte. A string's word holds its offset in `strings`, where its length comes
/// first. A list's or an object's holds the place after its end. A number is in the word that follows.
struct JSON {
    enum Kind {
        case null, boolean, number, string, list, object
    }

    let words: UnsafePointer<UInt64>
    let strings: UnsafePointer<UInt8>
    let index: Int

    var kind: Kind {
        switch tag {
        case "{": .object
        case "[": .list
        case "\"": .string
        case "d", "l", "u": .number
        case "t", "f": .boolean
        default: .null
        }
    }

    /// The place after this value and all that it holds.
    var end: Int {
        switch kind {
        case .list, .object: Int(UInt32(truncatingIfNeeded: words[index]))
        case .number: index + 2
        case .null, .boolean, .string: index + 1
        }
    }

    /// Nil if this is no object, it has no such key, or the value is null.
    subscript(key: StaticString) -> JSON? {
        guard kind == .object else { return nil }
        var place: Int = index + 1
        let last: Int = end - 1
        while place < last {
            let name: UnsafeBufferPointer<UInt8> = at(place).bytes
            let value: JSON = at(place + 1)
            if name.count == key.utf8CodeUnitCount, (0..<name.count).allSatisfy({ name[$0] == key.utf8Start[$0] }) {
                return value.kind == .null ? nil : value
            }
            place = value.end
        }
        return nil
    }

    /// Empty unless this is a list.
    var elements: Elements { Elements(upcoming: at(index + 1), last: kind == .list ? end - 1 : index) }

    /// Empty unless this is an object.
    var members: [(key: String, value: JSON)] {
        var contents: Elements = Elements(upcoming: at(index + 1), last: kind == .object ? end - 1 : index)
        var members: [(key: String, value: JSON)] = []
        while let key = contents.next()?.string, let value = contents.next() { members.append((key, value)) }
        return members
    }

    var string: String? { kind == .string ? String(decoding: bytes, as: UTF8.self) : nil }

    /// A number, or a boolean as 0 or 1.
    var plainNumber: Double? {
        switch tag {
        case "d": Double(bitPattern: words[index + 1])
        case "l": Double(Int64(bitPattern: words[index + 1]))
        case "u": Double(words[index + 1])
        case "t": 1
        case "f": 0
        default: nil
        }
    }

    /// How JSON spells a number, a boolean or null.
    var literal: String {
        switch tag {
        case "d": "\(Double(bitPattern: words[index + 1]))"
        case "l": "\(Int64(bitPattern: words[index + 1]))"
        case "u": "\(words[index + 1])"
        case "t": "true"
        case "f": "false"
        default: "null"
        }
    }

    struct Elements: Sequence, IteratorProtocol {
        fileprivate var upcoming: JSON
        fileprivate let last: Int

        var first: JSON? { upcoming.index < last ? upcoming : nil }

        mutating func next() -> JSON? {
            guard let element = first else { return nil }
            upcoming = element.at(element.end)
            return element
        }
    }

    private var tag: Unicode.Scalar { Unicode.Scalar(UInt8(truncatingIfNeeded: words[index] >> 56)) }

    private var bytes: UnsafeBufferPointer<UInt8> {
        let start: UnsafePointer<UInt8> = strings + Int(words[index] & (1 << 56 - 1))
        return UnsafeBufferPointer(start: start + 4, count: Int(UnsafeRawPointer(start).loadUnaligned(as: UInt32.self)))
    }

    private func at(_ place: Int) -> JSON { JSON(words: words, strings: strings, index: place) }
}

/// What is wrong with a value. `JSONDocument.reading(_:)` makes a `DocumentError` of it.
struct JSONFault: Error {
    let index: Int
    let reason: String

    init(_ value: JSON, _ reason: String) {
        index = value.index
        self.reason = reason
    }
}
