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
        return changes.map { id, transition in
            guard transition != .finished else { return (id, nil) }
            guard isCurrent, !removed.contains(id), !StopCondition.isMet, let node = store.node(id), !node.isInTemplate
            else { return (id, RunningTransition(transition: transition, oldBox: .null)) }
            return (id, begin(transition, from: node, request, mayFreeLooks: &mayFreeLooks))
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

    /// - Parameter mayFreeLooks: Whether those of ended transitions have yet to be given up for lack of room.
    private func begin(_ transition: Transition, from node: NodeRef, _ request: FrameRequest, mayFreeLooks: inout Bool)
        -> RunningTransition
    {
        var look: (picture: Offscreen, box: Box)?
        let draft: PlanBuilder = drawer.draft(request) { look = Planner.planLook(of: node, into: $0) }
        var isDrawn: Bool = false
        defer { drawer.retire(draft, isDrawn: isDrawn) }
        guard let look, draft.budget.failure == nil else {
            return RunningTransition(transition: transition, failure: draft.budget.failure)
        }
        let limit: Int = request.settings.offscreenByteLimit
        let running: RunningTransition = RunningTransition(
            transition: transition, oldLook: look.picture, oldBox: look.box)
        running.count(in: oldLooks)
        if oldLooks.byteCount > limit, exchange(&mayFreeLooks, with: false) {
            for other in store.timeVarying { other.extras?.value.endedTransition?.giveUpOldLook(byteLimit: limit) }
        }
        guard oldLooks.byteCount <= limit, (try? drawer.provide(for: draft)) != nil else {
            running.giveUpOldLook(byteLimit: limit)
            return running
        }
        isDrawn = (try? drawer.draw(draft, on: look.picture.bitmap.surface, tiles: [])) != nil
        return running
    }
}
