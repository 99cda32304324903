/// The framing that JPEG 2000, HEIC and AVIF files share: a length, a name, a body.
struct MediaBox {
    let name: String
    let body: Bytes
    let isTruncated: Bool

    static func all(in bytes: Bytes) -> [MediaBox] {
        var boxes: [MediaBox] = []
        var offset: Int = 0
        while let short = try? bytes.big(offset, 4), let name = try? bytes.text(offset + 4, 4) {
            let header: Int = short == 1 ? 16 : 8
            let remaining: Int = bytes.count - offset
            guard let length = short == 1 ? try? bytes.big(offset + 8, 8) : short == 0 ? remaining : short,
                let body = try? bytes.slice(offset + header, min(length, remaining) - header)
            else { break }
            boxes.append(MediaBox(name: name, body: body, isTruncated: length > remaining))
            offset += length
        }
        return boxes
    }

    /// Whether the file declares itself compatible with any of `brands`.
    static func file(_ bytes: Bytes, hasBrandIn brands: [String]) -> Bool {
        guard bytes.has("ftyp", at: 4), let length = try? bytes.big(0, 4) else { return false }
        return stride(from: 8, to: min(length, 256), by: 4).contains { offset in
            brands.contains { bytes.has($0, at: offset) }
        }
    }

    /// Whether the picture data of a HEIC or AVIF file is cut short.
    static func mediaIsTruncated(in bytes: Bytes) -> Bool {
        all(in: bytes).contains { $0.isTruncated && ["mdat", "meta"].contains($0.name) }
    }
}
