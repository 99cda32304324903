/// Supplies plans with images, memory and a cache, and has a back end carry them out.
///
/// Only the rendering thread uses it, inside `whileRendering`. A request for memory from another thread waits its turn.
final class FrameDrawer: MemoryReleasing, @unchecked Sendable {
    private(set) var backend: any Backend
    let cache: RenderCache
    private var images: ReadyImages
    private let offscreens: OffscreenPool = OffscreenPool()
    /// The last plan's lists, emptied.
    private var spareLists: Plan = Plan()
    private let lock: NSLock = NSLock()

    init(backend: any Backend, cacheByteLimit: Int) {
        self.backend = backend
        cache = RenderCache(byteLimit: cacheByteLimit)
        images = ReadyImages(for: backend)
        MemoryPressure.register(self)
    }

    func whileRendering<Result, Failure>(_ body: () throws(Failure) -> Result) throws(Failure) -> Result {
        lock.lock()
        defer { lock.unlock() }
        return try body()
    }

    func releaseMemory() { lock.withLock { cache.removeAll() } }

    /// Only the back end that drew a picture can be relied on to have it, so all are forgotten.
    func adopt(_ newBackend: any Backend) {
        backend = newBackend
        cache.removeAll()
        images = ReadyImages(for: newBackend)
        offscreens.releaseMemory()
    }

    /// Has `plan` fill a builder, and again for as long as that asks for images. The result must be retired.
    func draft(_ request: FrameRequest, by plan: (PlanBuilder) -> Void) -> PlanBuilder {
        while true {
            let builder: PlanBuilder = PlanBuilder(
                FrameContext(request, cache: cache.reader, images: images), lists: exchange(&spareLists, with: Plan()))
            plan(builder)
            guard !builder.needs.images.isEmpty else { return builder }
            guard !StopCondition.isMet else {
                builder.budget.failure = .stopped
                return builder
            }
            for (image, mayStandIn) in builder.needs.images where !StopCondition.isMet {
                images.prepare(image, mayStandIn: mayStandIn, for: backend)
            }
            _ = recycle(builder, isDrawn: false)
        }
    }

    /// Throws the plan's failure, if it has one, and otherwise gives its passes their memory.
    func provide(for draft: PlanBuilder) throws(RenderError) {
        if let failure = draft.budget.failure { throw failure }
        try offscreens.provide(for: draft.plan, settings: draft.context.settings.drawing)
    }

    /// - Returns: How many pixels were painted.
    func draw(_ draft: PlanBuilder, on target: Surface, tiles: [IntRect]) throws(RenderError) -> Int {
        guard
            let painted = try backend.draw(
                draft.plan, on: target, tiles: tiles, settings: draft.context.settings.drawing)
        else { throw .stopped }
        return painted
    }

    /// Lets go of all that the plan holds, so that a backing store can be drawn in again.
    @discardableResult func retire(_ draft: PlanBuilder, isDrawn: Bool) -> CacheCounts {
        var counts: CacheCounts = draft.cache.counts
        counts.evictions = recycle(draft, isDrawn: isDrawn)
        counts.bytes = cache.byteCount
        offscreens.finishFrame(isDrawn: isDrawn)
        images.finishFrame()
        return counts
    }

    private func recycle(_ draft: PlanBuilder, isDrawn: Bool) -> Int {
        spareLists = exchange(&draft.plan, with: Plan())
        spareLists.removeAll()
        return cache.adopt(draft.cache, isDrawn: isDrawn)
    }
}
