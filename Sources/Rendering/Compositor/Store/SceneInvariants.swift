#if ACETATE_CHECKS
/// Checks what the stages take for granted about a scene that has just been refreshed.
struct SceneInvariants {
    /// A check passes over the whole scene, so a large one is checked only as often as its frames have paid for.
    private var credit: Int = 0

    mutating func check(_ store: SceneStore, afterRefreshing refreshedCount: Int) {
        credit += 1024 + 4 * refreshedCount
        guard credit >= store.count, !store.stage.state.contains(.queued) else { return }
        credit = 0
        let listed: Set<NodeRef> = Set(store.timeVarying)
        precondition(listed.count == store.timeVarying.count, "a node is listed twice as varying with time")
        var pending: [(node: NodeRef, isDrawn: Bool)] = [(store.stage, true)]
        var reachedCount: Int = -1
        while let (node, isDrawn) = pending.popLast() {
            reachedCount += 1
            precondition(!node.state.contains(.dead), "a dead node is in the tree")
            precondition(node.state.contains(.listed) == listed.contains(node), "a node is wrongly marked as listed")
            let held: [NodeRef] = (node.sublayers?.value.children ?? []) + [node.mask].compactMap { $0 }
            precondition(held.allSatisfy { $0.parent == node }, "a node does not know its parent")
            pending += held.map { ($0, isDrawn) }
            if !node.state.contains(.copy), let template = node.extras?.value.template {
                pending.append((template, false))
            }
            if isDrawn { Self.checkRefreshed(node) }
        }
        precondition(reachedCount == store.count, "\(store.count - reachedCount) nodes are in no tree")
    }

    private static func checkRefreshed(_ node: NodeRef) {
        precondition(!node.state.contains(.queued), "a change was not refreshed")
        guard let sublayers = node.sublayers?.value else { return }
        let children: [NodeRef] = sublayers.children
        precondition(
            sublayers.order.count == children.count && children.allSatisfy { sublayers.order[Int($0.rank)] == $0 },
            "the drawing order is not of the sublayers")
        precondition(
            sublayers.tally == children.reduce(into: SiblingTally()) { $0.add($1) },
            "the tallies of the sublayers are wrong")
    }
}
#endif
