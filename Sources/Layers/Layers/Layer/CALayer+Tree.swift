extension CALayer {
    /// Makes the search for a cycle and the link one step, where two threads could each make half of one.
    private static let linking: EditLock = EditLock()

    /// The same layers as `sublayers`, without the cost of an optional or a presentation.
    package final var children: [CALayer] { exclusively { _ in sublayerList?.elements ?? [] } }

    /// In a subclass's `deinit` the sublayers can no longer reach the layer, so those that have left are still listed.
    final var heldChildren: [CALayer] {
        let listed: [CALayer] = children
        return listed.last?.parent === self
            ? listed : listed.filter { $0.state.contains(.isHeld) && ($0.parent ?? self) === self }
    }

    /// The underlay, the sublayers and the mask.
    final var heldLayers: [CALayer] {
        guard let extras = extrasIfAny, extras.underlay != nil || extras.mask != nil else { return children }
        return exclusively { _ in sceneSublayers(from: 0) + (extras.mask.map { [$0] } ?? []) }
    }

    /// Visits this layer and all that it holds, parents first and without recursion. `visit` gives the layers to go on to.
    final func walkSubtree(_ visit: (CALayer) -> [CALayer]) {
        var waiting: [CALayer] = visit(self).reversed()
        while let layer = waiting.popLast() { waiting += visit(layer).reversed() }
    }

    final func index(of layer: CALayer?) -> Int? {
        guard let layer, layer.parent === self else { return nil }
        return exclusively { _ in sublayerList?.index(of: layer) }
    }

    /// - Parameter place: Asked once `layer` has left its old superlayer, which may be this one.
    final func insert(_ layer: CALayer, at place: (EditableList<CALayer>) -> Int) {
        guard canHold(layer) else { return }
        layer.parent?.remove(layer)
        let action: (any CAAction)? = prepareAction(forKey: "sublayers")
        guard linkSublayer(layer, at: place) else { return }
        setNeedsLayout()
        run(action, forKey: "sublayers")
        if isCommitted { layer.run(layer.prepareAction(forKey: kCAOnOrderIn, isOnShow: true), forKey: kCAOnOrderIn) }
    }

    final func leaveSuperlayer() {
        if let parent { return parent.remove(self) }
        exclusively { _ in if parent == nil { state.remove(.isHeld) } }
    }

    private func remove(_ layer: CALayer) {
        guard extrasIfAny?.mask !== layer else {
            unlink(layer)
            return
        }
        layer.run(layer.prepareAction(forKey: kCAOnOrderOut), forKey: kCAOnOrderOut)
        let action: (any CAAction)? = prepareAction(forKey: "sublayers")
        guard unlink(layer) else { return }
        setNeedsLayout()
        run(action, forKey: "sublayers")
    }

    final func replaceAllSublayers(with layers: [CALayer]) {
        let action: (any CAAction)? = prepareAction(forKey: "sublayers")
        for layer in layers {
            if let holder = layer.parent, holder !== self, canHold(layer) { holder.remove(layer) }
        }
        let replaced: [CALayer]? = exclusively { _ in
            let keptCount: Int = zip(children, layers).prefix { $0 === $1 }.count { _ in true }
            let tail: [CALayer] = sublayerList?.suffix(from: keptCount) ?? []
            guard !tail.isEmpty || keptCount < layers.count else { return nil }
            for layer in tail.reversed() where !unlink(layer) && layer.parent == nil { layer.leaveSuperlayer() }
            for layer in layers[keptCount...] { linkSublayer(layer) { $0.count } }
            return tail
        }
        guard replaced != nil else { return }
        withExtendedLifetime(replaced) { setNeedsLayout() }
        run(action, forKey: "sublayers")
    }

    final func replaceMask(with layer: CALayer?) {
        guard layer !== extrasIfAny?.mask, layer.map(canHold) ?? true else { return }
        if let layer { layer.parent?.remove(layer) }
        var replaced: [CALayer] = []
        func makeRoom() -> Bool {
            guard let old = extrasIfAny?.mask else { return true }
            replaced.append(old)
            return unlink(old)
        }
        exclusively { _ in
            guard makeRoom(), let layer else { return }
            link(layer, if: extras.mask == nil) { tree in
                tree?.noteChange(to: .mask, of: self)
                extras.mask = layer
            }
        }
        withExtendedLifetime(replaced) {}
    }

    final func installUnderlay(_ layer: CALayer) { link(layer) { _ in extras.underlay = layer } }

    /// Lets go of the subtree one layer at a time, since releasing a deep one by recursion would overflow the stack.
    /// Each layer's own are held here while it goes, so that its call finds nothing to do.
    final func releaseDescendants() {
        guard sublayerList != nil || storedExtras != nil else { return }
        var orphans: [CALayer] = heldLayers
        sublayerList = nil
        storedExtras?.mask = nil
        storedExtras?.underlay = nil
        while var orphan = orphans.popLast() {
            if isKnownUniquelyReferenced(&orphan) { orphans += orphan.heldLayers }
        }
    }

    // MARK: Links, which run none of the app's code

    private var holdsNothing: Bool { exclusively { _ in sublayerList?.isEmpty ?? true && extrasIfAny?.mask == nil } }

    private func canHold(_ layer: CALayer) -> Bool {
        guard layer !== self, !isPresentation, !layer.isPresentation else { return false }
        // A layer that holds nothing is nobody's ancestor, which spares building a deep tree a walk at every step.
        return layer.holdsNothing || !sequence(first: self, next: \.parent).contains { $0 === layer }
    }

    @discardableResult private func linkSublayer(_ layer: CALayer, at place: (EditableList<CALayer>) -> Int) -> Bool {
        link(layer) { tree in
            let list: EditableList<CALayer> = sublayerList ?? EditableList()
            sublayerList = list
            let index: Int = place(list)
            tree?.noteInsertion(of: layer, into: self, at: index)
            list.insert(layer, at: index)
        }
    }

    /// Makes this the parent of `layer`, which `hold` then stores. False if that would make a cycle.
    @discardableResult private func link(
        _ layer: CALayer, if hasRoom: @autoclosure () -> Bool = true, hold: (LayerTree?) -> Void
    ) -> Bool {
        func claim() -> Bool {
            guard canHold(layer) else { return false }
            layer.parent = self
            return true
        }
        while true {
            let isLinked: Bool? = exclusively(with: layer) { tree in
                guard layer.parent == nil else { return nil }
                guard hasRoom(), layer.holdsNothing ? claim() : Self.linking.withLock(claim) else { return false }
                hold(tree)
                tree?.adopt(layer)
                if layer.leadsToLayoutRequest { noteLayoutRequestBelow() }
                return true
            }
            if let isLinked { return isLinked }
            // It is this layer's already, or an action or another thread has put it somewhere.
            guard canHold(layer) else { return false }
            layer.parent?.unlink(layer)
        }
    }

    /// False if `layer` is not a sublayer or the mask.
    @discardableResult private func unlink(_ layer: CALayer) -> Bool {
        exclusively(with: layer) { tree in
            guard layer.parent === self else { return false }
            if extrasIfAny?.mask === layer {
                tree?.noteChange(to: .mask, of: self)
                extras.mask = nil
            } else if let index = sublayerList?.index(of: layer) {
                tree?.noteRemoval(of: layer, from: self, at: index)
                sublayerList?.remove(at: index)
            }
            layer.parent = nil
            layer.tree?.noteDeparture(of: layer)
            return true
        }
    }
}
