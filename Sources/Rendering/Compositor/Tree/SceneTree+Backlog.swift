extension UnsafeMutablePointer: ListElement where Pointee: ~Copyable {
    @usableFromInline package var listKey: UInt { UInt(bitPattern: UnsafeRawPointer(self)) }
}

/// The edits to long lists that wait for the next frame, so that many commits between two frames cost what they change.
struct Backlog {
    /// Each stands in for the children of a node, whose family meanwhile has none.
    var children: [NodeRef: EditableList<NodeRef>] = [:]
    var animations: [NodeRef: AnimationLedger] = [:]
    /// The nodes whose ledgers have changed since the last frame.
    var reanimated: Set<NodeRef> = []

    var isEmpty: Bool { children.isEmpty && animations.isEmpty }

    mutating func forgetAnimations(of node: NodeRef) {
        animations[node] = nil
        reanimated.remove(node)
    }
}

extension SceneTree {
    /// To be called while the commit's removed layers still have their identifiers.
    func detachMovers(of parent: NodeRef, _ moves: SublayerMoves) {
        let list: EditableList<NodeRef> = openChildren(of: parent)
        for case let child? in moves.removed.map(node) where child.pointee.parent == parent {
            list.remove(child)
            detach(child, from: parent.pointee.requireFamily())
        }
    }

    func attachMovers(of parent: NodeRef, _ moves: SublayerMoves) {
        let list: EditableList<NodeRef> = openChildren(of: parent)
        for (index, id) in moves.inserted {
            guard let child = node(id) else { continue }
            list.insert(child, at: min(index, list.count))
            adopt(child, by: parent)
        }
    }

    func take(_ edits: [AnimationEdit], into node: NodeRef) {
        for edit in edits { backlog.animations[node, default: AnimationLedger()].apply(edit) }
        backlog.reanimated.insert(node)
        invalidate(node, [])
    }

    /// Brings every list up to date with the commits.
    func clearBacklog() {
        for (parent, list) in exchange(&backlog.children, with: [:]) {
            let family: UnsafeMutablePointer<Family> = parent.pointee.requireFamily()
            family.pointee.children = list.elements
            family.pointee.queue = list.elements.filter { $0.pointee.state.contains(.queued) }
            family.pointee.needsSorting = true
        }
        for node in exchange(&backlog.reanimated, with: []).sorted(by: { $0.pointee.id < $1.pointee.id }) {
            var update: LayerUpdate = LayerUpdate(id: node.pointee.id)
            update.animations = backlog.animations[node]?.makeSet()
            take(update, into: node)
        }
        clearGraveyard()
    }

    func openChildren(of parent: NodeRef) -> EditableList<NodeRef> {
        let family: UnsafeMutablePointer<Family> = parent.pointee.requireFamily()
        family.pointee.queue.removeAll(keepingCapacity: true)
        invalidate(parent, [])
        if let list = backlog.children[parent] { return list }
        let list: EditableList<NodeRef> = EditableList(exchange(&family.pointee.children, with: []))
        backlog.children[parent] = list
        return list
    }
}
