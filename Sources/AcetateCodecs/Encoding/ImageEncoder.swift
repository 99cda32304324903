import Foundation

/// Writes one format.
protocol ImageEncoder {
    /// There is at least one frame, and more only if the format holds several.
    static func encode(_ frames: FrameSequence, options: ImageEncodingOptions) throws -> Data
}

/// Frames to encode, which are asked for once each and in order, so that they need never all be in memory.
struct FrameSequence {
    /// Seconds for each frame; all are finite and none is negative.
    let durations: [Double]
    let bitmap: (Int) throws -> Bitmap

    var count: Int { durations.count }

    init(durations: [Double], bitmap: @escaping (Int) throws -> Bitmap) {
        self.durations = durations.map { $0 > 0 ? min($0, 86_400) : 0 }
        self.bitmap = bitmap
    }

    /// Visits the frames of an animation, which must be of one size.
    /// Durations come in `ticksPerSecond`, rounded so that errors do not add up.
    func forEachFrame(ticksPerSecond: Double, _ body: (_ index: Int, Bitmap, _ ticks: Int) throws -> Void) throws {
        var size: ImageSize?
        var (seconds, ticks) = (0.0, 0)
        for index in durations.indices {
            let frame: Bitmap = try bitmap(index)
            if let size, size != frame.imageSize {
                throw ImageError(.unsupported, "frame \(index) is \(frame.imageSize), but the first is \(size)")
            }
            size = frame.imageSize
            seconds += durations[index]
            let end: Int = Int((seconds * ticksPerSecond).rounded())
            try body(index, frame, end - ticks)
            ticks = end
        }
    }
}

extension ImageFormat {
    /// Encodes an animation, or the pages of a TIFF. `frame` is called once for each duration, in order.
    public func encode(
        frameDurations: [Double], options: ImageEncodingOptions = ImageEncodingOptions(),
        frame: (Int) throws -> CGImage
    ) throws -> Data {
        guard let encoder else { throw ImageError(.unsupported, "\(name) can be read but not written") }
        guard frameDurations.count == 1 || (holdsSeveralFrames && !frameDurations.isEmpty) else {
            throw ImageError(.unsupported, "\(name) cannot hold \(frameDurations.count) frames")
        }
        return try withoutActuallyEscaping(frame) { frame in
            try encoder.encode(
                FrameSequence(durations: frameDurations) { try frame($0).requiredBitmap() }, options: options)
        }
    }

    /// The writable format that `url`'s extension names.
    package static func forWriting(to url: URL) throws -> ImageFormat {
        if let format = ImageFormat(pathExtension: url.pathExtension), format.isWritable { return format }
        let choices: String = allCases.filter(\.isWritable).map { "." + $0.pathExtensions[0] }.joined(separator: ", ")
        throw ImageError(.unsupported, "the name must end in one of \(choices)", source: url.relativePath)
    }
}
