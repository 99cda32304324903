/// A new image file, in one of the two formats that every phone and player reads.
struct EncodedPicture: Sendable {
    let data: Data
    let format: ImageFormat
    let isOpaque: Bool
}

/// What to make of one image.
struct PictureOrder: Sendable {
    /// The first that comes close enough is taken, and failing all, PNG.
    private static let jpegQualities: [Double] = [0.75, 0.85, 0.9, 0.95, 0.98, 1]
    /// In levels: what a JPEG may lose if it is not to be seen, and if its size is being traded anyway.
    private static let invisibleLoss: Double = 0.72
    private static let tradedLoss: Double = 2
    private static let lossyFormats: [ImageFormat] = [.jpeg, .heic, .avif, .webp, .jpeg2000]

    let file: ImageFile
    let area: IntRect
    let size: ImageSize
    /// The most pixels on screen to one of the new image's.
    let fittedScale: Double

    /// The frames of a flip-book are alike, so a few of them choose the quality for all.
    static func fill(_ orders: [PictureOrder], isTrade: Bool, progress: (Int, Int) throws -> Void) throws
        -> [EncodedPicture]
    {
        let qualities: [Double?] = try orders.filter(\.isLossy).spread(atMost: 3).map {
            try $0.leastQuality(losing: isTrade ? tradedLoss : invisibleLoss)
        }
        let quality: Double? = qualities.contains(nil) ? nil : qualities.compactMap { $0 }.max()
        return try orders.mapInParallel(progress: progress) { try $0.encoded(quality: $0.isLossy ? quality : nil) }
    }

    private var isLossy: Bool { Self.lossyFormats.contains(file.properties.format) }

    private func bitmap() throws -> Bitmap {
        let cut: Bitmap = try file.storedBitmap().cropped(to: area)
        let bitmap: Bitmap = try cut.resized(to: size)
        // Rounding must not leave an opaque picture with alpha.
        if bitmap !== cut, cut.isOpaque {
            for index in bitmap.pixels.indices { bitmap.pixels[index] |= 0xFF00_0000 }
            bitmap.pixelsDidChange(isOpaque: true)
        }
        return bitmap
    }

    private func leastQuality(losing limit: Double) throws -> Double? {
        let bitmap: Bitmap = try bitmap()
        guard bitmap.isOpaque else { return nil }
        return try Self.jpegQualities.first { quality in
            let data: Data = try CGImage(bitmap: bitmap).encoded(
                as: .jpeg, options: ImageEncodingOptions(quality: quality))
            return FrameDifference(bitmap, try ImageFile(data: data).bitmap()).mean <= limit
        }
    }

    private func encoded(quality: Double?) throws -> EncodedPicture {
        let bitmap: Bitmap = try bitmap()
        let format: ImageFormat = quality != nil && bitmap.isOpaque ? .jpeg : .png
        var options: ImageEncodingOptions = ImageEncodingOptions(quality: quality ?? 1)
        options.compressionLevel = 7
        let plain: Data = try CGImage(bitmap: bitmap).encoded(as: format, options: options)
        let labels: ImageLabels = ImageLabels(profile: file.keptProfile, fittedScale: fittedScale)
        return EncodedPicture(data: try labels.added(to: plain, as: format), format: format, isOpaque: bitmap.isOpaque)
    }
}
