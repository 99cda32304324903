/// Holds the committed layer tree: its nodes, their links, and which of them have changed.
final class SceneStore {
    /// The root's stand-in parent, so that the root is no special case.
    let stage: NodeRef
    /// The nodes whose values depend on time, each after any replicator that made it.
    var timeVarying: [NodeRef] = []
    /// Replicators whose sublayers have changed since they were copied.
    var staleReplicators: Set<NodeRef> = []
    /// Rises whenever nodes may have changed their parents, or whether they vary with time or are hidden for good.
    var shapeStamp: Int = 0
    private(set) var replicatorCount: Int = 0
    /// The nodes that replicators have made.
    private(set) var copyCount: Int = 0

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

    // MARK: Births and deaths

    func register(_ id: LayerID, values: LayerValues) -> NodeRef {
        let node: NodeRef = makeNode(id: id, values: values)
        nodes += repeatElement(nil, count: max(0, Int(id) + 1 - nodes.count))
        nodes[Int(id)] = node
        return node
    }

    func makeCopy(id: LayerID, values: LayerValues) -> NodeRef {
        copyCount += 1
        let copy: NodeRef = makeNode(id: id, values: values)
        copy.state = .copy
        return copy
    }

    /// The node that holds a layer's committed sublayers.
    func listOwner(_ node: NodeRef) -> NodeRef {
        guard node.values.kind == .replicator else { return node }
        if let template = node.extras?.value.template { return template }
        let template: NodeRef = makeNode(id: node.id, values: LayerValues())
        template.parent = node
        template.state = .template
        node.requireExtras().value.template = template
        return template
    }

    /// Ends a layer's life. Its node's memory lasts until `clearGraveyard()`.
    func remove(_ node: NodeRef) {
        nodes[Int(node.id)] = nil
        bury(node)
    }

    func buryCopies(of replicator: NodeRef) {
        guard let sublayers = replicator.sublayers else { return }
        var pending: [NodeRef] = sublayers.value.children
        sublayers.value = Sublayers()
        while let copy = pending.popLast() {
            pending += copy.sublayers?.value.children ?? []
            if let mask = copy.mask { pending.append(mask) }
            copyCount -= 1
            bury(copy)
        }
    }

    /// Clearing passes over all that varies with time, so a few dead nodes had better wait for more.
    var isGraveyardWorthClearing: Bool { graveyard.count * 16 >= timeVarying.count }

    func clearGraveyard() {
        if graveyard.contains(where: { $0.state.contains(.listed) }) {
            timeVarying.removeAll { $0.state.contains(.dead) }
        }
        for node in graveyard { pool.release(node) }
        graveyard.removeAll(keepingCapacity: graveyard.count < 4096)
    }

    private func makeNode(id: LayerID, values: LayerValues) -> NodeRef {
        let node: NodeRef = pool.make(id: id, values: values)
        if values.kind == .replicator {
            replicatorCount += 1
            staleReplicators.insert(node)
        }
        return node
    }

    private func bury(_ node: NodeRef) {
        node.state.insert(.dead)
        graveyard.append(node)
        guard node.values.kind == .replicator else { return }
        replicatorCount -= 1
        staleReplicators.remove(node)
        if !node.state.contains(.copy), let template = node.extras?.value.template {
            bury(template)
            buryCopies(of: node)
        }
    }

    // MARK: Links

    func append(_ child: NodeRef, to parent: NodeRef) {
        parent.requireSublayers().value.children.append(child)
        adopt(child, by: parent)
    }

    func setMask(of node: NodeRef, to mask: NodeRef?) {
        guard node.mask != nil || mask != nil else { return }
        node.mask?.parent = nil
        node.requireExtras().value.mask = mask
        invalidate(node, .appearance)
        if let mask { adopt(mask, by: node) }
    }

    func adopt(_ child: NodeRef, by parent: NodeRef) {
        child.parent = parent
        child.extent = .empty
        child.state.subtract([.queued, .readsBackdrop, .holdsBackdrop])
        invalidate(child, [.placement, .appearance])
    }

    func detach(_ child: NodeRef, from sublayers: Owned<Sublayers>) {
        sublayers.value.tally.add(child, sign: -1)
        if !child.extent.isEmpty { sublayers.value.vacated.append(child.extent) }
        child.parent = nil
    }

    // MARK: Changes

    /// Notes a change, and queues the node with each ancestor that does not know yet.
    func invalidate(_ changed: NodeRef, _ changes: Invalidation) {
        changed.changes.formUnion(changes)
        var node: NodeRef = changed
        while !node.state.contains(.queued) {
            node.state.insert(.queued)
            guard let parent = node.parent, !node.state.contains(.template) else { return }
            if parent.mask != node { parent.sublayers?.value.queue.append(node) }
            node = parent
        }
    }

    /// Tells a parent of sublayers that are already marked as queued.
    func enqueue(_ children: [NodeRef], under parent: NodeRef) {
        parent.sublayers?.value.queue += children
        invalidate(parent, [])
    }

    func listIfTimeVarying(_ node: NodeRef) {
        guard !node.state.contains(.listed), node.record.variesWithTime else { return }
        _ = node.requireExtras()
        node.state.insert(.listed)
        timeVarying.append(node)
    }
}
