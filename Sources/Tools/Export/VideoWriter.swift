import AcetateCodecs
import Foundation

/// Streams pictures into a video through `ffmpeg`, in constant memory.
///
/// The video appears whole when `finish()` returns. A writer that fails, or is dropped before that, leaves nothing. Each
/// call throws `CancellationError` soon after the current task is cancelled.
public final class VideoWriter {
    /// The program that is run unless another is named: `ACETATE_FFMPEG` from the environment, or `ffmpeg` in PATH.
    public static let defaultProgram: String = ProcessInfo.processInfo.environment["ACETATE_FFMPEG"] ?? "ffmpeg"

    private let encoder: Encoder
    private let deadline: ContinuousClock.Instant?

    /// Writes to a file, in `format` or else the one that its extension names.
    public convenience init(
        to url: URL, as format: VideoFormat? = nil, framesPerSecond: Double, program: String = defaultProgram
    ) throws {
        var options: ExportOptions = ExportOptions(format: format.map(ClipFormat.init))
        options.program = program
        try self.init(url, framesPerSecond, options)
    }

    /// Writes to memory; end with `finishedData()`.
    public convenience init(_ format: VideoFormat, framesPerSecond: Double, program: String = defaultProgram) throws {
        var options: ExportOptions = ExportOptions(format: ClipFormat(format))
        options.program = program
        try self.init(nil, framesPerSecond, options)
    }

    /// Writes MP4, WebM, ProRes or GIF to a file.
    ///
    /// Sound and parts are refused, since they need the length beforehand: use `Stage.export(_:to:options:willRender:)`.
    public convenience init(to url: URL, framesPerSecond: Double, options: ExportOptions) throws {
        guard options.sound == nil, options.part == nil else {
            throw ExportError("\(url.relativePath): sound and parts need a clip of known length; use Stage.export")
        }
        try self.init(url, framesPerSecond, options)
    }

    private init(_ url: URL?, _ framesPerSecond: Double, _ options: ExportOptions) throws {
        encoder = try Encoder(to: url, framesPerSecond: framesPerSecond, options: options)
        deadline = options.deadline
    }

    /// Adds a frame, which must have the size of the first.
    public func append(_ image: CGImage) throws {
        try Stopping.watching(deadline: deadline) {
            let bitmap: Bitmap = try image.requiredBitmap()
            try encoder.append(bitmap, changes: [bitmap.surface.bounds])
        }
    }

    /// Waits for the encoder, and puts the file in its place.
    public func finish() throws { try Stopping.watching(deadline: deadline, encoder.finish) }

    /// Finishes, and returns the whole video.
    public func finishedData() throws -> Data {
        try finish()
        return try encoder.output.file.contents()
    }
}
