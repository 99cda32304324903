import AcetateTemplates

extension Subcommand {
    static let render: Subcommand = Subcommand(
        "render", summary: "Render a document to a picture, numbered pictures or a video.",
        discussion: """
            The output's name chooses its kind: .png, .jpg or another image format for one picture; a name with %d or \
            %04d for numbered pictures; .mp4, .webm, .gif or .mov (ProRes with alpha) for a video, which needs ffmpeg; \
            .apng or .webp with a --duration for an animated image.

            \(DocumentOptions.kinds)
            """,
        operands: [DocumentOptions.operand], options: RenderOptions.all + DocumentOptions.showing,
        examples: [
            "Logo.ca -o logo.png --time 1.5 --scale 2", "Waves.tendies -o waves.mp4 --scale 3",
            "Waves.tendies -o unlock.gif --change 1:Unlock --duration 3", "Logo.ca -o frame-%04d.png --fps 30",
            "Title.ca --over interview.mp4 --set 'title.string=Ada Lovelace' -o ada.mp4",
            "Title.ca --data names.csv --shrink-text -o 'out/{name}.mov'",
        ]
    ) { arguments, console in
        let name: String = try arguments.requiredValue(of: RenderOptions.output)
        if arguments.has(RenderOptions.audio), arguments.has(RenderOptions.mute) {
            throw UsageError("--audio and --no-audio contradict each other")
        }
        let recording: RecordingJob? = try RecordingJob(arguments, console: console)
        if let rows = try arguments.value(of: RenderOptions.data) {
            return try renderEachRow(of: rows, to: name, arguments, console)
        }
        let output: RenderOutput = try RenderOutput(named: name, arguments, console: console)
        let job: any RenderWork = try recording ?? RenderJob(arguments, console: console)
        func write() throws {
            defer { console.endProgress() }
            try job.write(output) { console.showProgress("Rendering", done: $0, total: $1) }
        }
        // Raw frames leave nothing to tidy up, and may be waiting for a reader.
        if case .rawFrames = output { try write() } else { try Interruption.stopping(write) }
    }

    private static func renderEachRow(of rows: URL, to pattern: String, _ arguments: Arguments, _ console: Console)
        throws
    {
        guard pattern != "-" else { throw UsageError("--data writes a file for each row, such as -o 'out/{name}.mp4'") }
        let sample: URL = URL(fileURLWithPath: pattern)
        if !sample.pathExtension.contains("}") {
            _ = try RenderOutput(sample, pictures: NumberedFiles(sample), arguments)
        }
        let job: RenderJob = try RenderJob(arguments, console: console)
        guard let template = job.template else { return }
        let media: [URL] = try arguments.values(of: RenderOptions.footage) + arguments.values(of: RenderOptions.audio)
        let batch: Batch = try Batch(template, rows: rows, output: pattern, sparing: media)
        for warning in batch.warnings { console.warn(warning) }
        if arguments.has(DocumentOptions.strict), !batch.warnings.isEmpty {
            throw DocumentError(rows.relativePath, "stopped by --strict, since there were warnings")
        }
        let inputs: InputFiles.Snapshot = batch.inputFiles.snapshot
        try batch.checkEachRow { row in
            let output: RenderOutput = try RenderOutput(row.output, pictures: row.pictures, arguments)
            guard case .pictures(let files) = output else { return }
            for frame in try job.clip(for: output).frames() { try inputs.check(output: files[frame.index]) }
        }

        let part: ExportPart? = try arguments.value(of: RenderOptions.part)
        let share: Range<Int> = part?.share(of: batch.count) ?? 0..<batch.count
        var renderedCount: Int = 0
        try Interruption.stopping {
            defer { console.endProgress() }
            try batch.run(part: part, skipsExisting: arguments.has(RenderOptions.skip)) { row in
                let done: Int = row.index - share.lowerBound
                func report(_ frame: Int, of frames: Int) {
                    console.showProgress(
                        "Row \(done + 1) of \(share.count)", done: done * frames + frame, total: share.count * frames)
                }
                let output: RenderOutput = try RenderOutput(row.output, pictures: row.pictures, arguments)
                report(0, of: try job.clip(for: output).frames().count)
                try job.write(output, report: report)
                renderedCount += 1
            }
        }
        if renderedCount < share.count {
            console.note("Skipped \(share.count - renderedCount) of \(share.count) rows, whose outputs exist.")
        }
    }
}
