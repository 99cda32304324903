/// A picture part of the way from one image to another, which is blended only once someone needs its pixels.
///
/// It has the size of the larger image, to which the other is stretched. An image that cannot be decoded counts as clear.
struct CrossFade: ConvertiblePixels {
    private let start: CGImage
    private let end: CGImage?
    /// The share of `end`, out of 255.
    private let weight: UInt8
    let width: Int
    let height: Int

    var hasAlpha: Bool { true }
    var isConverted: Bool { false }

    /// The image `fraction` of the way from `start` to `end`, where nil is transparent.
    static func image(from start: CGImage, to end: CGImage?, by fraction: Double) -> CGImage {
        guard start !== end, fraction > 0 else { return start }
        let larger: CGImage = end.flatMap { $0.width * $0.height > start.width * start.height ? $0 : nil } ?? start
        return CGImage(
            deferred: CrossFade(
                start: unchained(start), end: end.map(unchained), weight: UInt8(min(fraction, 1) * 255 + 0.5),
                width: larger.width, height: larger.height))
    }

    /// A fade that starts from an interrupted one would otherwise hold every image that was ever faded.
    private static func unchained(_ image: CGImage) -> CGImage {
        guard image.deferred is CrossFade, let bitmap = image.bitmap else { return image }
        return CGImage(bitmap: bitmap)
    }

    func decode() throws -> Bitmap {
        guard let result = Bitmap(width: width, height: height) else { throw POSIXError(.ENOMEM) }
        if let first = start.bitmap { result.add(first, scaledBy: 255 - weight) }
        if let second = end?.bitmap { result.add(second, scaledBy: weight) }
        // One of the two may have given up decoding.
        guard !StopCondition.isMet else { throw CancellationError() }
        return result
    }
}

extension Bitmap {
    /// Two calls whose weights sum to 255 cannot overflow a channel.
    fileprivate func add(_ source: Bitmap, scaledBy weight: UInt8) {
        let width: Int = width
        let height: Int = height
        let step: Int = (source.width << 16) / width
        for y in 0..<height {
            let input: UnsafeMutablePointer<Pixel> = source.surface.address(x: 0, y: y * source.height / height)
            let output: UnsafeMutablePointer<Pixel> = surface.address(x: 0, y: y)
            if source.width == width {
                for x in 0..<width { output[x] &+= input[x].scaled(by: weight) }
            } else {
                for x in 0..<width { output[x] &+= input[(x &* step &+ step / 2) >> 16].scaled(by: weight) }
            }
        }
    }
}
