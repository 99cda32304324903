// A replicator is drawn from real copies of its sublayers. Each copy sits in a container with the instance's transform,
// colour and delay, so that animation, damage, culling and depth sorting need know nothing of replicators.

extension SceneTree {
    /// Marks each replicator that copies `node`.
    func noteTemplateChange(at node: NodeRef) {
        for ancestor in node.lineage where ancestor.pointee.state.contains(.template) {
            if let replicator = ancestor.pointee.parent { staleReplicators.insert(replicator) }
        }
    }

    /// Brings a replicator's copies into line with its sublayers and its presentation values.
    func updateInstances(of replicator: NodeRef, limit: Int) throws(RenderError) {
        let isStale: Bool = staleReplicators.remove(replicator) != nil
        guard isStale || !replicator.pointee.changes.isDisjoint(with: [.appearance, .sublayerPlacement]) else { return }
        if replicator.lineage.contains(where: { $0.pointee.state.contains(.template) }) {
            return buryCopies(of: replicator)
        }
        let originals: [NodeRef] = replicator.pointee.extras?.pointee.template?.pointee.family?.pointee.children ?? []
        let settings: ReplicatorValues = replicator.pointee.special.replicator
        let count: Int = originals.isEmpty ? 0 : max(settings.instanceCount, 0)
        if isStale || count != replicator.pointee.family?.pointee.children.count {
            buryCopies(of: replicator)
            invalidate(replicator, .appearance)
            // An original counts all that nested replicators will make, so that a refusal comes before any of it is made.
            let isOriginal: Bool = node(replicator.pointee.id) == replicator
            let fits: Bool =
                !isOriginal || Self.nodeCount(copying: originals, times: count) <= Double(limit) - Double(copyCount)
            var poll: StopPoll = StopPoll()
            for _ in 0..<count {
                let countBefore: Int = copyCount
                guard fits, copyCount < limit else {
                    staleReplicators.insert(replicator)
                    throw .tooManyReplicatedLayers(limit: limit)
                }
                addInstance(of: originals, to: replicator)
                if poll.shouldStop(after: copyCount - countBefore) {
                    staleReplicators.insert(replicator)
                    throw .stopped
                }
            }
        }
        placeInstances(of: replicator, settings)
    }

    /// With the instances' containers.
    private static func nodeCount(copying originals: [NodeRef], times: Int) -> Double {
        var total: Double = Double(times)
        var pending: [(node: NodeRef, copies: Double)] = originals.map { ($0, total) }
        while let (node, copies) = pending.popLast() {
            total += copies
            if let mask = node.pointee.mask { pending.append((mask, copies)) }
            let isReplicator: Bool = node.pointee.values.kind == .replicator
            let instances: Int = isReplicator ? node.pointee.special.replicator.instanceCount : 1
            let owner: NodeRef? = isReplicator ? node.pointee.extras?.pointee.template : node
            guard instances > 0, let children = owner?.pointee.family?.pointee.children, !children.isEmpty else {
                continue
            }
            if isReplicator { total += copies * Double(instances) }
            pending += children.map { ($0, copies * Double(instances)) }
        }
        return total
    }

    func buryCopies(of replicator: NodeRef) {
        guard let family = replicator.pointee.family else { return }
        var pending: [NodeRef] = family.pointee.children
        family.pointee = Family()
        while let copy = pending.popLast() {
            pending += copy.pointee.family?.pointee.children ?? []
            if let mask = copy.pointee.mask { pending.append(mask) }
            copyCount -= 1
            bury(copy)
        }
    }

    private func addInstance(of originals: [NodeRef], to replicator: NodeRef) {
        var container: LayerValues = LayerValues()
        container.kind = .transform
        let instance: NodeRef = makeNode(id: replicator.pointee.id, values: container)
        copyCount += 1
        append(instance, to: replicator)
        var pending: [(originals: [NodeRef], parent: NodeRef)] = [(originals, instance)]
        func copy(_ original: NodeRef) -> NodeRef {
            let copy: NodeRef = makeNode(id: original.pointee.id, values: original.pointee.model)
            copyCount += 1
            if let extras = original.pointee.extras {
                let copied: UnsafeMutablePointer<NodeExtras> = copy.pointee.requireExtras()
                copied.pointee.animations = extras.pointee.animations
                copied.pointee.model = extras.pointee.model
                copied.pointee.template = extras.pointee.template
                copied.pointee.emitter = extras.pointee.emitter
            }
            listIfTimeVarying(copy)
            if original.pointee.values.kind != .replicator, let family = original.pointee.family {
                pending.append((family.pointee.children, copy))
            }
            return copy
        }
        while let (originals, parent) = pending.popLast() {
            for original in originals {
                let child: NodeRef = copy(original)
                append(child, to: parent)
                if let mask = original.pointee.mask { setMask(of: child, to: copy(mask)) }
            }
        }
    }

    private func placeInstances(of replicator: NodeRef, _ settings: ReplicatorValues) {
        let center: Point = replicator.pointee.bounds.center
        var transform: CATransform3D = CATransform3DMakeTranslation(CGFloat(-center.x), CGFloat(-center.y), 0)
        let color: SIMD4<Float> = settings.instanceColor?.rgba.vector ?? .one
        for (number, instance) in (replicator.pointee.family?.pointee.children ?? []).enumerated() {
            instance.pointee.values.position = CGPoint(x: center.x, y: center.y)
            instance.pointee.values.transform = transform
            if settings.instanceDelay != 0 || instance.pointee.values.detailsBox.isSet {
                instance.pointee.values.details.timing.timeOffset = -Double(number) * settings.instanceDelay
            }
            let shade: SIMD4<Float> = color + settings.instanceColorOffset * Float(number)
            instance.pointee.requireExtras().pointee.shade = shade.clamped(lowerBound: .zero, upperBound: .one)
            instance.pointee.traits = NodeTraits(instance.pointee.values)
            invalidate(instance, .placement)
            transform = transform.then(settings.instanceTransform)
        }
    }
}
