/// A cache that can give its memory back, from any thread.
package protocol MemoryReleasing: AnyObject, Sendable {
    func releaseMemory()
}

/// Reaches every cache in Acetate at once.
public enum MemoryPressure {
    private struct Entry {
        weak var cache: (any MemoryReleasing)?
    }

    private static let entries: Locked<[Entry]> = Locked([])

    /// Empties every cache: images, glyphs, and the compositor's cached layers and shadows. Pictures do not change;
    /// what is needed again is made again.
    public static func releaseCaches() {
        for cache in entries.withLock({ $0.compactMap(\.cache) }) { cache.releaseMemory() }
    }

    /// The cache is held weakly.
    package static func register(_ cache: any MemoryReleasing) {
        entries.withLock { entries in
            if entries.count == entries.capacity { entries.removeAll { $0.cache == nil } }
            entries.append(Entry(cache: cache))
        }
    }
}
