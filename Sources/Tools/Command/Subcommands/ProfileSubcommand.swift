import AcetateOptimizer

extension Subcommand {
    static let profile: Subcommand = Subcommand(
        "profile", summary: "Show which layers of a document or a program cost what, and how to mend them.",
        discussion: """
            Times are Acetate's, on this machine. What Apple documents as costly on an iPhone is reported too, even where \
            Acetate avoids it. Without --scale, a wallpaper is drawn at the scale of the device that it is made for.

            Every state and the transitions between them are covered, unless --state or --change says which.
            """,
        operands: ["[\(DocumentOptions.operand)]"],
        options: Profiling.options + [ProgramProfiling.attach.syntax, DocumentOptions.overlay.syntax]
            + DocumentOptions.showing,
        examples: [
            "Waves.tendies --html waves.html", "Waves.tendies --change 1:Unlock --duration 3",
            "Scene.ca --budget offscreen=0,overdraw=2.5,memory=64MB", "tests.acetrace --budget offscreen=0",
            "--attach /tmp/acetate.socket --overlay offscreen",
        ], run: Profiling.run)
}

enum Profiling {
    private static let usualDurations: ClosedRange<Double> = 1...5
    /// A wider wallpaper is for an iPad.
    private static let widestPhone: CGFloat = 500

    static let time: Option<Double> = .number(
        "time", "S", in: DocumentOptions.seconds, help: "The time of the first frame. The default is 0.")
    static let duration: Option<Double> = .number(
        "duration", "S", in: 0.001...3_600, help: "The length in seconds. The default is one loop, within 1 to 5.")
    static let rate: Option<Double> = .number("fps", in: Clip.frameRates, help: "Frames a second. The default is 60.")

    static let options: [OptionSyntax] = [time.syntax, duration.syntax, rate.syntax] + ProfileOutputs.options

    static func run(_ arguments: Arguments, console: Console) throws {
        let outputs: ProfileOutputs = try ProfileOutputs(arguments)
        defer { console.endProgress() }
        if let socket = try arguments.value(of: ProgramProfiling.attach) {
            return try Interruption.deferring {
                try ProgramProfiling.watch(socket, arguments, to: outputs, console: console)
            }
        }
        guard !arguments.operands.isEmpty else { throw UsageError("\(DocumentOptions.operand) is missing") }
        if arguments.has(DocumentOptions.overlay) { throw UsageError("--overlay applies only with --attach") }
        if let recording = try OpenedRecording(arguments, allowing: options, console: console) {
            return try Interruption.deferring {
                try ProgramProfiling.profile(recording, arguments, to: outputs, console: console)
            }
        }
        let document: Document = try DocumentOptions.read(arguments, console: console)
        defer { withExtendedLifetime(document) {} }
        try document.inputFiles.check(outputs: outputs.files)
        let stage: Stage = try DocumentOptions.stage(for: document, arguments)
        if document.isWallpaper, !arguments.has(DocumentOptions.scale), !arguments.has(DocumentOptions.size),
            !arguments.has(DocumentOptions.device)
        {
            try stage.resize(to: stage.size, scale: stage.size.width > widestPhone ? 2 : 3)
        }
        let clip: Clip = try clip(of: document, arguments)
        try Interruption.deferring {
            let profiler: Profiler = Profiler(stage)
            for memory in outputs.budgets.compactMap({ $0.limits[.memory] }) {
                profiler.limitFlipBooks(to: Int(min(memory, 1e18)))
            }
            let profile: Profile = try document.profile(
                states: try states(of: document, arguments), on: stage, clip, with: profiler,
                pictures: outputs.pictureCount
            ) { done, total in
                try Interruption.check()
                console.showProgress("Profiling", done: done, total: total)
            }
            let title: String = arguments.file(at: 0).lastPathComponent
            try outputs.finish([ProfileRendition(profile, title: title, outputs.order)], console: console)
        }
    }

    /// Those to go on to after the clip.
    private static func states(of document: Document, _ arguments: Arguments) throws -> [String] {
        guard !arguments.has(DocumentOptions.state), !arguments.has(DocumentOptions.change) else { return [] }
        return try arguments.value(of: DocumentOptions.appearance).map(document.stateNames) ?? document.stateNames
    }

    private static func clip(of document: Document, _ arguments: Arguments) throws -> Clip {
        let start: Double = try arguments.value(of: time) ?? 0
        let loop: Double = document.loopDuration ?? (document.isEndless ? usualDurations.upperBound : 0)
        let lastChange: Double = try arguments.values(of: DocumentOptions.change).map(\.time).max() ?? 0
        let usual: Double = max(
            min(loop, usualDurations.upperBound), max(lastChange - start, 0) + usualDurations.lowerBound)
        return Clip(
            start: start, duration: try arguments.value(of: duration) ?? usual,
            framesPerSecond: try arguments.value(of: rate) ?? 60)
    }
}
