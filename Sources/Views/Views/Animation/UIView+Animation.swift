extension UIView {
    /// The curve and other settings of an animation. The default curve eases in and out.
    public struct AnimationOptions: OptionSet, Sendable {
        /// The options' bits.
        public let rawValue: UInt

        /// Wraps the bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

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
        /// A transition that fades from the old picture to the new.
        public static let transitionCrossDissolve: AnimationOptions = AnimationOptions(rawValue: 5 << 20)

        var curve: CAMediaTimingFunction {
            let names: [CAMediaTimingFunctionName] = [.easeInEaseOut, .easeIn, .easeOut, .linear]
            return CAMediaTimingFunction(name: names[Int(rawValue >> 16 & 3)])
        }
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
        animation.spring = (dampingRatio, velocity)
        animation.run(animations)
    }

    /// Cross-fades `view` to its look after `animations`, if `options` has `transitionCrossDissolve`.
    public class func transition(
        with view: UIView, duration: TimeInterval, options: AnimationOptions = [], animations: (() -> Void)?,
        completion: ((Bool) -> Void)? = nil
    ) {
        let animation: ViewAnimation = ViewAnimation(
            duration: duration, delay: 0, options: options, completion: completion)
        animation.run {
            guard options.contains(.transitionCrossDissolve) else { return animations?() ?? () }
            performWithoutAnimation { animations?() }
            if duration > 0 { view.layer.add(animation.timed(CATransition(), on: view.layer), forKey: kCATransition) }
        }
    }

    /// Makes changes at once, even inside an animation's block.
    public class func performWithoutAnimation(_ actionsWithoutAnimation: () -> Void) {
        ViewAnimation.making(nil, currentDuring: actionsWithoutAnimation)
    }

    /// The duration of the animation whose block is running; zero if none is.
    public class var inheritedAnimationDuration: TimeInterval { ViewAnimation.current?.duration ?? 0 }
}
