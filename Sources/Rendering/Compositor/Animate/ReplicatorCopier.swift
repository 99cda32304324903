/// Makes the real copies of its sublayers from which a replicator is drawn.
///
/// Each copy sits in a container with the instance's transform, colour and delay, so that animation, damage, culling and
/// depth sorting need know nothing of replicators.
struct ReplicatorCopier {
    let store: SceneStore
    /// For the nodes that all replicators make together.
    let limit: Int

    /// Brings a replicator's copies into line with its sublayers and its presentation values.
    func updateInstances(of replicator: NodeRef) throws(RenderError) {
        let isStale: Bool = store.staleReplicators.remove(replicator) != nil
        guard isStale || !replicator.changes.isDisjoint(with: [.appearance, .sublayerPlacement]) else { return }
        if replicator.isInTemplate {
            return store.buryCopies(of: replicator)
        }
        let originals: [NodeRef] = replicator.extras?.value.template?.sublayers?.value.children ?? []
        let settings: ReplicatorValues = replicator.special.replicator
        let count: Int = originals.isEmpty ? 0 : max(settings.instanceCount, 0)
        if isStale || count != replicator.sublayers?.value.children.count {
            store.buryCopies(of: replicator)
            store.invalidate(replicator, .appearance)
            // An original counts all that nested replicators will make, so that a refusal comes before any of it is made.
            let isOriginal: Bool = !replicator.state.contains(.copy)
            let fits: Bool =
                !isOriginal
                || Self.nodeCount(copying: originals, times: count) <= Double(limit) - Double(store.copyCount)
            var poll: StopPoll = StopPoll()
            for _ in 0..<count {
                let countBefore: Int = store.copyCount
                guard fits, store.copyCount < limit else {
                    store.staleReplicators.insert(replicator)
                    throw .tooManyReplicatedLayers(limit: limit)
                }
                addInstance(of: originals, to: replicator)
                if poll.shouldStop(after: store.copyCount - countBefore) {
                    store.staleReplicators.insert(replicator)
                    throw .stopped
                }
            }
        }
        try placeInstances(of: replicator, settings)
    }

    /// With the instances' containers.
    private static func nodeCount(copying originals: [NodeRef], times: Int) -> Double {
        var total: Double = Double(times)
        var pending: [(node: NodeRef, copies: Double)] = originals.map { ($0, total) }
        while let (node, copies) = pending.popLast() {
            total += copies
            if let mask = node.mask { pending.append((mask, copies)) }
            let isReplicator: Bool = node.values.kind == .replicator
            let instances: Int = isReplicator ? node.special.replicator.instanceCount : 1
            let owner: NodeRef? = isReplicator ? node.extras?.value.template : node
            guard instances > 0, let children = owner?.sublayers?.value.children, !children.isEmpty else {
                continue
            }
            if isReplicator { total += copies * Double(instances) }
            pending += children.map { ($0, copies * Double(instances)) }
        }
        return total
    }

    private func addInstance(of originals: [NodeRef], to replicator: NodeRef) {
        var container: LayerValues = LayerValues()
        container.kind = .transform
        let instance: NodeRef = store.makeCopy(id: replicator.id, values: container)
        store.append(instance, to: replicator)
        var pending: [(originals: [NodeRef], parent: NodeRef)] = [(originals, instance)]
        func copy(_ original: NodeRef) -> NodeRef {
            let copy: NodeRef = store.makeCopy(id: original.id, values: original.record.model)
            if let extras = original.extras {
                let copied: Owned<NodeExtras> = copy.requireExtras()
                copied.value.animations = extras.value.animations
                copied.value.model = extras.value.model
                copied.value.template = extras.value.template
                copied.value.emitter = extras.value.emitter
                copied.value.transition = (extras.value.transition ?? extras.value.endedTransition).map {
                    RunningTransition($0.transition, from: $0.oldLook)
                }
            }
            store.listIfTimeVarying(copy)
            if original.values.kind != .replicator, let sublayers = original.sublayers {
                pending.append((sublayers.value.children, copy))
            }
            return copy
        }
        while let (originals, parent) = pending.popLast() {
            for original in originals {
                var masked: NodeRef = copy(original)
                store.append(masked, to: parent)
                for mask in sequence(first: original, next: \.mask).dropFirst() {
                    let own: NodeRef = copy(mask)
                    store.setMask(of: masked, to: own)
                    masked = own
                }
            }
        }
    }

    private func placeInstances(of replicator: NodeRef, _ settings: ReplicatorValues) throws(RenderError) {
        var poll: StopPoll = StopPoll()
        let center: Point = replicator.bounds.center
        var transform: CATransform3D = CATransform3DMakeTranslation(CGFloat(-center.x), CGFloat(-center.y), 0)
        let color: SIMD4<Float> = settings.instanceColor?.rgba.vector ?? .one
        for (number, instance) in (replicator.sublayers?.value.children ?? []).enumerated() {
            // The replicator keeps its changes, and so is placed again.
            if poll.shouldStop() { throw .stopped }
            instance.values.position = CGPoint(x: center.x, y: center.y)
            instance.values.transform = transform
            if settings.instanceDelay != 0 || instance.values.detailsBox.isSet {
                instance.values.details.timing.timeOffset = -Double(number) * settings.instanceDelay
            }
            let shade: SIMD4<Float> = color + settings.instanceColorOffset * Float(number)
            instance.requireExtras().value.shade = shade.clamped(lowerBound: .zero, upperBound: .one)
            let old: NodeTraits = exchange(&instance.traits, with: NodeTraits(instance.values))
            if old.contains(.timing) != instance.traits.contains(.timing) { store.shapeStamp += 1 }
            store.invalidate(instance, .placement)
            transform = transform.then(settings.instanceTransform)
        }
    }
}
