import AcetateCodecs
import AcetateLayers

/// The writing of a clip, or a part of one, as a single file.
struct ClipExport {
    let inputs: InputFiles
    private let renderer: ClipRenderer
    private let options: ExportOptions

    init(_ stage: Stage, _ clip: Clip, options: ExportOptions) throws {
        renderer = try ClipRenderer(stage, clip, part: options.part)
        self.options = options
        var inputs: InputFiles = stage.inputFiles
        if let sound = options.sound { inputs.add(sound.file.asInput) }
        self.inputs = inputs
    }

    /// Nil is memory.
    @discardableResult func write(to url: URL?, _ willRender: Stage.FrameObserver) throws -> SeekableOutput {
        let format: ClipFormat = try options.checkedFormat(for: url)
        return try Stopping.watching(deadline: options.deadline) {
            try format.isImage ? writeAnimation(format, to: url, willRender) : writeVideo(format, to: url, willRender)
        }
    }

    private func writeVideo(_ format: ClipFormat, to url: URL?, _ willRender: Stage.FrameObserver) throws
        -> SeekableOutput
    {
        let clip: Clip = renderer.clip
        var extras: Encoder.Extras = Encoder.Extras()
        // The first part carries all of the sound. Encoded in pieces, it would click at each joint.
        if let sound = options.sound, renderer.indices.lowerBound == 0 {
            extras.sound = (sound, clip.start..<clip.start + Double(renderer.wholeCount) / clip.framesPerSecond)
        }
        extras.label = try options.part.map { try label(for: $0, as: format) }
        let encoder: Encoder = try Encoder(
            to: url, framesPerSecond: clip.framesPerSecond, options: options, extras: extras)
        for index in renderer.indices {
            let (picture, changes): (Bitmap, [IntRect]) = try renderer.draw(index, willRender)
            try encoder.append(picture, changes: changes)
        }
        try encoder.finish()
        return encoder.output
    }

    private func label(for part: ExportPart, as format: ClipFormat) throws -> PartLabel {
        guard part.count <= renderer.wholeCount else {
            throw ExportError("a clip of \(renderer.wholeCount) frames cannot be cut into \(part.count) parts")
        }
        let clip: Clip = renderer.clip
        let codec: Codec? = Codec(format, framesPerSecond: clip.framesPerSecond, options: options)
        let settings: [String] =
            [part.job, "\(clip.start)", "\(options.sound?.start ?? .nan)", codec?.layout.rawValue ?? ""]
            + (codec?.arguments ?? [])
        return PartLabel(
            part: part, wholeCount: renderer.wholeCount,
            rate: FrameRate(clip.framesPerSecond), fingerprint: Fingerprint(of: settings, and: inputs).value)
    }

    private func writeAnimation(_ format: ClipFormat, to url: URL?, _ willRender: Stage.FrameObserver) throws
        -> SeekableOutput
    {
        let output: SeekableOutput = try SeekableOutput(url)
        let rate: FrameRate = FrameRate(renderer.clip.framesPerSecond)
        try withoutActuallyEscaping(willRender) { willRender in
            let animation: StreamedAnimation = StreamedAnimation(
                frameCount: renderer.wholeCount, rate: (rate.frames, rate.seconds), options: options.imageOptions
            ) { try renderer.draw($0, willRender).picture }
            try ImageError.naming(output.name) {
                try format == .apng ? animation.writePNG(to: output.file) : animation.writeWebP(to: output.file)
            }
        }
        try output.commit()
        return output
    }
}
