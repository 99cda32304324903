/// The committed layer tree, as the render thread holds it.
final class SceneTree {
    /// The root's stand-in parent, so that the root is no special case.
    let stage: NodeRef
    /// Counts refreshes.
    var epoch: UInt32 = 1
    /// The nodes whose values depend on time, each after any replicator that made it.
    var timeVarying: [NodeRef] = []
    /// Counts samplings, for the nodes' memory of their time.
    var timeStamp: Int = 0
    /// Rectangles that changed, in the sublayer space of the node being refreshed.
    var damage: [Extent] = []
    /// During a refresh: how the stage is shown, if a scroll is wanted, and the one that was found.
    var scrollSearch: (view: Projection, frame: IntRect)?
    var scroll: Scroll?

    var replicatorCount: Int = 0
    var copyCount: Int = 0
    /// Replicators whose sublayers have changed since they were copied.
    var staleReplicators: Set<NodeRef> = []

    var backlog: Backlog = Backlog()

    private var pool: NodePool
    private var nodes: [NodeRef?] = []
    /// Dead nodes that lists may still point to.
    private var graveyard: [NodeRef] = []

    init() {
        var pool: NodePool = NodePool()
        stage = pool.make(id: -1, values: LayerValues())
        self.pool = pool
    }

    /// Layers, and replicators' copies of them.
    var count: Int { pool.count - 1 }

    func node(_ id: LayerID) -> NodeRef? { nodes.indices.contains(Int(id)) ? nodes[Int(id)] : nil }

    func apply(_ commit: Commit) {
        for index in commit.updates.indices {
            guard let moves = commit.updates[index].sublayerMoves, let parent = node(commit.updates[index].id) else {
                continue
            }
            detachMovers(of: listOwner(parent), moves)
        }
        for id in commit.removed {
            guard let node = node(id) else { continue }
            nodes[Int(id)] = nil
            bury(node)
        }
        let updates: [LayerUpdate] = commit.updates
        let targets: [NodeRef] = updates.indices.map { node(updates[$0].id) ?? register(updates[$0]) }
        let restructured: [Int] = updates.indices.filter { updates[$0].changesSublayers || updates[$0].mask != nil }

        // A layer that moves must leave its old parent before it joins the new one.
        let top: SublayerEdit = SublayerEdit(keeping: 0, appending: commit.root.map { [$0] } ?? [])
        detachLeavers(of: stage, top)
        for index in restructured {
            if let edit = updates[index].sublayers { detachLeavers(of: listOwner(targets[index]), edit) }
            if updates[index].mask != nil { setMask(of: targets[index], to: nil) }
        }
        attachJoiners(of: stage, top)
        for index in restructured {
            if let edit = updates[index].sublayers { attachJoiners(of: listOwner(targets[index]), edit) }
            if let moves = updates[index].sublayerMoves { attachMovers(of: listOwner(targets[index]), moves) }
            if let mask = updates[index].mask ?? nil { setMask(of: targets[index], to: node(mask)) }
        }

        for (index, node) in targets.enumerated() {
            take(updates[index], into: node)
            if !updates[index].animationEdits.isEmpty {
                take(updates[index].animationEdits, into: node)
            } else if !backlog.isEmpty, updates[index].animations != nil {
                backlog.forgetAnimations(of: node)
            }
            if replicatorCount > 0 { noteTemplateChange(at: updates[index].changesSublayers ? listOwner(node) : node) }
        }
        // Last, since a layer's time depends on its ancestors' values.
        timeStamp += 1
        for node in targets where node.pointee.values.kind == .emitter { noteEmitterCommit(node, at: commit.time) }
        // Clearing passes over all that varies with time, so a few dead nodes wait for more, or for the next frame.
        if graveyard.count * 16 >= timeVarying.count { clearGraveyard() }
    }

    private func register(_ update: borrowing LayerUpdate) -> NodeRef {
        let node: NodeRef = makeNode(id: update.id, values: update.values ?? LayerValues())
        nodes += repeatElement(nil, count: max(0, Int(update.id) + 1 - nodes.count))
        nodes[Int(update.id)] = node
        return node
    }

    func take(_ update: borrowing LayerUpdate, into node: NodeRef) {
        if let animations = update.animations, !animations.isEmpty || node.pointee.extras != nil {
            node.pointee.requireExtras().pointee.animations = animations
        }
        guard let model = update.values ?? (update.animations == nil ? nil : node.pointee.model) else { return }
        var changes: Invalidation = model.changes(from: node.pointee.values)
        let isAnimated: Bool = node.pointee.extras?.pointee.animations.isEmpty == false
        if let redrawn = update.redrawnPixels, changes == .appearance, !isAnimated,
            node.pointee.extras?.pointee.model == nil
        {
            node.pointee.requireExtras().pointee.redrawnPixels += redrawn
            changes = []
        }
        node.pointee.extras?.pointee.model = isAnimated ? ModelValues(model) : nil
        node.pointee.traits = NodeTraits(model)
        node.pointee.values = consume model
        listIfTimeVarying(node)
        if !changes.isEmpty || update.redrawnPixels != nil { invalidate(node, changes) }
    }

    /// Notes a change, and queues the node with each ancestor that does not know yet.
    func invalidate(_ changed: NodeRef, _ changes: Invalidation) {
        changed.pointee.changes.formUnion(changes)
        var node: NodeRef = changed
        while !node.pointee.state.contains(.queued) {
            node.pointee.state.insert(.queued)
            guard let parent = node.pointee.parent, !node.pointee.state.contains(.template) else { return }
            if parent.pointee.mask != node { parent.pointee.family?.pointee.queue.append(node) }
            node = parent
        }
    }

    func listIfTimeVarying(_ node: NodeRef) {
        guard !node.pointee.state.contains(.listed), node.pointee.variesWithTime else { return }
        _ = node.pointee.requireExtras()
        node.pointee.state.insert(.listed)
        timeVarying.append(node)
    }

    func makeNode(id: LayerID, values: LayerValues) -> NodeRef {
        let node: NodeRef = pool.make(id: id, values: values)
        if values.kind == .replicator {
            replicatorCount += 1
            staleReplicators.insert(node)
        }
        return node
    }

    /// Ends a node's life. Its memory lasts until `clearGraveyard()`.
    func bury(_ node: NodeRef) {
        node.pointee.state.insert(.dead)
        graveyard.append(node)
        if !backlog.isEmpty {
            backlog.children[node] = nil
            backlog.forgetAnimations(of: node)
        }
        guard node.pointee.values.kind == .replicator else { return }
        replicatorCount -= 1
        staleReplicators.remove(node)
        if let template = node.pointee.extras?.pointee.template, template.pointee.parent == node {
            bury(template)
            buryCopies(of: node)
        }
    }

    func clearGraveyard() {
        if graveyard.contains(where: { $0.pointee.state.contains(.listed) }) {
            timeVarying.removeAll { $0.pointee.state.contains(.dead) }
        }
        for node in graveyard { pool.release(node) }
        graveyard.removeAll(keepingCapacity: graveyard.count < 4096)
    }
}
