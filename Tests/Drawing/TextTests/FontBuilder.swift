import Foundation

/// Changes the tables of a TrueType file, to make fonts with known oddities.
struct FontBuilder {
    var tables: [String: Data] = [:]

    init(_ file: URL) throws {
        let data: Data = try Data(contentsOf: file)
        func number(_ offset: Int, _ width: Int) -> Int {
            data[offset..<offset + width].reduce(0) { $0 << 8 | Int($1) }
        }
        for entry in stride(from: 12, to: 12 + 16 * number(4, 2), by: 16) {
            let tag: String = String(decoding: data[entry..<entry + 4], as: UTF8.self)
            tables[tag] = Data(data[number(entry + 8, 4)...].prefix(number(entry + 12, 4)))
        }
    }

    /// Big-endian 16-bit numbers.
    static func words(_ values: Int...) -> Data {
        Data(values.flatMap { [UInt8(truncatingIfNeeded: $0 >> 8), UInt8(truncatingIfNeeded: $0)] })
    }

    private static func long(_ value: Int) -> Data { words(value >> 16, value) }

    mutating func set(_ tag: String, at offset: Int, to value: Int) {
        tables[tag]?.replaceSubrange(offset..<offset + 2, with: Self.words(value))
    }

    /// Gives the font an optical size from 10 to 30 points, over which every advance changes evenly by `units`.
    mutating func addOpticalSizes(changingAdvancesBy units: Int) {
        tables["fvar"] =
            Self.words(1, 0, 16, 2, 1, 20, 0, 8) + Data("opsz".utf8) + Self.words(10, 0, 10, 0, 30, 0, 0, 2)
        let header: Data = Self.words(1, 0, 0, 26, 0, 20, 0, 0, 0, 0)
        let everyGlyphToOneRow: Data = Self.words(0, 1) + Data([0, 0])
        let store: Data = Self.words(1, 0, 12, 1, 0, 22)
        let region: Data = Self.words(1, 1, 0, 0x4000, 0x4000)
        tables["HVAR"] = header + everyGlyphToOneRow + store + region + Self.words(1, 1, 1, 0, units)
    }

    var trueType: Data {
        file(header: Self.words(1, 0, tables.count, 0, 0, 0), entrySize: 16) {
            Self.long(0) + Self.long($0) + Self.long($1)
        }
    }

    /// With its tables stored, which the format allows.
    var woff: Data {
        let unpacked: Int = trueType.count
        let length: Int = unpacked + 32 + 4 * tables.count
        let sizes: Data = Self.long(length) + Self.words(tables.count, 0) + Self.long(unpacked)
        return file(header: Data("wOFF".utf8) + Self.words(1, 0) + sizes + Data(count: 24), entrySize: 20) {
            Self.long($0) + Self.long($1) + Self.long($1) + Self.long(0)
        }
    }

    private func file(header: Data, entrySize: Int, entry: (_ offset: Int, _ length: Int) -> Data) -> Data {
        var directory: Data = Data()
        var body: Data = Data()
        for (tag, table) in tables.sorted(by: { $0.key < $1.key }) {
            directory += Data(tag.utf8) + entry(header.count + entrySize * tables.count + body.count, table.count)
            body += table + Data(count: -table.count & 3)
        }
        return header + directory + body
    }
}
