/// Everything that a compositor keeps between frames to save work, under one budget.
///
/// Only the rendering thread uses it, inside `whileRendering`. A request for memory from another thread waits its turn.
final class RenderCache: MemoryReleasing, @unchecked Sendable {
    private struct Entry {
        let value: any Cacheable
        /// An entry of another version is as good as none.
        let version: Int
        let made: Int
        var lastUsed: Int
    }

    /// What was never used again after this many drawn frames, such as one step of an animated path, is dropped.
    private static let patience: Int = 8
    /// What has been used again is dropped after this many drawn frames without use.
    private static let longestIdle: Int = 600

    var byteLimit: Int
    /// Counts the frames that were drawn.
    private(set) var frame: Int = 0
    private(set) var counts: CacheCounts = CacheCounts()
    /// What has been made for this frame, but for pictures.
    private(set) var freshBytes: Int = 0
    /// The scene's epoch if it changed for this frame, to tell what is changing now.
    var changingEpoch: UInt32?

    /// Only the back end that drew a cached picture can be relied on to have it.
    var backend: any Backend { didSet { removeAll() } }

    private var entries: [CacheKey: Entry] = [:]
    /// Pictures made for this frame, which hold nothing until it is drawn.
    private var undrawn: [CacheKey] = []
    private var spareBitmaps: [Bitmap] = []
    private var lentBitmaps: [Bitmap] = []
    private let lock: NSLock = NSLock()

    init(byteLimit: Int, backend: any Backend) {
        self.byteLimit = byteLimit
        self.backend = backend
        MemoryPressure.register(self)
    }

    func whileRendering<Result, Failure>(_ body: () throws(Failure) -> Result) throws(Failure) -> Result {
        lock.lock()
        defer { lock.unlock() }
        counts.hits = 0
        counts.misses = 0
        counts.evictions = 0
        return try body()
    }

    func releaseMemory() { lock.withLock { removeAll() } }

    private func removeAll() {
        entries = [:]
        spareBitmaps = []
        counts.bytes = 0
    }

    func value<Value: Cacheable>(for key: CacheKey, version: Int = 0, make: () -> Value) -> Value {
        if let found = lookUp(key, version: version) {
            if found.isPicture { noteHit() }
            return unsafeDowncast(found, to: Value.self)
        }
        let value: Value = make()
        if value.isPicture { noteMiss() }
        store(value, for: key, version: version)
        return value
    }

    func sighting(of key: CacheKey, version: Int) -> Sighting? {
        lookUp(key, version: version).map { unsafeDowncast($0, to: Sighting.self) }
    }

    /// What a plan refers to for the image's pixels.
    @inline(__always) func bitmap(of image: CGImage) -> Bitmap? {
        (image.deferred == nil ? nil : backend.standIn(for: image)) ?? image.bitmap
    }

    func noteHit() { counts.hits += 1 }
    func noteMiss() { counts.misses += 1 }

    func store(_ value: any Cacheable, for key: CacheKey, version: Int) {
        if !value.isPicture { freshBytes += value.byteCount }
        // Work that was stopped gives up with part of its result.
        guard key.isUsable, !StopCondition.isMet else { return }
        counts.bytes += value.byteCount
        counts.bytes -=
            entries.updateValue(Entry(value: value, version: version, made: frame, lastUsed: frame), forKey: key)?.value
            .byteCount ?? 0
        if value.isPicture { undrawn.append(key) }
    }

    private func lookUp(_ key: CacheKey, version: Int) -> (any Cacheable)? {
        guard let index = entries.index(forKey: key), entries.values[index].version == version else { return nil }
        entries.values[index].lastUsed = frame
        return entries.values[index].value
    }

    /// A bitmap at least as large as `area`, with undefined pixels, for this frame only.
    func temporaryBitmap(for area: IntRect) -> Bitmap? {
        // Sizes are rounded up, so that something that grows keeps its bitmap for a while.
        let width: Int = min((area.width + 63) & ~63, Bitmap.largestSide)
        let height: Int = min((area.height + 63) & ~63, Bitmap.largestSide)
        guard width >= area.width, height >= area.height else { return nil }
        let spare: Int? = spareBitmaps.lastIndex { $0.width == width && $0.height == height }
        guard let bitmap = spare.map({ spareBitmaps.remove(at: $0) }) ?? Bitmap(width: width, height: height) else {
            return nil
        }
        lentBitmaps.append(bitmap)
        return bitmap
    }

    /// Forgets the pictures that were planned but will not be drawn.
    func abandonFrame() {
        for key in undrawn { remove(key) }
        undrawn = []
        freshBytes = 0
        if counts.bytes > byteLimit { evict() }
        spareBitmaps += lentBitmaps.reversed()
        lentBitmaps = []
    }

    func finishFrame() {
        undrawn.removeAll(keepingCapacity: true)
        freshBytes = 0
        // Reversed, so that a frame like this one finds each at the end.
        spareBitmaps = lentBitmaps.reversed()
        lentBitmaps.removeAll(keepingCapacity: true)
        if frame % Self.patience == 0 {
            for (key, entry) in entries
            where frame - entry.lastUsed
                > (entry.lastUsed == entry.made && !key.belongsToLayer ? Self.patience : Self.longestIdle)
            {
                remove(key)
            }
        }
        if counts.bytes > byteLimit { evict() }
        frame += 1
    }

    /// Drops the least recently used, down to a level that leaves room for a while.
    private func evict() {
        for (key, _) in entries.sorted(by: { ($0.value.lastUsed, $0.value.made) < ($1.value.lastUsed, $1.value.made) })
        {
            guard counts.bytes > byteLimit - byteLimit / 8 else { return }
            remove(key)
            counts.evictions += 1
        }
    }

    private func remove(_ key: CacheKey) { counts.bytes -= entries.removeValue(forKey: key)?.value.byteCount ?? 0 }
}
