/// Profiles a server's clients for a while, for a profiler that is itself a client.
final class Watch: Sendable {
    private static let tick: Double = 0.2

    private let request: WatchRequest
    private let watcher: Client
    private let profiles: Locked<[Int: ProfileRendition]> = Locked([:])
    private let ending: DispatchSemaphore = DispatchSemaphore(value: 0)

    init(_ request: WatchRequest, for watcher: Client) throws {
        guard WatchRequest.durations.contains(request.seconds) else { throw Dismissal("it cannot watch for so long") }
        self.request = request
        self.watcher = watcher
    }

    func include(_ stage: ServedStage) { stage.beginProfile(request) }

    func conclude(_ stage: ServedStage) {
        // The lock is held throughout, so that the report waits for a client that is just leaving.
        profiles.withLock { profiles in
            guard let profile = stage.endProfile() else { return }
            profiles[stage.number] = try? ProfileRendition(profile, title: stage.title, request.order)
        }
    }

    func run(over roster: Roster) throws {
        try roster.begin(self)
        // Any message, or the watcher's leaving, ends it.
        Thread.detachNewThread { [self] in
            _ = try? watcher.receive()
            ending.signal()
        }
        let outcome: Result<Void, any Error> = Result { try reportProgress(of: roster) }
        for stage in roster.endWatch() { conclude(stage) }
        try outcome.get()
        try send(.profiles(profiles.withLock { $0.sorted { $0.key < $1.key }.map(\.value) }))
    }

    private func reportProgress(of roster: Roster) throws {
        let end: DispatchTime = .now() + request.seconds
        var nextLines: DispatchTime = .now() + 1
        while ending.wait(timeout: min(.now() + Self.tick, end)) == .timedOut, .now() < end {
            let isDue: Bool = .now() >= nextLines
            if isDue { nextLines = nextLines + 1 }
            try send(.progress(isDue ? roster.stages.compactMap(\.lastSecond) : []))
        }
    }

    private func send(_ report: WatchReport) throws {
        try watcher.send(.report(Array(JSONEncoder().encode(report))), patience: 5)
    }
}

extension ServedStage {
    fileprivate var title: String { "\(description.name), \(client.name)" }

    fileprivate var lastSecond: String? {
        guard stage.clock == .real else { return nil }
        let since: Double = stage.time - 1
        let times: [Double] = stage.recentFrames.filter { $0.time > since && $0.redrawnPixels > 0 }.map(\.totalTime)
        let slowest: String = times.max().map { String(format: ", the slowest in %.2f ms", 1000 * $0) } ?? ""
        return "\(title): \(times.count) \(times.count == 1 ? "frame" : "frames") in the last second\(slowest)"
    }
}
