@_exported import AcetateCodecs
@_exported import AcetateLayers
import AcetateVideoKernels

// Every export stops soon after its task is cancelled, and refuses to replace a file that the stage shows.
extension Stage {
    /// Called before each frame of an export, to report progress or to change layers. Throwing ends the export.
    public typealias FrameObserver = (Clip.Frame) throws -> Void

    /// Writes the frame at `time`, in the image format that the extension names.
    public func writeImage(at time: CFTimeInterval, to url: URL) throws {
        try writeImage(at: time, to: url, options: ExportOptions())
    }

    /// Writes the frame at `time` in the format that the extension names, with a quality, a preset or a deadline.
    public func writeImage(at time: CFTimeInterval, to url: URL, options: ExportOptions) throws {
        try inputFiles.check(output: url)
        guard !options.skips(url) else { return }
        try Stopping.watching(deadline: options.deadline) {
            let image: CGImage = try image(at: time)
            try Stopping.check()
            try image.write(to: url, options: options.imageOptions)
        }
    }

    /// Writes each frame of `clip` as a picture of its own, numbered from 0. Each appears whole or not at all.
    public func writeImages(of clip: Clip, to files: NumberedFiles, willRender: FrameObserver = { _ in }) throws {
        try writeImages(of: clip, to: files, options: ExportOptions(), willRender: willRender)
    }

    /// Writes each frame as a picture of its own. Those of a part have the numbers that they would have in the whole.
    public func writeImages(
        of clip: Clip, to files: NumberedFiles, options: ExportOptions, willRender: FrameObserver = { _ in }
    ) throws {
        let renderer: ClipRenderer = try ClipRenderer(self, clip, part: options.part)
        try inputFiles.check(outputs: renderer.indices.lazy.map { files[$0] })
        try Stopping.watching(deadline: options.deadline) {
            for index in renderer.indices where !options.skips(files[index]) {
                let image: CGImage = CGImage(bitmap: try renderer.draw(index, willRender).picture)
                try image.write(to: files[index], options: options.imageOptions)
            }
        }
    }

    /// Writes `clip` as a video, in `format` or else the one that the extension names. It appears whole or not at all.
    public func writeVideo(
        of clip: Clip, to url: URL, as format: VideoFormat? = nil, willRender: FrameObserver = { _ in }
    ) throws {
        try export(clip, to: url, options: ExportOptions(format: format.map(ClipFormat.init)), willRender: willRender)
    }

    /// `clip` as the contents of a video file.
    public func videoData(of clip: Clip, as format: VideoFormat, willRender: FrameObserver = { _ in }) throws -> Data {
        let export: ClipExport = try ClipExport(self, clip, options: ExportOptions(format: ClipFormat(format)))
        return try export.write(to: nil, willRender).file.contents()
    }

    /// Writes `clip` as a video or an animated image, in constant memory. It appears whole or not at all.
    public func export(
        _ clip: Clip, to url: URL, options: ExportOptions = ExportOptions(), willRender: FrameObserver = { _ in }
    ) throws {
        let export: ClipExport = try ClipExport(self, clip, options: options)
        try export.inputs.check(output: url)
        if !options.skips(url) { try export.write(to: url, willRender) }
    }

    /// Gives each frame to `receive` as red, green, blue and straight alpha, from the top left, with no gaps.
    ///
    /// The bytes last only for the call. Of the options, it reads the part and the deadline.
    public func exportRawFrames(
        of clip: Clip, options: ExportOptions = ExportOptions(), willRender: FrameObserver = { _ in },
        receive: (UnsafeRawBufferPointer) throws -> Void
    ) throws {
        let renderer: ClipRenderer = try ClipRenderer(self, clip, part: options.part)
        var packed: PackedFrame?
        try Stopping.watching(deadline: options.deadline) {
            for index in renderer.indices {
                let (picture, changes): (Bitmap, [IntRect]) = try renderer.draw(index, willRender)
                let frame: PackedFrame = packed ?? PackedFrame(.rgba, picture: picture.surface.bounds)
                guard frame.bounds == picture.surface.bounds else {
                    throw ExportError("a frame of \(picture.width)x\(picture.height) differs in size from the first")
                }
                packed = frame
                withExtendedLifetime(picture) { frame.update(from: picture.surface, in: changes) }
                try receive(frame.bytes)
            }
        }
    }
}
