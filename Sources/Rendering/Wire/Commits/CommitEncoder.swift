/// Turns one stage's commits into messages.
package final class CommitEncoder {
    private let resources: SentResources = SentResources()

    package init() {}

    /// - Parameter commit: Nil to say only which resources have been released.
    package func encode(_ commit: Commit?) -> CommitMessage {
        let wire: Wire = Wire(writingWith: resources)
        _ = wire.passing(CommitMessage.version)
        _ = wire.passing(resources.takeReleased())
        _ = wire.passing(commit)
        return CommitMessage(bytes: wire.bytes, attachments: resources.takeAttachments())
    }
}
