/// One change from a controller to another: the context for its animator, and the coordinator for everyone else.
package final class ControllerTransition: ObjCObject, UIViewControllerContextTransitioning,
    UIViewControllerTransitionCoordinator
{
    package typealias Block = (any UIViewControllerTransitionCoordinatorContext) -> Void

    package let containerView: UIView
    package let isAnimated: Bool
    package var presentationStyle: UIModalPresentationStyle = .none
    /// The views that the animator is to move; a presenter's that stays in place is not one.
    package var views: [UITransitionContextViewKey: UIView] = [:]
    package var finalFrames: [UITransitionContextViewControllerKey: CGRect] = [:]
    package private(set) var isInteractive: Bool = false
    package private(set) var initiallyInteractive: Bool = false
    package private(set) var isCancelled: Bool = false
    package private(set) var percentComplete: CGFloat = 0
    package private(set) var transitionDuration: TimeInterval = 0
    private let controllers: [UITransitionContextViewControllerKey: UIViewController]
    private let initialFrame: CGRect
    private var animator: (any UIViewControllerAnimatedTransitioning)?
    private var interaction: (any UIViewControllerInteractiveTransitioning)?
    private var alongside: [Block] = []
    private var completions: [Block] = []
    private var interactionHandlers: [Block] = []
    private var ending: ((_ didComplete: Bool) -> Void)?
    private var hasStarted: Bool = false

    package init(from: UIViewController?, to: UIViewController?, in container: UIView, animated: Bool) {
        controllers = [.from: from, .to: to].compactMapValues { $0 }
        containerView = container
        isAnimated = animated
        initialFrame = from?.viewIfLoaded?.frame ?? .zero
        super.init()
        for controller in controllers.values { controller.activeTransition = self }
    }

    /// Chooses who runs the transition, so that controllers can ask about it when they hear of it.
    package func prepare(
        _ animator: (any UIViewControllerAnimatedTransitioning)?,
        interaction: (any UIViewControllerInteractiveTransitioning)?
    ) {
        self.animator = animator
        self.interaction = animator == nil ? nil : interaction
        isInteractive = self.interaction?.wantsInteractiveStart ?? false
        initiallyInteractive = isInteractive
        transitionDuration = animator?.transitionDuration(using: self) ?? 0
    }

    /// With no animator it ends at once.
    package func run(then ending: @escaping (_ didComplete: Bool) -> Void) {
        self.ending = ending
        if let interaction { return interaction.startInteractiveTransition(self) }
        guard let animator else {
            runAlongside()
            return completeTransition(true)
        }
        animator.animateTransition(using: self)
        UIView.animate(withDuration: transitionDuration, animations: runAlongside)
    }

    /// Starts the animator so that its animations can be scrubbed, even if it makes them with `UIView.animate`.
    func startScrubbable() -> (any UIViewImplicitlyAnimating)? {
        guard let animator else { return nil }
        let own: any UIViewImplicitlyAnimating = animator.interruptibleAnimator(using: self)
        guard own is AbsentAnimator else {
            own.addAnimations { self.runAlongside() }
            return own
        }
        let captor: UIViewPropertyAnimator = UIViewPropertyAnimator(duration: transitionDuration, curve: .easeInOut)
        ViewAnimation.making(ViewAnimation(role: .capturing(captor))) { animator.animateTransition(using: self) }
        captor.record(over: 0...1, runAlongside)
        return captor
    }

    package var transitionWasCancelled: Bool { isCancelled }
    package var isInterruptible: Bool { interaction != nil }
    package var targetTransform: CGAffineTransform { .identity }
    package var completionVelocity: CGFloat { interaction?.completionSpeed ?? 1 }
    package var completionCurve: UIView.AnimationCurve { interaction?.completionCurve ?? .easeInOut }

    package func viewController(forKey key: UITransitionContextViewControllerKey) -> UIViewController? {
        controllers[key]
    }
    package func view(forKey key: UITransitionContextViewKey) -> UIView? { views[key] }
    package func initialFrame(for vc: UIViewController) -> CGRect { vc === controllers[.from] ? initialFrame : .zero }
    package func finalFrame(for vc: UIViewController) -> CGRect {
        finalFrames[vc === controllers[.to] ? .to : .from] ?? .zero
    }
    package func updateInteractiveTransition(_ percentComplete: CGFloat) { self.percentComplete = percentComplete }
    package func finishInteractiveTransition() { setInteractive(false) }
    package func pauseInteractiveTransition() { setInteractive(true) }

    package func cancelInteractiveTransition() {
        isCancelled = true
        setInteractive(false)
    }

    package func completeTransition(_ didComplete: Bool) {
        guard let ending = ending.take() else { return }
        isCancelled = !didComplete
        for controller in controllers.values where controller.activeTransition === self {
            controller.activeTransition = nil
        }
        ViewAnimation.making(nil) { ending(didComplete) }
        for completion in exchange(&completions, with: []) { completion(self) }
        animator.take()?.animationEnded(didComplete)
        interaction = nil
        interactionHandlers = []
    }

    @discardableResult package func animate(alongsideTransition animation: Block?, completion: Block?) -> Bool {
        if let completion { completions.append(completion) }
        guard let animation else { return true }
        guard hasStarted else {
            alongside.append(animation)
            return true
        }
        UIView.animate(withDuration: transitionDuration) { animation(self) }
        return true
    }

    @discardableResult package func animateAlongsideTransition(in view: UIView?, animation: Block?, completion: Block?)
        -> Bool
    {
        animate(alongsideTransition: animation, completion: completion)
    }

    package func notifyWhenInteractionChanges(_ handler: @escaping Block) { interactionHandlers.append(handler) }

    private func setInteractive(_ isOn: Bool) {
        guard exchange(&isInteractive, with: isOn) != isOn else { return }
        for handler in interactionHandlers { handler(self) }
    }

    private func runAlongside() {
        hasStarted = true
        for block in exchange(&alongside, with: []) { block(self) }
    }
}

/// What `interruptibleAnimator(using:)` gives for a transition that has none.
final class AbsentAnimator: UIViewPropertyAnimator {}

/// A built-in transition: its closures set the start, and then the changes to animate.
package final class BasicTransition: UIViewControllerAnimatedTransitioning {
    package typealias Step = (any UIViewControllerContextTransitioning) -> Void

    private let duration: TimeInterval
    private let setUp: Step
    private let changes: Step
    private let cleanUp: Step

    package init(
        duration: TimeInterval, setUp: @escaping Step, changes: @escaping Step, cleanUp: @escaping Step = { _ in }
    ) {
        self.duration = duration
        self.setUp = setUp
        self.changes = changes
        self.cleanUp = cleanUp
    }

    package func transitionDuration(using transitionContext: (any UIViewControllerContextTransitioning)?)
        -> TimeInterval
    {
        duration
    }

    package func animateTransition(using context: any UIViewControllerContextTransitioning) {
        UIView.performWithoutAnimation {
            setUp(context)
            context.view(forKey: .to)?.layoutIfNeeded()
        }
        UIView.animate(withDuration: duration, delay: 0, usingSpringWithDamping: 1, initialSpringVelocity: 0) {
            changes(context)
        } completion: { [cleanUp] _ in
            cleanUp(context)
            context.completeTransition(!context.transitionWasCancelled)
        }
    }
}
