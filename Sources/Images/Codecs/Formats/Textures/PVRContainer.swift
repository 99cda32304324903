import Foundation

/// PowerVR's container: the legacy header or version 3, bare or inside gzip or Cocos2D's `CCZ!` wrapper.
enum PVRContainer {
    private static let headerLength: Int = 52
    private static let version3Tag: String = "PVR\u{03}"
    private static let legacyTag: String = "PVR!"
    private static let largestUnpackedLength: Int = 1 << 29

    private static let legacyEncodings: [Int: Texture.Encoding] = [
        0x10: .plain(ChannelLayout("rgba", [4, 4, 4, 4])), 0x11: .plain(ChannelLayout("rgba", [5, 5, 5, 1])),
        0x12: .plain(ChannelLayout("rgba")), 0x13: .plain(ChannelLayout("rgb", [5, 6, 5])),
        0x14: .plain(ChannelLayout("xrgb", [1, 5, 5, 5])), 0x15: .plain(ChannelLayout("rgb")),
        0x16: .plain(ChannelLayout("l")), 0x17: .plain(ChannelLayout("la")), 0x1A: .plain(ChannelLayout("bgra")),
        0x1B: .plain(ChannelLayout("a")), 0x0C: .pvrtc(bitsPerPixel: 2), 0x18: .pvrtc(bitsPerPixel: 2),
        0x0D: .pvrtc(bitsPerPixel: 4), 0x19: .pvrtc(bitsPerPixel: 4), 0x36: .etc1,
    ]

    private enum LegacyFlag {
        static let mipmaps: Int = 0x100
        static let mortonOrder: Int = 0x200
        static let alpha: Int = 0x8000
        static let bottomUp: Int = 0x10000
    }

    static func recognizes(_ bytes: Bytes) -> Bool {
        bytes.has(version3Tag) || bytes.has(legacyTag, at: 44) || bytes.has("CCZ!") || bytes.has("\u{1F}\u{8B}\u{08}")
    }

    static func read(_ file: Bytes) throws -> Texture {
        var bytes: Bytes = file
        if file.has("CCZ!") {
            bytes = try Deflate.decompress(file.suffix(from: 16), limit: min(file.big(12, 4), largestUnpackedLength))
        } else if file.has("\u{1F}\u{8B}") {
            let length: Int = min(try file.little(file.count - 4, 4), largestUnpackedLength)
            bytes = try Deflate.decompress(file, wrapper: .gzip, limit: length)
        }
        if bytes.has(version3Tag) { return try readVersion3(bytes) }
        guard bytes.has(legacyTag, at: 44) else { throw ImageError(.unknownFormat, "not a known image format") }
        return try readLegacy(bytes)
    }

    private static func readLegacy(_ bytes: Bytes) throws -> Texture {
        let flags: Int = try bytes.little(16, 4)
        guard let encoding = legacyEncodings[flags & 0xFF] else {
            throw ImageError(.unsupported, "PVR pixel type 0x\(String(flags & 0xFF, radix: 16)) is not supported")
        }
        var texture: Texture = try Texture(encoding: encoding, width: bytes.little(8, 4), height: bytes.little(4, 4))
        if case .pvrtc = encoding {
            texture.hasAlpha = try bytes.little(40, 4) != 0 || flags & LegacyFlag.alpha != 0
        } else if flags & LegacyFlag.mortonOrder != 0 {
            throw ImageError(.unsupported, "twiddled uncompressed PVR textures are not supported")
        }
        if flags & LegacyFlag.bottomUp != 0 { texture.orientation = .downMirrored }
        try addLevels(bytes.little(12, 4) + 1, of: bytes, from: headerLength, pictures: 1, to: &texture)
        return texture
    }

    private static func readVersion3(_ bytes: Bytes) throws -> Texture {
        var texture: Texture = try Texture(
            encoding: version3Encoding(bytes), width: bytes.little(28, 4), height: bytes.little(24, 4))
        if case .pvrtc = texture.encoding { texture.hasAlpha = try bytes.byte(8) % 2 == 1 }
        texture.isPremultiplied = try bytes.byte(4) & 2 != 0
        guard try bytes.little(32, 4) <= 1 else { throw ImageError(.unsupported, "volume textures are not supported") }
        let metadata: Bytes = try bytes.slice(headerLength, bytes.little(48, 4))
        var offset: Int = 0
        while let length = try? metadata.little(offset + 8, 4) {
            if metadata.has(version3Tag + "\u{03}\0\0\0", at: offset) {
                texture.orientation = try CGImagePropertyOrientation(
                    reversesX: metadata.byte(offset + 12) != 0, reversesY: metadata.byte(offset + 13) != 0)
            }
            offset += 12 + length
        }
        let pictures: Int = try max(bytes.little(36, 2), 1) * max(bytes.byte(40), 1)
        try addLevels(
            bytes.little(44, 4), of: bytes, from: headerLength + metadata.count, pictures: pictures, to: &texture)
        return texture
    }

    private static func version3Encoding(_ bytes: Bytes) throws -> Texture.Encoding {
        guard try bytes.little(12, 4) == 0 else {
            let letters: String = try bytes.text(8, 4).filter { $0 != "\0" }.replacingOccurrences(of: "i", with: "l")
            let layout: ChannelLayout = ChannelLayout(letters, try (0..<letters.count).map { try bytes.byte(12 + $0) })
            guard layout.isSupported else { throw ImageError(.unsupported, "\(layout.name) pixels are not supported") }
            return .plain(layout)
        }
        switch try bytes.little(8, 4) {
        case 0, 1: return .pvrtc(bitsPerPixel: 2)
        case 2, 3: return .pvrtc(bitsPerPixel: 4)
        case 4, 5: throw ImageError(.unsupported, "PVRTC2 textures are not supported, only PVRTC1")
        case 6: return .etc1
        case 22: return .etc2
        case 23: return .etc2Alpha
        case 24: return .etc2PunchThrough
        case let code where (27...40).contains(code): return Texture.Encoding.astcKinds[code - 27]
        case let code: throw ImageError(.unsupported, "PVR pixel format \(code) is not supported")
        }
    }

    private static func addLevels(
        _ count: Int, of bytes: Bytes, from start: Int, pictures: Int, to texture: inout Texture
    )
        throws
    {
        var offset: Int = start
        for level in texture.levelRange(count: count) {
            texture.levels.append(try bytes.slice(offset, texture.byteCount(ofLevel: level)))
            offset += texture.byteCount(ofLevel: level) * pictures
        }
    }

    /// A file of square PVRTC levels.
    static func write(levels: [Data], side: Int, hasAlpha: Bool, options: ImageEncodingOptions.PVRTC) -> Data {
        let pixels: Data = Data(levels.joined())
        let alpha: Int = hasAlpha ? 1 : 0
        let isFourBit: Bool = options.bitsPerPixel == 4
        var file: Data = Data()
        if options.usesLegacyHeader {
            var flags: Int = (isFourBit ? 0x19 : 0x18) | LegacyFlag.mortonOrder | alpha * LegacyFlag.alpha
            if levels.count > 1 { flags |= LegacyFlag.mipmaps }
            file.appendLittle(4, headerLength, side, side, levels.count - 1, flags, pixels.count, options.bitsPerPixel)
            file.appendLittle(4, 0, 0, 0, alpha)
            file.append(text: legacyTag)
            file.appendLittle(4, 1)
        } else {
            file.append(text: version3Tag)
            file.appendLittle(4, 0, (isFourBit ? 2 : 0) + alpha, 0, 0, 0, side, side, 1, 1, 1, levels.count, 0)
        }
        return file + pixels
    }
}
