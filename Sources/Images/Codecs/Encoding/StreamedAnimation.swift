import Foundation

/// An animated image with a steady rate, written as its frames arrive so that none is kept.
package struct StreamedAnimation {
    private let frames: FrameSequence
    private let ticksPerSecond: Int
    private let options: ImageEncodingOptions

    /// Shows `rate.frames` frames in each `rate.seconds`. `frame` is called once for each, in order.
    package init(
        frameCount: Int, rate: (frames: Int, seconds: Int), options: ImageEncodingOptions,
        frame: @escaping (Int) throws -> Bitmap
    ) {
        let duration: Double = Double(rate.seconds) / Double(rate.frames)
        frames = FrameSequence(durations: Array(repeating: duration, count: frameCount), bitmap: frame)
        ticksPerSecond = max(rate.frames, rate.seconds) <= 0xFFFF ? rate.frames : 1000
        self.options = options
    }

    /// The rate is exact if both its numbers fit in 16 bits.
    package func writePNG(to file: AtomicFile) throws {
        try PNGEncoder.animate(frames, ticksPerSecond: ticksPerSecond, options: options) { try file.append($0) }
    }

    /// The file must be able to seek.
    package func writeWebP(to file: AtomicFile) throws {
        let opening: Data = try WebPEncoder.animate(frames, options: options) { try file.append($0) }
        lseek(file.descriptor, 0, SEEK_SET)
        try file.append(opening)
    }
}
