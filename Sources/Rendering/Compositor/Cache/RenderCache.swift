import Synchronization

/// Everything that a compositor keeps between frames to save work, under one budget.
///
/// It does not change while a frame is planned: planners read it through a `CacheJournal`, which it takes in afterwards.
final class RenderCache {
    final class Entry {
        let value: any Cacheable
        /// An entry of another version is as good as none.
        let version: Int
        let made: Int
        /// Any thread that plans may set it, and all to the same number.
        let lastUsed: Atomic<Int>

        /// A cast from this is far quicker than one from the protocol.
        var object: AnyObject { value }

        init(_ value: any Cacheable, version: Int, frame: Int) {
            self.value = value
            self.version = version
            made = frame
            lastUsed = Atomic(frame)
        }
    }

    /// All that planning may do with the cache.
    struct Reader {
        fileprivate let cache: RenderCache

        var frame: Int { cache.frame }
        subscript(key: HashedKey) -> Entry? { cache.entries[key] }
    }

    /// What was never used again after this many drawn frames, such as one step of an animated path, is dropped.
    private static let patience: Int = 8
    /// What has been used again is dropped after this many drawn frames without use.
    private static let longestIdle: Int = 600

    var byteLimit: Int
    private(set) var byteCount: Int = 0
    /// Counts the frames that were drawn.
    private var frame: Int = 0
    private var entries: [HashedKey: Entry] = [:]

    init(byteLimit: Int) { self.byteLimit = byteLimit }

    var reader: Reader { Reader(cache: self) }

    func removeAll() {
        entries = [:]
        byteCount = 0
    }

    /// Takes in what was made for a plan. If that was not drawn its pictures hold nothing, and only outlines and ramps stay.
    ///
    /// - Returns: How many entries had to go to make room.
    func adopt(_ journal: CacheJournal, isDrawn: Bool) -> Int {
        for (key, entry) in journal.additions where isDrawn || !(key.key.belongsToLayer || key.key.namesSharedPicture) {
            byteCount += entry.value.byteCount - (entries.updateValue(entry, forKey: key)?.value.byteCount ?? 0)
        }
        if isDrawn, frame % Self.patience == 0 { removeIdle() }
        if isDrawn { frame += 1 }
        return byteCount > byteLimit ? evict() : 0
    }

    private func removeIdle() {
        // Keys are costly to copy, so only those of idle entries are looked at.
        let idle: [HashedKey] = entries.indices.compactMap { index in
            let entry: Entry = entries.values[index]
            let lastUsed: Int = entry.lastUsed.load(ordering: .relaxed)
            if frame - lastUsed > Self.longestIdle { return entries.keys[index] }
            guard lastUsed == entry.made, frame - lastUsed > Self.patience else { return nil }
            return entries.keys[index].key.belongsToLayer ? nil : entries.keys[index]
        }
        for key in idle { remove(key) }
    }

    /// Drops the least recently used, down to a level that leaves room for a while.
    private func evict() -> Int {
        let ages: [(age: (Int, Int), key: HashedKey)] = entries.map { key, entry in
            ((entry.lastUsed.load(ordering: .relaxed), entry.made), key)
        }
        var count: Int = 0
        for (_, key) in ages.sorted(by: { $0.age < $1.age }) where byteCount > byteLimit - byteLimit / 8 {
            remove(key)
            count += 1
        }
        return count
    }

    private func remove(_ key: HashedKey) { byteCount -= entries.removeValue(forKey: key)?.value.byteCount ?? 0 }
}
