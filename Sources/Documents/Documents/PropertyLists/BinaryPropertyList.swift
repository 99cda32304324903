import Foundation

/// Reads `bplist00`: objects that name each other by index, a table of their offsets, and a trailer that finds it.
struct BinaryPropertyList {
    private static let trailerBytes: Int = 32

    private let file: String
    private let bytes: [UInt8]
    private let limits: DocumentLimits
    private var offsetWidth: Int = 0
    private var indexWidth: Int = 0
    private var objectCount: Int = 0
    private var tableOffset: Int = 0
    /// Objects are shared, so that a small file can stand for a huge tree. This counts the tree.
    private var visits: Int = 0
    private var leaves: [Int: PropertyList] = [:]
    /// Objects could also overlap. In a sound file, all leaves together are no longer than it is.
    private var leafBytes: Int = 0

    static func recognizes(_ data: Data) -> Bool { data.starts(with: "bplist0".utf8) }

    init(_ file: LoadedFile, limits: DocumentLimits) {
        self.file = file.name
        bytes = Array(file.data)
        self.limits = limits
    }

    mutating func read() throws -> PropertyList {
        let trailer: Int = bytes.count - Self.trailerBytes
        offsetWidth = try size(at: trailer + 6, width: 1)
        indexWidth = try size(at: trailer + 7, width: 1)
        objectCount = try size(at: trailer + 8, width: 8)
        tableOffset = try size(at: trailer + 24, width: 8)
        return try object(try size(at: trailer + 16, width: 8), depth: 0)
    }

    private mutating func object(_ index: Int, depth: Int) throws -> PropertyList {
        try limits.watch.check()
        visits += 1
        // Each use of an object takes a byte or more, unless whole collections are shared.
        guard index < objectCount, visits <= 16 * bytes.count else { throw damage(at: tableOffset) }
        guard visits <= limits.elements else {
            throw DocumentError(file, DocumentLimits.excess(of: "objects", limits.elements, "elements"))
        }
        guard depth < limits.nestingDepth else {
            throw DocumentError(file, DocumentLimits.excess(of: "nested objects", limits.nestingDepth, "nestingDepth"))
        }
        if let leaf = leaves[index] { return leaf }
        let offset: Int = try size(at: tableOffset + index * offsetWidth, width: offsetWidth)
        let kind: UInt64 = try integer(at: offset, width: 1) >> 4
        guard kind == 0xA || kind == 0xD else {
            let leaf: PropertyList = try leaf(at: offset)
            leaves[index] = leaf
            return leaf
        }
        let (start, count): (Int, Int) = try extent(at: offset)
        var items: [PropertyList] = []
        for position in 0..<(kind == 0xD ? 2 * count : count) {
            items.append(try object(try size(at: start + position * indexWidth, width: indexWidth), depth: depth + 1))
        }
        if kind == 0xA { return .array(items) }
        return .dictionary(
            Dictionary(zip(items[..<count].map { $0.string ?? "" }, items[count...])) { _, last in last })
    }

    private mutating func leaf(at offset: Int) throws -> PropertyList {
        let kind: UInt8 = bytes[offset] >> 4
        let detail: Int = Int(bytes[offset] & 0xF)
        switch kind {
        case 0: return .boolean(detail == 9)
        case 1 where detail == 4: return .number(Double(try integer(at: offset + 9, width: 8)))
        case 1: return .number(Double(Int64(bitPattern: try integer(at: offset + 1, width: 1 << detail))))
        case 2 where detail == 2:
            return .number(Double(Float(bitPattern: UInt32(try integer(at: offset + 1, width: 4)))))
        case 2, 3: return .number(Double(bitPattern: try integer(at: offset + 1, width: 8)))
        case 4: return .data(try payload(at: offset, unit: 1))
        case 5: return .string(String(decoding: try payload(at: offset, unit: 1), as: UTF8.self))
        case 6: return .string(String(data: try payload(at: offset, unit: 2), encoding: .utf16BigEndian) ?? "")
        case 8: return .reference(try size(at: offset + 1, width: detail + 1))
        default: throw damage(at: offset)
        }
    }

    private mutating func payload(at offset: Int, unit: Int) throws -> Data {
        let (start, count): (Int, Int) = try extent(at: offset)
        leafBytes += count * unit
        guard start + count * unit <= bytes.count, leafBytes <= bytes.count else { throw damage(at: offset) }
        return Data(bytes[start..<start + count * unit])
    }

    /// Where an object's items start, and how many there are.
    private func extent(at offset: Int) throws -> (start: Int, count: Int) {
        let short: Int = Int(bytes[offset] & 0xF)
        guard short == 0xF else { return (offset + 1, short) }
        let width: Int = 1 << Int(try integer(at: offset + 1, width: 1) & 0xF)
        return (offset + 2 + width, try size(at: offset + 2, width: width))
    }

    /// An offset, index or count, none of which can exceed the file's length.
    private func size(at offset: Int, width: Int) throws -> Int {
        let value: UInt64 = try integer(at: offset, width: width)
        guard value <= bytes.count else { throw damage(at: offset) }
        return Int(value)
    }

    private func integer(at offset: Int, width: Int) throws -> UInt64 {
        guard (1...8).contains(width), offset >= 0, offset + width <= bytes.count else { throw damage(at: offset) }
        return bytes[offset..<offset + width].reduce(0) { $0 << 8 | UInt64($1) }
    }

    private func damage(at offset: Int) -> DocumentError {
        DocumentError(file, "the binary property list is damaged near byte \(min(max(offset, 0), bytes.count))")
    }
}
