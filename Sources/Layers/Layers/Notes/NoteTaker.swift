import AcetateWire

/// A part of the work on the app's thread.
enum CommitPhase {
    /// The app's own code, in `perform(_:)` or a callback.
    case application
    case layout, display, commit
}

/// Follows the app's thread for a stage's readers. A stage has one only while it has any, and its lock guards it.
final class NoteTaker {
    private(set) var readers: [any NoteReader] = []
    private var clock: PhaseClock = PhaseClock()
    private var scribe: CommitScribe

    init(root: CALayer, commitCount: Int) { scribe = CommitScribe(root: root, commitCount: commitCount) }

    func add(_ reader: any NoteReader) {
        readers.append(reader)
        reader.read(describeTree(), times: AppTimes())
    }

    func remove(_ reader: any NoteReader) { readers.removeAll { $0 === reader } }

    func describeTree() -> CommitNote { untimed { scribe.describeTree() } }

    /// Phases nest, and each ends with a call of `endPhase()`.
    func begin(_ phase: CommitPhase) { clock.begin(phase) }

    func endPhase() {
        clock.end()
        if clock.isIdle { post(nil) }
    }

    /// - Parameter old: What the backing store held before.
    func didDraw(_ layer: CALayer, old: CGImage?, new: CGImage?, isWhole: Bool) {
        guard isWhole, let old, let new else { return }
        untimed { scribe.noteWholeRedraw(of: layer, old: old, new: new) }
    }

    /// - Parameter layers: Those that the commit updates.
    func didCommit(_ commit: Commit, layers: [CALayer]) {
        for reader in readers { reader.prepare(commit) }
        untimed { post(scribe.describe(commit, layers: layers, decodings: clock.takeDecodings())) }
    }

    func didLayOut(_ view: String, seconds: Double) { clock.addLayout(of: view, seconds: seconds) }

    /// For work that the app would not do if nobody were watching.
    func untimed<Result>(_ body: () -> Result) -> Result {
        clock.charge()
        defer { clock.skip() }
        return body()
    }

    private func post(_ note: CommitNote?) {
        let times: AppTimes = clock.takeTimes()
        for reader in readers { reader.read(note, times: times) }
    }
}

extension LayerTree {
    @inline(__always) func during<Result>(_ phase: CommitPhase, _ body: () throws -> Result) rethrows -> Result {
        let noteTaker: NoteTaker? = noteTaker
        noteTaker?.begin(phase)
        defer { noteTaker?.endPhase() }
        return try body()
    }

    func addReader(_ reader: any NoteReader, commitCount: Int) {
        if noteTaker == nil, let root { noteTaker = NoteTaker(root: root, commitCount: commitCount) }
        noteTaker?.add(reader)
    }

    func removeReader(_ reader: any NoteReader) {
        noteTaker?.remove(reader)
        if noteTaker?.readers.isEmpty == true { noteTaker = nil }
    }
}

extension CALayer {
    /// Whether anybody wants to know how long its view takes to lay out.
    package final var isLayoutNoted: Bool { tree?.noteTaker != nil }

    /// - Parameter seconds: Without the layouts that this one ran inside itself.
    package final func noteLayout(of view: String, seconds: Double) {
        exclusively { $0?.noteTaker?.didLayOut(view, seconds: seconds) }
    }
}
