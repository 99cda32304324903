/// Takes commits, and gives frames: animate, find the damage, plan, draw. One thread uses it at a time.
package final class Compositor {
    private let store: SceneStore = SceneStore()
    private let clock: SceneClock = SceneClock()
    private let applier: CommitApplier
    private let transitions: TransitionStarter
    private let damageFinder: DamageFinder = DamageFinder()
    private let drawer: FrameDrawer
    private var request: FrameRequest
    private var buffers: FrameBuffers = FrameBuffers()
    /// For the last frame, which tells whether the next is worth several threads.
    private var sampledCount: Int = 0
    /// Set while the back end alone has the latest frame.
    private var lacksPixels: Bool = false
    #if ACETATE_CHECKS
    private var invariants: SceneInvariants = SceneInvariants()
    #endif

    /// A change of size that cannot be met is reported by the next frame.
    package var settings: RenderSettings
    package var probe: Probe? {
        didSet { request.damageAll() }
    }

    /// A new one starts with a whole frame.
    package var backend: any Backend {
        get { drawer.backend }
        set { drawer.whileRendering { adopt(newValue) } }
    }

    package init(settings: RenderSettings, backend: any Backend = CPUBackend()) throws(RenderError) {
        try settings.validate()
        self.settings = settings
        request = FrameRequest(settings)
        drawer = FrameDrawer(backend: backend, cacheByteLimit: settings.cacheByteLimit)
        applier = CommitApplier(store, clock: clock)
        transitions = TransitionStarter(store, drawer: drawer)
    }

    /// - Returns: False if the `StopCondition` cut short a picture that a transition needs. The commit is then untouched,
    ///   and must be applied again before any other.
    @discardableResult package func apply(_ commit: Commit) -> Bool {
        let begun: [(id: LayerID, running: RunningTransition?)] = beginTransitions(of: commit)
        if begun.contains(where: { $0.running != nil }), StopCondition.isMet { return false }
        applier.apply(commit)
        transitions.install(begun)
        return true
    }

    /// The frame at `time`. If it throws, the next frame still comes out whole.
    ///
    /// - Parameter needsPixels: If not, a back end that keeps its frames leaves the frame's bitmap out of date.
    package func renderFrame(at time: Double, needsPixels: Bool = true, shouldStop: (@Sendable () -> Bool)? = nil)
        throws(RenderError) -> Frame
    {
        guard let shouldStop else { return try makeFrame(at: time, needsPixels: needsPixels) }
        return try StopCondition(shouldStop: shouldStop).apply { () throws(RenderError) -> Frame in
            try makeFrame(at: time, needsPixels: needsPixels)
        }
    }

    /// Where the layers fall at `time`, without planning or drawing.
    package func survey(at time: Double) throws(RenderError) -> Survey {
        try drawer.whileRendering { () throws(RenderError) -> Survey in
            _ = try advance(to: time)
            return Surveyor.survey(below: store.stage, settings)
        }
    }

    /// When the picture may next change without a commit: `time` itself if it is moving now, and nil if it never will.
    package func nextChange(after time: Double) -> Double? {
        let isStale: Bool = settings != request.settings || !request.damage.isEmpty || probe?.leftPassingTint == true
        return isStale ? time : ChangeForecast(store: store, clock: clock).nextChange(after: time)
    }

    private func makeFrame(at time: Double, needsPixels: Bool) throws(RenderError) -> Frame {
        try drawer.whileRendering { () throws(RenderError) -> Frame in
            var stopwatch: Stopwatch = Stopwatch()
            let (sampled, refreshed) = try advance(to: time, findsScroll: canScroll)
            let animationTime: Double = stopwatch.lap()
            if !settings.optimizes || needsPixels && lacksPixels { request.damageAll() }
            probe?.widen(&request.damage)
            var record: FrameRecord = FrameRecord()
            record.cache.bytes = drawer.cache.byteCount
            var tiles: [IntRect] = []
            while !request.damage.isEmpty {
                do throws(RenderError) {
                    (record, tiles) = try redraw(fillsBitmap: needsPixels || !backend.abilities.contains(.keepsFrame))
                } catch {
                    guard case .backendFailed(let reason) = error, let next = backend.successor(after: reason) else {
                        throw error
                    }
                    adopt(next)
                }
            }
            guard let bitmap = buffers.latest else {
                throw .impossibleSize(width: settings.width, height: settings.height)
            }
            record.animationTime = animationTime
            record.layersInTree = store.count
            record.layersSampled = sampled
            record.layersRefreshed = refreshed
            let inspection: Inspection? = probe?.finish(record, below: store.stage, settings: settings)
            return Frame(bitmap: bitmap, damage: tiles, record: record, inspection: inspection)
        }
    }

    /// Whether the last frame is whole, in memory, and holds nothing but the scene.
    private var canScroll: Bool {
        settings.optimizes && backend.abilities.contains(.drawsInPlace) && probe?.overlay == nil
            && settings == request.settings && request.damage.isEmpty
    }

    /// Brings the scene to `time`, and adds what that changes to the damage.
    private func advance(to time: Double, findsScroll: Bool = false, needsUnseen: Bool = false) throws(RenderError) -> (
        sampled: Int, refreshed: Int
    ) {
        if settings != request.settings { try adoptSettings() }
        applier.catchUp()
        var animator: Animator = Animator(store, clock: clock, time: time, settings: settings, needsUnseen: needsUnseen)
        sampledCount = try animator.animate(expecting: sampledCount)
        let (refreshed, scroll) = damageFinder.refresh(
            below: store.stage, settings, findsScroll: findsScroll, into: &request.damage)
        request.scroll = scroll
        // Particles and extents may be half done.
        if StopCondition.isMet {
            request.giveUpScroll()
            throw .stopped
        }
        #if ACETATE_CHECKS
        invariants.check(store, afterRefreshing: refreshed)
        #endif
        request.changingEpoch = refreshed > 0 ? damageFinder.epoch : nil
        return (sampledCount, refreshed)
    }

    private func adopt(_ backend: any Backend) {
        drawer.adopt(backend)
        request.damageAll()
    }

    private func adoptSettings() throws(RenderError) {
        try settings.validate()
        if settings.frame != request.settings.frame { buffers = FrameBuffers() }
        drawer.cache.byteLimit = settings.cacheByteLimit
        request = FrameRequest(settings)
    }

    private func redraw(fillsBitmap: Bool) throws(RenderError) -> (FrameRecord, tiles: [IntRect]) {
        var stopwatch: Stopwatch = Stopwatch()
        let (draft, tiles): (PlanBuilder, [IntRect]) = probe?.notingDecodings(planDamage) ?? planDamage()
        var record: FrameRecord = draft.record
        do throws(RenderError) {
            try drawer.provide(for: draft)
            record.planningTime = stopwatch.lap()
            probe?.inspect(&draft.plan, tiles: tiles, record: record, below: store.stage, settings: settings)
            _ = stopwatch.lap()
            guard
                let bitmap = buffers.next(
                    damage: request.damage, tiles: tiles, scroll: request.scroll, isDrawnOn: fillsBitmap)
            else {
                throw .impossibleSize(width: settings.width, height: settings.height)
            }
            let target: Surface = fillsBitmap ? bitmap.surface : bitmap.surface.cropped(to: .empty)
            record.paintedPixels = try drawer.draw(draft, on: target, tiles: tiles)
        } catch {
            drawer.retire(draft, isDrawn: false)
            request.giveUpScroll()
            throw error
        }
        record.drawingTime = stopwatch.lap()
        record.drawItems = draft.plan.items.count
        record.damagedPixels = tiles.reduce(0) { $0 + $1.area }
        record.cache = drawer.retire(draft, isDrawn: true)
        let scroll: Scroll? = request.scroll.take()
        record.scrolledPixels = scroll?.target.area ?? 0
        request.damage.removeAll()
        lacksPixels = !fillsBitmap
        return (record, scroll?.changes(with: tiles) ?? tiles)
    }

    /// Plans the damaged part of the frame, which grows to cover each backdrop that it touches.
    private func planDamage() -> (PlanBuilder, tiles: [IntRect]) {
        while true {
            let tiles: [IntRect] = request.damage.makeTiles()
            let draft: PlanBuilder = drawer.draft(request) { Planner.planFrame(below: store.stage, into: $0) }
            if draft.needs.sources.isEmpty || draft.budget.failure != nil { return (draft, tiles) }
            for source in draft.needs.sources { request.damage.add(source) }
            drawer.retire(draft, isDrawn: false)
        }
    }

    /// Nil stands for a transition that is removed.
    private func beginTransitions(of commit: Commit) -> [(id: LayerID, running: RunningTransition?)] {
        let changes: [(id: LayerID, transition: Transition)] = commit.updates.indices.compactMap { index in
            commit.updates[index].transition.map { (commit.updates[index].id, $0) }
        }
        guard changes.contains(where: { $0.transition != .finished }) else { return changes.map { ($0.id, nil) } }
        return drawer.whileRendering {
            let isCurrent: Bool = (try? advance(to: commit.time, needsUnseen: true)) != nil
            return transitions.begin(changes, of: commit, request, isCurrent: isCurrent)
        }
    }
}
