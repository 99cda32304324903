import Synchronization

/// Draws plans with the vector kernels, a tile at a time, on as many threads as it is allowed.
///
/// A tile is the damaged part of a band of rows, low enough to stay in the cache while everything on it is drawn.
package final class CPUBackend: Backend {
    /// Work of fewer pixels than this is done before another thread could wake.
    private static let leastSharedArea: Int = 1 << 16

    private var bins: BandBins = BandBins()

    package init() {}

    package func draw(
        _ plan: Plan, on target: Surface, tiles: [IntRect], settings: RenderSettings,
        shouldStop: (@Sendable () -> Bool)?
    ) -> Int? {
        let job: DrawJob = DrawJob(plan: plan, settings: settings, shouldStop: shouldStop)
        for pass in plan.passes where !job.hasStopped { run(pass, job) }
        draw(plan.items, on: target, tiles: tiles, job)
        return job.hasStopped ? nil : job.paintedPixels.load(ordering: .relaxed)
    }

    private func run(_ pass: Pass, _ job: DrawJob) {
        let target: Surface = pass.target.surface
        switch pass.work {
        case .draw(let items):
            draw(items, on: target, tiles: target.bounds.strips(height: 1 << target.bounds.bandShift), job)
        case .colorMatrix(let source, let matrix):
            let source: Surface = source.surface
            share(target.bounds.strips(height: 1 << target.bounds.bandShift), job) { strip, painter in
                target.cropped(to: strip).copy(from: source)
                painter.filtering.colorMatrix(target.cropped(to: strip), matrix)
            }
        case .blur(let source, let sigma, let keepsEdges, let asSilhouette):
            let (source, blur) = (source.surface, GaussianBlur(sigma: sigma))
            // Each strip also reads the blur's reach above and below, so strips are kept several times as high.
            let count: Int = max(1, min(target.bounds.height / max(6 * blur.reach, 128), 64))
            share(target.bounds.strips(height: (target.bounds.height + count - 1) / count), job) { strip, painter in
                blur.apply(to: source, into: target.cropped(to: strip), keepsEdges: keepsEdges, using: painter)
                if asSilhouette { painter.filtering.spreadAlpha(target.cropped(to: strip)) }
            }
        }
    }

    private func draw(_ items: [DrawItem], on target: Surface, tiles: [IntRect], _ job: DrawJob) {
        guard !tiles.isEmpty else { return }
        // A lone tile may cross bands, and is a band of its own.
        bins.sort(items, into: tiles.count == 1 ? tiles[0] : target.bounds, isOneBand: tiles.count == 1)
        let bins: BandBins = bins
        let isHeavy: Bool = items.count + job.plan.sprites.count > 256
        share(isHeavy ? tiles.tapering(for: job.settings.threadCount) : tiles, isHeavy: isHeavy, job) { tile, painter in
            var renderer: TileRenderer = TileRenderer(
                plan: job.plan, painter: painter, target: target.cropped(to: tile))
            renderer.draw(items, listed: bins.items(inBandAt: tile.minY), skipsHidden: job.settings.optimizes)
            job.paintedPixels.add(renderer.paintedPixels, ordering: .relaxed)
        }
    }

    private func share(
        _ tiles: [IntRect], isHeavy: Bool = false, _ job: DrawJob, _ body: @Sendable (IntRect, Painter) -> Void
    ) {
        let isWorthSharing: Bool = isHeavy || tiles.reduce(0) { $0 + $1.area } >= Self.leastSharedArea
        WorkerPool.shared.parallel(count: tiles.count, threads: isWorthSharing ? job.settings.threadCount : 1) {
            index in
            if job.shouldStop?() == true { job.stopped.store(true, ordering: .relaxed) }
            if !job.hasStopped { Painter.lend { body(tiles[index], $0) } }
        }
    }
}

/// What the threads that draw one frame share. The plan is only read.
private final class DrawJob: @unchecked Sendable {
    let plan: Plan
    let settings: RenderSettings
    let shouldStop: (@Sendable () -> Bool)?
    let paintedPixels: Atomic<Int> = Atomic(0)
    let stopped: Atomic<Bool> = Atomic(false)

    init(plan: Plan, settings: RenderSettings, shouldStop: (@Sendable () -> Bool)?) {
        (self.plan, self.settings, self.shouldStop) = (plan, settings, shouldStop)
    }

    var hasStopped: Bool { stopped.load(ordering: .relaxed) }
}

/// For each band, the items that touch it, in order.
private struct BandBins: Sendable {
    private var indices: [Int32] = []
    /// Where each band's run of `indices` ends.
    private var ends: [Int] = []
    private var top: Int = 0
    private var bandShift: Int = 0

    mutating func sort(_ items: [DrawItem], into area: IntRect, isOneBand: Bool) {
        let shift: Int = isOneBand ? 32 : area.bandShift
        (top, bandShift) = (area.minY, shift)
        @inline(__always) func forEachBand(of item: Int, _ body: (Int) -> Void) {
            let part: IntRect = items[item].bounds.intersection(area)
            guard !part.isEmpty else { return }
            for band in (part.minY - area.minY) >> shift...(part.maxY - 1 - area.minY) >> shift { body(band) }
        }
        var places: [Int] = Array(repeating: 0, count: (area.height - 1) >> shift + 2)
        for item in items.indices { forEachBand(of: item) { places[$0 + 1] += 1 } }
        for band in 1..<places.count { places[band] += places[band - 1] }
        indices += repeatElement(0, count: max(0, places[places.count - 1] - indices.count))
        indices.withUnsafeMutableBufferPointer { indices in
            for item in items.indices {
                forEachBand(of: item) { band in
                    indices[places[band]] = Int32(truncatingIfNeeded: item)
                    places[band] += 1
                }
            }
        }
        ends = places
    }

    func items(inBandAt y: Int) -> ArraySlice<Int32> {
        let band: Int = (y - top) >> bandShift
        return indices[(band == 0 ? 0 : ends[band - 1])..<ends[band]]
    }
}

extension [IntRect] {
    /// With the last tiles cut lower and lower, so that the threads finish together.
    fileprivate func tapering(for threads: Int) -> [IntRect] {
        guard threads > 1 else { return self }
        return [32, 16].reduce(self) { tiles, height in
            tiles.dropLast(threads) + tiles.suffix(threads).flatMap { $0.strips(height: height) }
        }
    }
}

extension IntRect {
    fileprivate func strips(height: Int) -> [IntRect] {
        stride(from: minY, to: maxY, by: height).map {
            IntRect(minX: minX, minY: $0, maxX: maxX, maxY: min($0 + height, maxY))
        }
    }
}
