import Foundation

/// GIF, with a palette for each frame.
enum GIFEncoder: ImageEncoder {
    static func encode(_ frames: FrameSequence, options: ImageEncodingOptions) throws -> Data {
        var file: Data = Data()
        // The last frame, if it was opaque and so was left for the next to draw on.
        var kept: (frame: AnimationFrame, offset: Int)?
        try frames.forEachFrame(ticksPerSecond: 100, shortest: 2) { frame in
            if frame.index == 0 {
                file = start(frame.whole.imageSize, loopCount: frames.count > 1 ? options.loopCount : 1)
            }
            // A GIF frame cannot erase, so the one before a frame with holes must cover the canvas and then clear it.
            if let kept, !frame.whole.isOpaque {
                file.count = kept.offset
                try append(kept.frame, changesOnly: false, clears: true, to: &file)
            }
            let offset: Int = file.count
            try append(
                frame, changesOnly: kept != nil && frame.whole.isOpaque, clears: !frame.whole.isOpaque, to: &file)
            kept = frame.whole.isOpaque ? (frame, offset) : nil
        }
        file.append(0x3B)
        return file
    }

    private static func start(_ size: ImageSize, loopCount: Int) -> Data {
        var file: Data = Data("GIF89a".utf8)
        file.appendLittle(2, size.width, size.height)
        file.appendLittle(1, 0x70, 0, 0)
        guard loopCount != 1 else { return file }
        file.append(text: "!\u{FF}\u{0B}NETSCAPE2.0\u{03}\u{01}")
        file.appendLittle(2, min(max(loopCount, 1) - 1, 0xFFFF))
        file.append(0)
        return file
    }

    private static func append(_ frame: AnimationFrame, changesOnly: Bool, clears: Bool, to file: inout Data) throws {
        let area: IntRect = changesOnly ? frame.changedArea : frame.whole.surface.bounds
        let image: IndexedImage = IndexedImage(straight: try frame.straightPixels(in: area))
        // Some readers judge a whole animation's transparency by its first frame.
        let declaresTransparency: Bool = clears || frame.ticks > 0
        file.appendLittle(1, 0x21, 0xF9, 4, (clears ? 2 : 1) << 2 | (declaresTransparency ? 1 : 0))
        file.appendLittle(2, min(frame.ticks, 0xFFFF))
        file.appendLittle(1, Int(IndexedImage.clearIndex), 0, 0x2C)
        file.appendLittle(2, area.minX, area.minY, area.width, area.height)
        file.append(0x87)
        for index in 0..<256 { file.appendBig(3, index < image.palette.count ? Int(image.palette[index]) : 0) }
        file.append(8)
        let codes: [UInt8] = LZW.encode(image.indices)
        for start in stride(from: 0, to: codes.count, by: 255) {
            let block: ArraySlice<UInt8> = codes[start...].prefix(255)
            file.append(UInt8(block.count))
            file.append(contentsOf: block)
        }
        file.append(0)
    }
}
