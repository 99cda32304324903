import Foundation

/// PNG and animated PNG. Rows are filtered here and compressed whole, which libdeflate does faster than zlib streams.
enum PNGEncoder: ImageEncoder {
    static func encode(_ frames: FrameSequence, options: ImageEncodingOptions) throws -> Data {
        guard frames.count > 1 else {
            let bitmap: Bitmap = try frames.bitmap(0)
            return try encode(bitmap.straightened(), channels: bitmap.isOpaque ? 3 : 4, options: options)
        }
        var file: Data = Data()
        try animate(frames, ticksPerSecond: 1000, options: options) { file.append($0) }
        return file
    }

    /// Gives an animated PNG to `write`, a frame at a time. `ticksPerSecond` fits in 16 bits.
    static func animate(
        _ frames: FrameSequence, ticksPerSecond: Int, options: ImageEncodingOptions, write: (Data) throws -> Void
    ) throws {
        var sequence: Int = 0
        try frames.forEachFrame(ticksPerSecond: Double(ticksPerSecond)) { frame in
            var piece: Data = Data()
            if frame.index == 0 {
                piece = start(frame.whole.imageSize, channels: 4)
                piece.appendPNGChunk("acTL") { $0.appendBig(4, frames.count, max(options.loopCount, 0)) }
            }
            let area: IntRect = frame.changedArea
            piece.appendPNGChunk("fcTL") {
                $0.appendBig(4, sequence, area.width, area.height, area.minX, area.minY)
                let unit: Int = frame.ticks > 0xFFFF ? ticksPerSecond : 1
                $0.appendBig(2, min(frame.ticks / unit, 0xFFFF), ticksPerSecond / unit, 0)
            }
            try piece.appendPNGChunk(frame.index == 0 ? "IDAT" : "fdAT") {
                if frame.index > 0 { $0.appendBig(4, sequence + 1) }
                $0.append(try compressed(frame.straightPixels(in: area), channels: 4, options: options))
            }
            sequence += frame.index == 0 ? 1 : 2
            if frame.index == frames.count - 1 { piece.appendPNGChunk("IEND") { _ in } }
            try write(piece)
        }
    }

    /// One channel means the bitmap's alpha, as grey.
    static func encode(_ straight: Bitmap, channels: Int, options: ImageEncodingOptions) throws -> Data {
        var file: Data = start(straight.imageSize, channels: channels)
        try file.appendPNGChunk("IDAT") { $0.append(try compressed(straight, channels: channels, options: options)) }
        file.appendPNGChunk("IEND") { _ in }
        return file
    }

    private static func start(_ size: ImageSize, channels: Int) -> Data {
        var file: Data = Data()
        file.append(text: PNGChunk.signature)
        file.appendPNGChunk("IHDR") {
            $0.appendBig(4, size.width, size.height)
            $0.appendBig(1, 8, channels == 1 ? 0 : channels == 3 ? 2 : 6, 0, 0, 0)
        }
        return file
    }

    private static func compressed(_ bitmap: Bitmap, channels: Int, options: ImageEncodingOptions) throws -> Bytes {
        let length: Int = bitmap.width * channels
        // Two rows, each after a pixel of zeros that stands for what lies to the left of the image.
        let scratch: UnsafeMutablePointer<UInt8> = .allocate(capacity: 2 * (length + channels))
        defer { scratch.deallocate() }
        scratch.initialize(repeating: 0, count: 2 * (length + channels))
        var row: UnsafeMutablePointer<UInt8> = scratch + channels
        var above: UnsafeMutablePointer<UInt8> = scratch + length + 2 * channels
        let filtered: Bytes = try Bytes(capacity: (length + 1) * bitmap.height) { memory in
            for y in 0..<bitmap.height {
                bitmap.packRow(y, channels: channels, into: row)
                let output: UnsafeMutablePointer<UInt8> = memory.assumingMemoryBound(to: UInt8.self) + y * (length + 1)
                paethFilter(row, above: above, count: length, channels: channels, into: output)
                swap(&row, &above)
            }
            return (length + 1) * bitmap.height
        }
        return try Deflate.compress(filtered, level: options.compressionLevel)
    }

    private static func paethFilter(
        _ row: UnsafePointer<UInt8>, above: UnsafePointer<UInt8>, count: Int, channels: Int,
        into output: UnsafeMutablePointer<UInt8>
    ) {
        func size(_ value: Int16) -> Int16 { max(value, 0 &- value) }
        output[0] = 4
        let lefts: UnsafePointer<UInt8> = row - channels
        let corners: UnsafePointer<UInt8> = above - channels
        let results: UnsafeMutablePointer<UInt8> = output + 1
        for index in 0..<count {
            let left: Int16 = Int16(lefts[index])
            let up: Int16 = Int16(above[index])
            let corner: Int16 = Int16(corners[index])
            let leftError: Int16 = size(up &- corner)
            let upError: Int16 = size(left &- corner)
            let cornerError: Int16 = size(left &+ up &- corner &- corner)
            let other: Int16 = upError <= cornerError ? up : corner
            results[index] =
                row[index] &- UInt8(truncatingIfNeeded: leftError <= min(upError, cornerError) ? left : other)
        }
    }
}
