import AcetateDemos
import AcetateExport

/// Plays a demo's script on a manual clock, into a file.
struct DemoRecording {
    let url: URL
    let framesPerSecond: Double?
    let quality: Double?
    let overlay: Overlay?
    /// The user's photos.
    let inputs: InputFiles

    func write(_ variant: Demo.Variant, _ setup: DemoSetup, console: Console) throws {
        let video: VideoFormat? = try VideoFormat(ofOutput: url)
        let files: NumberedFiles? = video == nil ? NumberedFiles(url) : nil
        let isAnimatedImage: Bool = files == nil && ImageFormat(pathExtension: url.pathExtension) == .webp
        let stage: Stage = try Stage(size: setup.size, scale: setup.scale, options: setup.options)
        stage.overlay = overlay
        let controller: UIViewController = try stage.show(variant, files: setup.files)
        let script: InputScript = setup.demo.script(setup.size)
        let clip: Clip = Clip(
            duration: script.duration,
            framesPerSecond: framesPerSecond ?? (video ?? (isAnimatedImage ? .gif : .mp4)).usualFramesPerSecond)
        let frames: [Clip.Frame] = Array(try clip.frames())
        try inputs.check(outputs: files.map { files in frames.map { files[$0.index] } } ?? [url])
        try stage.waitForPictures(of: controller, atMost: 3)
        let start: Double = stage.time
        let began: Date = Date()
        stage.start(script)

        func picture(_ frame: Clip.Frame) throws -> CGImage {
            try Interruption.check()
            console.showProgress("Recording", done: frame.index, total: frame.count)
            // One tick at a time, so that loads have as long as they would have in a window.
            for time in stride(from: stage.time - start, to: frame.time, by: 1.0 / 60)
            where setup.demo.loadsInBackground {
                Thread.sleep(until: max(began + time, Date() + 1.0 / 120))
                stage.advance(to: start + time)
            }
            return try stage.image(at: start + frame.time)
        }
        var options: ImageEncodingOptions = ImageEncodingOptions()
        options.quality = quality ?? options.quality
        try Interruption.deferring {
            defer { console.endProgress() }
            if video != nil {
                let writer: VideoWriter = try VideoWriter(to: url, framesPerSecond: clip.framesPerSecond)
                for frame in frames { try writer.append(picture(frame)) }
                try writer.finish()
            } else if let files {
                for frame in frames { try picture(frame).write(to: files[frame.index], options: options) }
            } else if isAnimatedImage {
                let durations: [Double] = frames.map { _ in 1 / clip.framesPerSecond }
                let data: Data = try ImageFormat.webp.encode(frameDurations: durations, options: options) {
                    try picture(frames[$0])
                }
                try AtomicFile.write(data, to: url)
            } else {
                try frames.last.map(picture)?.write(to: url, options: options)
            }
        }
    }
}

extension VideoFormat {
    /// The kind of video that an output's name asks for, or nil if it names a picture.
    fileprivate init?(ofOutput url: URL) throws(UsageError) {
        guard VideoFormat(of: url) != nil || ImageFormat(pathExtension: url.pathExtension)?.isWritable == true else {
            throw UsageError(
                "cannot tell the format of '\(url.relativePath)'; end it in .png, .jpg, .mp4, .webm or .gif")
        }
        self.init(of: url)
    }
}
