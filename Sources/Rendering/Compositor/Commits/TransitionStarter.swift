/// Draws how layers look just before the commit that starts their transitions.
final class TransitionStarter {
    private let store: SceneStore
    private let drawer: FrameDrawer
    private let oldLooks: OldLookMemory = OldLookMemory()

    init(_ store: SceneStore, drawer: FrameDrawer) {
        self.store = store
        self.drawer = drawer
    }

    /// - Parameter isCurrent: Whether the scene is as it was at the commit's time. If not, the new looks fade in alone.
    /// - Returns: For each layer, nil if its transition is removed.
    func begin(
        _ changes: [(id: LayerID, transition: Transition)], of commit: Commit, _ request: FrameRequest, isCurrent: Bool
    )
        -> [(id: LayerID, running: RunningTransition?)]
    {
        let removed: Set<LayerID> = Set(commit.removed)
        var mayFreeLooks: Bool = true
        lazy var copies: [LayerID: NodeRef] = firstCopies()
        return changes.map { id, transition in
            guard transition != .finished else { return (id, nil) }
            guard isCurrent, !removed.contains(id), !StopCondition.isMet, let original = store.node(id),
                let node = original.isInTemplate ? copies[id] : original
            else { return (id, RunningTransition(transition, from: OldLook())) }
            return (id, RunningTransition(transition, from: look(of: node, request, mayFreeLooks: &mayFreeLooks)))
        }
    }

    /// To be called once the commit has been applied.
    func install(_ transitions: [(id: LayerID, running: RunningTransition?)]) {
        for (id, running) in transitions {
            guard let node = store.node(id) else { continue }
            node.requireExtras().value.transition = running
            node.requireExtras().value.endedTransition = nil
            store.listIfTimeVarying(node)
            store.invalidate(node, .appearance)
        }
    }

    /// What replicators hold is drawn only as copies. These are those of each first instance.
    private func firstCopies() -> [LayerID: NodeRef] {
        var copies: [LayerID: NodeRef] = [:]
        var pending: [NodeRef] = store.timeVarying.filter {
            $0.values.kind == .replicator && $0.state.isDisjoint(with: [.copy, .dead])
        }
        while let node = pending.popLast() {
            // An instance's container has the identifier of its replicator, which comes first.
            if node.state.contains(.copy), copies[node.id] == nil { copies[node.id] = node }
            let children: [NodeRef] = node.sublayers?.value.children ?? []
            pending += children.prefix(node.values.kind == .replicator ? 1 : children.count)
            if node.state.contains(.copy), let mask = node.mask { pending.append(mask) }
        }
        return copies
    }

    /// - Parameter mayFreeLooks: Whether those of ended transitions have yet to be given up for lack of room.
    private func look(of node: NodeRef, _ request: FrameRequest, mayFreeLooks: inout Bool) -> OldLook {
        var planned: (picture: Offscreen, box: Box)?
        let draft: PlanBuilder = drawer.draft(request) { planned = Planner.planLook(of: node, into: $0) }
        var isDrawn: Bool = false
        defer { drawer.retire(draft, isDrawn: isDrawn) }
        guard let planned, draft.budget.failure == nil else { return OldLook(failure: draft.budget.failure) }
        let limit: Int = request.settings.offscreenByteLimit
        let look: OldLook = OldLook(planned.picture, covering: planned.box, countedIn: oldLooks)
        if oldLooks.byteCount > limit, exchange(&mayFreeLooks, with: false) {
            for other in store.timeVarying { other.extras?.value.endedTransition?.oldLook.giveUp(byteLimit: limit) }
        }
        guard oldLooks.byteCount <= limit, (try? drawer.provide(for: draft)) != nil else {
            look.giveUp(byteLimit: limit)
            return look
        }
        isDrawn = (try? drawer.draw(draft, on: planned.picture.bitmap.surface, tiles: [])) != nil
        return look
    }
}
