/// Picks one of a transition's controllers.
public struct UITransitionContextViewControllerKey: RawRepresentable, Hashable, Sendable {
    /// The name.
    public let rawValue: String

    /// Wraps a name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// The one that goes.
    public static let from: UITransitionContextViewControllerKey = UITransitionContextViewControllerKey(
        rawValue: "from")
    /// The one that comes.
    public static let to: UITransitionContextViewControllerKey = UITransitionContextViewControllerKey(rawValue: "to")
}

/// Picks one of a transition's views.
public struct UITransitionContextViewKey: RawRepresentable, Hashable, Sendable {
    /// The name.
    public let rawValue: String

    /// Wraps a name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// The one that goes.
    public static let from: UITransitionContextViewKey = UITransitionContextViewKey(rawValue: "from")
    /// The one that comes.
    public static let to: UITransitionContextViewKey = UITransitionContextViewKey(rawValue: "to")
}

/// What an animator needs to know of a transition, and how it reports on it.
public protocol UIViewControllerContextTransitioning: MessageReceiver {
    /// The view in which the transition happens.
    var containerView: UIView { get }
    /// Whether it takes time.
    var isAnimated: Bool { get }
    /// Whether a gesture is moving it now.
    var isInteractive: Bool { get }
    /// `none` unless it presents or dismisses.
    var presentationStyle: UIModalPresentationStyle { get }
    /// The identity, since a stage does not turn.
    var targetTransform: CGAffineTransform { get }
    /// The controller that goes, or the one that comes.
    func viewController(forKey key: UITransitionContextViewControllerKey) -> UIViewController?
    /// Its view; nil for a presenter's that stays in place.
    func view(forKey key: UITransitionContextViewKey) -> UIView?
    /// Whether the gesture has turned back.
    var transitionWasCancelled: Bool { get }
    /// Where a controller's view starts; empty for one that comes.
    func initialFrame(for vc: UIViewController) -> CGRect
    /// Where it is to end; empty for one that goes.
    func finalFrame(for vc: UIViewController) -> CGRect
    /// The gesture has moved.
    func updateInteractiveTransition(_ percentComplete: CGFloat)
    /// The gesture has let the transition finish.
    func finishInteractiveTransition()
    /// The gesture has turned it back.
    func cancelInteractiveTransition()
    /// A gesture has caught it.
    func pauseInteractiveTransition()
    /// The animator must call this when its animations have ended.
    func completeTransition(_ didComplete: Bool)
}

/// Animates from one controller's view to another's.
public protocol UIViewControllerAnimatedTransitioning: MessageReceiver {
    /// The seconds that it takes.
    func transitionDuration(using transitionContext: (any UIViewControllerContextTransitioning)?) -> TimeInterval
    /// Adds the new view to the container, animates, and completes the transition.
    func animateTransition(using transitionContext: any UIViewControllerContextTransitioning)
    /// The animator that a gesture is to scrub.
    func interruptibleAnimator(using transitionContext: any UIViewControllerContextTransitioning)
        -> any UIViewImplicitlyAnimating
    /// The transition is over.
    func animationEnded(_ transitionCompleted: Bool)
}

extension UIViewControllerAnimatedTransitioning {
    /// None, so a gesture scrubs what `animateTransition(using:)` animates.
    public func interruptibleAnimator(using transitionContext: any UIViewControllerContextTransitioning)
        -> any UIViewImplicitlyAnimating
    { sendOptional("interruptibleAnimator(using:)", transitionContext) ?? AbsentAnimator() }
    /// Does nothing.
    public func animationEnded(_ transitionCompleted: Bool) {
        notifyOptional("animationEnded(_:)", transitionCompleted)
    }
}

/// Moves a transition by a gesture.
public protocol UIViewControllerInteractiveTransitioning: MessageReceiver {
    /// Called in place of the animator.
    func startInteractiveTransition(_ transitionContext: any UIViewControllerContextTransitioning)
    /// How fast the rest runs.
    var completionSpeed: CGFloat { get }
    /// The curve of the rest.
    var completionCurve: UIView.AnimationCurve { get }
    /// Whether a gesture has it from the start.
    var wantsInteractiveStart: Bool { get }
}

extension UIViewControllerInteractiveTransitioning {
    /// The animation's own speed.
    public var completionSpeed: CGFloat { 1 }
    /// Slow at both ends.
    public var completionCurve: UIView.AnimationCurve { .easeInOut }
    /// True.
    public var wantsInteractiveStart: Bool { true }
}

/// Supplies the parts of a custom presentation. Every method is optional, and nil gives the standard part.
public protocol UIViewControllerTransitioningDelegate: MessageReceiver {
    /// What brings the controller in.
    func animationController(
        forPresented presented: UIViewController, presenting: UIViewController, source: UIViewController
    ) -> (any UIViewControllerAnimatedTransitioning)?
    /// What takes it out.
    func animationController(forDismissed dismissed: UIViewController) -> (any UIViewControllerAnimatedTransitioning)?
    /// The gesture that brings it in.
    func interactionControllerForPresentation(using animator: any UIViewControllerAnimatedTransitioning) -> (
        any UIViewControllerInteractiveTransitioning
    )?
    /// The gesture that takes it out.
    func interactionControllerForDismissal(using animator: any UIViewControllerAnimatedTransitioning) -> (
        any UIViewControllerInteractiveTransitioning
    )?
    /// What places it, if its style is `custom`.
    func presentationController(
        forPresented presented: UIViewController, presenting: UIViewController?, source: UIViewController
    ) -> UIPresentationController?
}

extension UIViewControllerTransitioningDelegate {
    /// None.
    public func animationController(
        forPresented presented: UIViewController, presenting: UIViewController, source: UIViewController
    ) -> (any UIViewControllerAnimatedTransitioning)? {
        sendOptional("animationController(forPresented:presenting:source:)", presented, presenting, source)
    }
    /// None.
    public func animationController(forDismissed dismissed: UIViewController) -> (
        any UIViewControllerAnimatedTransitioning
    )? { sendOptional("animationController(forDismissed:)", dismissed) }
    /// None.
    public func interactionControllerForPresentation(using animator: any UIViewControllerAnimatedTransitioning) -> (
        any UIViewControllerInteractiveTransitioning
    )? { sendOptional("interactionControllerForPresentation(using:)", animator) }
    /// None.
    public func interactionControllerForDismissal(using animator: any UIViewControllerAnimatedTransitioning) -> (
        any UIViewControllerInteractiveTransitioning
    )? { sendOptional("interactionControllerForDismissal(using:)", animator) }
    /// None.
    public func presentationController(
        forPresented presented: UIViewController, presenting: UIViewController?, source: UIViewController
    ) -> UIPresentationController? {
        sendOptional("presentationController(forPresented:presenting:source:)", presented, presenting, source)
    }
}

/// What anyone may know of a transition.
public protocol UIViewControllerTransitionCoordinatorContext: MessageReceiver {
    /// The view in which the transition happens.
    var containerView: UIView { get }
    /// Whether it takes time.
    var isAnimated: Bool { get }
    /// Whether a gesture is moving it now.
    var isInteractive: Bool { get }
    /// `none` unless it presents or dismisses.
    var presentationStyle: UIModalPresentationStyle { get }
    /// The identity, since a stage does not turn.
    var targetTransform: CGAffineTransform { get }
    /// The controller that goes, or the one that comes.
    func viewController(forKey key: UITransitionContextViewControllerKey) -> UIViewController?
    /// Its view; nil for a presenter's that stays in place.
    func view(forKey key: UITransitionContextViewKey) -> UIView?
    /// Whether a gesture started it.
    var initiallyInteractive: Bool { get }
    /// Whether a gesture can catch it.
    var isInterruptible: Bool { get }
    /// Whether it has turned back.
    var isCancelled: Bool { get }
    /// The seconds that it takes without a gesture.
    var transitionDuration: TimeInterval { get }
    /// How far the gesture has taken it.
    var percentComplete: CGFloat { get }
    /// How fast the rest runs.
    var completionVelocity: CGFloat { get }
    /// The curve of the rest.
    var completionCurve: UIView.AnimationCurve { get }
}

/// Lets other animations join a transition.
public protocol UIViewControllerTransitionCoordinator: UIViewControllerTransitionCoordinatorContext {
    /// Animates changes in step with the transition, and calls `completion` after it.
    @discardableResult func animate(
        alongsideTransition animation: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?,
        completion: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?
    ) -> Bool
    /// The same. Any view may take part.
    @discardableResult func animateAlongsideTransition(
        in view: UIView?, animation: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?,
        completion: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?
    ) -> Bool
    /// Calls `handler` when a gesture lets the transition go or catches it.
    func notifyWhenInteractionChanges(_ handler: @escaping (any UIViewControllerTransitionCoordinatorContext) -> Void)
}

extension UIViewControllerTransitionCoordinator {
    /// Animates changes in step with the transition.
    @discardableResult public func animate(
        alongsideTransition animation: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?
    ) -> Bool {
        animate(alongsideTransition: animation, completion: nil)
    }

    /// Calls `handler` when a gesture lets the transition go.
    public func notifyWhenInteractionEnds(
        _ handler: @escaping (any UIViewControllerTransitionCoordinatorContext) -> Void
    ) {
        notifyWhenInteractionChanges { if !$0.isInteractive { handler($0) } }
    }
}
