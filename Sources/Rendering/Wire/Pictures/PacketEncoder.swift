/// Turns one stage's commits into packets. A picture that was only partly redrawn is sent as patches.
package final class PacketEncoder {
    private let commits: CommitEncoder = CommitEncoder()
    /// The picture that each layer was last given.
    private var contents: [LayerID: Int] = [:]

    package init() {}

    /// - Parameter send: Is given each picture that `pictures` has yet to describe.
    package func encode(_ commit: Commit, pictures: SentPictures, send: SentPictures.Send) rethrows -> CommitPacket {
        for id in commit.removed { contents[id] = nil }
        for update in commit.updates where update.values != nil {
            let base: Int? = contents.removeValue(forKey: update.id)
            guard let image = update.values?.contents else { continue }
            let revision: SentPictures.Revision? = base.flatMap { base in
                update.redrawnPixels.map { SentPictures.Revision(base: base, redrawn: $0) }
            }
            contents[update.id] = try pictures.number(for: image, revising: revision, send: send)
        }
        let message: CommitMessage = commits.encode(commit)
        var packet: CommitPacket = CommitPacket()
        packet.bytes = message.bytes
        for case let image? in message.attachments {
            packet.pictures.append(try pictures.number(for: image, revising: nil, send: send))
        }
        packet.releasedPictures = pictures.takeReleased()
        return packet
    }
}
