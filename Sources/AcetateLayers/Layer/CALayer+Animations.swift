extension CALayer {
    /// The animations that users can see, in the order they were added.
    package final var attachedAnimations: [AttachedAnimation] {
        modelLayer.extrasIfAny?.animations.filter { !$0.isRetired } ?? []
    }

    /// - Parameter isKeyUnused: Spares the search for an animation to replace.
    package final func attach(_ animation: CAAnimation, forKey key: String?, isKeyUnused: Bool = false) {
        guard !isPresentation else { return }
        let copy: CAAnimation = animation.duplicate()
        let key: String? = copy is CATransition ? kCATransition : key
        let transaction: TransactionContext.Level = TransactionContext.current.level
        if !(copy.duration > 0) { copy.duration = transaction.duration > 0 ? transaction.duration : 1e-9 }
        if copy.timingFunction == nil { copy.timingFunction = transaction.timingFunction }
        if !isKeyUnused || copy is CATransition { removeAnimations { key != nil && $0.key == key } }
        tree?.noteChange(to: .animations, of: self)
        extras.animations.append(AttachedAnimation(copy, key: key, completions: transaction.completions))
    }

    /// Also drops the animations that have retired.
    final func removeAnimations(where shouldRemove: (AttachedAnimation) -> Bool) {
        guard let extras = extrasIfAny, extras.animations.contains(where: { $0.isRetired || shouldRemove($0) }) else {
            return
        }
        tree?.noteChange(to: .animations, of: self)
        extras.animations.removeAll { attached in
            guard attached.isRetired || shouldRemove(attached) else { return false }
            if attached.transition != nil { tree?.noteChange(to: .transition, of: self) }
            tree?.timeline.forget(attached)
            attached.stop(finished: false, callbacks: tree?.callbacks)
            return true
        }
    }

    /// Fixes the begin time of each new animation, and makes the set that the commit will carry.
    final func startAnimations(in tree: LayerTree) {
        guard let extras = extrasIfAny else { return }
        let now: Double = localTime(atStageTime: tree.commitTime)
        for attached in extras.animations {
            if attached.tracks == nil {
                attached.start(on: self, at: now)
                if attached.transition != nil, isCommitted { tree.noteChange(to: .transition, of: self) }
            }
            tree.timeline.watch(attached, on: self)
        }
        extras.animationSet = AnimationSet(extras.animations.flatMap { $0.tracks ?? [] })
        tree.animatedDrawing.update(self, keys: extras.animationSet.customKeys.filter(Self.needsDisplay(forKey:)))
    }

    // MARK: Time

    final var ownTiming: MediaTiming { values.detailsBox.isSet ? values.details.timing : MediaTiming() }

    /// The timings that lie between this layer and the stage's clock, innermost first.
    final var timingChain: [MediaTiming] {
        sequence(first: modelLayer, next: \.parent).lazy.map(\.ownTiming).filter { !$0.isIdentity }
    }

    /// The time at which the layer's animations are sampled.
    final func localTime(atStageTime time: Double) -> Double {
        sequence(first: modelLayer, next: \.parent).filter { $0.values.detailsBox.isSet }.reversed().reduce(time) {
            $1.values.details.layerTime(fromParent: $0) ?? $1.ownTiming.unboundedTime(fromParent: $0)
        }
    }

    /// When the layer's time reaches `time`; infinite while it is paused or runs backwards.
    final func stageTime(atLocalTime time: Double) -> Double {
        timingChain.reduce(time) { $1.speed > 0 ? $1.parentTime(fromUnbounded: $0) : .infinity }
    }

    /// The earliest stage time, from `time` on, at which a committed animation moves; infinite if none will.
    final func nextChange(after time: Double, ofKeys isIncluded: (String) -> Bool = { _ in true }) -> Double {
        guard let animations = extrasIfAny?.animationSet, !animations.isEmpty else { return .infinity }
        let next: Double? = animations.filter(byKey: isIncluded).nextChange(after: localTime(atStageTime: time))
        return next.map(stageTime(atLocalTime:)) ?? .infinity
    }

    static func convertTime(_ time: Double, from source: CALayer?, to target: CALayer?) -> Double {
        let (up, down): ([CALayer], [CALayer]) = branches(source, target)
        let common: Double = up.reduce(time) { $1.ownTiming.parentTime(fromUnbounded: $0) }
        return down.reversed().reduce(common) { $1.ownTiming.unboundedTime(fromParent: $0) }
    }
}
