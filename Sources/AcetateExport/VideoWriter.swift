import AcetateCodecs
import Foundation

/// Streams pictures into a video through `ffmpeg`, in constant memory.
///
/// The video appears whole when `finish()` returns. A writer that fails, or is dropped before that, leaves nothing.
public final class VideoWriter {
    /// The program that is run unless another is named: `ACETATE_FFMPEG` from the environment, or `ffmpeg` in PATH.
    public static let defaultProgram: String = ProcessInfo.processInfo.environment["ACETATE_FFMPEG"] ?? "ffmpeg"

    private let format: VideoFormat
    private let framesPerSecond: Double
    private let program: String
    private let name: String
    private let destination: AtomicFile?
    /// What ffmpeg writes: the destination itself, unless that is memory or cannot seek.
    private let working: AtomicFile
    private let log: AtomicFile
    private var encoder: ChildProcess?
    private var frameBounds: IntRect?

    /// Writes to a file, in `format` or else the one that its extension names.
    public convenience init(
        to url: URL, as format: VideoFormat? = nil, framesPerSecond: Double, program: String = defaultProgram
    ) throws {
        guard let format = format ?? VideoFormat(of: url) else {
            throw ExportError("\(url.relativePath): a video's name must end in .mp4, .webm or .gif")
        }
        try self.init(try AtomicFile(url), url.relativePath, format, framesPerSecond, program)
    }

    /// Writes to memory; end with `finishedData()`.
    public convenience init(_ format: VideoFormat, framesPerSecond: Double, program: String = defaultProgram) throws {
        try self.init(nil, "video", format, framesPerSecond, program)
    }

    private init(
        _ destination: AtomicFile?, _ name: String, _ format: VideoFormat, _ framesPerSecond: Double, _ program: String
    ) throws {
        try Clip.check(framesPerSecond: framesPerSecond)
        (self.destination, self.name, self.format) = (destination, name, format)
        (self.framesPerSecond, self.program) = (framesPerSecond, program)
        working = try destination.flatMap { $0.isRegularFile ? $0 : nil } ?? AtomicFile.scratch()
        log = try AtomicFile.scratch()
    }

    /// Adds a frame, which must have the size of the first.
    public func append(_ image: CGImage) throws {
        let bitmap: Bitmap = try image.requiredBitmap()
        if frameBounds == nil { try start(for: bitmap.surface.bounds) }
        guard let encoder else { throw ExportError("\(name): the video has ended") }
        guard bitmap.surface.bounds == frameBounds else {
            throw ExportError("\(name): a frame of \(image.width)x\(image.height) differs in size from the first")
        }
        let wasTaken: Bool = withExtendedLifetime(bitmap) { encoder.feed(UnsafeRawBufferPointer(bitmap.pixels)) }
        guard wasTaken else {
            try stop()
            throw ExportError("\(name): \(program) stopped reading frames")
        }
    }

    /// Waits for the encoder, and puts the file in its place.
    public func finish() throws {
        try stop()
        guard let destination else { return }
        if destination !== working { try working.readBack(into: destination.append) }
        try destination.commit()
    }

    /// Finishes, and returns the whole video.
    public func finishedData() throws -> Data {
        try finish()
        var video: Data = Data()
        try working.readBack { video.append($0) }
        return video
    }

    private func start(for bounds: IntRect) throws {
        // Premultiplied colour with its alpha ignored is the picture over black. The output is the child's standard
        // output reopened, so that it can seek, and so that no name of the user's ever reaches ffmpeg.
        let input: [String] = [
            "-v", "error", "-xerror", "-nostdin", "-f", "rawvideo", "-pixel_format", "bgr0", "-video_size",
            "\(bounds.width)x\(bounds.height)", "-framerate", "\(framesPerSecond)", "-i", "pipe:0",
        ]
        let output: [String] = ["-f", format.rawValue, "-y", "file:/proc/self/fd/1"]
        do {
            encoder = try ChildProcess(
                program, arguments: input + format.encoderArguments + output, output: working.descriptor,
                errors: log.descriptor)
        } catch {
            let cause: String =
                error.code == .ENOENT
                ? "is not installed" : "cannot be run: \(String(cString: strerror(error.code.rawValue)))"
            throw ExportError("\(name): video needs the program '\(program)', which \(cause)")
        }
        frameBounds = bounds
    }

    private func stop() throws {
        guard let running = encoder else {
            throw ExportError("\(name): the video has \(frameBounds == nil ? "no frames" : "ended")")
        }
        encoder = nil
        guard let failure = running.finish() ?? (lseek(working.descriptor, 0, SEEK_END) > 0 ? nil : "wrote nothing")
        else { return }
        var said: Data = Data()
        try log.readBack { said.append($0.prefix(1_000 - said.count)) }
        let lines: [Substring] = String(decoding: said, as: UTF8.self).split(whereSeparator: \.isNewline)
        throw ExportError((["\(name): \(program) \(failure)"] + lines.prefix(3)).joined(separator: "; "))
    }
}

extension AtomicFile {
    /// A file that is never committed, and so vanishes with its last reference.
    fileprivate static func scratch() throws -> AtomicFile {
        try AtomicFile(FileManager.default.temporaryDirectory.appending(path: "acetate-\(UUID())"))
    }

    fileprivate var isRegularFile: Bool {
        var status: stat = stat()
        return fstat(descriptor, &status) == 0 && status.st_mode & S_IFMT == S_IFREG
    }

    fileprivate func readBack(into body: (Data) throws -> Void) throws {
        let handle: FileHandle = FileHandle(fileDescriptor: descriptor)
        try handle.seek(toOffset: 0)
        while let chunk = try handle.read(upToCount: 1 << 20), !chunk.isEmpty { try body(chunk) }
    }
}
