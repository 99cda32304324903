/// Gives every node its presentation values for one time, ancestors first, and invalidates those that change.
///
/// Nodes below a hidden one keep their old values until it shows, and so do properties that are holding theirs.
struct Animator {
    private let store: SceneStore
    private let copier: ReplicatorCopier
    private let sharing: WorkSharing
    private var sampler: NodeSampler
    private var births: BirthBudget
    private var poll: StopPoll = StopPoll()
    private var hasUnlisted: Bool = false
    /// Nodes that wait for their ancestors, innermost first.
    private var waiting: [NodeRef] = []

    /// - Parameter needsUnseen: Whether a hidden layer may be drawn, as the old look of a transition.
    init(_ store: SceneStore, clock: SceneClock, time: Double, settings: RenderSettings, needsUnseen: Bool) {
        clock.forgetTimes()
        self.store = store
        copier = ReplicatorCopier(store: store, limit: settings.replicatedLayerLimit)
        sharing = WorkSharing(settings)
        sampler = NodeSampler(at: time, stamp: clock.timeStamp, optimizes: settings.optimizes, needsUnseen: needsUnseen)
        births = BirthBudget(settings.particleLimit)
    }

    /// - Parameter expectedCount: How many nodes are likely to be sampled.
    /// - Returns: How many were.
    mutating func animate(expecting expectedCount: Int) throws(RenderError) -> Int {
        let store: SceneStore = store
        defer {
            if hasUnlisted { store.timeVarying.removeAll { !$0.state.contains(.listed) } }
            store.clearGraveyard()
        }
        var index: Int = 0
        if sharing.isShared(expectedCount) {
            index = store.timeVarying.count
            try animateSideBySide(store.timeVarying)
        }
        // The list grows on the way, as replicators make their copies.
        while index < store.timeVarying.count {
            try animate(store.timeVarying[index])
            index += 1
        }
        return sampler.sampledCount
    }

    /// Nothing waits for a leaf, so leaves are shared out: first those that wait for nothing, and later the others.
    private mutating func animateSideBySide(_ nodes: [NodeRef]) throws(RenderError) {
        var leaves: [NodeRef] = []
        for node in try animateReadyLeaves(among: nodes) {
            if node.isLeaf { leaves.append(node) } else { try animate(node) }
        }
        if sharing.isShared(leaves.count) { leaves = try animateReadyLeaves(among: leaves) }
        for node in leaves { try animate(node) }
    }

    /// - Returns: The other nodes, in order.
    private mutating func animateReadyLeaves(among nodes: [NodeRef]) throws(RenderError) -> [NodeRef] {
        let runs: [LeafRun] = sharing.map(nodes.indices) { [sampler, stamp = store.shapeStamp] places in
            LeafRun(nodes[places], sampler: sampler, shapeStamp: stamp)
        }
        for run in runs {
            sampler.sampledCount += run.sampledCount
            for (parent, children) in run.queued { store.enqueue(children, under: parent) }
        }
        if StopCondition.isMet { throw .stopped }
        return runs.flatMap(\.others)
    }

    @inline(__always) private mutating func animate(_ node: NodeRef) throws(RenderError) {
        if poll.shouldStop() { throw .stopped }
        guard !node.state.contains(.dead) else { return }
        try visitAfterAncestors(node)
        if node.values.kind == .replicator { try copier.updateInstances(of: node) }
        guard !node.record.variesWithTime else { return }
        node.state.remove(.listed)
        hasUnlisted = true
    }

    @inline(__always) private mutating func visitAfterAncestors(_ node: NodeRef) throws(RenderError) {
        var next: NodeRef = node
        while !sampler.hasVisited(next) {
            let extras: Owned<NodeExtras> = next.requireExtras()
            extras.value.link.update(for: next, stamp: store.shapeStamp)
            if let ancestor = extras.value.link.ancestor, !sampler.hasVisited(ancestor) {
                waiting.append(next)
                next = ancestor
                continue
            }
            let emits: Bool = next.values.kind == .emitter && sampler.samples(next, extras)
            if emits { births.allow(next) }
            let changes: Invalidation = sampler.visit(next, extras)
            if !changes.isEmpty { store.invalidate(next, changes) }
            if emits { try births.count(next) }
            guard let descendant = waiting.popLast() else { return }
            next = descendant
        }
    }
}

extension Node {
    /// Whether the node must be looked at for every new time. Replicators are, to keep their copies current.
    var variesWithTime: Bool {
        traits.contains(.timing) || values.kind == .emitter || values.kind == .replicator
            || extras?.value.model != nil || extras?.value.transition != nil
            || extras?.value.endedTransition != nil
    }
}
