extension UIView {
    /// The curve and other settings of an animation. The default curve eases in and out.
    public struct AnimationOptions: OptionSet, Sendable {
        /// The options' bits.
        public let rawValue: UInt

        /// Wraps the bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// Has no effect here: call `layoutIfNeeded()` in the block.
        public static let layoutSubviews: AnimationOptions = AnimationOptions(rawValue: 1)
        /// Has no effect here, since a nested block always keeps its own duration.
        public static let overrideInheritedDuration: AnimationOptions = AnimationOptions(rawValue: 1 << 5)
        /// Has no effect here, since a nested block always keeps its own curve.
        public static let overrideInheritedCurve: AnimationOptions = AnimationOptions(rawValue: 1 << 6)
        /// Lets the changes within a transition animate too.
        public static let allowAnimatedContent: AnimationOptions = AnimationOptions(rawValue: 1 << 7)
        /// A transition between two views hides and shows them, and moves neither.
        public static let showHideTransitionViews: AnimationOptions = AnimationOptions(rawValue: 1 << 8)
        /// Has no effect here, since a nested block always keeps its own options.
        public static let overrideInheritedOptions: AnimationOptions = AnimationOptions(rawValue: 1 << 9)
        /// Lets the animated views and their subviews be touched meanwhile. Without it, touches on them are dropped.
        public static let allowUserInteraction: AnimationOptions = AnimationOptions(rawValue: 1 << 1)
        /// Starts from the values on show. Position, bounds and transform always do.
        public static let beginFromCurrentState: AnimationOptions = AnimationOptions(rawValue: 1 << 2)
        /// Repeats for ever.
        public static let `repeat`: AnimationOptions = AnimationOptions(rawValue: 1 << 3)
        /// Plays forwards and then backwards.
        public static let autoreverse: AnimationOptions = AnimationOptions(rawValue: 1 << 4)
        /// Slow at both ends.
        public static let curveEaseInOut: AnimationOptions = []
        /// Slow at the start.
        public static let curveEaseIn: AnimationOptions = AnimationOptions(rawValue: 1 << 16)
        /// Slow at the end.
        public static let curveEaseOut: AnimationOptions = AnimationOptions(rawValue: 2 << 16)
        /// At one speed.
        public static let curveLinear: AnimationOptions = AnimationOptions(rawValue: 3 << 16)
        /// Fades, as `transitionCrossDissolve` does.
        public static let transitionFlipFromLeft: AnimationOptions = AnimationOptions(rawValue: 1 << 20)
        /// Fades, as `transitionCrossDissolve` does.
        public static let transitionFlipFromRight: AnimationOptions = AnimationOptions(rawValue: 2 << 20)
        /// Fades, as `transitionCrossDissolve` does.
        public static let transitionCurlUp: AnimationOptions = AnimationOptions(rawValue: 3 << 20)
        /// Fades, as `transitionCrossDissolve` does.
        public static let transitionCurlDown: AnimationOptions = AnimationOptions(rawValue: 4 << 20)
        /// Fades, as `transitionCrossDissolve` does.
        public static let transitionFlipFromTop: AnimationOptions = AnimationOptions(rawValue: 6 << 20)
        /// Fades, as `transitionCrossDissolve` does.
        public static let transitionFlipFromBottom: AnimationOptions = AnimationOptions(rawValue: 7 << 20)
        /// A transition that fades from the old picture to the new.
        public static let transitionCrossDissolve: AnimationOptions = AnimationOptions(rawValue: 5 << 20)

        var curve: CAMediaTimingFunction {
            let names: [CAMediaTimingFunctionName] = [.easeInEaseOut, .easeIn, .easeOut, .linear]
            return CAMediaTimingFunction(name: names[Int(rawValue >> 16 & 3)])
        }
    }

    /// A named timing curve.
    public enum AnimationCurve: Int, Sendable {
        case easeInOut, easeIn, easeOut, linear
    }

    /// Whether blocks animate at all.
    public class var areAnimationsEnabled: Bool { ViewAnimation.isEnabled.withLock { $0 } }

    /// Turns the animation of blocks on or off, for the whole program. Their completions are still called.
    public class func setAnimationsEnabled(_ enabled: Bool) { ViewAnimation.isEnabled.withLock { $0 = enabled } }

    /// Animates changes along a spring whose swing takes `duration`, and which overshoots if `bounce` is above zero.
    public class func animate(
        springDuration duration: TimeInterval, bounce: CGFloat = 0, initialSpringVelocity: CGFloat = 0,
        delay: TimeInterval = 0, options: AnimationOptions = [], animations: () -> Void,
        completion: ((Bool) -> Void)? = nil
    ) {
        let velocity: CGVector = CGVector(dx: initialSpringVelocity, dy: 0)
        let spring: Spring = UISpringTimingParameters(duration: duration, bounce: bounce, initialVelocity: velocity)
            .spring(lasting: duration)
        let animation: ViewAnimation = ViewAnimation(
            duration: duration > 0 ? spring.settlingDuration : 0, delay: delay, options: options, completion: completion
        )
        animation.spring = spring
        animation.run(animations)
    }

    /// Animates the changes that `animations` makes to views.
    ///
    /// `completion` runs as one of the stage's callbacks, and is told whether every animation reached its end.
    public class func animate(
        withDuration duration: TimeInterval, delay: TimeInterval = 0, options: AnimationOptions = [],
        animations: () -> Void, completion: ((Bool) -> Void)? = nil
    ) {
        ViewAnimation(duration: duration, delay: delay, options: options, completion: completion).run(animations)
    }

    /// Animates changes along a spring that comes to rest in `duration`. A `dampingRatio` below 1 overshoots.
    public class func animate(
        withDuration duration: TimeInterval, delay: TimeInterval, usingSpringWithDamping dampingRatio: CGFloat,
        initialSpringVelocity velocity: CGFloat, options: AnimationOptions = [], animations: () -> Void,
        completion: ((Bool) -> Void)? = nil
    ) {
        let animation: ViewAnimation = ViewAnimation(
            duration: duration, delay: delay, options: options, completion: completion)
        animation.spring = Spring(dampingRatio: dampingRatio, settlingIn: duration)
        animation.spring?.initialVelocity = velocity.native
        animation.run(animations)
    }

    /// Cross-fades `view` to its look after `animations`, if `options` names a transition.
    public class func transition(
        with view: UIView, duration: TimeInterval, options: AnimationOptions = [], animations: (() -> Void)?,
        completion: ((Bool) -> Void)? = nil
    ) {
        let animation: ViewAnimation = ViewAnimation(
            duration: duration, delay: 0, options: options, completion: completion)
        animation.run {
            guard options.rawValue >> 20 & 7 != 0 else { return animations?() ?? () }
            if options.contains(.allowAnimatedContent) {
                animations?()
            } else {
                performWithoutAnimation { animations?() }
            }
            if duration > 0, areAnimationsEnabled {
                view.layer.add(animation.timed(CATransition(), on: view.layer), forKey: kCATransition)
            }
        }
    }

    /// Puts `toView` in the place of `fromView`, with a cross-fade if `options` names a transition.
    public class func transition(
        from fromView: UIView, to toView: UIView, duration: TimeInterval, options: AnimationOptions = [],
        completion: ((Bool) -> Void)? = nil
    ) {
        transition(
            with: fromView.superview ?? fromView, duration: duration, options: options,
            animations: {
                if options.contains(.showHideTransitionViews) {
                    fromView.isHidden = true
                    toView.isHidden = false
                } else {
                    fromView.superview?.insertSubview(toView, aboveSubview: fromView)
                    fromView.removeFromSuperview()
                }
            }, completion: completion)
    }

    /// Makes changes at once, even inside an animation's block.
    public class func performWithoutAnimation(_ actionsWithoutAnimation: () -> Void) {
        ViewAnimation.making(ViewAnimation(role: .suppressing), currentDuring: actionsWithoutAnimation)
    }

    /// Whether a built-in view should leave out an animation that it would start by itself.
    package static var areAnimationsUnwanted: Bool {
        if case .suppressing = ViewAnimation.current?.role { true } else { !areAnimationsEnabled }
    }

    /// Inside an animation's block, fades from the view's present look to its next.
    package final func crossFadeIfAnimating() {
        guard let animation = ViewAnimation.current, animation.duration > 0 else { return }
        layer.add(animation.timed(CATransition(), on: layer), forKey: kCATransition)
    }

    /// The duration of the animation whose block is running; zero if none is.
    public class var inheritedAnimationDuration: TimeInterval { ViewAnimation.current?.duration ?? 0 }
}
