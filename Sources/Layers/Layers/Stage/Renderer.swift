/// A stage's compositor, and the commits on their way to it. Committing never waits for a frame to be drawn.
final class Renderer: @unchecked Sendable {
    private struct Inbox {
        var commits: [Commit] = []
        var settings: RenderSettings?
        var loop: RenderLoop?
        var instruments: Instruments = Instruments()
        var instrumentsChanged: Bool = false
        var submittedCount: Int = 0
        /// The seconds that making `commits` took.
        var commitTime: Double = 0
        /// Set while some layer lacks its picture.
        var refusal: DrawingLimitError?
    }

    struct Instruments {
        var overlay: Overlay?
        var watcher: (any StageWatcher)?
    }

    /// With nobody asking for frames, commits are applied once this many are waiting.
    private static let mostWaitingCommits: Int = 8

    private let inbox: Locked<Inbox> = Locked(Inbox())
    let history: Locked<FrameHistory> = Locked(FrameHistory())
    /// Guards the properties below.
    private let drawing: NSLock = NSLock()
    private var compositor: Compositor
    /// Damage is relative to the frame before, so it serves only whoever received that one.
    private weak var lastRecipient: AnyObject?
    private var watcher: (any StageWatcher)?
    /// The commits that a `StopCondition` kept from the compositor, last first.
    private var heldBack: [Commit] = []
    private var appliedCount: Int = 0
    /// The seconds spent on commits since the last frame.
    private var commitTime: Double = 0

    /// Is told the time of each frame, and how many commits it shows. It is set before the first.
    var onFrame: (@Sendable (Double, Int) -> Void)?

    init(settings: RenderSettings, backend: any Backend) throws {
        compositor = try Compositor(settings: settings, backend: backend)
    }

    var backend: any Backend {
        get { drawing.withLock { compositor.backend } }
        set {
            drawing.withLock { compositor.backend = newValue }
            inbox.withLock { $0.loop?.wake() }
        }
    }

    var instruments: Instruments { inbox.withLock { $0.instruments } }
    var refusal: DrawingLimitError? { inbox.withLock { $0.refusal } }

    /// - Parameter number: The stage's count of commits with this one.
    func submit(_ commit: consuming Commit, number: Int, madeIn seconds: Double) {
        var commit: Commit? = commit
        let (loop, count): (RenderLoop?, Int) = inbox.withLock { inbox in
            if let commit = commit.take() { inbox.commits.append(commit) }
            inbox.submittedCount = number
            inbox.commitTime += seconds
            return (inbox.loop, inbox.commits.count)
        }
        if let loop { return loop.wake() }
        guard count >= Self.mostWaitingCommits, drawing.try() else { return }
        defer { drawing.unlock() }
        emptyInbox()
    }

    /// Applies the waiting commits if there are many, even if that means waiting for a frame.
    func catchUp() {
        if inbox.withLock({ $0.commits.count >= Self.mostWaitingCommits }) { drawing.withLock(emptyInbox) }
    }

    /// Forgets every commit.
    func reset() throws {
        try drawing.withLock {
            emptyInbox()
            let probe: Probe? = compositor.probe
            compositor = try Compositor(settings: compositor.settings, backend: compositor.backend)
            compositor.probe = probe
            heldBack = []
        }
    }

    func log(_ statistics: FrameStatistics, commitCount: Int) {
        history.withLock { $0.append(statistics) }
        onFrame?(statistics.time, commitCount)
    }

    func setRefusal(_ refusal: DrawingLimitError?) {
        inbox.withLock { if exchange(&$0.refusal, with: refusal) != refusal { $0.loop?.wake() } }
    }

    func change(_ settings: RenderSettings) {
        inbox.withLock { inbox in
            inbox.settings = settings
            inbox.loop?.wake()
        }
    }

    func changeInstruments(_ change: (inout Instruments) -> Void) {
        inbox.withLock { inbox in
            change(&inbox.instruments)
            inbox.instrumentsChanged = true
            inbox.loop?.wake()
        }
    }

    func replaceLoop(with loop: RenderLoop?) { inbox.withLock { exchange(&$0.loop, with: loop) }?.stop() }

    /// Draws all that has been committed, unless the current `StopCondition` is met first.
    ///
    /// - Parameter time: Is read after the commits are taken, so that no frame is earlier than a commit that it shows.
    func draw(for recipient: AnyObject, at time: () -> Double) throws -> StageFrame {
        try drawing.withLock {
            emptyInbox()
            let stop: StopCondition? = StopCondition.current
            guard stop?.isMet != true else { throw RenderError.stopped }
            if let refusal { throw refusal }
            let time: Double = time()
            // Whoever is given the frame after one that was thrown away needs all of it.
            let follows: Bool = lastRecipient === recipient
            lastRecipient = nil
            let frame: Frame = try compositor.renderFrame(
                at: time, needsPixels: !(recipient is RenderLoop),
                shouldStop: stop.map { stop in { @Sendable in stop.isMet } })
            let statistics: FrameStatistics = FrameStatistics(
                frame.record, time: time, commitTime: exchange(&commitTime, with: 0))
            log(statistics, commitCount: appliedCount)
            watcher?.didRender(frame, at: time, commitCount: appliedCount)
            lastRecipient = recipient
            return StageFrame(frame: frame, time: time, damage: follows ? frame.damage : [frame.bitmap.surface.bounds])
        }
    }

    func nextChange(after time: Double) -> Double? {
        drawing.withLock {
            emptyInbox()
            return heldBack.isEmpty ? compositor.nextChange(after: time) : time
        }
    }

    private func emptyInbox() {
        var instruments: Instruments?
        var (commits, settings): ([Commit], RenderSettings?) = inbox.withLock {
            if exchange(&$0.instrumentsChanged, with: false) { instruments = $0.instruments }
            appliedCount = $0.submittedCount
            commitTime = commitTime + exchange(&$0.commitTime, with: 0)
            return (exchange(&$0.commits, with: []), $0.settings.take())
        }
        if let instruments {
            watcher = instruments.watcher
            compositor.probe = Probe(overlay: instruments.overlay, isProfiling: watcher != nil)
        }
        if let settings { compositor.settings = settings }
        var stopwatch: Stopwatch = Stopwatch()
        defer { commitTime += stopwatch.lap() }
        heldBack = exchange(&commits, with: []).reversed() + heldBack
        while let commit = heldBack.last, compositor.apply(commit) { heldBack.removeLast() }
    }
}
