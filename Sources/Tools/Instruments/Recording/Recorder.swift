/// Listens to a stage on both of its threads, and matches each frame with the commits that it shows.
final class Recorder: StageWatcher {
    private struct Mail {
        var notes: [CommitNote] = []
        var times: AppTimes = AppTimes()
    }

    private let mail: Locked<Mail> = Locked(Mail())
    /// Since the start.
    private let totals: Locked<AppTimes> = Locked(AppTimes())
    private let analysis: Locked<Analysis>

    init(pictureInterval: Double?) { analysis = Locked(Analysis(pictureInterval: pictureInterval)) }

    func read(_ note: CommitNote?, times: AppTimes) {
        mail.withLock { mail in
            if let note { mail.notes.append(note) }
            mail.times.add(times)
        }
        totals.withLock { $0.add(times) }
    }

    func didRender(_ frame: Frame, at time: Double, commitCount: Int) {
        guard let inspection = frame.inspection else { return }
        let shown: Mail = mail.withLock { mail in
            let count: Int = mail.notes.prefix { $0.number <= commitCount }.count
            defer { mail = Mail(notes: Array(mail.notes[count...])) }
            return Mail(notes: Array(mail.notes[..<count]), times: mail.times)
        }
        analysis.withLock {
            $0.add(
                inspection, of: frame.bitmap, at: time, commits: shown.notes, appTimes: ProfiledFrame.Times(shown.times)
            )
        }
    }

    func makeProfile(frameInterval: Double, refresh: (inout Catalog) -> Void) -> Profile {
        var profile: Profile = analysis.withLock { $0.makeProfile(frameInterval: frameInterval, refresh: refresh) }
        profile.layoutCosts = totals.withLock { $0.rankedLayoutCosts }
        return profile
    }

    func changeAnalysis(_ change: (inout Analysis) -> Void) { analysis.withLock { change(&$0) } }
}

extension ProfiledFrame.Times {
    fileprivate init(_ times: AppTimes) {
        self.init(
            application: times.application, layout: times.layout, display: times.display, decoding: times.decoding,
            commit: times.commit)
    }
}
