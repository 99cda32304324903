extension LayerTree {
    /// Whether the app's code has changed something too late for the last commit.
    var hasWorkLeft: Bool {
        !(changes.isEmpty && departed.isEmpty && animationQueue.isEmpty && layoutQueue.isEmpty && displayQueue.isEmpty)
    }

    /// Lays out and displays what asked for it, and then describes all that has changed; nil if nothing has.
    ///
    /// - Parameter stop: Once it is met, layers wait for the next commit to be displayed.
    func commit(at time: Double, until stop: StopCondition?) -> Commit? {
        isCommitting = true
        commitTime = time
        commitStop = stop
        defer {
            isCommitting = false
            commitStop = nil
        }
        handle.claimant.store(0, ordering: .relaxed)

        during(.layout, layOut)
        releaseDeparted()
        startAnimations()
        during(.display) { display(until: stop) }
        // Drawing code may itself edit the tree.
        during(.layout, layOut)
        releaseDeparted()
        startAnimations()
        return finishCommit()
    }

    /// A commit that runs none of the app's code, and only draws the text that the last one left.
    func commitText(until stop: StopCondition) -> Commit? {
        guard displayQueue.contains(where: \.drawsOnlyText) || drawings.refusal != nil else { return nil }
        isCommitting = true
        isDisplaying = true
        defer {
            isCommitting = false
            isDisplaying = false
        }
        let waiting: [CALayer] = exchange(&displayQueue, with: [])
        litter.append(waiting)
        during(.display) {
            for layer in waiting where layer.isOn(self) && layer.drawsOnlyText { layer.displayIfNeeded(until: stop) }
            retryRefusedDrawings(until: stop, where: \.drawsOnlyText)
        }
        displayQueue += waiting.filter { $0.state.contains(.needsDisplay) }
        return stop.isMet ? nil : finishCommit()
    }

    private func finishCommit() -> Commit? {
        releaseDeparted()
        guard !changes.isEmpty || !removedIDs.isEmpty else { return nil }
        guard let noteTaker else { return describeChanges() }
        let layers: [CALayer] = changes.compactMap(\.layer)
        let commit: Commit = describeChanges()
        noteTaker.didCommit(commit, layers: layers)
        return commit
    }

    /// Each layout may ask for that of the level below, so a deep tree needs a round for each. What is limited is how
    /// often one layer may go.
    private func layOut() {
        var depths: [ObjectIdentifier: Int] = [:]
        var lateTurns: [ObjectIdentifier: Int] = [:]
        var postponed: [CALayer] = []
        var round: Int = 0
        let mostRounds: Int = CALayer.mostLayoutRounds + Int(nextID) + changes.count
        while !layoutQueue.isEmpty, round < mostRounds {
            round += 1
            var waiting: [CALayer] = []
            for layer in exchange(&layoutQueue, with: []) where layer.isOn(self) {
                if round > CALayer.mostLayoutRounds { lateTurns[ObjectIdentifier(layer), default: 0] += 1 }
                if !layer.hasLayoutCode {
                    layer.state.remove(.needsLayout)
                } else if lateTurns[ObjectIdentifier(layer)] ?? 0 > CALayer.mostLayoutRounds {
                    postponed.append(layer)
                } else {
                    waiting.append(layer)
                }
            }
            for layer in Self.sortedByDepth(waiting, remembering: &depths) { layer.layOutIfMarked() }
        }
        layoutQueue += postponed
    }

    private func startAnimations() {
        for layer in exchange(&animationQueue, with: []) where layer.isOn(self) { layer.startAnimations(in: self) }
    }

    private func display(until stop: StopCondition?) {
        isDisplaying = true
        defer { isDisplaying = false }
        for entry in animatedDrawing.takeStale(at: commitTime, redrawing: displayQueue) { entry.invalidateIfChanged() }
        for layer in stageFollowers.elements where layer.isOn(self) { layer.stageWillDisplay(self) }
        let leavesText: Bool = handle.threadThatLeavesText.load(ordering: .relaxed) == pthread_self()
        // A layer may ask others to draw. One that asks again for itself waits for the next commit.
        var displayed: [ObjectIdentifier: CALayer] = [:]
        var postponed: [CALayer] = []
        for _ in 0..<CALayer.mostLayoutRounds where !displayQueue.isEmpty {
            for layer in exchange(&displayQueue, with: []) where layer.isOn(self) && layer.needsDisplay() {
                let waits: Bool =
                    leavesText && layer.drawsOnlyText
                    || displayed.updateValue(layer, forKey: ObjectIdentifier(layer)) != nil
                if waits || !layer.displayIfNeeded(until: stop) { postponed.append(layer) }
            }
        }
        displayQueue += postponed
        retryRefusedDrawings(until: stop) { !leavesText || !$0.drawsOnlyText }
    }

    /// Other layers may have made room since, so whether a frame fits does not depend on the order of drawing.
    private func retryRefusedDrawings(until stop: StopCondition?, where isIncluded: (CALayer) -> Bool) {
        for layer in drawings.refusedLayers
        where isIncluded(layer) && layer.isOn(self) && drawings.budget.hasRoom(for: layer.backingStorePixels) {
            _ = drawings.forget(layer)
            layer.setNeedsDisplay()
            layer.displayIfNeeded(until: stop)
        }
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
        let described: [Change] = exchange(&changes, with: [])
        for change in described {
            guard let layer = change.layer else { continue }
            layer.changeIndex = -1
            commit.updates.append(Self.update(for: layer, change))
        }
        litter.append(described)
        if !oldValues.isEmpty { litter.append(exchange(&oldValues, with: [])) }
        commit.root = root?.id
        return commit
    }

    private static func update(for layer: CALayer, _ change: Change) -> LayerUpdate {
        var update: LayerUpdate = LayerUpdate(id: layer.id)
        if change.parts.contains(.values) {
            layer.refreshValuesFromObjects()
            update.values = layer.storedValues
        } else if change.parts.contains(.pixels) {
            update.values = layer.storedValues
            update.redrawnPixels = change.redrawnPixels
        }
        if change.parts.contains(.sublayers) {
            let kept: Int = Int(change.keptSublayerCount)
            update.sublayerMoves = change.sublayerLog?.moves(of: layer, keptCount: kept)
            if update.sublayerMoves == nil {
                update.sublayers = SublayerEdit(keeping: kept, appending: layer.sceneSublayers(from: kept).map(\.id))
            }
        }
        if change.parts.contains(.mask) { update.mask = .some(layer.extras.mask?.id) }
        if change.parts.contains(.animations) { layer.extras.animations?.describe(in: &update) }
        if change.parts.contains(.transition) { update.transition = layer.extras.animations?.transition ?? .finished }
        return update
    }

    /// Parents before their descendants. Each ancestor is walked once, however many of the layers lie below it.
    private static func sortedByDepth(_ layers: [CALayer], remembering depths: inout [ObjectIdentifier: Int])
        -> [CALayer]
    {
        guard layers.count > 1 else { return layers }
        let ranked: [(depth: Int, layer: CALayer)] = layers.map { layer in
            var unknown: [CALayer] = []
            var depth: Int = 0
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
