import Foundation

/// PVRTC in a `.pvr` file.
enum PVREncoder: ImageEncoder {
    /// The largest texture that PowerVR's own processors take. The encoder needs about 20 bytes a pixel.
    private static let largestSide: Int = 8192

    static func encode(_ frames: FrameSequence, options: ImageEncodingOptions) throws -> Data {
        let settings: ImageEncodingOptions.PVRTC = options.pvrtc
        guard [2, 4].contains(settings.bitsPerPixel) else {
            throw ImageError(.unsupported, "PVRTC has 2 or 4 bits a pixel, not \(settings.bitsPerPixel)")
        }
        let square: Bitmap = try squared(frames.bitmap(0), mayPad: settings.padsToSquare)
        var levels: [Data] = []
        var next: Bitmap? = square
        while let level = next {
            let straight: Bitmap = try level.straightened()
            if straight !== level { straight.spreadColorUnderClearPixels() }
            var fitter: PVRTCFitter = PVRTCFitter(straight, bitsPerPixel: settings.bitsPerPixel)
            levels.append(fitter.fit())
            let half: ImageSize = ImageSize(width: level.width / 2, height: level.width / 2)
            next = settings.includesMipmaps && half.width > 0 ? try level.resized(to: half) : nil
        }
        return PVRContainer.write(levels: levels, side: square.width, hasAlpha: !square.isOpaque, options: settings)
    }

    /// An opaque picture is padded with its edge pixels, so that it stays opaque; any other with clear ones.
    private static func squared(_ bitmap: Bitmap, mayPad: Bool) throws -> Bitmap {
        let side: Int = 1 << (Int.bitWidth - (max(bitmap.width, bitmap.height) - 1).leadingZeroBitCount)
        guard side <= largestSide else {
            throw ImageError(.tooLarge, "PVRTC holds at most \(largestSide) pixels a side")
        }
        if bitmap.width == side, bitmap.height == side { return bitmap }
        guard mayPad else {
            throw ImageError(
                .unsupported, "PVRTC needs a square power of two, not \(bitmap.imageSize); ask for it to be padded")
        }
        let square: Bitmap = try .blank(ImageSize(width: side, height: side))
        square.surface.copy(from: bitmap.surface)
        guard bitmap.isOpaque else { return square }
        for y in 0..<side {
            for x in 0..<side {
                square.surface[x, y] = bitmap.surface[min(x, bitmap.width - 1), min(y, bitmap.height - 1)]
            }
        }
        return square
    }
}
