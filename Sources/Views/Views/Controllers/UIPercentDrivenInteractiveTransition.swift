/// Scrubs a transition's animations by a share, as a gesture goes, and then lets them finish or run back.
open class UIPercentDrivenInteractiveTransition: ObjCObject, UIViewControllerInteractiveTransitioning {
    private weak var context: ControllerTransition?
    private var animator: (any UIViewImplicitlyAnimating)?

    /// How fast the rest runs, where 1 is the animation's own speed.
    open var completionSpeed: CGFloat = 1
    /// The curve of the rest, unless there is a `timingCurve`.
    open var completionCurve: UIView.AnimationCurve = .easeOut
    /// The timing of the rest.
    open var timingCurve: (any UITimingCurveProvider)?
    /// Whether the transition starts paused, or else runs until `pause()`.
    open var wantsInteractiveStart: Bool = true

    /// The seconds that the whole transition would take.
    open var duration: CGFloat { CGFloat(context?.transitionDuration ?? 0) }
    /// The last share that was given.
    open var percentComplete: CGFloat { context?.percentComplete ?? 0 }

    /// Takes the animator's animations over.
    open func startInteractiveTransition(_ transitionContext: any UIViewControllerContextTransitioning) {
        context = transitionContext as? ControllerTransition
        animator = context?.startScrubbable()
        if wantsInteractiveStart { animator?.pauseAnimation() } else { animator?.startAnimation() }
    }

    /// Shows the transition at a share from 0 to 1.
    open func update(_ percentComplete: CGFloat) {
        animator?.fractionComplete = percentComplete
        context?.updateInteractiveTransition((0...1).clamping(percentComplete))
    }

    /// Holds a running transition, so that `update(_:)` can move it.
    open func pause() {
        animator?.pauseAnimation()
        context?.updateInteractiveTransition(animator?.fractionComplete ?? 0)
        context?.pauseInteractiveTransition()
    }

    /// Runs to the end.
    open func finish() {
        context?.finishInteractiveTransition()
        proceed(over: 1 - percentComplete)
    }

    /// Runs back to the start, and leaves the controllers as they were.
    open func cancel() {
        context?.cancelInteractiveTransition()
        animator?.isReversed = true
        proceed(over: percentComplete)
    }

    private func proceed(over share: CGFloat) {
        animator?.continueAnimation(
            withTimingParameters: timingCurve ?? UICubicTimingParameters(animationCurve: completionCurve),
            durationFactor: max(share / max(completionSpeed, 0.01), 0.01))
    }
}
