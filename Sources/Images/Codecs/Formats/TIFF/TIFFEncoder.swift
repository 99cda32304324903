import Foundation

/// TIFF with one deflated strip a page, which needs no library.
enum TIFFEncoder: ImageEncoder {
    static func encode(_ frames: FrameSequence, options: ImageEncodingOptions) throws -> Data {
        var file: Data = Data("II*\0".utf8)
        for index in 0..<frames.count {
            let bitmap: Bitmap = try frames.bitmap(index)
            let channels: Int = bitmap.isOpaque ? 3 : 4
            let strip: Bytes = try compressed(bitmap.straightened(), channels: channels, options: options)
            // A page is the offset of its directory, its bit depths, its strip and its directory.
            let depthsOffset: Int = file.count + 4
            let stripOffset: Int = file.count + 12
            let padding: Int = strip.count % 2
            file.appendLittle(4, stripOffset + strip.count + padding)
            file.appendLittle(2, 8, 8, 8, 8)
            file.append(strip)
            file.count += padding
            let short: Int = 3
            let long: Int = 4
            let deflate: Int = 8
            let rgb: Int = 2
            let differences: Int = 2
            let unassociatedAlpha: Int = 2
            var entries: [(tag: TIFFDirectory.Tag, type: Int, count: Int, value: Int)] = [
                (.width, long, 1, bitmap.width), (.height, long, 1, bitmap.height),
                (.bitsPerSample, short, channels, depthsOffset), (.compression, short, 1, deflate),
                (.photometric, short, 1, rgb), (.stripOffsets, long, 1, stripOffset),
                (.samplesPerPixel, short, 1, channels), (.rowsPerStrip, long, 1, bitmap.height),
                (.stripByteCounts, long, 1, strip.count), (.planarConfiguration, short, 1, 1),
                (.predictor, short, 1, differences),
            ]
            if channels == 4 { entries.append((.extraSamples, short, 1, unassociatedAlpha)) }
            file.appendLittle(2, entries.count)
            for entry in entries {
                file.appendLittle(2, entry.tag.rawValue, entry.type)
                file.appendLittle(4, entry.count, entry.value)
            }
        }
        file.appendLittle(4, 0)
        guard file.count <= UInt32.max else { throw ImageError(.tooLarge, "a TIFF file holds at most 4 GiB") }
        return file
    }

    private static func compressed(_ bitmap: Bitmap, channels: Int, options: ImageEncodingOptions) throws -> Bytes {
        let length: Int = bitmap.width * channels
        let rows: Bytes = try Bytes(capacity: length * bitmap.height) { memory in
            for y in 0..<bitmap.height {
                let row: UnsafeMutablePointer<UInt8> = memory.assumingMemoryBound(to: UInt8.self) + y * length
                bitmap.packRow(y, channels: channels, into: row)
                for index in (channels..<length).reversed() { row[index] &-= row[index - channels] }
            }
            return length * bitmap.height
        }
        return try Deflate.compress(rows, level: options.compressionLevel)
    }
}
