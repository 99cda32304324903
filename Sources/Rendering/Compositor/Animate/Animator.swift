/// Gives every node its presentation values for one time, and invalidates those that change.
struct Animator {
    private let store: SceneStore
    private let clock: SceneClock
    private let copier: ReplicatorCopier
    private var births: BirthBudget

    init(_ store: SceneStore, clock: SceneClock, settings: RenderSettings) {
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
                let isEmitter: Bool = node.values.kind == .emitter
                if isEmitter { births.allow(node) }
                sample(node, at: clock.layerTime(of: node, at: time))
                if isEmitter { try births.count(node) }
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
        return index
    }

    private func sample(_ node: NodeRef, at layerTime: Double?) {
        guard let extras = node.extras else { return }
        var changes: Invalidation = []
        // Only the layer whose timing it is goes inactive; it takes its sublayers with it.
        let isInactive: Bool = layerTime == nil && node.traits.contains(.timing)
        if isInactive != node.state.contains(.inactive) {
            node.state.formSymmetricDifference(.inactive)
            changes = .placement
        }
        if let layerTime {
            if let model = extras.value.model {
                changes.formUnion(
                    extras.value.animations.apply(to: &node.values, model: model.values, at: layerTime))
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
