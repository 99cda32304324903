import AcetateWire

/// Shares the time on the app's thread among nested phases, each of which gets only what those inside it leave.
struct PhaseClock {
    private var open: [CommitPhase] = []
    private var stopwatch: Stopwatch = Stopwatch()
    private let decodingLog: DecodingLog = DecodingLog()
    private var outerLog: DecodingLog?
    private var times: AppTimes = AppTimes()
    private var decodings: [DecodingLog.Entry] = []

    var isIdle: Bool { open.isEmpty }

    mutating func begin(_ phase: CommitPhase) {
        charge()
        if open.isEmpty {
            outerLog = DecodingLog.current
            DecodingLog.current = decodingLog
        }
        open.append(phase)
    }

    mutating func end() {
        charge()
        open.removeLast()
        if open.isEmpty { DecodingLog.current = outerLog.take() }
    }

    /// Gives the time since the last event to the innermost phase, less what went on decoding.
    mutating func charge() {
        let elapsed: Double = stopwatch.lap()
        let entries: [DecodingLog.Entry] = decodingLog.takeEntries()
        let decoding: Double = entries.reduce(0) { $0 + $1.seconds }
        decodings += entries
        times.decoding += decoding
        switch open.last {
        case .application: times.application += elapsed - decoding
        case .layout: times.layout += elapsed - decoding
        case .display: times.display += elapsed - decoding
        case .commit: times.commit += elapsed - decoding
        case nil: break
        }
    }

    /// Forgets the time and the decoding since the last event, which were not the app's.
    mutating func skip() {
        _ = stopwatch.lap()
        _ = decodingLog.takeEntries()
    }

    mutating func addLayout(of view: String, seconds: Double) {
        var one: AppTimes = AppTimes()
        one.layouts[view] = LayoutTime(count: 1, seconds: seconds)
        times.add(one)
    }

    mutating func takeTimes() -> AppTimes { exchange(&times, with: AppTimes()) }
    mutating func takeDecodings() -> [DecodingLog.Entry] { exchange(&decodings, with: []) }
}
