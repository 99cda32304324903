/// Gives every node its presentation values for one time, and invalidates those that change.
///
/// Nodes below a hidden one keep their old values until it shows, and so do properties that are holding theirs.
struct Animator {
    private let store: SceneStore
    private let clock: SceneClock
    private let copier: ReplicatorCopier
    private let optimizes: Bool
    private let skipsUnseen: Bool
    private var births: BirthBudget
    private var sampledCount: Int = 0
    /// Nodes that wait for their ancestors, innermost first.
    private var waiting: [NodeRef] = []

    /// - Parameter needsUnseen: Whether a hidden layer may be drawn, as the old look of a transition.
    init(_ store: SceneStore, clock: SceneClock, settings: RenderSettings, needsUnseen: Bool) {
        optimizes = settings.optimizes
        skipsUnseen = settings.optimizes && !needsUnseen
        self.store = store
        self.clock = clock
        copier = ReplicatorCopier(store: store, limit: settings.replicatedLayerLimit)
        births = BirthBudget(settings.particleLimit)
    }

    /// - Returns: How many nodes were sampled.
    mutating func animate(to time: Double) throws(RenderError) -> Int {
        let store: SceneStore = store
        defer { store.clearGraveyard() }
        clock.forgetTimes()
        var index: Int = 0
        var kept: Int = 0
        defer { store.timeVarying.removeSubrange(kept..<max(kept, min(index, store.timeVarying.count))) }
        var poll: StopPoll = StopPoll()
        // The list grows on the way, as replicators make their copies.
        while index < store.timeVarying.count {
            if poll.shouldStop() { throw .stopped }
            let node: NodeRef = store.timeVarying[index]
            if !node.state.contains(.dead) {
                try visitAfterAncestors(node, at: time)
                if node.values.kind == .replicator { try copier.updateInstances(of: node) }
            }
            index += 1
            guard node.record.variesWithTime else {
                node.state.remove(.listed)
                continue
            }
            store.timeVarying[kept] = node
            kept += 1
        }
        return sampledCount
    }

    @inline(__always) private mutating func visitAfterAncestors(_ node: NodeRef, at time: Double) throws(RenderError) {
        var next: NodeRef = node
        while next.requireExtras().value.timeStamp != clock.timeStamp {
            let extras: Owned<NodeExtras> = next.requireExtras()
            extras.value.link.update(for: next, stamp: store.shapeStamp)
            if let ancestor = extras.value.link.ancestor, ancestor.extras?.value.timeStamp != clock.timeStamp {
                waiting.append(next)
                next = ancestor
                continue
            }
            try visit(next, extras, at: time)
            guard let descendant = waiting.popLast() else { return }
            next = descendant
        }
    }

    @inline(__always) private mutating func visit(_ node: NodeRef, _ extras: Owned<NodeExtras>, at stageTime: Double)
        throws(RenderError)
    {
        var time: Double? = stageTime
        var isUnseen: Bool = extras.value.link.isCutOff
        if let above = extras.value.link.ancestor?.extras {
            time = above.value.time
            isUnseen = isUnseen || above.value.isUnseen
        }
        if let parentTime = time, node.traits.contains(.timing) {
            time = node.values.details.layerTime(fromParent: parentTime)
        }
        extras.value.time = time
        extras.value.timeStamp = clock.timeStamp
        let kind: LayerKind = node.values.kind
        // A replicator's count is needed for the limit on copies, whether it shows or not.
        if node.state.contains(.listed), !(isUnseen && skipsUnseen) || kind == .replicator {
            if kind == .emitter { births.allow(node) }
            sample(node, extras, at: time)
            if kind == .emitter { try births.count(node) }
        }
        extras.value.isUnseen = isUnseen || !node.isShown
    }

    private mutating func sample(_ node: NodeRef, _ extras: Owned<NodeExtras>, at layerTime: Double?) {
        extras.value.reshaping = .none
        var changes: Invalidation = []
        // Only the layer whose timing it is goes inactive; it takes its sublayers with it.
        let isInactive: Bool = layerTime == nil && node.traits.contains(.timing)
        if isInactive != node.state.contains(.inactive) {
            node.state.formSymmetricDifference(.inactive)
            changes = .placement
        }
        if let layerTime {
            if !optimizes { extras.value.still = StillProperties() }
            if extras.value.model != nil, !extras.value.still.all.contains(layerTime) {
                changes.formUnion(applyAnimations(of: node, extras, at: layerTime))
            }
            if extras.value.emitter != nil, emitParticles(of: node, at: layerTime) { changes.insert(.appearance) }
            if advanceTransition(extras, to: layerTime) { changes.insert(.appearance) }
        }
        guard !changes.isEmpty else { return }
        node.traits =
            changes.contains(.appearance)
            ? NodeTraits(node.values)
            : node.traits.subtracting(.placing).union(.placing(of: node.values))
        store.invalidate(node, changes)
    }

    private mutating func applyAnimations(of node: NodeRef, _ extras: Owned<NodeExtras>, at layerTime: Double)
        -> Invalidation
    {
        guard let model = extras.value.model else { return [] }
        sampledCount += 1
        let old: ShapeMeasures? = node.values.kind == .shape ? ShapeMeasures(node) : nil
        let changes: Invalidation = extras.value.animations.apply(
            to: &node.values, model: model.values, at: layerTime, still: &extras.value.still)
        if let old, changes.contains(.appearance) { extras.value.reshaping = ShapeMeasures(node).reshaping(since: old) }
        return changes
    }

    private func advanceTransition(_ extras: Owned<NodeExtras>, to layerTime: Double) -> Bool {
        guard let running = extras.value.transition ?? extras.value.endedTransition else { return false }
        let progress: Double? = running.transition.progress(at: layerTime)
        let hasEnded: Bool = progress == nil && layerTime >= running.transition.endTime
        extras.value.transition = hasEnded ? nil : running
        extras.value.endedTransition = hasEnded ? running : nil
        return exchange(&running.progress, with: progress) != progress
    }

    /// Whether there is anything new to draw.
    private func emitParticles(of node: NodeRef, at layerTime: Double) -> Bool {
        guard let extras = node.extras, let system = extras.value.emitter else { return false }
        if extras.value.particleTime == layerTime, node.changes.isEmpty { return false }
        let hadParticles: Bool = !extras.value.particles.isEmpty
        system.particles(of: node.special.emitter, at: layerTime, into: &extras.value.particles)
        extras.value.particleTime = StopCondition.isMet ? nil : layerTime
        extras.value.sprites = system.sprites
        extras.value.birthCount = system.birthCount

        let halves: [SIMD2<Float>] = system.sprites.map { sprite in
            // An upright sprite may be turned any way in the layer's space.
            SIMD2(sprite.isUpright ? Point(repeating: hypot(sprite.size.x, sprite.size.y) / 2) : sprite.size / 2)
        }
        var extent: Extent = .empty
        for particle in extras.value.particles {
            let half: SIMD2<Float> = halves[Int(particle.sprite)]
            let reach: SIMD4<Float> = SIMD4(
                abs(particle.axisX.x) * half.x + abs(particle.axisY.x) * half.y,
                abs(particle.axisX.y) * half.x + abs(particle.axisY.y) * half.y, 0, 0)
            let center: SIMD4<Float> = SIMD4(particle.position, 0)
            extent = extent.union(Extent(low: center - reach, high: center + reach))
        }
        extras.value.particleExtent = Extent(extent.box, minZ: Double(extent.low.z), maxZ: Double(extent.high.z))
        return hadParticles || !extras.value.particles.isEmpty
    }
}

/// What a shape's outlines depend on, as far as animation can change it.
private struct ShapeMeasures {
    /// A new path may by chance have the old one's address, which costs only a needless entry in the cache.
    private let path: ObjectIdentifier?
    private let stroke: SIMD4<Double>

    @inline(__always) init(_ node: NodeRef) {
        path = node.values.special.shape.path.map(ObjectIdentifier.init)
        stroke = SIMD4(
            node.values.special.shape.strokeStart, node.values.special.shape.strokeEnd,
            node.values.special.shape.lineWidth, node.values.special.shape.lineDashPhase)
    }

    func reshaping(since old: ShapeMeasures) -> Reshaping {
        path != old.path ? .path : stroke != old.stroke ? .stroke : .none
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

extension ParticleSprite {
    /// In points.
    var size: Point {
        let crop: Box = Box(contentsRect)
        return Point(Double(image.width) * crop.width, Double(image.height) * crop.height)
            / (contentsScale > 0 ? contentsScale : 1)
    }
}
