/// What all animations share: timing, a timing function and a delegate. A layer runs a copy of what it is given.
open class CAAnimation: KeyValueObject, CAMediaTiming, CAAction, NSCopying {
    final var timing: MediaTiming = MediaTiming()
    private var ownAnnotations: Annotations = Annotations()

    /// An animation with the default values.
    public override init() {}

    /// Always fails, since animations are not read from archives. It is here for subclasses that declare it.
    public required init?(coder: NSCoder) { nil }

    /// Bends time within each repeat; nil for a steady pace.
    open var timingFunction: CAMediaTimingFunction?

    /// Told when the animation starts and stops. It is held strongly, until the animation stops or its stage goes away.
    open var delegate: (any CAAnimationDelegate)?

    /// Whether the layer drops the animation when it ends. It must be false for a forwards fill to last.
    open var isRemovedOnCompletion: Bool = true

    /// A hint, which does not change the picture: animations are sampled at every frame.
    open var preferredFrameRateRange: CAFrameRateRange = .default

    /// When local time starts, in the parent's time.
    open var beginTime: CFTimeInterval {
        get { timing.beginTime }
        set { timing.beginTime = newValue }
    }

    /// The length of one repeat, in local seconds.
    open var duration: CFTimeInterval {
        get { timing.duration }
        set { timing.duration = newValue }
    }

    /// How fast local time runs against the parent's. Zero pauses it at `timeOffset`.
    open var speed: Float {
        get { timing.speed }
        set { timing.speed = newValue }
    }

    /// Seconds added to local time.
    open var timeOffset: CFTimeInterval {
        get { timing.timeOffset }
        set { timing.timeOffset = newValue }
    }

    /// How many times to play, which may be fractional. Zero means once.
    open var repeatCount: Float {
        get { timing.repeatCount }
        set { timing.repeatCount = newValue }
    }

    /// How long to go on repeating. It takes the place of `repeatCount`.
    open var repeatDuration: CFTimeInterval {
        get { timing.repeatDuration }
        set { timing.repeatDuration = newValue }
    }

    /// Whether each repeat plays forwards and then backwards.
    open var autoreverses: Bool {
        get { timing.autoreverses }
        set { timing.autoreverses = newValue }
    }

    /// What shows before and after the active period.
    open var fillMode: CAMediaTimingFillMode {
        get { CAMediaTimingFillMode(timing.fillMode) }
        set { timing.fillMode = newValue.choice() }
    }

    /// Adds the animation to `anObject`, a layer, under `event`.
    open func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?) {
        (anObject as? CALayer)?.add(self, forKey: event)
    }

    /// A copy, of the nearest built-in class.
    open func copy(with zone: NSZone? = nil) -> Any { duplicate() }

    final func duplicate() -> CAAnimation { duplicate(within: []) }

    final func duplicate(within groups: [CAAnimation]) -> CAAnimation {
        let copy: CAAnimation = makeBlank()
        copy.copyProperties(of: self, within: groups)
        return copy
    }

    func makeBlank() -> CAAnimation { CAAnimation() }

    /// - Parameter groups: Those that enclose `other`.
    func copyProperties(of other: CAAnimation, within groups: [CAAnimation]) {
        timing = other.timing
        timingFunction = other.timingFunction
        delegate = other.delegate
        isRemovedOnCompletion = other.isRemovedOnCompletion
        ownAnnotations = other.ownAnnotations
        preferredFrameRateRange = other.preferredFrameRateRange
    }

    var content: AnimationValues.Content { .none }

    final var sceneValues: AnimationValues {
        AnimationValues(pacing: Pacing(timing: timing, curve: timingFunction?.curve), content: content)
    }

    final override var annotations: Annotations {
        get { ownAnnotations }
        set { ownAnnotations = newValue }
    }

    package override class var keyTable: KeyTable { animationKeys }

    static let animationKeys: KeyTable = KeyTable.empty
        .adding(
            MediaTiming.properties.map { property in
                PropertyDescription(
                    property, defaults: MediaTiming(), read: { (animation: CAAnimation) in animation.timing },
                    write: { property.set(&$0.timing, $1) })
            }
        )
        .adding(
            [
                PropertyDescription("timingFunction", .timingFunction, \CAAnimation.timingFunction),
                PropertyDescription("removedOnCompletion", .boolean, \CAAnimation.isRemovedOnCompletion),
                PropertyDescription("delegate", .any, \CAAnimation.delegate, isStored: false),
            ], defaultsFrom: CAAnimation())
}

/// Hears of an animation's start and end. Both methods are optional.
public protocol CAAnimationDelegate: MessageReceiver {
    /// The animation's active period has begun.
    func animationDidStart(_ anim: CAAnimation)
    /// `flag` is false if the animation was removed before its end.
    func animationDidStop(_ anim: CAAnimation, finished flag: Bool)
}

extension CAAnimationDelegate {
    /// Does nothing.
    public func animationDidStart(_ anim: CAAnimation) { notifyOptional("animationDidStart(_:)", anim) }
    /// Does nothing.
    public func animationDidStop(_ anim: CAAnimation, finished flag: Bool) {
        notifyOptional("animationDidStop(_:finished:)", anim, flag)
    }
}
