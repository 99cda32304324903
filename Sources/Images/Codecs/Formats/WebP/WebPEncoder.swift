internal import CWebP
import Foundation

enum WebPEncoder: ImageEncoder {
    static func encode(_ frames: FrameSequence, options: ImageEncodingOptions) throws -> Data {
        guard frames.count > 1 else { return try still(frames.bitmap(0).straightened(), options: options) }
        var file: Data = Data()
        let opening: Data = try animate(frames, options: options) { file.append($0) }
        file.replaceSubrange(0..<opening.count, with: opening)
        return file
    }

    /// Gives an animation to `write`, a frame at a time. Returns what must replace its first bytes, which state its length.
    static func animate(_ frames: FrameSequence, options: ImageEncodingOptions, write: (Data) throws -> Void) throws
        -> Data
    {
        var opening: Data = Data("RIFF".utf8)
        var length: Int = 0
        try write(Data(count: 8))
        // Browsers show a frame of 10 ms or less for 100.
        try frames.forEachFrame(ticksPerSecond: 1000, shortest: 11) { frame in
            var body: Data = Data()
            if frame.index == 0 { appendHeader(frame.whole.imageSize, loopCount: options.loopCount, to: &body) }
            let area: IntRect = frame.changedArea
            let picture: Bytes = try Bytes(still(frame.straightPixels(in: area), options: options))
            body.appendWebPChunk("ANMF") { data in
                data.appendLittle(3, area.minX / 2, area.minY / 2, area.width - 1, area.height - 1)
                data.appendLittle(3, min(frame.ticks, 0xFF_FFFF))
                let replacesWhatIsBelow: UInt8 = 2
                data.append(replacesWhatIsBelow)
                for chunk in WebPChunk.all(in: picture) where chunk.name != "VP8X" {
                    data.appendWebPChunk(chunk.name) { $0.append(chunk.body) }
                }
            }
            length += body.count
            guard length < UInt32.max - 8 else { throw ImageError(.tooLarge, "a WebP file holds at most 4 GiB") }
            try write(body)
        }
        opening.appendLittle(4, length)
        return opening
    }

    private static func appendHeader(_ size: ImageSize, loopCount: Int, to body: inout Data) {
        let animatedWithAlpha: Int = 0x12
        body.append(text: "WEBP")
        body.appendWebPChunk("VP8X") {
            $0.appendLittle(4, animatedWithAlpha)
            $0.appendLittle(3, size.width - 1, size.height - 1)
        }
        body.appendWebPChunk("ANIM") { $0.appendLittle(2, 0, 0, min(max(loopCount, 0), 0xFFFF)) }
    }

    private static func still(_ straight: Bitmap, options: ImageEncodingOptions) throws -> Data {
        let width: Int32 = Int32(straight.width)
        let height: Int32 = Int32(straight.height)
        guard max(width, height) <= WEBP_MAX_DIMENSION else {
            throw ImageError(.tooLarge, "WebP holds at most \(WEBP_MAX_DIMENSION) pixels a side")
        }
        var output: UnsafeMutablePointer<UInt8>?
        defer { WebPFree(output) }
        let length: Int =
            options.quality >= 1
            ? WebPEncodeLosslessBGRA(straight.rawBytes, width, height, 4 * width, &output)
            : WebPEncodeBGRA(straight.rawBytes, width, height, 4 * width, Float(options.percentQuality), &output)
        guard let output, length > 0 else { throw ImageError(.tooLarge, "libwebp could not encode the image") }
        return Data(bytes: output, count: length)
    }
}
