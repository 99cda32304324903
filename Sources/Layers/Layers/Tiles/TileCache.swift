import Synchronization

/// The tiles of one layer that have been drawn, and those that are being drawn.
final class TileCache {
    struct Tile {
        let image: CGImage
        let area: Box
        /// It shows what has since been invalidated, and serves only until it is replaced.
        var isStale: Bool = false
        var lastUse: Int

        var byteCount: Int { image.width * image.height * 4 }
    }

    /// The drawing of one tile. A tiled layer's drawing code is called on other threads by contract.
    private final class Job: @unchecked Sendable {
        let key: TileGrid.Key
        let grid: TileGrid
        let layer: CALayer
        let isCancelled: Atomic<Bool> = Atomic(false)
        var image: CGImage?

        init(_ key: TileGrid.Key, _ grid: TileGrid, _ layer: CALayer) {
            self.key = key
            self.grid = grid
            self.layer = layer
        }

        func run() { image = grid.draw(key, with: layer) }
    }

    private(set) var grid: TileGrid?
    private(set) var tiles: [TileGrid.Key: Tile] = [:]
    private var jobs: [TileGrid.Key: Job] = [:]
    private var wanted: [TileGrid.Key] = []
    private var useCount: Int = 0

    var byteCount: Int { tiles.values.reduce(0) { $0 + $1.byteCount } }

    /// Says which tiles are in view. The drawing of others is cancelled if it has not begun.
    func want(_ keys: [TileGrid.Key], of newGrid: TileGrid) {
        if var old = exchange(&grid, with: newGrid), old != newGrid {
            cancelJobs { $0.grid.area(of: $0.key) != newGrid.area(of: $0.key) }
            old.bounds = newGrid.bounds
            if old != newGrid { cancelAll() }
            tiles = tiles.filter { old == newGrid && $1.area == newGrid.area(of: $0) }
        }
        wanted = keys
        useCount += 1
        for key in keys { tiles[key]?.lastUse = useCount }
        let inView: Set<TileGrid.Key> = Set(keys)
        cancelJobs { !inView.contains($0.key) }
    }

    func invalidate(where isAffected: (Box) -> Bool) {
        for (key, tile) in tiles where isAffected(tile.area) { tiles[key]?.isStale = true }
        cancelJobs { isAffected($0.grid.area(of: $0.key)) }
    }

    func cancelAll() { cancelJobs { _ in true } }

    /// - Parameter lock: The caller holds it, and the drawing code may need it.
    func drawMissingNow(with layer: CALayer, lending lock: StageLock, until stop: StopCondition?) {
        cancelAll()
        let missing: [Job] = makeJobs(for: layer)
        WorkerPool.shared.parallel(count: missing.count, threads: WorkerPool.shared.width) { index in
            if stop?.isMet != true { lock.asGuest(missing[index].run) }
        }
        missing.forEach(finish)
    }

    func drawMissingLater(with layer: CALayer, reportingTo callbacks: CallbackQueue) {
        for job in makeJobs(for: layer) {
            // Only the callback, which runs where layers may be used, touches the cache.
            nonisolated(unsafe) let cache: TileCache = self
            WorkerPool.shared.async {
                guard !job.isCancelled.load(ordering: .relaxed) else { return }
                job.run()
                CallbackQueue.post(to: callbacks) { job.layer.exclusively { _ in cache.finish(job) } }
            }
        }
    }

    /// What can stand in for a tile: the nearest coarser one that covers it, or else finer ones within it.
    func standIns(for key: TileGrid.Key) -> [Tile] {
        let coarser: TileGrid.Key? = sequence(first: key.coarser) {
            $0.level > TileGrid.levels.lowerBound ? $0.coarser : nil
        }
        .first { tiles[$0] != nil }
        return (coarser.map { [$0] } ?? key.finer).compactMap { key in
            tiles[key]?.lastUse = useCount
            return tiles[key]
        }
    }

    /// Drops the tiles that have been out of view longest.
    func evict(toFit limit: Int) {
        var excess: Int = byteCount - max(limit, 0)
        guard excess > 0 else { return }
        let inView: Set<TileGrid.Key> = Set(wanted)
        for (key, tile) in tiles.sorted(by: { $0.value.lastUse < $1.value.lastUse })
        where excess > 0 && !inView.contains(key) {
            tiles[key] = nil
            excess -= tile.byteCount
        }
    }

    private func makeJobs(for layer: CALayer) -> [Job] {
        guard let grid else { return [] }
        let new: [Job] = wanted.filter { jobs[$0] == nil && tiles[$0]?.isStale ?? true }.map { Job($0, grid, layer) }
        for job in new { jobs[job.key] = job }
        return new
    }

    private func finish(_ job: Job) {
        guard jobs[job.key] === job else { return }
        jobs[job.key] = nil
        tiles[job.key] = job.image.map { Tile(image: $0, area: job.grid.area(of: job.key), lastUse: useCount) }
    }

    private func cancelJobs(where shouldCancel: (Job) -> Bool) {
        for (key, job) in jobs where shouldCancel(job) {
            job.isCancelled.store(true, ordering: .relaxed)
            jobs[key] = nil
        }
    }
}
