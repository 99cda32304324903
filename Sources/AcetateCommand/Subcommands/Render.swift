import AcetateDocuments
import AcetateExport

extension Subcommand {
    static let render: Subcommand = Subcommand(
        "render", summary: "Render a document to a picture, numbered pictures or a video.",
        discussion: """
            The output's name chooses its kind: .png, .jpg or another image format for one picture; a name with %d or \
            %04d for numbered pictures; .mp4, .webm or .gif for a video, which needs ffmpeg.

            \(DocumentOptions.kinds)
            """,
        operands: [DocumentOptions.operand],
        options: [
            Render.output.syntax, Render.time.syntax, Render.duration.syntax, Render.rate.syntax,
            DocumentOptions.overlay.syntax,
        ]
            + DocumentOptions.showing,
        examples: [
            "Logo.ca -o logo.png --time 1.5 --scale 2", "Waves.tendies -o waves.mp4 --scale 3",
            "Waves.tendies -o unlock.gif --change 1:Unlock --duration 3", "Logo.ca -o frame-%04d.png --fps 30",
        ], run: Render.run)
}

private enum Render {
    /// For a video of a document that has no loop.
    private static let usualDuration: Double = 10
    /// How long a video goes on after its last change of state, for the transition to end.
    private static let settlingTime: Double = 2.5

    static let output: Option<URL> = .file("output", letter: "o", help: "The file to write.").required
    static let time: Option<Double> = .number(
        "time", "S", in: DocumentOptions.seconds,
        help: "The time of the picture, or of the first frame. The default is 0.")
    static let duration: Option<Double> = .number(
        "duration", "S", in: 0.001...1e6, help: "The length in seconds. The default is one loop of the animations.")
    static let rate: Option<Double> = .number(
        "fps", in: Clip.frameRates, help: "Frames a second. The default is 60, or 25 for GIF.")

    static func run(_ arguments: Arguments, console: Console) throws {
        let url: URL = try arguments.requiredValue(of: output)
        let (video, files): (VideoFormat?, NumberedFiles?) = (try VideoFormat(ofOutput: url), NumberedFiles(url))
        let isStill: Bool = video == nil && files == nil
        if isStill, arguments.has(duration) || arguments.has(rate) {
            throw UsageError(
                "'\(url.relativePath)' holds one picture; for several, name a video or a pattern such as frame-%04d.png"
            )
        }
        let start: Double = try arguments.value(of: time) ?? 0
        let (length, framesPerSecond): (Double?, Double?) = (
            try arguments.value(of: duration), try arguments.value(of: rate)
        )

        let document: Document = try DocumentOptions.read(arguments, console: console)
        defer { withExtendedLifetime(document) {} }
        let stage: Stage = try DocumentOptions.stage(for: document, arguments)
        stage.overlay = try arguments.value(of: DocumentOptions.overlay)
        if stage.overlay?.comparesFrames == true {
            _ = try stage.image(at: max(start - 1 / (framesPerSecond ?? 60), 0))
        }
        guard !isStill else {
            try document.inputFiles.check(output: url)
            let image: CGImage = try stage.image(at: start)
            return try Interruption.deferring { try image.write(to: url) }
        }
        let clip: Clip = Clip(
            start: start, duration: try length ?? naturalDuration(of: document, from: start, arguments, console),
            framesPerSecond: framesPerSecond ?? (video ?? .mp4).usualFramesPerSecond)
        func report(_ frame: Clip.Frame) throws {
            try Interruption.check()
            console.showProgress("Rendering", done: frame.index, total: frame.count)
        }
        try Interruption.deferring {
            defer { console.endProgress() }
            if video == nil, let files {
                try stage.writeImages(of: clip, to: files, willRender: report)
            } else {
                try stage.writeVideo(of: clip, to: url, willRender: report)
            }
        }
    }

    private static func naturalDuration(
        of document: Document, from start: Double, _ arguments: Arguments, _ console: Console
    ) throws -> Double {
        if let lastChange = try arguments.values(of: DocumentOptions.change).map(\.time).max() {
            return max(lastChange - start, 0) + settlingTime
        }
        if let loop = document.loopDuration { return loop }
        let cause: String = document.isEndless ? "The document has no short loop" : "Nothing in the document moves"
        let length: Double = document.isEndless ? usualDuration : 1
        console.note("\(cause), so the video lasts \(Int(length)) s. Choose another length with --duration.")
        return length
    }
}

extension VideoFormat {
    /// The kind of video that an output's name asks for, or nil if it names a picture.
    init?(ofOutput url: URL) throws(UsageError) {
        guard VideoFormat(of: url) != nil || ImageFormat(pathExtension: url.pathExtension)?.isWritable == true else {
            throw UsageError(
                "cannot tell the format of '\(url.relativePath)'; end it in .png, .jpg, .mp4, .webm or .gif")
        }
        self.init(of: url)
    }
}
