import Foundation

/// Khronos's container, whose version 1 names formats as OpenGL does and version 2 as Vulkan does.
enum KTXContainer {
    static let zstandard: DynamicLibrary = DynamicLibrary(
        names: ["libzstd.so.1"], purpose: "this KTX file", package: "libzstd1")
    /// Levels are unpacked with the header, so this stands in for the pixel limit.
    private static let largestUnpackedLength: Int = 1 << 29

    static func recognizes(_ bytes: Bytes) -> Bool {
        bytes.has("\u{AB}KTX 11\u{BB}") || bytes.has("\u{AB}KTX 20\u{BB}")
    }

    static func read(_ bytes: Bytes) throws -> Texture {
        try bytes.has("11", at: 5) ? version1(bytes) : version2(bytes)
    }

    private static func version1(_ bytes: Bytes) throws -> Texture {
        let isBigEndian: Bool = try bytes.byte(12) == 4
        func word(_ offset: Int) throws -> Int { try bytes.number(offset, 4, isBigEndian: isBigEndian) }
        let encoding: Texture.Encoding =
            try word(16) == 0 ? compressed(glFormat: word(28)) : .plain(layout(glFormat: word(24), type: word(16)))
        var texture: Texture = try Texture(encoding: encoding, width: word(36), height: max(word(40), 1))
        if [0x8C00, 0x8C01, 0x8A54, 0x8A55].contains(try word(28)) { texture.hasAlpha = false }
        texture.orientation = try orientation(in: bytes.slice(64, word(60)))
        // The length before a level covers all of an array, but only one face of a lone cube.
        let faces: Int = try word(48) == 0 && word(52) == 6 ? 6 : 1
        var offset: Int = try 64 + word(60)
        for level in texture.levelRange(count: try word(56)) {
            let stored: Bytes = try bytes.slice(offset + 4, word(offset))
            // Writers disagree on the length of the smallest PVRTC levels.
            if level > 0, stored.count < texture.byteCount(ofLevel: level) { break }
            texture.levels.append(try stored.slice(0, texture.byteCount(ofLevel: level)))
            offset += 4 + faces * ((stored.count + 3) & ~3)
        }
        return texture
    }

    private static func version2(_ bytes: Bytes) throws -> Texture {
        var texture: Texture = try Texture(
            encoding: encoding(vulkanFormat: bytes.little(12, 4)), width: bytes.little(20, 4),
            height: max(bytes.little(24, 4), 1))
        texture.isPremultiplied = try bytes.byte(bytes.little(48, 4) + 15) & 1 != 0
        texture.orientation = try orientation(in: bytes.slice(bytes.little(56, 4), bytes.little(60, 4)))
        for level in texture.levelRange(count: try bytes.little(40, 4)) {
            let entry: Bytes = try bytes.slice(80 + 24 * level, 24)
            let stored: Bytes = try bytes.slice(entry.little(0, 8), entry.little(8, 8))
            let limit: Int = try min(entry.little(16, 8), largestUnpackedLength >> level)
            let data: Bytes = try unpack(stored, scheme: bytes.little(44, 4), limit: limit)
            texture.levels.append(try data.slice(0, texture.byteCount(ofLevel: level)))
        }
        return texture
    }

    private static func unpack(_ stored: Bytes, scheme: Int, limit: Int) throws -> Bytes {
        switch scheme {
        case 0: return stored
        case 2:
            let decompress: @convention(c) (Handle, Int, UnsafePointer<UInt8>, Int) -> Int =
                try zstandard.function("ZSTD_decompress")
            return try Bytes(capacity: limit) { max(decompress($0, limit, stored.start, stored.count), 0) }
        case 3: return try Deflate.decompress(stored, limit: limit)
        default: throw ImageError(.unsupported, "KTX supercompression scheme \(scheme) is not supported")
        }
    }

    /// The value is like `S=r,T=u` in version 1 and `ru` in version 2.
    private static func orientation(in metadata: Bytes) throws -> CGImagePropertyOrientation {
        let keys: [String] = ["KTXorientation\0", "KTXOrientation\0"]
        guard let start = keys.compactMap({ metadata.firstIndex(of: Array($0.utf8)) }).first else { return .up }
        let end: Int = metadata.firstIndex(of: [0], from: start + 15) ?? metadata.count
        let value: String = try metadata.text(start + 15, end - start - 15)
        return CGImagePropertyOrientation(reversesX: value.contains("l"), reversesY: value.contains("u"))
    }

    private static func compressed(glFormat: Int) throws -> Texture.Encoding {
        switch glFormat {
        case 0x8D64: .etc1
        case 0x9274, 0x9275: .etc2
        case 0x9276, 0x9277: .etc2PunchThrough
        case 0x9278, 0x9279: .etc2Alpha
        case 0x8C00, 0x8C02, 0x8A55, 0x8A57: .pvrtc(bitsPerPixel: 4)
        case 0x8C01, 0x8C03, 0x8A54, 0x8A56: .pvrtc(bitsPerPixel: 2)
        case 0x93B0...0x93BD, 0x93D0...0x93DD: Texture.Encoding.astcKinds[glFormat & 0xF]
        default: throw ImageError(.unsupported, "OpenGL format 0x\(String(glFormat, radix: 16)) is not supported")
        }
    }

    private static func layout(glFormat: Int, type: Int) throws -> ChannelLayout {
        let channels: [Int: String] = [
            0x1903: "l", 0x1906: "a", 0x1907: "rgb", 0x1908: "rgba", 0x1909: "l", 0x190A: "la", 0x80E0: "bgr",
            0x80E1: "bgra",
        ]
        let packings: [Int: [Int]] = [0x8033: [4, 4, 4, 4], 0x8034: [5, 5, 5, 1], 0x8363: [5, 6, 5]]
        guard let letters = channels[glFormat], type == 0x1401 || packings[type]?.count == letters.count else {
            throw ImageError(.unsupported, "only 8-bit and packed 16-bit uncompressed KTX pixels are supported")
        }
        var layout: ChannelLayout = ChannelLayout(letters, packings[type])
        layout.rowAlignment = 4
        return layout
    }

    private static func encoding(vulkanFormat format: Int) throws -> Texture.Encoding {
        switch format {
        case 0: throw ImageError(.unsupported, "Basis Universal textures are not supported")
        case 9, 15: .plain(ChannelLayout("l"))
        case 23, 29: .plain(ChannelLayout("rgb"))
        case 37, 43: .plain(ChannelLayout("rgba"))
        case 44, 50: .plain(ChannelLayout("bgra"))
        case 147, 148: .etc2
        case 149, 150: .etc2PunchThrough
        case 151, 152: .etc2Alpha
        case 157...184: Texture.Encoding.astcKinds[(format - 157) / 2]
        case 1_000_054_000, 1_000_054_004: .pvrtc(bitsPerPixel: 2)
        case 1_000_054_001, 1_000_054_005: .pvrtc(bitsPerPixel: 4)
        default: throw ImageError(.unsupported, "Vulkan format \(format) is not supported")
        }
    }
}
