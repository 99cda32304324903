/// Loads the images that a scrolling list is about to show, further ahead the faster it moves.
///
/// Use it from one thread. Its requests have low priority, merge with the list's own, and are cancelled when they are
/// no longer ahead.
public final class ImagePrefetcher {
    /// The number of items in the list.
    public var itemCount: Int
    /// How many seconds of travel to load ahead.
    public var lookahead: Double = 1
    /// The fewest and the most items to load ahead. At rest, the fewest are loaded on both sides.
    public var depth: ClosedRange<Int> = 4...48
    private let pipeline: ImagePipeline
    private let request: (Int) -> ImageRequest?
    private var running: [Int: Prefetch] = [:]

    /// A finished task would keep its image after the cache had let it go.
    private struct Prefetch {
        weak var task: ImageTask?
    }

    /// `request` gives the request that the list itself will make for an index, or nil if it has no image.
    public init(pipeline: ImagePipeline = .shared, itemCount: Int, request: @escaping (Int) -> ImageRequest?) {
        self.pipeline = pipeline
        self.itemCount = itemCount
        self.request = request
    }

    deinit { cancelAll() }

    /// Call whenever the list moves, with its speed in items a second: negative towards the start.
    /// Returns the indices that are now wanted, nearest first.
    @discardableResult public func update(visible: Range<Int>, velocity: Double) -> [Int] {
        (pipeline.memoryCache.policy as? FarthestFromVisible)?.visible = visible
        let wanted: [Int] = indices(beyond: visible, velocity: velocity)
        // What has come into view is left running, for the list's own request to join.
        for (index, prefetch) in running where !wanted.contains(index) && !visible.contains(index) {
            prefetch.task?.cancel()
            running[index] = nil
        }
        for index in wanted where running[index] == nil {
            guard var request = request(index) else { continue }
            request.priority = min(request.priority, .low)
            request.position = request.position ?? index
            running[index] = Prefetch(task: pipeline.load(request))
        }
        return wanted
    }

    /// Stops every prefetch. Call it when the list's items change.
    public func cancelAll() {
        for prefetch in running.values { prefetch.task?.cancel() }
        running = [:]
    }

    private func indices(beyond visible: Range<Int>, velocity: Double) -> [Int] {
        let travel: Double = abs(velocity) * lookahead
        let wanted: Int = travel > 0 ? Int(min(travel, 1e6).rounded(.up)) : 0
        let count: Int = max(min(max(wanted, depth.lowerBound), depth.upperBound, itemCount), 0)
        var indices: [Int] = []
        for distance in 0..<count {
            if !(velocity < 0) { indices.append(visible.upperBound &+ distance) }
            if !(velocity > 0) { indices.append(visible.lowerBound &- 1 &- distance) }
        }
        return indices.filter { $0 >= 0 && $0 < itemCount }
    }
}
