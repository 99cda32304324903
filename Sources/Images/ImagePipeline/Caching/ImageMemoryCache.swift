/// Decoded images, within a limit on their bytes and on their number.
public final class ImageMemoryCache: MemoryReleasing {
    struct Value {
        let image: LoadedImage
        /// Nil unless the image was downloaded.
        var record: HTTPRecord?

        func isFresh(at now: Double) -> Bool { record.map { $0.expiry > now } ?? true }
    }

    private struct Entry {
        let key: ImageKey
        let value: Value
    }

    /// Usage is in an array of its own, so that choosing a victim reads nothing else.
    private struct State {
        var places: [ImageKey: Int] = [:]
        var entries: [Entry] = []
        var usages: [CachedImageUsage] = []
        var totalCost: Int = 0
        var clock: Int = 0
        /// Since memory was last given back to the system.
        var freedCost: Int = 0

        mutating func remove(at place: Int) {
            totalCost -= usages[place].cost
            freedCost += usages[place].cost
            places[entries[entries.count - 1].key] = place
            places[entries[place].key] = nil
            entries.swapAt(place, entries.count - 1)
            usages.swapAt(place, usages.count - 1)
            entries.removeLast()
            usages.removeLast()
        }
    }

    /// 15% of the memory that the process may use, and at most 512 MiB.
    public static let defaultCostLimit: Int = min((MemoryReading.current()?.limit ?? .max) / 100 * 15, 512 << 20)

    /// The most bytes that are kept. An image that costs more than this is not cached.
    public let costLimit: Int
    /// The most images that are kept.
    public let countLimit: Int
    /// Chooses what to evict, at a cost in proportion to the number of images.
    public let policy: any ImageEvictionPolicy
    private let state: Locked<State> = Locked(State())

    /// Makes an empty cache, which `MemoryPressure.releaseCaches()` empties.
    public init(
        costLimit: Int = defaultCostLimit, countLimit: Int = 2000, policy: any ImageEvictionPolicy = LeastRecentlyUsed()
    ) {
        self.costLimit = max(costLimit, 0)
        self.countLimit = max(countLimit, 0)
        self.policy = policy
        MemoryPressure.register(self)
    }

    /// The bytes in the cache.
    public var totalCost: Int { state.withLock { $0.totalCost } }
    /// The images in the cache.
    public var count: Int { state.withLock { $0.entries.count } }

    /// Empties the cache. Images that are in use elsewhere live on.
    public func removeAll() { state.withLock { $0 = State() } }

    package func releaseMemory() { removeAll() }

    func value(for key: ImageKey, position: Int? = nil) -> Value? {
        state.withLock { state in
            guard let place = state.places[key] else { return nil }
            state.clock += 1
            state.usages[place].lastUse = state.clock
            if let position { state.usages[place].position = position }
            return state.entries[place].value
        }
    }

    func insert(_ value: Value, for key: ImageKey, position: Int? = nil) {
        var cost: Int = value.image.cost
        if case .data(let data) = key.original.source { cost += data.count }
        let hasFreedMuch: Bool = state.withLock { state in
            if let place = state.places[key] { state.remove(at: place) }
            guard cost <= costLimit else { return false }
            state.clock += 1
            state.places[key] = state.entries.count
            state.entries.append(Entry(key: key, value: value))
            state.usages.append(CachedImageUsage(cost: cost, position: position, lastUse: state.clock))
            state.totalCost += cost
            while state.totalCost > costLimit || state.entries.count > countLimit {
                state.remove(at: victim(among: state.usages))
            }
            guard state.freedCost > max(costLimit / 16, 2 << 20) else { return false }
            state.freedCost = 0
            return true
        }
        // Images of other sizes do not fit the gaps that these leave, and the process would outgrow the limit.
        if hasFreedMuch { MemoryPressure.returnFreeMemoryToSystem() }
    }

    private func victim(among usages: [CachedImageUsage]) -> Int {
        var victim: Int = 0
        var least: (Double, Int) = (.infinity, .max)
        for (place, usage) in usages.enumerated() {
            let rank: (Double, Int) = (policy.worth(of: usage), usage.lastUse)
            if rank < least {
                victim = place
                least = rank
            }
        }
        return victim
    }
}
