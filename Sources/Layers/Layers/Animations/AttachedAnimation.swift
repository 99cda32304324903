/// An animation on a layer, from `add(_:forKey:)` until it is removed. The layer's lock guards it.
package final class AttachedAnimation: ListElement {
    /// What the first commit fixes.
    struct Start {
        let tracks: [Track]
        let transition: Transition?
        /// In the layer's time.
        let activePeriod: (start: Double, end: Double)
    }

    package let key: String?
    /// A blank one once it has retired.
    package private(set) var animation: CAAnimation
    var start: Start?

    private var completion: Completion?
    private var hasStarted: Bool = false
    /// It has reached its end.
    var hasFinished: Bool = false
    /// Ended and gone as far as users can tell, but still in the scene so that a manual clock can be turned back.
    private(set) var isRetired: Bool = false
    /// The timeline entry that stands for it, if any.
    var ticket: Int?

    /// Rises in the order in which animations are added to the layer.
    var number: Int = 0
    var isOnLayer: Bool = true
    /// The layer's stage has been sent it.
    var isCommitted: Bool = false

    init(_ animation: CAAnimation, key: String?, completion: Completion?) {
        self.animation = animation
        self.key = key
        self.completion = completion
        completion?.hold()
    }

    // A layer that never reached a stage must not keep a completion block waiting for ever.
    deinit { completion?.release(to: nil) }

    var tracks: [Track]? { start?.tracks }
    var transition: Transition? { start?.transition }
    var activePeriod: (start: Double, end: Double) { start?.activePeriod ?? (.infinity, .infinity) }

    func prepareStart(on layer: CALayer, at layerTime: Double) -> Start {
        if animation.beginTime == 0 { animation.beginTime = layerTime }
        var values: AnimationValues = animation.sceneValues
        if animation.isRemovedOnCompletion {
            // The picture must not depend on how soon the app's thread gets round to removing the animation.
            let fill: FillMode = values.pacing.timing.fillMode
            values.pacing.timing.fillMode = fill == .both || fill == .backwards ? .backwards : .removed
        }
        let tracks: [Track] = Track.tracks(of: values, on: layer.values.kind) { key in
            PropertyValue(layer.value(forKey: key))?.naturalType
        }
        return Start(
            tracks: tracks, transition: (animation as? CATransition)?.transition(paced: values.pacing),
            activePeriod: (values.pacing.timing.beginTime, values.pacing.timing.endTime))
    }

    /// Whether a delegate has yet to hear of the start.
    var awaitsStart: Bool { !hasStarted && animation.delegate != nil }

    func announceStart(callbacks: CallbackQueue?) {
        guard !hasStarted else { return }
        hasStarted = true
        guard let delegate = animation.delegate else { return }
        CallbackQueue.post(to: callbacks) { [animation] in delegate.animationDidStart(animation) }
    }

    /// Hands over those who wait for the end. An animation that stays on its layer lets go of its delegate, which often
    /// holds the layer.
    func takeAudience() -> Audience {
        let audience: Audience = Audience(
            animation: animation, delegate: animation.delegate, completion: completion.take())
        if isOnLayer { animation.delegate = nil }
        return audience
    }

    /// Keeps only what the scene needs.
    func retire() -> Audience {
        isRetired = true
        let old: CAAnimation = exchange(&animation, with: CAAnimation())
        return Audience(animation: old, delegate: old.delegate, completion: completion.take())
    }
}

/// A delegate that holds no layer, and so may go on waiting when its stage has gone, for the next.
package protocol LastingAnimationDelegate: CAAnimationDelegate {}

/// Those who wait for an animation to stop. Dropping it unannounced lets go of them in silence.
struct Audience {
    let animation: CAAnimation
    let delegate: (any CAAnimationDelegate)?
    let completion: Completion?

    func announceStop(finished: Bool, on callbacks: CallbackQueue?) {
        if let delegate {
            CallbackQueue.post(to: callbacks) { [animation] in delegate.animationDidStop(animation, finished: finished)
            }
        }
        completion?.release(to: callbacks)
    }
}
