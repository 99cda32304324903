/// Listens to a stage on both of its threads, and matches each frame with the commits that it shows.
final class Recorder: StageWatcher, @unchecked Sendable {
    private struct Mail {
        var notes: [CommitNote] = []
        var times: ProfiledFrame.Times = ProfiledFrame.Times()
    }

    // These two are guarded by the stage's lock.
    private var clock: PhaseClock = PhaseClock()
    private var scribe: CommitScribe
    /// Guarded by the same lock.
    var layoutCosts: [String: LayoutCost] = [:]

    private let mail: Locked<Mail> = Locked(Mail())
    private let analysis: Locked<Analysis>

    /// To be called inside `stage.perform`.
    init(_ stage: Stage, pictureInterval: Double?) {
        scribe = CommitScribe(stage)
        analysis = Locked(Analysis(pictureInterval: pictureInterval))
        post(scribe.describeTree())
    }

    func begin(_ phase: CommitPhase) { clock.begin(phase) }

    func endPhase() {
        clock.end()
        if clock.isIdle { post(nil) }
    }

    func didDraw(_ layer: CALayer, old: CGImage?, new: CGImage?, isWhole: Bool) {
        guard isWhole, let old, let new else { return }
        untimed { scribe.noteWholeRedraw(of: layer, old: old, new: new) }
    }

    func didCommit(_ commit: Commit, layers: [CALayer]) {
        untimed { post(scribe.describe(commit, layers: layers, decodings: clock.takeDecodings())) }
    }

    func didRender(_ frame: Frame, at time: Double, commitCount: Int) {
        guard let inspection = frame.inspection else { return }
        let shown: Mail = mail.withLock { mail in
            let count: Int = mail.notes.prefix { $0.number <= commitCount }.count
            defer { mail = Mail(notes: Array(mail.notes[count...])) }
            return Mail(notes: Array(mail.notes[..<count]), times: mail.times)
        }
        analysis.withLock {
            $0.add(inspection, of: frame.bitmap, at: time, commits: shown.notes, appTimes: shown.times)
        }
    }

    /// To be called inside `stage.perform`.
    func makeProfile(of stage: Stage) -> Profile {
        untimed {
            let latest: [LayerNote] = scribe.describeTree().layers
            var profile: Profile = analysis.withLock {
                $0.makeProfile(refreshing: latest, frameInterval: stage.frameInterval)
            }
            profile.layoutCosts = rankedLayoutCosts
            return profile
        }
    }

    private func untimed<Result>(_ body: () -> Result) -> Result {
        clock.charge()
        defer { clock.skip() }
        return body()
    }

    private func post(_ note: CommitNote?) {
        let times: ProfiledFrame.Times = clock.takeTimes()
        mail.withLock { mail in
            if let note { mail.notes.append(note) }
            mail.times = mail.times.combined(with: times, by: +)
        }
    }
}
