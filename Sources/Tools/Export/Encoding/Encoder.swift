import AcetateVideoKernels
import Foundation

/// One video on its way through `ffmpeg`. Frames are converted here, where they change, to what the codec takes.
final class Encoder {
    /// What a video has besides its pictures.
    struct Extras {
        /// With the stage's times that it covers.
        var sound: (track: Soundtrack, times: Range<Double>)?
        var label: PartLabel?
    }

    private static let soundDescriptor: Int32 = 3

    let output: SeekableOutput
    private let format: ClipFormat
    private let codec: Codec
    private let clipRate: FrameRate
    private let program: String
    private let extras: Extras
    private var running: (process: ChildProcess, feeder: FrameFeeder, frame: PackedFrame)?
    private var pictureBounds: IntRect?
    private var takenCount: Int = 0
    private var sentCount: Int = 0

    /// Nil is memory.
    init(to url: URL?, framesPerSecond: Double, options: ExportOptions, extras: Extras = Extras()) throws {
        try Clip.check(framesPerSecond: framesPerSecond)
        format = try options.checkedFormat(for: url)
        output = try SeekableOutput(url)
        guard let codec = Codec(format, framesPerSecond: framesPerSecond, options: options) else {
            throw ExportError("\(output.name): .\(format) is written by Stage.export or ImageFormat.encode")
        }
        self.codec = codec
        self.extras = extras
        clipRate = FrameRate(framesPerSecond)
        program = options.program
    }

    /// How many pixels have been converted so far.
    var convertedCount: Int { running?.frame.convertedCount ?? 0 }

    /// Takes a picture that differs from the last only within `changes`. It is not kept.
    func append(_ picture: Bitmap, changes: [IntRect]) throws {
        let bounds: IntRect = picture.surface.bounds
        if pictureBounds == nil { try start(for: bounds) }
        guard running == nil || bounds == pictureBounds else {
            throw ExportError(
                "\(output.name): a frame of \(bounds.width)x\(bounds.height) differs in size from the first")
        }
        try waitUntilSent()
        guard let running else { return }
        withExtendedLifetime(picture) {
            running.frame.update(from: picture.surface, in: takenCount == 0 ? [bounds] : changes)
        }
        // Each frame of a slower video shows the first picture at or after its time.
        if codec.rate == clipRate || Double(sentCount) * clipRate.value <= Double(takenCount) * codec.rate.value {
            running.feeder.send(running.frame)
            sentCount += 1
        }
        takenCount += 1
    }

    /// Waits for the encoder, and puts the file in its place.
    func finish() throws {
        try waitUntilSent()
        if let process = closeInput() { try output.commit(after: process) }
    }

    private func closeInput() -> ChildProcess? { running.take()?.process }

    private func waitUntilSent() throws {
        guard running != nil else {
            throw ExportError("\(output.name): the video has \(pictureBounds == nil ? "no frames" : "ended")")
        }
        guard try running?.feeder.waitUntilSent() == false, let process = closeInput() else { return }
        try process.finish()
        throw process.failure("stopped reading frames")
    }

    private func start(for bounds: IntRect) throws {
        let frame: PackedFrame = PackedFrame(codec.layout, picture: bounds)
        let pipe: (reading: Descriptor, writing: Descriptor) = try Descriptor.makePipe(
            capacity: FrameFeeder.wantedCapacity)
        defer { withExtendedLifetime(pipe.reading) {} }
        var descriptors: [Int32: Int32] = [STDIN_FILENO: pipe.reading.number, STDOUT_FILENO: output.file.descriptor]
        var arguments: [String] = [
            "-nostdin", "-f", "rawvideo", "-pixel_format", codec.layout.rawValue, "-video_size",
            "\(frame.bounds.width)x\(frame.bounds.height)", "-framerate", "\(codec.rate)", "-i", "pipe:0",
        ]
        if let (track, times) = extras.sound {
            descriptors[Self.soundDescriptor] = track.file.descriptor.number
            arguments += ["-copyts"] + MediaFile.inputArguments(descriptor: Self.soundDescriptor)
            arguments += ["-map", "0:v", "-map", "1:\(track.streamIndex)", "-af", track.filters(for: times)]
            // Where and when footage was shot is not ours to pass on.
            arguments += ["-map_metadata", "-1", "-map_chapters", "-1"] + codec.soundArguments
        } else {
            // Recordings often have a packet of sound that cannot be decoded, and players pass over it.
            arguments.append("-xerror")
        }
        if let label = extras.label { arguments += ["-metadata", "comment=\(label)"] }
        let process: ChildProcess = try ChildProcess(
            program, arguments + codec.arguments + format.outputArguments, descriptors: descriptors,
            subject: output.name)
        running = (process, FrameFeeder(pipe.writing), frame)
        pictureBounds = bounds
    }
}
