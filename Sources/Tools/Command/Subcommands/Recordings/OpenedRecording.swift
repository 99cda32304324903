import AcetateRecordings

/// A recording that the command line names, with the stage that it picks.
struct OpenedRecording {
    static let stageOption: Option<Int> = .integer(
        "stage", in: 1...Int(Int32.max),
        help: "Which stage of a recording to take, as 'info' numbers them. The default is the busiest.")

    let index: RecordingIndex
    /// A place in the index's stages.
    let place: Int
    private(set) var options: Replay.Options = Replay.Options()

    /// Nil if the first operand is no recording.
    ///
    /// - Parameter allowed: The subcommand's own options that apply to one.
    init?(_ arguments: Arguments, allowing allowed: [OptionSyntax], announcesStage: Bool = true, console: Console)
        throws
    {
        guard RecordingIndex.recognizes(arguments.file(at: 0)) else {
            if arguments.has(Self.stageOption) { throw UsageError("--stage applies only to a recording") }
            return nil
        }
        let common: [OptionSyntax] = [
            Self.stageOption.syntax, DocumentOptions.scale.syntax, DocumentOptions.background.syntax,
            DocumentOptions.threads.syntax, DocumentOptions.strict.syntax, BackendChoice.option.syntax,
            LimitChoice.option.syntax,
        ]
        try arguments.allowOnly(allowed + common, for: "a recording")
        index = try RecordingIndex(contentsOf: arguments.file(at: 0))
        if let warning = index.warning {
            console.warn(warning)
            if arguments.has(DocumentOptions.strict) {
                throw RecordingError(index.name, "stopped by --strict, since there were warnings")
            }
        }
        let number: Int? = try arguments.value(of: Self.stageOption)
        place = number.map { $0 - 1 } ?? index.busiestStage
        guard index.stages.indices.contains(place) else {
            throw UsageError("there is no stage \(place + 1); \(index.name) has \(index.stages.count)")
        }
        if announcesStage, number == nil, index.stages.count > 1 {
            console.note("Taking stage \(place + 1) of \(index.stages.count), the busiest. --stage N picks another.")
        }
        options.scale = try arguments.value(of: DocumentOptions.scale)
        options.stage.backgroundColor = try arguments.value(of: DocumentOptions.background)
        options.stage.threadCount = try arguments.value(of: DocumentOptions.threads)
        options.stage.backend = try BackendChoice.backend(from: arguments)
        try LimitChoice.apply(arguments, to: &options.stage)
    }

    var recorded: RecordedStage { index.stages[place] }

    func makeStage(keepingOneSize: Bool = false) throws -> Stage {
        var options: Replay.Options = options
        options.keepsOneSize = keepingOneSize
        return try Replay.makeStage(place, of: index, options: options)
    }

    /// By default from the program's first frame to its last, at its own rate.
    func clip(start given: Double?, duration: Double?, framesPerSecond: Double?) -> Clip {
        let rate: Double = framesPerSecond ?? recorded.framesPerSecond
        let start: Double = given ?? (recorded.frameCount > 1 ? recorded.start : recorded.times.lowerBound)
        return Clip(
            start: start, duration: duration ?? max(recorded.times.upperBound - start, 0) + 1 / rate,
            framesPerSecond: rate)
    }

    var outline: [String] {
        ["A recording of \(index.stages.count == 1 ? "1 stage" : "\(index.stages.count) stages")"]
            + index.stages.enumerated().map { place, stage in
                let description: StageDescription = stage.description
                return "Stage \(place + 1): \(description.name), "
                    + String(
                        format: "%gx%g points at %gx, ", Double(description.size.width),
                        Double(description.size.height), description.scale)
                    + "\(description.hasRealClock ? "real" : "manual") clock, "
                    + String(format: "from %g to %.9g s; ", stage.times.lowerBound, stage.times.upperBound)
                    + "commits: \(stage.commitCount), frames drawn: \(stage.frameCount)"
            }
    }
}
