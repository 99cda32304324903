/// PVR, KTX and ASTC files. A smaller image is a stored mipmap level, or is made from one at least twice its size.
struct TextureDecoder: ImageDecoder {
    let texture: Texture
    private(set) var properties: ImageProperties

    static func recognizes(_ bytes: Bytes) -> Bool {
        PVRContainer.recognizes(bytes) || KTXContainer.recognizes(bytes) || ASTC.recognizesFile(bytes)
    }

    init(_ bytes: Bytes) throws {
        let format: ImageFormat = KTXContainer.recognizes(bytes) ? .ktx : ASTC.recognizesFile(bytes) ? .astc : .pvr
        texture =
            switch format {
            case .ktx: try KTXContainer.read(bytes)
            case .astc: try ASTC.readFile(bytes)
            default: try PVRContainer.read(bytes)
            }
        properties = ImageProperties(format: format, storedSize: texture.size)
        properties.hasAlpha = texture.hasAlpha
        properties.orientation = texture.orientation
        properties.mipmapCount = texture.levels.count
        properties.variant = texture.encoding.name
    }

    func decode(frame index: Int, minimum: ImageSize) throws -> Raster {
        let level: Int =
            texture.levels.indices.last {
                let size: ImageSize = texture.size(ofLevel: $0)
                return size.width >= 2 * minimum.width && size.height >= 2 * minimum.height || size == minimum
            } ?? 0
        let data: Bytes = texture.levels[level]
        let bitmap: Bitmap = try Bitmap.blank(texture.size(ofLevel: level))
        switch texture.encoding {
        case .pvrtc(let bits): PVRTCGrid(size: bitmap.imageSize, bitsPerPixel: bits).decode(data, into: bitmap)
        case .etc1, .etc2, .etc2PunchThrough, .etc2Alpha: ETC.decode(data, encoding: texture.encoding, into: bitmap)
        case .astc(let width, let height): try ASTC.decode(data, blockWidth: width, blockHeight: height, into: bitmap)
        case .plain(let layout): layout.decode(data, into: bitmap)
        }
        guard texture.hasAlpha else {
            bitmap.makeOpaque()
            return Raster(bitmap: bitmap, layout: .opaque)
        }
        if texture.isPremultiplied { bitmap.limitColorToAlpha() }
        return Raster(bitmap: bitmap, layout: texture.isPremultiplied ? .premultiplied : .straight)
    }
}
