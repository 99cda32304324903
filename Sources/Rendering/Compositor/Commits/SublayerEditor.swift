/// Carries out a commit's changes to lists of sublayers. All that leave a list must do so before any joins one.
struct SublayerEditor {
    private let store: SceneStore
    /// Long lists that wait for the next frame, so that many commits between two frames cost what they change. Each
    /// stands in for the children of a node, which meanwhile has none.
    private var openLists: [NodeRef: EditableList<NodeRef>] = [:]

    init(_ store: SceneStore) { self.store = store }

    /// Lets go of the children that an edit drops or moves back, so that only their pixels are redrawn.
    mutating func detachLeavers(of parent: NodeRef, _ edit: SublayerEdit) {
        if openLists[parent] != nil {
            let list: EditableList<NodeRef> = openChildren(of: parent)
            while list.count > edit.keptCount {
                store.detach(list.remove(at: list.count - 1), from: parent.requireSublayers())
            }
            return
        }
        guard let sublayers = parent.sublayers, edit.keptCount < sublayers.value.children.count else { return }
        // Searching a long queue for the few that leave would cost more than making it again for the next frame.
        if sublayers.value.queue.count > 256 + 16 * (sublayers.value.children.count - edit.keptCount) {
            _ = openChildren(of: parent)
            return detachLeavers(of: parent, edit)
        }
        let tail: [NodeRef] = Array(sublayers.value.children[edit.keptCount...])
        if tail.elementsEqual(edit.appended, by: { $0 == store.node($1) }) { return }
        for (place, child) in tail.enumerated() { child.rank = Int32(place) }
        var next: Int = 0
        for id in edit.appended {
            guard let child = store.node(id), child.parent == parent, tail.indices.contains(Int(child.rank)),
                tail[Int(child.rank)] == child, child.rank >= next
            else { continue }
            for leaver in tail[next..<Int(child.rank)] { store.detach(leaver, from: sublayers) }
            next = Int(child.rank) + 1
        }
        for leaver in tail[next...] { store.detach(leaver, from: sublayers) }
        sublayers.value.queue.removeAll { $0.parent == nil }
        sublayers.value.needsSorting = true
        store.invalidate(parent, [])
    }

    mutating func attachJoiners(of parent: NodeRef, _ edit: SublayerEdit) {
        if openLists[parent] != nil {
            return attachMovers(of: parent, SublayerMoves(removed: [], inserted: edit.appended.map { (.max, $0) }))
        }
        guard !edit.appended.isEmpty || parent.sublayers != nil else { return }
        let sublayers: Owned<Sublayers> = parent.requireSublayers()
        sublayers.value.children.removeLast(max(0, sublayers.value.children.count - edit.keptCount))
        for id in edit.appended {
            guard let child = store.node(id) else { continue }
            if child.parent == parent {
                sublayers.value.children.append(child)
            } else {
                store.append(child, to: parent)
            }
        }
    }

    /// To be called while the commit's removed layers still have their identifiers.
    mutating func detachMovers(of parent: NodeRef, _ moves: SublayerMoves) {
        let list: EditableList<NodeRef> = openChildren(of: parent)
        for case let child? in moves.removed.map(store.node) where child.parent == parent {
            list.remove(child)
            store.detach(child, from: parent.requireSublayers())
        }
    }

    mutating func attachMovers(of parent: NodeRef, _ moves: SublayerMoves) {
        let list: EditableList<NodeRef> = openChildren(of: parent)
        for (index, id) in moves.inserted {
            guard let child = store.node(id) else { continue }
            list.insert(child, at: min(index, list.count))
            store.adopt(child, by: parent)
        }
    }

    mutating func forget(_ node: NodeRef) {
        guard !openLists.isEmpty else { return }
        openLists[node] = nil
        if let template = node.extras?.value.template { openLists[template] = nil }
    }

    /// Gives every node its children back.
    mutating func closeLists() {
        for (parent, list) in exchange(&openLists, with: [:]) {
            let sublayers: Owned<Sublayers> = parent.requireSublayers()
            sublayers.value.children = list.elements
            sublayers.value.queue = list.elements.filter { $0.state.contains(.queued) }
            sublayers.value.needsSorting = true
        }
    }

    private mutating func openChildren(of parent: NodeRef) -> EditableList<NodeRef> {
        let sublayers: Owned<Sublayers> = parent.requireSublayers()
        sublayers.value.queue.removeAll(keepingCapacity: true)
        store.invalidate(parent, [])
        if let list = openLists[parent] { return list }
        let list: EditableList<NodeRef> = EditableList(exchange(&sublayers.value.children, with: []))
        openLists[parent] = list
        return list
    }
}
