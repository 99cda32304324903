internal import CWebP

/// WebP through libwebp. The container is read here, so that animations share one canvas with the other formats.
struct WebPDecoder: ImageDecoder {
    private(set) var properties: ImageProperties
    private(set) var patches: [FramePatch] = []
    let isTruncated: Bool
    private var frames: [Bytes] = []

    static func recognizes(_ bytes: Bytes) -> Bool { bytes.has("RIFF") && bytes.has("WEBP", at: 8) }

    init(_ bytes: Bytes) throws {
        isTruncated = try bytes.little(4, 4) + 8 > bytes.count
        var features: WebPBitstreamFeatures = WebPBitstreamFeatures()
        try Self.check(WebPGetFeatures(bytes.start, bytes.count, &features))
        properties = ImageProperties(
            format: .webp, storedSize: ImageSize(width: Int(features.width), height: Int(features.height)))
        properties.hasAlpha = features.has_alpha != 0
        properties.variant = features.format == 2 ? "lossless" : nil
        var durations: [Double] = []
        for chunk in WebPChunk.all(in: bytes) {
            switch chunk.name {
            case "ICCP": properties.iccProfile = chunk.body.data
            case "EXIF": properties.orientation = TIFFDirectory.orientation(inExif: chunk.body)
            case "ANIM": properties.loopCount = try chunk.body.little(4, 2)
            case "ANMF": durations.append(try addFrame(chunk.body))
            default: break
            }
        }
        if frames.isEmpty { frames = [bytes] } else { properties.setFrames(durations) }
    }

    /// Returns the frame's duration.
    private mutating func addFrame(_ body: Bytes) throws -> Double {
        let area: IntRect = try IntRect(
            x: 2 * body.little(0, 3), y: 2 * body.little(3, 3), width: body.little(6, 3) + 1,
            height: body.little(9, 3) + 1)
        guard area.maxX <= properties.storedSize.width, area.maxY <= properties.storedSize.height else {
            throw ImageError(.damaged, "frame \(frames.count) lies outside the image")
        }
        let flags: Int = try body.byte(15)
        patches.append(FramePatch(area: area, blends: flags & 2 == 0, disposal: flags & 1 == 0 ? .keep : .clear))
        frames.append(try body.suffix(from: 16))
        return Double(try body.little(12, 3)) / 1000
    }

    func decode(frame index: Int, minimum: ImageSize) throws -> Raster {
        var config: WebPDecoderConfig = WebPDecoderConfig()
        guard WebPInitDecoderConfig(&config) != 0 else {
            throw ImageError(.missingLibrary, "libwebp is not of the version that this program was built with")
        }
        var size: ImageSize = patches.isEmpty ? properties.storedSize : minimum
        // libwebp only averages, so the last halving is left to a better filter.
        if size.width >= 3 * minimum.width, size.height >= 3 * minimum.height {
            size = ImageSize(width: 2 * minimum.width, height: 2 * minimum.height)
            config.options.use_scaling = 1
            config.options.scaled_width = Int32(size.width)
            config.options.scaled_height = Int32(size.height)
        }
        let bitmap: Bitmap = try .blank(size)
        config.output.colorspace = MODE_BGRA
        config.output.is_external_memory = 1
        config.output.u.RGBA = WebPRGBABuffer(
            rgba: bitmap.rawBytes, stride: Int32(4 * size.width), size: bitmap.byteCount)
        try Self.check(WebPDecode(frames[index].start, frames[index].count, &config))
        return Raster(bitmap: bitmap, layout: properties.hasAlpha || !patches.isEmpty ? .straight : .opaque)
    }

    private static func check(_ status: VP8StatusCode) throws {
        switch status {
        case VP8_STATUS_OK: return
        case VP8_STATUS_OUT_OF_MEMORY: throw ImageError.outOfMemory
        case VP8_STATUS_NOT_ENOUGH_DATA, VP8_STATUS_SUSPENDED: throw ImageError.truncated
        default: throw ImageError(.damaged, "unreadable WebP: its compressed data is damaged")
        }
    }
}
