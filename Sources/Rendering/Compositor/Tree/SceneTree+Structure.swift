extension SceneTree {
    /// The node that holds a layer's committed sublayers.
    func listOwner(_ node: NodeRef) -> NodeRef {
        guard node.pointee.values.kind == .replicator else { return node }
        if let template = node.pointee.extras?.pointee.template { return template }
        let template: NodeRef = makeNode(id: node.pointee.id, values: LayerValues())
        template.pointee.parent = node
        template.pointee.state = .template
        node.pointee.requireExtras().pointee.template = template
        return template
    }

    /// Lets go of the children that an edit drops or moves back, so that only their pixels are redrawn.
    func detachLeavers(of parent: NodeRef, _ edit: SublayerEdit) {
        if backlog.children[parent] != nil {
            let list: EditableList<NodeRef> = openChildren(of: parent)
            while list.count > edit.keptCount {
                detach(list.remove(at: list.count - 1), from: parent.pointee.requireFamily())
            }
            return
        }
        guard let family = parent.pointee.family, edit.keptCount < family.pointee.children.count else { return }
        // Searching a long queue for the few that leave would cost more than making it again for the next frame.
        if family.pointee.queue.count > 256 + 16 * (family.pointee.children.count - edit.keptCount) {
            _ = openChildren(of: parent)
            return detachLeavers(of: parent, edit)
        }
        let tail: [NodeRef] = Array(family.pointee.children[edit.keptCount...])
        if tail.elementsEqual(edit.appended, by: { $0 == node($1) }) { return }
        for (place, child) in tail.enumerated() { child.pointee.rank = Int32(place) }
        var next: Int = 0
        for id in edit.appended {
            guard let child = node(id), child.pointee.parent == parent, tail.indices.contains(Int(child.pointee.rank)),
                tail[Int(child.pointee.rank)] == child, child.pointee.rank >= next
            else { continue }
            for leaver in tail[next..<Int(child.pointee.rank)] { detach(leaver, from: family) }
            next = Int(child.pointee.rank) + 1
        }
        for leaver in tail[next...] { detach(leaver, from: family) }
        family.pointee.queue.removeAll { $0.pointee.parent == nil }
        family.pointee.needsSorting = true
        invalidate(parent, [])
    }

    func attachJoiners(of parent: NodeRef, _ edit: SublayerEdit) {
        if backlog.children[parent] != nil {
            return attachMovers(of: parent, SublayerMoves(removed: [], inserted: edit.appended.map { (.max, $0) }))
        }
        guard !edit.appended.isEmpty || parent.pointee.family != nil else { return }
        let family: UnsafeMutablePointer<Family> = parent.pointee.requireFamily()
        family.pointee.children.removeLast(max(0, family.pointee.children.count - edit.keptCount))
        for id in edit.appended {
            guard let child = node(id) else { continue }
            if child.pointee.parent == parent {
                family.pointee.children.append(child)
            } else {
                append(child, to: parent)
            }
        }
    }

    func append(_ child: NodeRef, to parent: NodeRef) {
        parent.pointee.requireFamily().pointee.children.append(child)
        adopt(child, by: parent)
    }

    func setMask(of node: NodeRef, to mask: NodeRef?) {
        guard node.pointee.mask != nil || mask != nil else { return }
        node.pointee.mask?.pointee.parent = nil
        node.pointee.requireExtras().pointee.mask = mask
        invalidate(node, .appearance)
        if let mask { adopt(mask, by: node) }
    }

    func adopt(_ child: NodeRef, by parent: NodeRef) {
        child.pointee.parent = parent
        child.pointee.extent = .empty
        child.pointee.state.subtract([.queued, .readsBackdrop])
        invalidate(child, [.placement, .appearance])
    }

    func detach(_ child: NodeRef, from family: UnsafeMutablePointer<Family>) {
        family.pointee.tally(child, sign: -1)
        if !child.pointee.extent.isEmpty { family.pointee.vacated.append(child.pointee.extent) }
        child.pointee.parent = nil
    }
}
