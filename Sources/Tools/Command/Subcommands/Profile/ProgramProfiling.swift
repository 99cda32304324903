import AcetateRecordings
import AcetateServer

/// Profiles other programs: from a recording, or live in a server.
enum ProgramProfiling {
    private static let usualWatch: Double = 5

    static let attach: Option<URL> = Option(
        "attach", "SOCKET", help: "Watch the clients of a render server, for 5 s or the --duration.",
        expecting: "a socket's path", completion: .files
    ) { $0.isEmpty ? nil : URL(fileURLWithPath: $0) }

    /// Without `--stage`, every stage is held to the budgets.
    static func profile(
        _ recording: OpenedRecording, _ arguments: Arguments, to outputs: ProfileOutputs, console: Console
    )
        throws
    {
        try recording.index.inputFiles.check(outputs: outputs.files)
        let start: Double? = try arguments.value(of: Profiling.time)
        let duration: Double? = try arguments.value(of: Profiling.duration)
        let rate: Double? = try arguments.value(of: Profiling.rate)
        let clip: Clip? = (start ?? duration ?? rate).map { _ in
            recording.clip(start: start, duration: duration, framesPerSecond: rate)
        }
        func render(_ place: Int, _ order: ProfileRendition.Order) throws -> ProfileRendition {
            let profile: Profile = try Replay.profile(
                place, of: recording.index, clip: clip, pictures: order.wantsPage ? outputs.pictureCount : 0,
                options: recording.options
            ) { done, total in
                try Interruption.check()
                console.showProgress("Stage \(place + 1)", done: done, total: total)
            }
            return try ProfileRendition(
                profile, title: "\(arguments.file(at: 0).lastPathComponent), stage \(place + 1)", order)
        }
        var budgetsOnly: ProfileRendition.Order = ProfileRendition.Order()
        budgetsOnly.budgets = outputs.order.budgets
        let checksAll: Bool = !outputs.budgets.isEmpty && !arguments.has(OpenedRecording.stageOption)
        let others: [Int] = checksAll ? recording.index.stages.indices.filter { $0 != recording.place } : []
        try outputs.finish(
            [render(recording.place, outputs.order)], unshown: others.map { try render($0, budgetsOnly) },
            console: console)
    }

    static func watch(_ socket: URL, _ arguments: Arguments, to outputs: ProfileOutputs, console: Console) throws {
        guard arguments.operands.isEmpty else { throw UsageError("--attach takes the place of a document") }
        try arguments.allowOnly(
            [attach.syntax, Profiling.duration.syntax, DocumentOptions.overlay.syntax] + ProfileOutputs.options,
            for: "--attach")
        let request: WatchRequest = WatchRequest(
            seconds: try arguments.value(of: Profiling.duration) ?? usualWatch,
            overlay: try arguments.value(of: DocumentOptions.overlay), order: outputs.order)
        let profiles: [ProfileRendition] = try request.run(
            at: socket, shouldEnd: { (try? Interruption.check()) == nil }, progress: console.note)
        guard !profiles.isEmpty else { throw ServerError("the server had no clients while it was watched") }
        try outputs.finish(profiles, console: console)
    }
}
