extension LayerTree {
    /// When user code must next run, for an animation's start or end or for a display link; infinite if never.
    func nextEventTime(after time: Double) -> Double {
        guard callbacks.isEmpty else { return time }
        return min(timeline.nextEventTime(), displayLinks.earliest)
    }

    /// Runs all that is due at `time`.
    func runEvents(at time: Double) {
        while let (attached, layer) = timeline.takeDue(at: time) {
            if attached.awaitsStart {
                attached.announceStart(callbacks: callbacks)
                timeline.watch(attached, on: layer)
                continue
            }
            finish(attached, on: layer).announceStop(finished: true, on: callbacks)
        }
        callbacks.runWaiting()
        guard displayLinks.earliest <= time + Timeline.tolerance else { return }
        for link in displayLinks.elements where link.nextFireTime <= time + Timeline.tolerance {
            link.fire(at: time, on: handle)
        }
        displayLinks.earliest = displayLinks.elements.reduce(.infinity) { min($0, $1.nextFireTime) }
    }

    private func finish(_ attached: AttachedAnimation, on layer: CALayer) -> Audience {
        attached.hasFinished = true
        guard attached.animation.isRemovedOnCompletion, let list = layer.extrasIfAny?.animations else {
            return attached.takeAudience()
        }
        // A manual clock may be turned back, so there the animation stays in the scene until the layer gets another.
        let audience: Audience = list.retire(attached)
        if hasRealClock, !keepsFinishedAnimations { layer.removeAnimations { _ in [] } }
        return audience
    }
}

extension Stage {
    /// Lets finished animations stay in the scene as they do under a manual clock, for a layer whose time is turned back.
    package func keepFinishedAnimations() { perform { tree.keepsFinishedAnimations = true } }
}
