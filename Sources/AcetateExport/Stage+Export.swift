@_exported import AcetateCodecs
@_exported import AcetateLayers

extension Stage {
    /// Called before each frame of an export, to report progress or to change layers. Throwing ends the export.
    public typealias FrameObserver = (Clip.Frame) throws -> Void

    /// Writes the frame at `time`, in the image format that the extension names.
    public func writeImage(at time: CFTimeInterval, to url: URL) throws {
        try inputFiles.check(output: url)
        try image(at: time).write(to: url)
    }

    /// Writes each frame of `clip` as a picture of its own, numbered from 0. Each appears whole or not at all.
    public func writeImages(of clip: Clip, to files: NumberedFiles, willRender: FrameObserver = { _ in }) throws {
        try inputFiles.check(outputs: clip.frames().lazy.map { files[$0.index] })
        try render(clip, willRender) { try $1.write(to: files[$0.index]) }
    }

    /// Writes `clip` as a video, in `format` or else the one that the extension names. It appears whole or not at all.
    public func writeVideo(
        of clip: Clip, to url: URL, as format: VideoFormat? = nil, willRender: FrameObserver = { _ in }
    ) throws {
        try inputFiles.check(output: url)
        let writer: VideoWriter = try VideoWriter(to: url, as: format, framesPerSecond: clip.framesPerSecond)
        try render(clip, willRender) { try writer.append($1) }
        try writer.finish()
    }

    /// `clip` as the contents of a video file.
    public func videoData(of clip: Clip, as format: VideoFormat, willRender: FrameObserver = { _ in }) throws -> Data {
        let writer: VideoWriter = try VideoWriter(format, framesPerSecond: clip.framesPerSecond)
        try render(clip, willRender) { try writer.append($1) }
        return try writer.finishedData()
    }

    private func render(_ clip: Clip, _ willRender: FrameObserver, _ take: (Clip.Frame, CGImage) throws -> Void) throws
    {
        guard clock == .manual else { throw ExportError("an export needs a stage with a manual clock") }
        for frame in try clip.frames() {
            try Task.checkCancellation()
            advance(to: frame.time)
            try perform { try willRender(frame) }
            try take(frame, try image(at: frame.time))
        }
    }
}
