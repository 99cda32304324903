extension Node {
    /// Whether the node must be looked at for every new time. Replicators are, to keep their copies current.
    var variesWithTime: Bool {
        traits.contains(.timing) || values.kind == .emitter || values.kind == .replicator
            || extras?.pointee.model != nil || extras?.pointee.transition != nil
            || extras?.pointee.endedTransition != nil
    }
}

extension SceneTree {
    /// Gives every node its presentation values for `time`, and invalidates those that change.
    ///
    /// - Returns: How many nodes were sampled.
    func animate(to time: Double, copyLimit: Int, particleLimit: ParticleLimit) throws(RenderError) -> Int {
        clearBacklog()
        defer { clearGraveyard() }
        timeStamp += 1
        var index: Int = 0
        var kept: Int = 0
        var births: Int = 0
        defer { timeVarying.removeSubrange(kept..<max(kept, min(index, timeVarying.count))) }
        // The list grows on the way, as replicators make their copies.
        var poll: StopPoll = StopPoll()
        while index < timeVarying.count {
            if poll.shouldStop() { throw .stopped }
            let node: NodeRef = timeVarying[index]
            if !node.pointee.state.contains(.dead) {
                let isEmitter: Bool = node.pointee.values.kind == .emitter
                if isEmitter { allowParticles(of: node, within: particleLimit, after: births) }
                sample(node, at: layerTime(of: node, at: time))
                if isEmitter { try countParticles(of: node, against: particleLimit, in: &births) }
                if node.pointee.values.kind == .replicator { try updateInstances(of: node, limit: copyLimit) }
            }
            index += 1
            guard node.pointee.variesWithTime else {
                node.pointee.state.remove(.listed)
                continue
            }
            timeVarying[kept] = node
            kept += 1
        }
        return index
    }

    private func sample(_ node: NodeRef, at layerTime: Double?) {
        guard let extras = node.pointee.extras else { return }
        var changes: Invalidation = []
        // Only the layer whose timing it is goes inactive; it takes its sublayers with it.
        let isInactive: Bool = layerTime == nil && node.pointee.traits.contains(.timing)
        if isInactive != node.pointee.state.contains(.inactive) {
            node.pointee.state.formSymmetricDifference(.inactive)
            changes = .placement
        }
        if let layerTime {
            if let model = extras.pointee.model {
                changes.formUnion(
                    extras.pointee.animations.apply(to: &node.pointee.values, model: model.values, at: layerTime))
            }
            if extras.pointee.emitter != nil, emitParticles(of: node, at: layerTime) { changes.insert(.appearance) }
            if advanceTransition(extras, to: layerTime) { changes.insert(.appearance) }
        }
        guard !changes.isEmpty else { return }
        node.pointee.traits =
            changes.contains(.appearance)
            ? NodeTraits(node.pointee.values)
            : node.pointee.traits.subtracting(.placing).union(.placing(of: node.pointee.values))
        invalidate(node, changes)
    }

    private func advanceTransition(_ extras: UnsafeMutablePointer<NodeExtras>, to layerTime: Double) -> Bool {
        guard let running = extras.pointee.transition ?? extras.pointee.endedTransition else { return false }
        let progress: Double? = running.transition.progress(at: layerTime)
        let hasEnded: Bool = progress == nil && layerTime >= running.transition.endTime
        extras.pointee.transition = hasEnded ? nil : running
        extras.pointee.endedTransition = hasEnded ? running : nil
        return exchange(&running.progress, with: progress) != progress
    }

    /// Nil while the layer or an ancestor is inactive.
    func layerTime(of node: NodeRef, at time: Double) -> Double? {
        // The nearest ancestors with timing of their own whose time is not known yet, innermost first.
        var unknown: [NodeRef] = []
        var next: NodeRef? = node
        var result: Double? = time
        while let ancestor = next {
            next = ancestor.pointee.parent
            guard ancestor.pointee.traits.contains(.timing) else { continue }
            if let extras = ancestor.pointee.extras, extras.pointee.timeStamp == timeStamp {
                result = extras.pointee.time
                break
            }
            unknown.append(ancestor)
        }
        for ancestor in unknown.reversed() {
            result = result.flatMap { ancestor.pointee.details.layerTime(fromParent: $0) }
            let extras: UnsafeMutablePointer<NodeExtras> = ancestor.pointee.requireExtras()
            extras.pointee.time = result
            extras.pointee.timeStamp = timeStamp
        }
        return result
    }

    /// The earliest time from `time` on at which the picture may change without a commit; nil if it never will.
    func nextChange(after time: Double) -> Double? {
        if stage.pointee.state.contains(.queued) || !staleReplicators.isEmpty { return time }
        timeStamp += 1
        var earliest: Double = .infinity
        for node in timeVarying where earliest > time && !node.pointee.state.contains(.dead) {
            earliest = min(earliest, time + wait(for: node, at: time))
        }
        return earliest < .infinity ? earliest : nil
    }

    /// How long, in the stage's seconds, until the node next changes.
    private func wait(for node: NodeRef, at time: Double) -> Double {
        var speed: Double = 1
        var wraps: Bool = false
        for ancestor in node.lineage.dropFirst()
        where ancestor.pointee.traits.contains(.timing) {
            speed *= Double(ancestor.pointee.details.timing.speed)
            wraps = wraps || ancestor.pointee.details.timing.hasDuration || !ancestor.pointee.details.timeMap.isIdentity
        }
        guard speed != 0, let parent = node.pointee.parent, let parentTime = layerTime(of: parent, at: time),
            let extras = node.pointee.extras
        else { return .infinity }
        let timing: MediaTiming = node.pointee.details.timing
        guard timing.speed != 0, parentTime < timing.endTime || wraps || speed < 0 else { return .infinity }
        // Time that loops or runs backwards can bring anything back.
        if wraps || speed < 0 { return 0 }
        if parentTime < timing.beginTime, timing.beginTime != 0 { return (timing.beginTime - parentTime) / speed }
        guard node.pointee.details.timeMap.isIdentity else { return 0 }
        let ownTime: Double = timing.unboundedTime(fromParent: parentTime)
        if timing.hasDuration || timing.speed < 0 || extras.pointee.emitter?.isSpent(at: ownTime) == false { return 0 }
        let running: RunningTransition? = extras.pointee.transition ?? extras.pointee.endedTransition
        let changes: [Double?] = [
            extras.pointee.animations.nextChange(after: ownTime),
            running?.transition.pacing.timing.nextChange(after: ownTime),
        ]
        return ((changes.compactMap { $0 }.min() ?? .infinity) - ownTime) / (speed * Double(timing.speed))
    }
}
