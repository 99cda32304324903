import Foundation

/// The framing of a PNG file.
struct PNGChunk {
    static let signature: String = "\u{89}PNG\r\n\u{1A}\n"

    let name: String
    let body: Bytes
    private let storedChecksum: Int

    /// The whole chunks of a file, up to its end marker.
    static func all(in bytes: Bytes) -> [PNGChunk] {
        var chunks: [PNGChunk] = []
        var offset: Int = 8
        while chunks.last?.name != "IEND", let chunk = try? PNGChunk(bytes, at: offset) {
            chunks.append(chunk)
            offset += chunk.body.count + 12
        }
        return chunks
    }

    private init(_ bytes: Bytes, at offset: Int) throws {
        name = try bytes.text(offset + 4, 4)
        body = try bytes.slice(offset + 8, bytes.big(offset, 4))
        storedChecksum = try bytes.big(offset + 8 + body.count, 4)
    }

    func verifiedBody() throws -> Bytes {
        guard Deflate.checksum(body, after: Deflate.checksum(Data(name.utf8))) == storedChecksum else {
            throw ImageError(.damaged, "the checksum of its \(name) chunk is wrong")
        }
        return body
    }
}

extension Data {
    package mutating func appendPNGChunk(_ name: String, _ fill: (inout Data) throws -> Void) rethrows {
        let start: Int = count
        appendBig(4, 0)
        append(text: name)
        try fill(&self)
        var length: Data = Data()
        length.appendBig(4, count - start - 8)
        replaceSubrange(start..<start + 4, with: length)
        appendBig(4, Deflate.checksum(self[(start + 4)...]))
    }
}
