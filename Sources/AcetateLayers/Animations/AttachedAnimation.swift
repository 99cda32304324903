/// An animation on a layer, from `add(_:forKey:)` until it is removed.
package final class AttachedAnimation {
    package let key: String?
    package let animation: CAAnimation

    /// Nil until the first commit.
    private(set) var tracks: [Track]?
    private(set) var transition: Transition?
    /// In the layer's time, from the first commit on.
    private(set) var activePeriod: (start: Double, end: Double) = (.infinity, .infinity)

    private var completions: [Completion]
    private var hasStarted: Bool = false
    private(set) var hasStopped: Bool = false
    /// Ended and gone as far as users can tell, but still in the scene so that a manual clock can be turned back.
    var isRetired: Bool = false
    /// The timeline entry that stands for it, if any.
    var ticket: Int?

    init(_ animation: CAAnimation, key: String?, completions: [Completion]) {
        (self.animation, self.key, self.completions) = (animation, key, completions)
        for completion in completions { completion.hold() }
    }

    deinit {
        // A layer that never reached a stage must not keep a completion block waiting for ever.
        if tracks == nil { releaseCompletions(to: nil) }
    }

    func start(on layer: CALayer, at layerTime: Double) {
        if animation.beginTime == 0 { animation.beginTime = layerTime }
        var values: AnimationValues = animation.sceneValues
        if animation.isRemovedOnCompletion {
            // The picture must not depend on how soon the app's thread gets round to removing the animation.
            let fill: FillMode = values.pacing.timing.fillMode
            values.pacing.timing.fillMode = fill == .both || fill == .backwards ? .backwards : .removed
        }
        activePeriod = (values.pacing.timing.beginTime, values.pacing.timing.endTime)
        transition = (animation as? CATransition)?.transition(paced: values.pacing)
        tracks = Track.tracks(of: values, on: layer.values.kind) { key in
            PropertyValue(layer.value(forKey: key))?.naturalType
        }
    }

    /// Whether a delegate has yet to hear of the start.
    var awaitsStart: Bool { !hasStarted && animation.delegate != nil }

    func announceStart(callbacks: CallbackQueue?) {
        guard !hasStarted else { return }
        hasStarted = true
        guard let delegate = animation.delegate else { return }
        CallbackQueue.post(to: callbacks) { [animation] in delegate.animationDidStart(animation) }
    }

    func stop(finished: Bool, callbacks: CallbackQueue?) {
        guard !hasStopped else { return }
        hasStopped = true
        if let delegate = animation.delegate {
            CallbackQueue.post(to: callbacks) { [animation] in delegate.animationDidStop(animation, finished: finished)
            }
        }
        releaseCompletions(to: callbacks)
    }

    private func releaseCompletions(to callbacks: CallbackQueue?) {
        for completion in completions { completion.release(to: callbacks) }
        completions = []
    }
}
