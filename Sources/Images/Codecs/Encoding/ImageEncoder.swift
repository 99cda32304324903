import Foundation

/// Writes one format.
protocol ImageEncoder {
    /// There is at least one frame, and more only if the format holds several.
    static func encode(_ frames: FrameSequence, options: ImageEncodingOptions) throws -> Data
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
