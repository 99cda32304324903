/// Turns one sender's messages back into commits, and trusts none of them.
package final class CommitDecoder {
    private let account: MemoryAccount
    private let resources: ReceivedResources
    private var validator: CommitValidator
    private var weights: LayerWeights
    private var failure: WireError?

    package init(account: MemoryAccount = MemoryAccount()) {
        self.account = account
        resources = ReceivedResources(account: account)
        validator = CommitValidator(
            sparseIDLimit: account.limit == .max ? 0 : account.limit / LayerWeights.layerByteCount)
        weights = LayerWeights(account: account)
    }

    /// Each layer's place among its siblings, after the last commit.
    package var places: [LayerID: Int] { validator.places }

    /// What commits alone tell of each layer, for a sender that says no more.
    package var outline: CommitNote {
        var note: CommitNote = CommitNote(number: 0)
        note.isWholeTree = true
        note.layers = validator.outline
        return note
    }

    /// How many paths and tracks the sender has defined and not released.
    package var resourceCount: Int { resources.count }

    /// A commit that a compositor can safely apply after those before it; nil if the message has none.
    ///
    /// Once it has thrown, the two sides no longer agree, and it throws for every later message.
    package func decode(_ message: CommitMessage) throws(WireError) -> Commit? {
        if let failure { throw failure }
        do {
            let commit: Commit? = try read(message)
            if let commit {
                try validator.admit(commit)
                weights.add(commit, valueByteCounts: resources.valueByteCounts)
            }
            try account.checkRoom()
            return commit
        } catch {
            failure = error
            throw error
        }
    }

    private func read(_ message: CommitMessage) throws(WireError) -> Commit? {
        resources.attachments = message.attachments
        resources.valueByteCounts = []
        defer { resources.attachments = [] }
        let wire: Wire = Wire(reading: message.bytes, with: resources)
        let version: Int = wire.passing(0)
        if version != CommitMessage.version { wire.fail("version \(version) is not \(CommitMessage.version)") }
        for number in wire.passing([Int].blank) where !resources.release(number) {
            wire.fail("there is no resource \(number) to release")
        }
        let commit: Commit? = wire.passing(Commit?.blank)
        if wire.unreadCount > 0 { wire.fail("bytes follow the commit") }
        if let failure = wire.failure { throw failure }
        return commit
    }
}
