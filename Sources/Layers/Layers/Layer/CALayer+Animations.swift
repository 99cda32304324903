extension CALayer {
    /// The animations that users can see, in the order they were added.
    package final var attachedAnimations: [AttachedAnimation] {
        modelLayer.exclusively { _ in modelLayer.extrasIfAny?.animations?.running ?? [] }
    }

    package final var animationCount: Int { exclusively { _ in extrasIfAny?.animations?.count ?? 0 } }

    /// - Parameter isKeyUnused: Spares the search for an animation to replace.
    package final func attach(_ animation: CAAnimation, forKey key: String?, isKeyUnused: Bool = false) {
        guard !isPresentation else { return }
        let copy: CAAnimation = animation.duplicate()
        let key: String? = copy is CATransition ? kCATransition : key
        let transaction: TransactionContext.Level = TransactionContext.current.level
        if !(copy.duration > 0) { copy.duration = transaction.duration > 0 ? transaction.duration : 1e-9 }
        if copy.timingFunction == nil { copy.timingFunction = transaction.timingFunction }
        let replacedKey: String? = isKeyUnused && !(copy is CATransition) ? nil : key
        removeAnimations(adding: AttachedAnimation(copy, key: key, completion: transaction.completion)) { list in
            replacedKey.flatMap(list.running(forKey:)).map { [$0] } ?? []
        }
    }

    /// Also drops the animations that have retired.
    final func removeAnimations(adding new: AttachedAnimation? = nil, _ choose: (AnimationList) -> [AttachedAnimation])
    {
        guard new != nil || extrasIfAny != nil else { return }
        let (removed, callbacks): ([AttachedAnimation], CallbackQueue?) = exclusively { tree in
            if new != nil, extras.animations == nil { extras.animations = AnimationList() }
            guard let list = extras.animations else { return ([], nil) }
            let removed: [AttachedAnimation] = list.retired + choose(list)
            for attached in removed {
                if attached.transition != nil { tree?.noteChange(to: .transition, of: self) }
                tree?.timeline.forget(attached)
            }
            list.remove(removed)
            if let new { list.add(new) }
            if new != nil || !removed.isEmpty { tree?.enqueueAnimations(list, of: self) }
            return (removed, tree?.callbacks)
        }
        for attached in removed { attached.takeAudience().announceStop(finished: false, on: callbacks) }
    }

    /// Fixes the begin time of each new animation, and makes what the commit will carry.
    final func startAnimations(in tree: LayerTree) {
        guard let list = extrasIfAny?.animations, exchange(&list.isQueued, with: false) else { return }
        let now: Double = localTime(atStageTime: tree.commitTime)
        let arrivals: [AttachedAnimation] = list.takeArrivals()
        for attached in arrivals where attached.tracks == nil {
            let start: AttachedAnimation.Start = attached.prepareStart(on: self, at: now)
            // That asked the layer for values, which a subclass may have taken as its cue for anything.
            guard isOn(tree) else { return }
            attached.start = start
            if !tree.hasRealClock { UptimeWatch.check(attached.animation.beginTime, atLayerTime: now) }
            if start.transition != nil, isCommitted { tree.noteChange(to: .transition, of: self) }
        }
        for attached in arrivals where attached.isOnLayer { tree.timeline.watch(attached, on: self) }
        list.commit(arrivals)
        tree.noteChange(to: .animations, of: self)
        let redrawingKeys: Set<String> = list.customKeys.filter(Self.needsDisplay(forKey:))
        if isOn(tree), tree.animatedDrawing.update(self, keys: redrawingKeys) { setNeedsDisplay() }
    }

    // MARK: Time

    final var ownTiming: MediaTiming { latch.withLock { storedValues.details.timing } }

    /// The timings that lie between this layer and the stage's clock, innermost first. The layer's lock must be held.
    final var timingChain: [MediaTiming] {
        guard tree?.mayHave(.timing) ?? true else { return [] }
        return sequence(first: modelLayer, next: \.parent).lazy.map(\.ownTiming).filter { !$0.isIdentity }
    }

    /// The time at which the layer's animations are sampled.
    final func localTime(atStageTime time: Double) -> Double {
        guard tree?.mayHave(.timing) ?? true else { return time }
        return sequence(first: modelLayer, next: \.parent).filter { $0.values.detailsBox.isSet }.reversed().reduce(time)
        {
            $1.values.details.layerTime(fromParent: $0) ?? $1.ownTiming.unboundedTime(fromParent: $0)
        }
    }

    /// When the layer's time reaches `time`; infinite while it is paused or runs backwards.
    final func stageTime(atLocalTime time: Double) -> Double {
        timingChain.reduce(time) { $1.speed > 0 ? $1.parentTime(fromUnbounded: $0) : .infinity }
    }

    /// The earliest stage time, from `time` on, at which a committed animation moves; infinite if none will.
    final func nextChange(after time: Double, ofKeys isIncluded: (String) -> Bool = { _ in true }) -> Double {
        guard let animations = extrasIfAny?.animations?.committed, !animations.isEmpty else { return .infinity }
        let next: Double? = animations.filter(byKey: isIncluded).nextChange(after: localTime(atStageTime: time))
        return next.map(stageTime(atLocalTime:)) ?? .infinity
    }

    static func convertTime(_ time: Double, from source: CALayer?, to target: CALayer?) -> Double {
        let (up, down): ([CALayer], [CALayer]) = branches(source, target)
        let common: Double = up.reduce(time) { $1.ownTiming.parentTime(fromUnbounded: $0) }
        return down.reversed().reduce(common) { $1.ownTiming.unboundedTime(fromParent: $0) }
    }
}
