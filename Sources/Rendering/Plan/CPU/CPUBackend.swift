import Synchronization

/// Draws plans with the vector kernels, a tile at a time, on as many threads as it is allowed.
///
/// A tile is the damaged part of a band of rows, low enough to stay in the cache while everything on it is drawn.
package final class CPUBackend: Backend {
    /// Work of fewer pixels than this is done before another thread could wake.
    private static let leastSharedArea: Int = 1 << 16

    /// Calls its argument with a painter that no other thread is using.
    package typealias PainterLender = @Sendable ((Painter) -> Void) -> Void

    private let lendPainter: PainterLender
    private var bins: BandBins = BandBins()

    package init(lendingPainters lendPainter: @escaping PainterLender = { Painter.lend($0) }) {
        self.lendPainter = lendPainter
    }

    package var abilities: BackendAbilities { .drawsInPlace }

    package func draw(
        _ plan: Plan, on target: Surface, tiles: [IntRect], settings: DrawSettings
    ) throws(RenderError) -> Int? {
        let job: DrawJob = DrawJob(plan: plan, settings: settings)
        for pass in plan.passes where !job.hasEnded { run(pass, job) }
        draw(plan.items, on: target, tiles: tiles, job)
        if job.lacksMemory.load(ordering: .relaxed) { throw .workTooLarge(settings) }
        return job.hasEnded ? nil : job.paintedPixels.load(ordering: .relaxed)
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
        case .sharpen(let source, let mask):
            let source: Surface = source.surface
            share(target.bounds.strips(for: mask.blur), job) { strip, painter in
                mask.apply(to: source, into: target.cropped(to: strip), using: painter)
            }
        case .resample(let image, let filter):
            if !filter.apply(to: image, into: target) { job.lacksMemory.store(true, ordering: .relaxed) }
        case .blur(let source, let sigma, let keepsEdges, let asSilhouette):
            let source: Surface = source.surface
            let blur: GaussianBlur = GaussianBlur(sigma: sigma, isFine: pass.isFine)
            share(target.bounds.strips(for: blur), job) { strip, painter in
                blur.apply(to: source, into: target.cropped(to: strip), keepsEdges: keepsEdges, using: painter)
                if asSilhouette { painter.filtering.spreadAlpha(target.cropped(to: strip)) }
            }
        }
    }

    private func draw(_ items: [DrawItem], on target: Surface, tiles: [IntRect], _ job: DrawJob) {
        guard !tiles.isEmpty, !job.hasEnded else { return }
        // A lone tile may cross bands, and is a band of its own.
        let area: IntRect = tiles.count == 1 ? tiles[0] : target.bounds
        guard bins.sort(items, into: area, isOneBand: tiles.count == 1, byteLimit: job.settings.workingByteLimit) else {
            return job.lacksMemory.store(true, ordering: .relaxed)
        }
        let bins: BandBins = bins
        let isHeavy: Bool = items.count + job.plan.sprites.count > 256
        share(isHeavy ? tiles.tapering(for: job.settings.threadCount) : tiles, isHeavy: isHeavy, job) { tile, painter in
            var renderer: TileRenderer = TileRenderer(
                plan: job.plan, painter: painter, target: target.cropped(to: tile), scratchLimit: job.scratchLimit)
            renderer.draw(items, listed: bins.items(inBandAt: tile.minY), skipsHidden: job.settings.optimizes)
            if renderer.lacksMemory { job.lacksMemory.store(true, ordering: .relaxed) }
            job.paintedPixels.add(renderer.paintedPixels, ordering: .relaxed)
        }
    }

    private func share(
        _ tiles: [IntRect], isHeavy: Bool = false, _ job: DrawJob, _ body: @Sendable (IntRect, Painter) -> Void
    ) {
        let isWorthSharing: Bool = isHeavy || tiles.reduce(0) { $0 + $1.area } >= Self.leastSharedArea
        WorkerPool.shared.parallel(count: tiles.count, threads: isWorthSharing ? job.settings.threadCount : 1) {
            [lendPainter] index in
            if !job.hasEnded { lendPainter { body(tiles[index], $0) } }
        }
    }
}

/// What the threads that draw one frame share. The plan is only read.
private final class DrawJob: @unchecked Sendable {
    let plan: Plan
    let settings: DrawSettings
    let paintedPixels: Atomic<Int> = Atomic(0)
    let lacksMemory: Atomic<Bool> = Atomic(false)

    init(plan: Plan, settings: DrawSettings) {
        self.plan = plan
        self.settings = settings
    }

    /// Whether the rest of the frame is not to be drawn.
    var hasEnded: Bool { lacksMemory.load(ordering: .relaxed) || StopCondition.isMet }

    /// Each thread's share of the working memory, in pixels, and at least enough for groups nested a few dozen deep.
    var scratchLimit: Int {
        let threadCount: Int = max(1, min(settings.threadCount, WorkerPool.shared.width + 1))
        return max(settings.workingByteLimit / threadCount, 32 << 20) / MemoryLayout<Pixel>.stride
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
    /// Each strip also reads the blur's reach above and below, so strips are kept several times as high.
    fileprivate func strips(for blur: GaussianBlur) -> [IntRect] {
        let count: Int = max(1, min(height / max(6 * blur.reach, 128), 64))
        return strips(height: (height + count - 1) / count)
    }

    fileprivate func strips(height: Int) -> [IntRect] {
        stride(from: minY, to: maxY, by: height).map {
            IntRect(minX: minX, minY: $0, maxX: maxX, maxY: min($0 + height, maxY))
        }
    }
}
