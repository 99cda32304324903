extension CALayer {
    /// Calls `body` with each layer that this one holds: the underlay, the sublayers and the mask.
    final func forEachHeldLayer(_ body: (CALayer) -> Void) {
        if let underlay = extrasIfAny?.underlay { body(underlay) }
        for child in children { body(child) }
        if let mask = extrasIfAny?.mask { body(mask) }
    }

    /// Visits this layer and all that it holds, parents first and without recursion. `visit` says whether to go deeper.
    final func walkSubtree(_ visit: (CALayer) -> Bool) {
        guard visit(self), !children.isEmpty || extrasIfAny != nil else { return }
        var waiting: [CALayer] = []
        func descend(into layer: CALayer) {
            let start: Int = waiting.count
            layer.forEachHeldLayer { waiting.append($0) }
            waiting[start...].reverse()
        }
        descend(into: self)
        while let layer = waiting.popLast() {
            if visit(layer) { descend(into: layer) }
        }
    }

    /// Searches from both ends, since layers are mostly taken from one or the other.
    final func index(of layer: CALayer?) -> Int? {
        guard let layer, layer.parent === self else { return nil }
        for offset in 0..<(children.count + 1) / 2 {
            if children[children.count - 1 - offset] === layer { return children.count - 1 - offset }
            if children[offset] === layer { return offset }
        }
        return nil
    }

    /// - Parameter place: Asked once `layer` has left its old superlayer, which may be this one.
    final func insert(_ layer: CALayer, at place: () -> Int) {
        guard canHold(layer) else { return }
        layer.parent?.remove(layer)
        let action: (any CAAction)? = prepareAction(forKey: "sublayers")
        let index: Int = place()
        tree?.noteSublayersChange(of: self, from: index)
        children.insert(layer, at: index)
        adopt(layer)
        setNeedsLayout()
        run(action, forKey: "sublayers")
        if isCommitted { layer.run(layer.prepareAction(forKey: kCAOnOrderIn, isOnShow: true), forKey: kCAOnOrderIn) }
    }

    final func remove(_ layer: CALayer) {
        if extrasIfAny?.mask === layer { return replaceMask(with: nil) }
        layer.run(layer.prepareAction(forKey: kCAOnOrderOut), forKey: kCAOnOrderOut)
        let action: (any CAAction)? = prepareAction(forKey: "sublayers")
        guard let index = index(of: layer) else { return }
        tree?.noteSublayersChange(of: self, from: index)
        children.remove(at: index)
        disown(layer)
        setNeedsLayout()
        run(action, forKey: "sublayers")
    }

    final func replaceAllSublayers(with layers: [CALayer]) {
        let action: (any CAAction)? = prepareAction(forKey: "sublayers")
        let keptCount: Int = zip(children, layers).prefix { $0 === $1 }.count { _ in true }
        guard keptCount < max(children.count, layers.count) else { return }
        tree?.noteSublayersChange(of: self, from: keptCount)
        for layer in children[keptCount...] { disown(layer) }
        children.removeSubrange(keptCount...)
        for layer in layers[keptCount...] where canHold(layer) {
            layer.parent?.remove(layer)
            children.append(layer)
            adopt(layer)
        }
        setNeedsLayout()
        run(action, forKey: "sublayers")
    }

    final func replaceMask(with layer: CALayer?) {
        guard layer !== extrasIfAny?.mask, layer.map(canHold) ?? true else { return }
        if let layer { layer.parent?.remove(layer) }
        tree?.noteChange(to: .mask, of: self)
        if let old = extras.mask { disown(old) }
        extras.mask = layer
        if let layer { adopt(layer) }
    }

    final func installUnderlay(_ layer: CALayer) {
        extras.underlay = layer
        adopt(layer)
    }

    /// Lets go of the subtree one layer at a time, since releasing a deep one by recursion would overflow the stack.
    final func releaseDescendants() {
        var orphans: [CALayer] = []
        surrenderHeldLayers(to: &orphans)
        while var orphan = orphans.popLast() {
            if isKnownUniquelyReferenced(&orphan) { orphan.surrenderHeldLayers(to: &orphans) }
        }
    }

    private func surrenderHeldLayers(to orphans: inout [CALayer]) {
        forEachHeldLayer { layer in
            layer.parent = nil
            orphans.append(layer)
        }
        children = []
        extrasIfAny?.mask = nil
        extrasIfAny?.underlay = nil
    }

    private func canHold(_ layer: CALayer) -> Bool {
        guard layer !== self, !isPresentation, !layer.isPresentation else { return false }
        // A layer that holds nothing is nobody's ancestor, which spares building a deep tree a walk at every step.
        if layer.children.isEmpty, layer.extrasIfAny?.mask == nil { return true }
        return !sequence(first: self, next: \.parent).contains { $0 === layer }
    }

    private func adopt(_ layer: CALayer) {
        layer.parent = self
        tree?.adopt(layer)
    }

    private func disown(_ layer: CALayer) {
        layer.parent = nil
        layer.tree?.noteDeparture(of: layer)
    }
}
