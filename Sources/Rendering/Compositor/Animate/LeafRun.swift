/// One thread's share of the leaves that can be sampled now. It writes to no other node.
struct LeafRun {
    /// The nodes that it passed over, in order.
    private(set) var others: [NodeRef] = []
    /// The leaves that it changed and marked as queued, which their parents have yet to hear of.
    private(set) var queued: [(parent: NodeRef, children: [NodeRef])] = []
    let sampledCount: Int

    init(_ nodes: ArraySlice<NodeRef>, sampler: NodeSampler, shapeStamp: Int) {
        var sampler: NodeSampler = sampler
        sampler.sampledCount = 0
        var poll: StopPoll = StopPoll()
        for node in nodes {
            if poll.shouldStop() { break }
            guard node.isLeaf, node.record.variesWithTime, let extras = node.extras, let parent = node.parent,
                parent.mask != node
            else {
                others.append(node)
                continue
            }
            extras.value.link.update(for: node, stamp: shapeStamp)
            guard extras.value.link.ancestor.map(sampler.hasVisited) ?? true else {
                others.append(node)
                continue
            }
            let changes: Invalidation = sampler.visit(node, extras)
            node.changes.formUnion(changes)
            guard !changes.isEmpty, node.state.insert(.queued).inserted else { continue }
            if queued.last?.parent != parent { queued.append((parent, [])) }
            queued[queued.count - 1].children.append(node)
        }
        sampledCount = sampler.sampledCount
    }
}

extension NodeRef {
    /// Whether it lives, and no other node depends on its sampling. Emitters share a budget.
    @inline(__always) var isLeaf: Bool {
        sublayers == nil && mask == nil && values.kind != .emitter && values.kind != .replicator
            && !state.contains(.dead)
    }
}
