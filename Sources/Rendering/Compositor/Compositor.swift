/// A finished frame. Its pixels are never written again while anyone holds the bitmap.
package struct Frame: Sendable {
    package let bitmap: Bitmap
    /// Disjoint rectangles, outside which it is the same as the frame before.
    package let damage: [IntRect]
    package let record: FrameRecord
    /// Only while profiling.
    package let inspection: Inspection?
}

/// Takes commits, and gives frames: animate, find the damage, plan, draw. One thread uses it at a time.
package final class Compositor {
    private let tree: SceneTree = SceneTree()
    private let cache: RenderCache
    private var planner: Planner
    private var buffers: FrameBuffers = FrameBuffers()
    private let oldLooks: OldLookMemory = OldLookMemory()
    /// Set while the back end alone has the latest frame.
    private var lacksPixels: Bool = false

    /// A change of size that cannot be met is reported by the next frame.
    package var settings: RenderSettings
    package var probe: Probe? {
        didSet { planner.damage.add(settings.frame) }
    }

    /// A new one starts with a whole frame.
    package var backend: any Backend {
        get { cache.backend }
        set { cache.whileRendering { adopt(newValue) } }
    }

    package init(settings: RenderSettings, backend: any Backend = CPUBackend()) throws(RenderError) {
        try settings.validate()
        self.settings = settings
        cache = RenderCache(byteLimit: settings.cacheByteLimit, backend: backend)
        planner = Planner(settings: settings, cache: cache)
        planner.damage.add(settings.frame)
    }

    /// - Returns: False if the `StopCondition` cut short a picture that a transition needs. The commit is then untouched,
    ///   and must be applied again before any other.
    @discardableResult package func apply(_ commit: Commit) -> Bool {
        let transitions: [(id: LayerID, running: RunningTransition?)] = beginTransitions(of: commit)
        if transitions.contains(where: { $0.running != nil }), StopCondition.isMet { return false }
        tree.apply(commit)
        for (id, running) in transitions {
            guard let node = tree.node(id) else { continue }
            node.pointee.requireExtras().pointee.transition = running
            node.pointee.requireExtras().pointee.endedTransition = nil
            tree.listIfTimeVarying(node)
            tree.invalidate(node, .appearance)
        }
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

    private func makeFrame(at time: Double, needsPixels: Bool) throws(RenderError) -> Frame {
        try cache.whileRendering { () throws(RenderError) -> Frame in
            var stopwatch: Stopwatch = Stopwatch()
            let (sampled, refreshed) = try advance(to: time, findsScroll: canScroll)
            let animationTime: Double = stopwatch.lap()
            if !settings.optimizes || needsPixels && lacksPixels { planner.damage.add(settings.frame) }
            probe?.widen(&planner.damage)
            var record: FrameRecord = FrameRecord()
            var tiles: [IntRect] = []
            while !planner.damage.isEmpty {
                do throws(RenderError) {
                    (record, tiles) = try redraw(fillsBitmap: needsPixels || !backend.keepsFrame)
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
            record.cache = cache.counts
            record.layersInTree = tree.count
            record.layersSampled = sampled
            record.layersRefreshed = refreshed
            let inspection: Inspection? = probe?.finish(record, of: tree, with: planner)
            return Frame(bitmap: bitmap, damage: tiles, record: record, inspection: inspection)
        }
    }

    /// When the picture may next change without a commit: `time` itself if it is moving now, and nil if it never will.
    package func nextChange(after time: Double) -> Double? {
        let isStale: Bool = settings != planner.settings || !planner.damage.isEmpty || probe?.leftPassingTint == true
        return isStale ? time : tree.nextChange(after: time)
    }

    /// Whether the last frame is whole, in memory, and holds nothing but the scene.
    private var canScroll: Bool {
        settings.optimizes && backend is CPUBackend && probe?.overlay == nil && settings == planner.settings
            && planner.damage.isEmpty
    }

    /// Brings the scene to `time`, and adds what that changes to the damage.
    private func advance(to time: Double, findsScroll: Bool = false) throws(RenderError) -> (
        sampled: Int, refreshed: Int
    ) {
        if settings != planner.settings { try adoptSettings() }
        let sampled: Int = try tree.animate(
            to: time, copyLimit: settings.replicatedLayerLimit, particleLimit: settings.particleLimit)
        let (refreshed, scroll) = tree.refresh(settings, findsScroll: findsScroll, into: &planner.damage)
        planner.scroll = scroll
        // Particles and extents may be half done.
        if StopCondition.isMet {
            endFrame(isDrawn: false)
            throw .stopped
        }
        cache.changingEpoch = refreshed > 0 ? tree.epoch : nil
        return (sampled, refreshed)
    }

    private func adopt(_ backend: any Backend) {
        cache.backend = backend
        planner.damage.add(settings.frame)
    }

    private func adoptSettings() throws(RenderError) {
        try settings.validate()
        if settings.frame != planner.settings.frame { buffers = FrameBuffers() }
        cache.byteLimit = settings.cacheByteLimit
        planner = Planner(settings: settings, cache: cache)
        planner.damage.add(settings.frame)
    }

    private func redraw(fillsBitmap: Bool) throws(RenderError) -> (
        FrameRecord, tiles: [IntRect]
    ) {
        var stopwatch: Stopwatch = Stopwatch()
        var isDrawn: Bool = false
        defer { endFrame(isDrawn: isDrawn) }
        let tiles: [IntRect] =
            if let probe { try probe.planFrame(of: tree, with: planner) } else { try planner.planFrame(of: tree) }
        var record: FrameRecord = planner.record
        record.planningTime = stopwatch.lap() - (probe?.overhead ?? 0)
        guard let bitmap = buffers.next(damage: planner.damage, tiles: tiles, scroll: planner.scroll) else {
            throw .impossibleSize(width: settings.width, height: settings.height)
        }
        let target: Surface = fillsBitmap ? bitmap.surface : bitmap.surface.cropped(to: .empty)
        guard
            let painted = try backend.draw(
                planner.plan, on: target, tiles: tiles, settings: settings)
        else { throw .stopped }
        record.drawingTime = stopwatch.lap()
        record.paintedPixels = painted
        isDrawn = true
        record.drawItems = planner.plan.items.count
        record.damagedPixels = tiles.reduce(0) { $0 + $1.area }
        record.scrolledPixels = planner.scroll?.target.area ?? 0
        planner.damage.removeAll()
        lacksPixels = !fillsBitmap
        return (record, planner.scroll?.changes(with: tiles) ?? tiles)
    }

    private func endFrame(isDrawn: Bool) {
        // A backing store can be drawn in again only once the plan has let go of it.
        planner.plan.removeAll()
        if let scroll = planner.scroll.take(), !isDrawn { planner.damage.add(scroll.area) }
        if isDrawn { cache.finishFrame() } else { cache.abandonFrame() }
    }

    /// Nil stands for a transition that is removed.
    private func beginTransitions(of commit: Commit) -> [(id: LayerID, running: RunningTransition?)] {
        let changes: [(id: LayerID, transition: Transition)] = commit.updates.indices.compactMap { index in
            commit.updates[index].transition.map { (commit.updates[index].id, $0) }
        }
        guard changes.contains(where: { $0.transition != .finished }) else { return changes.map { ($0.id, nil) } }
        let removed: Set<LayerID> = Set(commit.removed)
        return cache.whileRendering {
            let isCurrent: Bool = (try? advance(to: commit.time)) != nil
            var mayFreeLooks: Bool = true
            return changes.map { id, transition in
                guard transition != .finished else { return (id, nil) }
                let node: NodeRef? = isCurrent && !removed.contains(id) && !StopCondition.isMet ? tree.node(id) : nil
                return (id, begin(transition, from: node, mayFreeLooks: &mayFreeLooks))
            }
        }
    }

    /// Draws how `node` looks just before the commit that starts a transition. Without that, the new look fades in alone.
    ///
    /// - Parameter mayFreeLooks: Whether those of ended transitions have yet to be given up for lack of room.
    private func begin(_ transition: Transition, from node: NodeRef?, mayFreeLooks: inout Bool) -> RunningTransition {
        guard let node, !node.lineage.contains(where: { $0.pointee.state.contains(.template) }) else {
            return RunningTransition(transition: transition, oldBox: .null)
        }
        let limit: Int = settings.offscreenByteLimit
        let running: RunningTransition = planner.planOldLook(of: node, for: transition)
        running.count(in: oldLooks)
        if oldLooks.byteCount > limit, exchange(&mayFreeLooks, with: false) {
            for other in tree.timeVarying {
                other.pointee.extras?.pointee.endedTransition?.giveUpOldLook(byteLimit: limit)
            }
        }
        if oldLooks.byteCount > limit { running.giveUpOldLook(byteLimit: limit) }
        let target: Surface? = running.oldLook?.surface
        if let target {
            _ = try? backend.draw(planner.plan, on: target, tiles: [], settings: settings)
        }
        endFrame(isDrawn: target != nil)
        return running
    }
}
