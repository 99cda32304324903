import AcetateOptimizer

extension Subcommand {
    static let profile: Subcommand = Subcommand(
        "profile", summary: "Show which layers of a document cost what, and how to mend them.",
        discussion: """
            Times are Acetate's, on this machine. What Apple documents as costly on an iPhone is reported too, even where \
            Acetate avoids it. Without --scale, a wallpaper is drawn at the scale of the device that it is made for.

            Every state and the transitions between them are covered, unless --state or --change says which.
            """,
        operands: [DocumentOptions.operand], options: Profiling.options + DocumentOptions.showing,
        examples: [
            "Waves.tendies --html waves.html", "Waves.tendies --change 1:Unlock --duration 3",
            "Scene.ca --budget offscreen=0,overdraw=2.5,memory=64MB",
        ], run: Profiling.run)
}

private enum Profiling {
    private struct OverBudget: Error, CustomStringConvertible {
        let description: String
    }

    private static let usualDurations: ClosedRange<Double> = 1...5
    /// A wider wallpaper is for an iPad.
    private static let widestPhone: CGFloat = 500

    static let time: Option<Double> = .number(
        "time", "S", in: DocumentOptions.seconds, help: "The time of the first frame. The default is 0.")
    static let duration: Option<Double> = .number(
        "duration", "S", in: 0.001...3_600, help: "The length in seconds. The default is one loop, within 1 to 5.")
    static let rate: Option<Double> = .number("fps", in: Clip.frameRates, help: "Frames a second. The default is 60.")
    static let top: Option<Int> = .integer("top", in: 0...100, help: "How many findings to print. The default is 5.")
    static let json: Option<Bool> = .flag("json", help: "Print the whole profile as JSON.")
    static let trace: Option<URL> = .file("trace", help: "Write a trace for Perfetto.")
    static let html: Option<URL> = .file("html", help: "Write one page with a chart, frames, overlays and the layers.")
    static let budget: Option<Budget> = Option(
        "budget", "LIST", help: "Fail if a frame passes a limit, as in offscreen=0,overdraw=2.5,memory=64MB.",
        expecting:
            "limits such as offscreen=0,memory=64MB, on \(Budget.Measure.allCases.map(\.rawValue).joined(separator: ", "))"
    ) { Budget($0) }

    static let options: [OptionSyntax] = [
        time.syntax, duration.syntax, rate.syntax, top.syntax, json.syntax, trace.syntax, html.syntax, budget.syntax,
    ]

    static func run(_ arguments: Arguments, console: Console) throws {
        let budgets: [Budget] = try arguments.values(of: budget)
        let count: Int = try arguments.value(of: top) ?? 5
        let reports: [URL] = try [trace, html].compactMap { try arguments.value(of: $0) }
        try InputFiles.checkDistinct(outputs: reports)
        // Opened first, so that a wrong name costs no wait.
        let traceFile: AtomicFile? = try arguments.value(of: trace).map(AtomicFile.init)
        let page: AtomicFile? = try arguments.value(of: html).map(AtomicFile.init)
        let document: Document = try DocumentOptions.read(arguments, console: console)
        defer { withExtendedLifetime(document) {} }
        try document.inputFiles.check(outputs: reports)
        let stage: Stage = try DocumentOptions.stage(for: document, arguments)
        if document.isWallpaper, !arguments.has(DocumentOptions.scale), !arguments.has(DocumentOptions.size),
            !arguments.has(DocumentOptions.device)
        {
            try stage.resize(to: stage.size, scale: stage.size.width > widestPhone ? 2 : 3)
        }
        let clip: Clip = try clip(of: document, arguments)
        var excesses: [Budget.Excess] = []
        try Interruption.deferring {
            defer { console.endProgress() }
            let profiler: Profiler = Profiler(stage)
            for memory in budgets.compactMap({ $0.limits[.memory] }) {
                profiler.limitFlipBooks(to: Int(min(memory, 1e18)))
            }
            let profile: Profile = try document.profile(
                states: try states(of: document, arguments), on: stage, clip, with: profiler,
                pictures: page == nil ? 0 : 6
            ) { done, total in
                try Interruption.check()
                console.showProgress("Profiling", done: done, total: total)
            }
            try traceFile?.append(profile.trace())
            try page?.append(Data(profile.html(title: arguments.file(at: 0).lastPathComponent).utf8))
            for file in [traceFile, page] { try file?.commit() }
            try console.print(
                arguments.has(json)
                    ? String(decoding: profile.json(), as: UTF8.self).asOneLine
                    : profile.text(findings: count))
            excesses = budgets.flatMap(profile.excesses)
        }
        guard excesses.isEmpty else {
            throw OverBudget(description: excesses.map(\.description).joined(separator: "; "))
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
