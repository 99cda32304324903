/// Gives one node its presentation values. It writes to that node alone, so several can work side by side.
struct NodeSampler {
    private let timeStamp: Int
    private let stageTime: Double
    private let optimizes: Bool
    private let skipsUnseen: Bool
    var sampledCount: Int = 0

    init(at time: Double, stamp: Int, optimizes: Bool, needsUnseen: Bool) {
        stageTime = time
        timeStamp = stamp
        self.optimizes = optimizes
        skipsUnseen = optimizes && !needsUnseen
    }

    @inline(__always) func hasVisited(_ node: NodeRef) -> Bool { node.extras?.value.timeStamp == timeStamp }

    /// Works out the node's time from its linked ancestor's, which must have been visited.
    ///
    /// - Returns: What the caller must invalidate.
    @inline(__always) mutating func visit(_ node: NodeRef, _ extras: Owned<NodeExtras>) -> Invalidation {
        var time: Double? = stageTime
        if let above = extras.value.link.ancestor?.extras { time = above.value.time }
        if let parentTime = time, node.traits.contains(.timing) {
            time = node.values.details.layerTime(fromParent: parentTime)
        }
        extras.value.time = time
        extras.value.timeStamp = timeStamp
        let changes: Invalidation = samples(node, extras) ? sample(node, extras, at: time) : []
        extras.value.isUnseen = isUnseen(extras) || !node.isShown
        return changes
    }

    /// A replicator's count is needed for the limit on copies, whether it shows or not.
    @inline(__always) func samples(_ node: NodeRef, _ extras: Owned<NodeExtras>) -> Bool {
        node.state.contains(.listed) && (!(isUnseen(extras) && skipsUnseen) || node.values.kind == .replicator)
    }

    @inline(__always) private func isUnseen(_ extras: Owned<NodeExtras>) -> Bool {
        extras.value.link.isCutOff || extras.value.link.ancestor?.extras?.value.isUnseen == true
    }

    private mutating func sample(_ node: NodeRef, _ extras: Owned<NodeExtras>, at layerTime: Double?) -> Invalidation {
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
        guard !changes.isEmpty else { return [] }
        node.traits =
            changes.contains(.appearance)
            ? NodeTraits(node.values)
            : node.traits.subtracting(.placing).union(.placing(of: node.values))
        return changes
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

extension ParticleSprite {
    /// In points.
    var size: Point {
        let crop: Box = Box(contentsRect)
        return Point(Double(image.width) * crop.width, Double(image.height) * crop.height)
            / (contentsScale > 0 ? contentsScale : 1)
    }
}
