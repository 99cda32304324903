/// Brings the store into line with each commit. The commit must be well formed, as `CommitValidator` defines that.
final class CommitApplier {
    private let store: SceneStore
    private let clock: SceneClock
    private var editor: SublayerEditor
    /// For layers with many animations, which are put in order once for a frame and not for every commit.
    private var ledgers: [NodeRef: AnimationLedger] = [:]
    /// The nodes whose ledgers have changed since the last frame.
    private var reanimated: Set<NodeRef> = []

    init(_ store: SceneStore, clock: SceneClock) {
        self.store = store
        self.clock = clock
        editor = SublayerEditor(store)
    }

    func apply(_ commit: Commit) {
        let updates: [LayerUpdate] = commit.updates
        store.shapeStamp += 1
        for index in updates.indices {
            guard let moves = updates[index].sublayerMoves, let parent = store.node(updates[index].id) else { continue }
            editor.detachMovers(of: store.listOwner(parent), moves)
        }
        for id in commit.removed {
            guard let node = store.node(id) else { continue }
            editor.forget(node)
            forgetLedger(of: node)
            store.remove(node)
        }
        let targets: [NodeRef] = updates.indices.map {
            store.node(updates[$0].id) ?? store.register(updates[$0].id, values: updates[$0].values ?? LayerValues())
        }
        relink(targets, by: updates, root: commit.root)
        for (index, node) in targets.enumerated() {
            take(updates[index], into: node)
            if !updates[index].animationEdits.isEmpty {
                take(updates[index].animationEdits, into: node)
            } else if updates[index].animations != nil {
                forgetLedger(of: node)
            }
            if store.replicatorCount > 0 {
                noteTemplateChange(at: updates[index].changesSublayers ? store.listOwner(node) : node)
            }
        }
        // Last, since a layer's time depends on its ancestors' values.
        clock.forgetTimes()
        for node in targets where node.values.kind == .emitter { noteEmitterCommit(node, at: commit.time) }
        if store.isGraveyardWorthClearing { store.clearGraveyard() }
    }

    /// Finishes what was put off until a frame is wanted.
    func catchUp() {
        editor.closeLists()
        for node in exchange(&reanimated, with: []).sorted(by: { $0.id < $1.id }) {
            var update: LayerUpdate = LayerUpdate(id: node.id)
            update.animations = ledgers[node]?.makeSet()
            store.shapeStamp += 1
            take(update, into: node)
        }
        store.clearGraveyard()
    }

    private func relink(_ targets: [NodeRef], by updates: [LayerUpdate], root: LayerID?) {
        let restructured: [Int] = updates.indices.filter { updates[$0].changesSublayers || updates[$0].mask != nil }

        // A layer that moves must leave its old parent before it joins the new one.
        let top: SublayerEdit = SublayerEdit(keeping: 0, appending: root.map { [$0] } ?? [])
        editor.detachLeavers(of: store.stage, top)
        for index in restructured {
            if let edit = updates[index].sublayers { editor.detachLeavers(of: store.listOwner(targets[index]), edit) }
            if updates[index].mask != nil { store.setMask(of: targets[index], to: nil) }
        }
        editor.attachJoiners(of: store.stage, top)
        for index in restructured {
            if let edit = updates[index].sublayers { editor.attachJoiners(of: store.listOwner(targets[index]), edit) }
            if let moves = updates[index].sublayerMoves {
                editor.attachMovers(of: store.listOwner(targets[index]), moves)
            }
            if let mask = updates[index].mask ?? nil { store.setMask(of: targets[index], to: store.node(mask)) }
        }
    }

    private func take(_ update: borrowing LayerUpdate, into node: NodeRef) {
        if let animations = update.animations, !animations.isEmpty || node.extras != nil {
            node.requireExtras().value.animations = animations
        }
        guard let model = update.values ?? (update.animations == nil ? nil : node.record.model) else { return }
        // A layer that has yet to be drawn need not be compared.
        let isNew: Bool = node.innerStamp == 0 && node.changes.isSuperset(of: [.placement, .appearance])
        var changes: Invalidation = isNew ? [] : model.changes(from: node.values)
        let isAnimated: Bool = node.extras?.value.animations.isEmpty == false
        if let redrawn = update.redrawnPixels, changes == .appearance, !isAnimated,
            node.extras?.value.model == nil
        {
            node.requireExtras().value.redrawnPixels += redrawn
            changes = []
        }
        node.extras?.value.model = isAnimated ? ModelValues(model) : nil
        node.extras?.value.still = StillProperties()
        node.extras?.value.reshaping = .none
        node.traits = NodeTraits(model)
        node.values = consume model
        store.listIfTimeVarying(node)
        if !changes.isEmpty || update.redrawnPixels != nil { store.invalidate(node, changes) }
    }

    private func take(_ edits: [AnimationEdit], into node: NodeRef) {
        for edit in edits { ledgers[node, default: AnimationLedger()].apply(edit) }
        reanimated.insert(node)
        store.invalidate(node, [])
    }

    private func forgetLedger(of node: NodeRef) {
        guard !ledgers.isEmpty else { return }
        ledgers[node] = nil
        reanimated.remove(node)
    }

    /// Marks each replicator that copies `node`.
    private func noteTemplateChange(at node: NodeRef) {
        for ancestor in node.lineage where ancestor.state.contains(.template) {
            if let replicator = ancestor.parent { store.staleReplicators.insert(replicator) }
        }
    }

    private func noteEmitterCommit(_ node: NodeRef, at time: Double) {
        let extras: Owned<NodeExtras> = node.requireExtras()
        let system: ParticleSystem = extras.value.emitter ?? ParticleSystem()
        extras.value.emitter = system
        // A layer that has not begun yet still has a time of its own, before zero.
        let parentTime: Double = node.parent.flatMap { clock.layerTime(of: $0, at: time) } ?? time
        system.noteCommit(
            node.record.model, animations: extras.value.animations,
            at: node.details.timing.unboundedTime(fromParent: parentTime))
    }
}
