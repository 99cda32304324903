/// The first picture of a texture file, in the form that a GPU takes.
package struct Texture: Sendable {
    package enum Encoding: Hashable, Sendable {
        case pvrtc(bitsPerPixel: Int)
        case etc1
        case etc2
        /// ETC2 with one bit of alpha.
        case etc2PunchThrough
        /// ETC2 with an EAC alpha block before each colour block.
        case etc2Alpha
        case astc(blockWidth: Int, blockHeight: Int)
        case plain(ChannelLayout)

        /// In the order in which every container numbers them.
        package static let astcKinds: [Encoding] = [
            (4, 4), (5, 4), (5, 5), (6, 5), (6, 6), (8, 5), (8, 6), (8, 8), (10, 5), (10, 6), (10, 8), (10, 10),
            (12, 10), (12, 12),
        ].map { .astc(blockWidth: $0.0, blockHeight: $0.1) }

        var name: String {
            switch self {
            case .pvrtc(let bits): "PVRTC \(bits) bpp"
            case .etc1: "ETC1"
            case .etc2, .etc2PunchThrough, .etc2Alpha: "ETC2"
            case .astc(let width, let height): "ASTC \(width)×\(height)"
            case .plain(let layout): layout.name
            }
        }

        var canHoldAlpha: Bool {
            if case .plain(let layout) = self { return layout.letters.contains("a") }
            return self != .etc1 && self != .etc2
        }

        func byteCount(for size: ImageSize) -> Int {
            func blocks(_ width: Int, _ height: Int) -> Int {
                ((size.width + width - 1) / width) * ((size.height + height - 1) / height)
            }
            return switch self {
            case .pvrtc(let bits): 8 * PVRTCGrid(size: size, bitsPerPixel: bits).count
            case .etc1, .etc2, .etc2PunchThrough: 8 * blocks(4, 4)
            case .etc2Alpha: 16 * blocks(4, 4)
            case .astc(let width, let height): 16 * blocks(width, height)
            case .plain(let layout): layout.rowLength(width: size.width) * size.height
            }
        }
    }

    package let encoding: Encoding
    package let size: ImageSize
    package internal(set) var hasAlpha: Bool
    package internal(set) var isPremultiplied: Bool = false
    package internal(set) var orientation: CGImagePropertyOrientation = .up
    /// The mipmap levels, largest first.
    package internal(set) var levels: [Bytes] = []

    init(encoding: Encoding, width: Int, height: Int) throws {
        self.encoding = encoding
        size = ImageSize(width: width, height: height)
        hasAlpha = encoding.canHoldAlpha
        try ImageDecodingOptions(pixelLimit: .max).check(size)
        if case .pvrtc = encoding, width.nonzeroBitCount != 1 || height.nonzeroBitCount != 1 {
            throw ImageError(.damaged, "the sides of a PVRTC texture must be powers of two, not \(size)")
        }
    }

    package func size(ofLevel level: Int) -> ImageSize {
        ImageSize(width: max(size.width >> level, 1), height: max(size.height >> level, 1))
    }

    func byteCount(ofLevel level: Int) -> Int { encoding.byteCount(for: size(ofLevel: level)) }

    /// The levels that a header's count can really mean.
    func levelRange(count: Int) -> Range<Int> {
        0..<min(max(count, 1), Int.bitWidth - max(size.width, size.height).leadingZeroBitCount)
    }
}

extension CGImage {
    /// The compressed blocks behind an image that was loaded at full size from a texture file. They are as stored:
    /// see the texture's `orientation` and `isPremultiplied`.
    package var compressedTexture: Texture? { (deferred as? DeferredFrame)?.compressedTexture }
}

extension DeferredFrame: BlockCompressedPixels {
    fileprivate var compressedTexture: Texture? {
        guard var texture = file.compressedTexture, size == texture.size else { return nil }
        if !options.appliesOrientation { texture.orientation = .up }
        if options.assumesPremultipliedTextures { texture.isPremultiplied = true }
        return texture
    }

    var blocks: TextureBlocks? {
        guard let texture = compressedTexture, [.up, .downMirrored].contains(texture.orientation),
            let encoding = texture.encoding.forSampling
        else { return nil }
        var blocks: TextureBlocks = TextureBlocks(encoding)
        blocks.levels = texture.levels.enumerated().map { level, bytes in
            (texture.size(ofLevel: level).width, texture.size(ofLevel: level).height, bytes.data)
        }
        blocks.hasAlpha = texture.hasAlpha
        blocks.isPremultiplied = texture.isPremultiplied || !texture.hasAlpha
        blocks.isFlipped = texture.orientation != .up
        return blocks
    }
}

extension Texture.Encoding {
    fileprivate var forSampling: TextureBlocks.Encoding? {
        switch self {
        case .pvrtc(let bits): .pvrtc(bitsPerPixel: bits)
        // Every ETC1 block is an ETC2 block.
        case .etc1, .etc2: .etc2
        case .etc2PunchThrough: .etc2PunchThrough
        case .etc2Alpha: .etc2Alpha
        case .astc: Self.astcKinds.firstIndex(of: self).map { .astc(kind: $0) }
        case .plain: nil
        }
    }
}

extension ImageFile {
    var compressedTexture: Texture? {
        guard let texture = (decoder as? TextureDecoder)?.texture else { return nil }
        if case .plain = texture.encoding { return nil }
        return texture
    }
}
