/// What an eviction policy knows about a cached image.
public struct CachedImageUsage: Sendable {
    /// The bytes that it takes.
    public let cost: Int
    /// The `position` of the last request for it that had one.
    public internal(set) var position: Int?
    /// Higher for more recent use.
    public internal(set) var lastUse: Int
}

/// Chooses which image leaves a full memory cache.
public protocol ImageEvictionPolicy: Sendable {
    /// The image with the lowest worth goes first; among equals, the least recently used.
    /// This runs under the cache's lock, so it must not call the cache.
    func worth(of image: CachedImageUsage) -> Double
}

/// Evicts the image that has gone unused longest.
public struct LeastRecentlyUsed: ImageEvictionPolicy {
    /// Makes the policy.
    public init() {}

    /// More for more recent use.
    public func worth(of image: CachedImageUsage) -> Double { Double(image.lastUse) }
}

/// Evicts the image whose position is farthest from the visible ones, which suits a list that is scrolled both ways.
/// Images without a position go first.
public final class FarthestFromVisible: ImageEvictionPolicy {
    private let range: Locked<Range<Int>> = Locked(0..<1)

    /// Makes the policy, with the first item visible.
    public init() {}

    /// The positions on screen. An `ImagePrefetcher` keeps this up to date.
    public var visible: Range<Int> {
        get { range.withLock { $0 } }
        set { range.withLock { $0 = newValue } }
    }

    /// Minus the distance from the visible positions.
    public func worth(of image: CachedImageUsage) -> Double {
        guard let position = image.position.map(Double.init) else { return -.infinity }
        let visible: Range<Int> = visible
        return min(position - Double(visible.lowerBound), Double(visible.upperBound) - 1 - position, 0)
    }
}
