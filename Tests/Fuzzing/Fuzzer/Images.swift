import Foundation

@testable import AcetateCodecs

/// Small enough for many runs a second.
private let pixelLimit: Int = 1 << 16

/// Decodes the first frames whole and the last one shrunk, and holds them to what the header promised.
func readImage(_ input: Data, among formats: [ImageFormat]) throws {
    let file: ImageFile = try ImageFile(data: input)
    guard formats.contains(file.properties.format) else { return }
    let frames: Range<Int> = 0..<min(file.properties.frameCount, 4)
    for (index, scaling) in frames.map({ ($0, ImageScaling.original) })
        + frames.suffix(1).map({ ($0, .fit(width: 5, height: 5)) })
    {
        let options: ImageDecodingOptions = ImageDecodingOptions(scaling: scaling, pixelLimit: pixelLimit)
        let bitmap: Bitmap = try file.bitmap(at: index, options: options)
        let promised: ImageSize = try file.checkedSize(ofFrame: index, options: options)
        precondition(bitmap.imageSize == promised, "the size differs from the header's")
        precondition(isPremultiplied(bitmap), "a colour exceeds its alpha")
    }
}

private func isPremultiplied(_ bitmap: Bitmap) -> Bool {
    stride(from: 0, to: bitmap.pixels.count, by: bitmap.pixels.count / 64 + 1).allSatisfy {
        let pixel: Pixel = bitmap.pixels[$0]
        return max(pixel.red, pixel.green, pixel.blue) <= pixel.alpha
    }
}

/// Reads the input as a JPEG's segments, and as a bare EXIF block.
func readMetadata(_ input: Data) throws {
    _ = TIFFDirectory.orientation(inExif: try Bytes(input))
    _ = try JPEGDecoder(Bytes(input)).isTruncated
}

extension Data {
    /// Without this, nearly every change to a PNG file would be refused at its first checksum.
    var withRightPNGChecksums: Data {
        var file: Data = self
        var start: Int = 8
        for chunk in (try? PNGChunk.all(in: Bytes(self))) ?? [] {
            let end: Int = start + 8 + chunk.body.count
            var checksum: Data = Data()
            checksum.appendBig(4, Deflate.checksum(self[start + 4..<end]))
            file.replaceSubrange(end..<end + 4, with: checksum)
            start = end + 4
        }
        return file
    }
}
