/// One planner's view of the cache: what the cache holds, under what has been made since the frame began.
final class CacheJournal {
    private let cache: RenderCache.Reader
    /// The journal that this one branched from, which stands still meanwhile.
    private let trunk: CacheJournal?
    private(set) var additions: [HashedKey: RenderCache.Entry] = [:]
    /// For a branch: what it found under the keys that another branch may have wanted too.
    private var assumptions: [HashedKey: RenderCache.Entry?] = [:]
    /// Of pictures.
    var counts: CacheCounts = CacheCounts()
    /// What has been made for this frame, but for pictures.
    private(set) var freshBytes: Int = 0

    init(over cache: RenderCache.Reader) {
        self.cache = cache
        trunk = nil
    }

    init(branchingFrom trunk: CacheJournal) {
        cache = trunk.cache
        self.trunk = trunk
    }

    /// Counts the frames that were drawn.
    var frame: Int { cache.frame }

    func value<Value: Cacheable>(for key: CacheKey, version: Int = 0, make: () -> Value) -> Value {
        let key: HashedKey = HashedKey(key)
        if let found: Value = lookUp(key, version: version) {
            if found.isPicture { counts.hits += 1 }
            return found
        }
        let value: Value = make()
        if value.isPicture { counts.misses += 1 }
        store(value, for: key, version: version)
        return value
    }

    /// - Parameter isPassing: Whether it will not be wanted again, and so is only made.
    @inline(__always) func value(for key: @autoclosure () -> CacheKey, isPassing: Bool, make: () -> SharedOutline)
        -> SharedOutline
    {
        guard isPassing else { return value(for: key(), make: make) }
        let outline: SharedOutline = make()
        freshBytes += outline.byteCount
        return outline
    }

    func lookUp<Value: Cacheable>(_ key: HashedKey, version: Int) -> Value? {
        guard let entry = additions[key] ?? inheritedEntry(for: key), entry.version == version else { return nil }
        if entry.lastUsed.load(ordering: .relaxed) != frame { entry.lastUsed.store(frame, ordering: .relaxed) }
        return entry.object as? Value
    }

    func store(_ value: any Cacheable, for key: HashedKey, version: Int) {
        if !value.isPicture { freshBytes += value.byteCount }
        // Work that was stopped gives up with part of its result.
        guard key.isUsable, !StopCondition.isMet else { return }
        additions[key] = RenderCache.Entry(value, version: version, frame: frame)
    }

    /// Whether `branch` would have been told the same, had it been planned after all that is here now.
    func upholds(_ branch: CacheJournal) -> Bool {
        branch.assumptions.allSatisfy { key, found in (additions[key] ?? cache[key]) === found }
    }

    func merge(_ branch: CacheJournal) {
        counts.hits += branch.counts.hits
        counts.misses += branch.counts.misses
        freshBytes += branch.freshBytes
        // Two branches may have made the same outline.
        additions.merge(branch.additions) { earlier, later in
            if !later.value.isPicture { freshBytes -= earlier.value.byteCount }
            return later
        }
    }

    private func inheritedEntry(for key: HashedKey) -> RenderCache.Entry? {
        guard let trunk else { return cache[key] }
        let entry: RenderCache.Entry? = trunk.additions[key] ?? cache[key]
        if key.key.namesSharedPicture, key.isUsable { assumptions.updateValue(entry, forKey: key) }
        return entry
    }
}
