extension LayerTree {
    /// Lays out and displays what asked for it, and then describes all that has changed; nil if nothing has.
    func commit(at time: Double) -> Commit? {
        guard !isCommitting else { return nil }
        (isCommitting, commitTime) = (true, time)
        defer { isCommitting = false }
        claimant.store(0, ordering: .relaxed)

        during(.layout, layOut)
        releaseDeparted()
        startAnimations()
        during(.display, display)
        // Drawing code may itself edit the tree.
        during(.layout, layOut)
        releaseDeparted()
        startAnimations()
        guard !changes.isEmpty || !removedIDs.isEmpty else { return nil }
        guard let watcher else { return describeChanges() }
        let layers: [CALayer] = changes.compactMap(\.layer)
        let commit: Commit = describeChanges()
        watcher.didCommit(commit, layers: layers)
        return commit
    }

    private func layOut() {
        for _ in 0..<CALayer.mostLayoutRounds where !layoutQueue.isEmpty {
            var waiting: [CALayer] = []
            for layer in exchange(&layoutQueue, with: []) where layer.tree === self {
                if layer.hasLayoutCode { waiting.append(layer) } else { layer.state.remove(.needsLayout) }
            }
            for layer in Self.sortedByDepth(waiting) { layer.layOutIfMarked() }
        }
    }

    private func startAnimations() {
        var seen: Set<ObjectIdentifier> = []
        for layer in exchange(&animationQueue, with: []) where layer.tree === self {
            if seen.insert(ObjectIdentifier(layer)).inserted { layer.startAnimations(in: self) }
        }
    }

    private func display() {
        isDisplaying = true
        defer { isDisplaying = false }
        animatedDrawing.invalidateChangedLayers()
        for layer in stageFollowers { layer.stageWillDisplay(self) }
        // A layer may ask others to draw. One that asks again for itself waits for the next commit.
        var displayed: Set<ObjectIdentifier> = []
        var postponed: [CALayer] = []
        for _ in 0..<CALayer.mostLayoutRounds where !displayQueue.isEmpty {
            for layer in exchange(&displayQueue, with: []) where layer.tree === self && layer.needsDisplay() {
                if displayed.insert(ObjectIdentifier(layer)).inserted {
                    layer.displayIfNeeded()
                } else {
                    postponed.append(layer)
                }
            }
        }
        displayQueue += postponed
    }

    private func describeChanges() -> Commit {
        var commit: Commit = Commit(time: commitTime)
        commit.removed = exchange(&removedIDs, with: [])
        freeIDs += commit.removed
        for index in changes.indices {
            guard let layer = changes[index].layer, !layer.isCommitted else { continue }
            layer.id = freeIDs.popLast() ?? exchange(&nextID, with: nextID + 1)
            changes[index].keptSublayerCount = 0
            changes[index].parts =
                layer.extrasIfAny == nil ? [.values, .sublayers] : [.values, .sublayers, .mask, .animations]
        }
        commit.updates.reserveCapacity(changes.count)
        for change in exchange(&changes, with: []) {
            guard let layer = change.layer else { continue }
            layer.changeIndex = -1
            commit.updates.append(Self.update(for: layer, change))
        }
        oldValues = []
        commit.root = root?.id
        return commit
    }

    private static func update(for layer: CALayer, _ change: Change) -> LayerUpdate {
        var update: LayerUpdate = LayerUpdate(id: layer.id)
        if change.parts.contains(.values) {
            layer.refreshValuesFromObjects()
            update.values = layer.values
        } else if change.parts.contains(.pixels) {
            (update.values, update.redrawnPixels) = (layer.values, change.redrawnPixels)
        }
        if change.parts.contains(.sublayers) {
            let kept: Int = Int(change.keptSublayerCount)
            update.sublayers = SublayerEdit(keeping: kept, appending: layer.sceneSublayers(from: kept).map(\.id))
        }
        if change.parts.contains(.mask) { update.mask = .some(layer.extras.mask?.id) }
        if change.parts.contains(.animations) { update.animations = layer.extras.animationSet }
        if change.parts.contains(.transition) {
            update.transition = layer.extras.animations.lazy.compactMap(\.transition).last ?? .finished
        }
        return update
    }

    /// Parents before their descendants. Each ancestor is walked once, however many of the layers lie below it.
    private static func sortedByDepth(_ layers: [CALayer]) -> [CALayer] {
        guard layers.count > 1 else { return layers }
        var depths: [ObjectIdentifier: Int] = [:]
        let ranked: [(depth: Int, layer: CALayer)] = layers.map { layer in
            var (unknown, depth): ([CALayer], Int) = ([], 0)
            var next: CALayer? = layer.parent
            while let ancestor = next {
                if let known = depths[ObjectIdentifier(ancestor)] {
                    depth = known
                    break
                }
                unknown.append(ancestor)
                next = ancestor.parent
            }
            for ancestor in unknown.reversed() {
                depth += 1
                depths[ObjectIdentifier(ancestor)] = depth
            }
            return (depth, layer)
        }
        return ranked.sorted { $0.depth < $1.depth }.map(\.layer)
    }
}
