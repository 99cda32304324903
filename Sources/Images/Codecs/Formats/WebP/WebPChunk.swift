import Foundation

/// The RIFF framing of a WebP file.
struct WebPChunk {
    let name: String
    let body: Bytes

    /// The whole chunks from `start` on.
    static func all(in bytes: Bytes, from start: Int = 12) -> [WebPChunk] {
        var chunks: [WebPChunk] = []
        var offset: Int = start
        while let name = try? bytes.text(offset, 4),
            let body = try? bytes.slice(offset + 8, bytes.little(offset + 4, 4))
        {
            chunks.append(WebPChunk(name: name, body: body))
            offset += 8 + body.count + body.count % 2
        }
        return chunks
    }
}

extension Data {
    mutating func appendWebPChunk(_ name: String, _ fill: (inout Data) throws -> Void) rethrows {
        var body: Data = Data()
        try fill(&body)
        append(text: name)
        appendLittle(4, body.count)
        append(body)
        if body.count % 2 == 1 { append(0) }
    }
}
