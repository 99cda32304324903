import AcetateExport

/// What an output's name asks for.
enum RenderOutput {
    case picture(URL)
    case pictures(NumberedFiles)
    case clip(URL, ClipFormat)
    /// On standard output.
    case rawFrames

    /// Throws if the name and the options do not go together.
    ///
    /// - Parameter pictures: What the name stands for if it is a pattern.
    init(_ url: URL, pictures: NumberedFiles?, _ arguments: Arguments) throws {
        let name: String = "'\(url.relativePath)'"
        let image: ImageFormat? = ImageFormat(pathExtension: url.pathExtension)
        let hasLength: Bool = arguments.has(RenderOptions.duration) || arguments.has(RenderOptions.marker)
        if let format = ClipFormat(of: url), !format.isImage || pictures == nil && hasLength {
            self = .clip(url, format)
        } else if image?.isWritable == true {
            self = pictures.map(Self.pictures) ?? .picture(url)
        } else {
            throw UsageError(
                "cannot tell the format of \(name); end it in .png, .jpg, .mp4, .mov, .webm, .gif, .apng or .webp")
        }
        let splitsFrames: Bool = arguments.has(RenderOptions.part) && !arguments.has(RenderOptions.data)
        if case .picture = self,
            splitsFrames || arguments.has(RenderOptions.duration) || arguments.has(RenderOptions.rate)
        {
            let cure: String = ClipFormat(of: url) == nil ? "name a video" : "give a --duration, or name a video"
            throw UsageError("\(name) holds one picture; for several, \(cure) or a pattern such as frame-%04d.png")
        }
        if arguments.has(RenderOptions.alpha), image == .jpeg || image == .gif || format == .mp4 {
            throw UsageError("\(name) cannot keep alpha; use .mov, .webm, .apng, .webp or .png")
        }
        if arguments.has(RenderOptions.audio), format?.isMovie != true {
            throw UsageError("\(name) cannot hold sound; use .mp4, .webm or .mov")
        }
        if splitsFrames, format?.isMovie == false {
            throw UsageError("\(name) cannot be joined from parts; use .mp4, .webm, .mov or numbered pictures")
        }
    }

    /// Without a table, in which braces are plain text.
    init(named name: String, _ arguments: Arguments, console: Console) throws {
        guard name == "-" else {
            let url: URL = URL(fileURLWithPath: name)
            try self.init(url, pictures: NumberedFiles(url), arguments)
            return
        }
        if console.outputIsTerminal { throw UsageError("raw frames are not for a terminal; pipe them to a program") }
        if arguments.has(RenderOptions.audio) { throw UsageError("raw frames cannot hold sound") }
        self = .rawFrames
    }

    var format: ClipFormat? {
        if case .clip(_, let format) = self { format } else { nil }
    }

    /// - Parameter report: Is given the number of each frame among this job's, from 0, and their count.
    func write(
        _ clip: Clip, of stage: Stage, options given: ExportOptions, console: Console,
        report: (_ done: Int, _ total: Int) -> Void
    ) throws {
        var options: ExportOptions = given
        if format?.isMovie != true { options.sound = nil }
        let count: Int = try clip.frames().count
        let share: Range<Int> = options.part?.share(of: count) ?? 0..<count
        if stage.overlay?.comparesFrames == true {
            _ = try stage.image(at: max(clip.start + Double(share.lowerBound - 1) / clip.framesPerSecond, 0))
        }
        func willRender(_ frame: Clip.Frame) { report(frame.index - share.lowerBound, share.count) }
        switch self {
        case .picture(let url): try stage.writeImage(at: clip.start, to: url, options: options)
        case .pictures(let files): try stage.writeImages(of: clip, to: files, options: options, willRender: willRender)
        case .clip(let url, _): try stage.export(clip, to: url, options: options, willRender: willRender)
        case .rawFrames:
            try stage.exportRawFrames(of: clip, options: options, willRender: willRender) { bytes in
                try console.write(Data(bytes), keepsProgress: true)
            }
        }
    }
}
