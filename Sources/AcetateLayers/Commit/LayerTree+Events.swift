extension LayerTree {
    /// When user code must next run, for an animation's start or end or for a display link; infinite if never.
    func nextEventTime(after time: Double) -> Double {
        guard callbacks.isEmpty else { return time }
        return displayLinks.reduce(timeline.nextEventTime()) { min($0, $1.nextFireTime) }
    }

    /// Runs all that is due at `time`.
    func runEvents(at time: Double) {
        while let (attached, layer) = timeline.takeDue(at: time) {
            if attached.awaitsStart {
                attached.announceStart(callbacks: callbacks)
                timeline.watch(attached, on: layer)
                continue
            }
            attached.stop(finished: true, callbacks: callbacks)
            guard attached.animation.isRemovedOnCompletion else { continue }
            // A manual clock may be turned back, so there the animation stays in the scene until the layer gets another.
            attached.isRetired = true
            if hasRealClock, !keepsFinishedAnimations { layer.removeAnimations { _ in false } }
        }
        callbacks.runWaiting()
        for link in displayLinks where link.nextFireTime <= time + Timeline.tolerance { link.fire(at: time) }
    }
}

extension Stage {
    /// Lets finished animations stay in the scene as they do under a manual clock, for a layer whose time is turned back.
    package func keepFinishedAnimations() { perform { tree.keepsFinishedAnimations = true } }
}
