import Foundation

/// A JPNG file is a JPEG, a PNG and a trailer: their two lengths, its own, a major and a minor version, and a tag.
private let trailerLength: Int = 16

/// Colour from one image and alpha from another's grey levels.
struct HybridDecoder: ImageDecoder {
    private(set) var properties: ImageProperties
    private let color: any ImageDecoder
    private let mask: any ImageDecoder

    static func recognizes(_ bytes: Bytes) -> Bool {
        guard JPEGDecoder.recognizes(bytes) else { return false }
        return bytes.has("GNPJ", at: bytes.count - 4) || bytes.has("GEPJ", at: bytes.count - 4)
    }

    init(_ bytes: Bytes) throws {
        let trailer: Bytes = try bytes.suffix(from: bytes.count - trailerLength)
        let colorLength: Int = try trailer.little(0, 4)
        let maskLength: Int = try trailer.little(4, 4)
        guard try trailer.byte(10) <= 1 else { throw ImageError(.unsupported, "its JPNG version is newer than 1") }
        guard colorLength + maskLength + trailerLength <= bytes.count else {
            throw ImageError(.damaged, "its JPNG trailer describes more bytes than the file has")
        }
        try self.init(
            color: JPEGDecoder(bytes.slice(0, colorLength)), mask: PNGDecoder(bytes.slice(colorLength, maskLength)))
    }

    init(color: any ImageDecoder, mask: any ImageDecoder) throws {
        self.color = color
        self.mask = mask
        properties = color.properties
        guard mask.properties.storedSize == properties.storedSize else {
            throw ImageError(
                .damaged, "the mask is \(mask.properties.storedSize) but the colour is \(properties.storedSize)")
        }
        guard color.patches.isEmpty, mask.patches.isEmpty, properties.colorModel != .cmyk else {
            throw ImageError(.unsupported, "a hybrid image cannot be animated or CMYK")
        }
        properties.format = .jpng
        properties.hasAlpha = true
    }

    var isTruncated: Bool { color.isTruncated || mask.isTruncated }

    /// Always at full size: shrinking the colour before it is multiplied by alpha would bleed hidden colour in.
    func decode(frame index: Int, minimum: ImageSize) throws -> Raster {
        let bitmap: Bitmap = try color.decode(frame: 0, minimum: properties.storedSize).bitmap
        let alpha: Bitmap = try mask.decode(frame: 0, minimum: properties.storedSize).bitmap
        guard alpha.imageSize == bitmap.imageSize else {
            throw ImageError(.damaged, "the mask does not fit the colour")
        }
        let pixels: UnsafeMutablePointer<Pixel> = bitmap.surface.start
        let levels: UnsafeMutablePointer<Pixel> = alpha.surface.start
        for index in 0..<bitmap.pixels.count { pixels[index] = pixels[index] & 0x00FF_FFFF | levels[index] << 24 }
        return Raster(bitmap: bitmap, layout: .straight)
    }
}

enum HybridEncoder: ImageEncoder {
    static func encode(_ frames: FrameSequence, options: ImageEncodingOptions) throws -> Data {
        let (color, mask) = try parts(of: frames.bitmap(0), options: options)
        var file: Data = color + mask
        file.appendLittle(4, color.count, mask.count)
        file.appendLittle(2, trailerLength)
        file.appendLittle(1, 1, 0)
        file.append(text: "GNPJ")
        return file
    }

    static func parts(of bitmap: Bitmap, options: ImageEncodingOptions) throws -> (color: Data, mask: Data) {
        let straight: Bitmap = try bitmap.straightened()
        if straight !== bitmap { straight.spreadColorUnderClearPixels() }
        return (
            try JPEGEncoder.encodeColor(of: straight, options: options),
            try PNGEncoder.encode(bitmap, channels: 1, options: options)
        )
    }
}
