/// A commit as it leaves its process, after the pictures that it is the first to use.
package struct CommitPacket: Sendable {
    /// Those of a `CommitMessage`.
    package var bytes: [UInt8] = []
    /// The numbers of its attachments.
    package var pictures: [Int] = []
    /// The pictures that no later packet will name.
    package var releasedPictures: [Int] = []

    package init() {}
}

extension CommitPacket: Wired {
    static var blank: CommitPacket { CommitPacket() }

    mutating func pass(over wire: Wire) {
        wire.pass(bytes: &bytes)
        wire.pass(&pictures)
        wire.pass(&releasedPictures)
    }
}
