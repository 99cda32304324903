/// Keeps a `MemoryAccount` up to date with what a sender's layers take.
struct LayerWeights {
    private struct Weight {
        var valueByteCount: Int = 0
        var trackCount: Int = 0
        /// By the numbers of animations that came as edits.
        var editedTrackCounts: [Int: Int] = [:]

        var byteCount: Int {
            LayerWeights.layerByteCount + valueByteCount + 16 * trackCount
                + MemoryAccount.entryByteCount * editedTrackCounts.count
        }

        mutating func apply(_ edit: AnimationEdit) {
            if edit.replacesAll { replaceTracks(count: 0) }
            for number in edit.removed { trackCount -= editedTrackCounts.removeValue(forKey: number) ?? 0 }
            for (number, tracks) in edit.added {
                trackCount += tracks.count - (editedTrackCounts.updateValue(tracks.count, forKey: number) ?? 0)
            }
        }

        mutating func replaceTracks(count: Int) {
            trackCount = count
            editedTrackCounts = [:]
        }
    }

    /// A node, and its entries in the receiver's tables.
    static let layerByteCount: Int = 512

    private let account: MemoryAccount
    private var weights: [LayerID: Weight] = [:]

    init(account: MemoryAccount) { self.account = account }

    /// - Parameter valueByteCounts: One for each update.
    mutating func add(_ commit: Commit, valueByteCounts: [Int]) {
        for id in commit.removed { _ = take(id) }
        for (update, valueByteCount) in zip(commit.updates, valueByteCounts) {
            var weight: Weight = take(update.id) ?? Weight()
            if update.values != nil { weight.valueByteCount = valueByteCount }
            if let animations = update.animations { weight.replaceTracks(count: animations.tracks.count) }
            for edit in update.animationEdits { weight.apply(edit) }
            account.add(weight.byteCount)
            weights[update.id] = weight
        }
    }

    private mutating func take(_ id: LayerID) -> Weight? {
        let weight: Weight? = weights.removeValue(forKey: id)
        account.add(-(weight?.byteCount ?? 0))
        return weight
    }
}
