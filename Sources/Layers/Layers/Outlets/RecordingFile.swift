import AcetateChannels

/// The recording that `acetate record` has asked this process to add to.
///
/// Each record is written before its commit returns, so a crash loses nothing that was committed. After a failure it
/// warns once and writes no more.
final class RecordingFile: @unchecked Sendable {
    static let shared: RecordingFile? = ProcessInfo.processInfo.environment["ACETATE_RECORDING"].map(RecordingFile.init)

    private let path: String
    private let process: Int = Int.random(in: 0..<1 << 48)
    /// Guards the properties below.
    private let lock: NSLock = NSLock()
    private let pictures: SentPictures = SentPictures(sendsFiles: true)
    private var writer: RecordWriter?
    private var stageCount: Int = 0

    private init(path: String) {
        self.path = path
        do { writer = try RecordWriter(appendingTo: path) } catch { giveUp(error) }
    }

    func nextStageNumber() -> Int { lock.withLock { exchange(&stageCount, with: stageCount + 1) } }

    func write(_ subject: RecordLabel.Subject) {
        withWriter {
            try $0.write(RecordLabel(process: process, subject), body: UnsafeRawBufferPointer(start: nil, count: 0))
        }
    }

    func write(_ commit: Commit, ofStage stage: Int, encoder: PacketEncoder, note: CommitNote?, times: AppTimes) {
        withWriter { writer in
            let packet: CommitPacket = try encoder.encode(commit, pictures: pictures) { header, bytes in
                try writer.write(RecordLabel(process: process, .picture(header)), body: bytes)
            }
            try RecordedCommit(packet, note: note, times: times).bytes.withUnsafeBytes {
                try writer.write(RecordLabel(process: process, .commit(stage: stage, time: commit.time)), body: $0)
            }
        }
    }

    private func withWriter(_ body: (RecordWriter) throws -> Void) {
        lock.withLock {
            do { try writer.map(body) } catch { giveUp(error) }
        }
    }

    private func giveUp(_ error: any Error) {
        writer = nil
        try? FileHandle.standardError.write(
            contentsOf: Data("warning: the recording \(path) ends here: \(error)\n".utf8))
    }
}
