import AcetateDocuments
import AcetateWire

/// Makes first inputs for the parsers that read commits, from documents.
final class CommitSeeds: StageWatcher, @unchecked Sendable {
    private let parser: Parser
    private let commits: CommitEncoder = CommitEncoder()
    private let packets: PacketEncoder = PacketEncoder()
    private let pictures: SentPictures = SentPictures(sendsFiles: false)
    private var pieces: [[UInt8]] = []
    private var note: CommitNote?
    private var commitCount: Int = 0

    private init(for parser: Parser) {
        self.parser = parser
        var description: StageDescription = StageDescription()
        description.size = CGSize(width: 32, height: 32)
        description.cacheByteLimit = 1 << 20
        add(.stage(description), or: .stage(number: 0, description))
    }

    /// Replaces each document in the folder by the commits that show it, move its last layer and take one away.
    static func replaceDocuments(in folder: URL, for parser: Parser) throws {
        for file in try FileManager.default.contentsOfDirectory(at: folder, includingPropertiesForKeys: nil)
        where file.lastPathComponent.hasPrefix("seed-") {
            guard let document = try? Document(data: Data(contentsOf: file)) else { continue }
            let stage: Stage = try Stage(size: CGSize(width: 32, height: 32))
            let seeds: CommitSeeds = CommitSeeds(for: parser)
            stage.commitObserver = seeds.add
            stage.watcher = seeds
            stage.perform {
                stage.rootLayer.contents = Bitmap(width: 3, height: 2).map(CGImage.init)
                stage.rootLayer.addSublayer(document.layer)
            }
            var layers: [CALayer] = []
            document.layer.forEachLayer { layer, _ in layers.append(layer) }
            stage.perform { layers.last.map(stage.rootLayer.addSublayer) }
            stage.perform {
                stage.rootLayer.add(CATransition(), forKey: nil)
                layers[layers.count / 2].removeFromSuperlayer()
            }
            try Pieces.join(seeds.pieces).write(to: file)
        }
    }

    func read(_ note: CommitNote?, times: AppTimes) { self.note = note ?? self.note }

    func didRender(_ frame: Frame, at time: Double, commitCount: Int) {}

    private func add(_ commit: Commit) {
        guard parser != .commits else { return pieces.append(commits.encode(commit).bytes) }
        let packet: CommitPacket = packets.encode(commit, pictures: pictures) { header, bytes in
            add(.picture(header, bytes: Array(bytes)), or: .picture(header), body: Array(bytes))
        }
        commitCount += 1
        add(
            .commit(packet), or: .commit(stage: 0, time: 0),
            body: RecordedCommit(packet, note: note, times: AppTimes()).bytes)
        add(.frameWanted(FrameWish(time: 0.4)), or: .frame(stage: 0, time: 0.4, commitCount: commitCount, AppTimes()))
    }

    private func add(_ message: ClientMessage, or subject: RecordLabel.Subject, body: [UInt8] = []) {
        if parser == .server { pieces.append(message.bytes) }
        if parser == .recording { pieces += [RecordLabel(process: 0, subject).bytes, body] }
    }
}
