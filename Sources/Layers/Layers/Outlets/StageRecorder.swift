import AcetateWire

/// Adds one stage to the process's recording.
final class StageRecorder: NoteReader, @unchecked Sendable {
    private struct Unwritten {
        var note: CommitNote?
        var times: AppTimes = AppTimes()
    }

    private let file: RecordingFile
    private let number: Int
    private let encoder: PacketEncoder = PacketEncoder()
    private let unwritten: Locked<Unwritten> = Locked(Unwritten())

    /// Nil unless the process is being recorded.
    init?(_ description: StageDescription) {
        guard let file = RecordingFile.shared else { return nil }
        self.file = file
        number = file.nextStageNumber()
        record(description)
    }

    func prepare(_ commit: Commit) {
        for case let image? in commit.updates.lazy.map(\.values?.contents)
        where !image.isDecoded && image.deferred?.commonFile == nil {
            _ = image.bitmap
        }
    }

    func read(_ note: CommitNote?, times: AppTimes) {
        unwritten.withLock { unwritten in
            if note?.isWholeTree == false { unwritten.note = note }
            unwritten.times.add(times)
        }
    }

    func record(_ description: StageDescription) { file.write(.stage(number: number, description)) }

    func record(_ commit: Commit) {
        let before: Unwritten = unwritten.withLock { exchange(&$0, with: Unwritten()) }
        file.write(commit, ofStage: number, encoder: encoder, note: before.note, times: before.times)
    }

    @Sendable func recordFrame(at time: Double, commitCount: Int) {
        let times: AppTimes = unwritten.withLock { exchange(&$0.times, with: AppTimes()) }
        file.write(.frame(stage: number, time: time, commitCount: commitCount, times))
    }
}
