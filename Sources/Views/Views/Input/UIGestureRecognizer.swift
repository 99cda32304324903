/// Turns touches into a gesture. It calls targets, and closures too.
///
/// A subclass overrides the four touch methods and sets `state` in them.
open class UIGestureRecognizer: ObjCObject {
    /// How far a gesture has come.
    public enum State: Int, Sendable {
        case possible, began, changed, ended, cancelled, failed

        /// The state of a gesture that happens all at once.
        public static var recognized: State { .ended }
    }

    /// Setting it to `began`, `changed`, `ended` or `cancelled` calls the actions.
    open var state: State = .possible {
        didSet {
            if state == .began { hasClaimedBeginning = true }
            arbiter?.stateDidChange(of: self)
        }
    }

    /// A name for debugging.
    open var name: String?
    /// Has no effect here: a view hears of a touch at once.
    open var delaysTouchesBegan: Bool = false
    /// Has no effect here: a view hears at once that a touch has ended.
    open var delaysTouchesEnded: Bool = true
    /// Has no effect here, since all touches are direct.
    open var allowedTouchTypes: [NSNumber] = []
    /// Has a say in when the gesture begins.
    open weak var delegate: (any UIGestureRecognizerDelegate)?
    /// Whether the touched view loses its touches once the gesture is recognised.
    open var cancelsTouchesInView: Bool = true

    /// Turning it off cancels a gesture that is under way.
    open var isEnabled: Bool = true {
        didSet {
            guard !isEnabled, arbiter != nil, isListening || isWaiting else { return }
            state = hasWon ? .cancelled : .failed
            if state == .cancelled { sendActions() }
        }
    }

    final weak var attachedView: UIView?
    final var touches: [UITouch] = []
    /// Every touch since the last reset, lifted or not.
    final private(set) var seenTouches: [UITouch] = []
    final weak var arbiter: GestureArbiter?
    final var hasWon: Bool = false
    final private(set) var hasClaimedBeginning: Bool = false
    /// Set while the recogniser waits for a time to pass, which keeps it from being reset.
    final var timer: StageTimer?
    private var hasSentEnd: Bool = false
    private var actions: [(UIGestureRecognizer) -> Void] = []
    private var targets: [TargetAction] = []
    private var required: [Weak<UIGestureRecognizer>] = []

    /// A recogniser that sends `action` to `target`, which is held weakly.
    public init(target: Any?, action: Selector?) { if let action { targets = [TargetAction(target, action)] } }

    /// A recogniser with no action.
    public override init() {}

    /// Sends `action` to `target` too.
    open func addTarget(_ target: Any, action: Selector) {
        removeTarget(target, action: action)
        targets.append(TargetAction(target, action))
    }

    /// Stops sending an action to a target. Nil stands for all of them.
    open func removeTarget(_ target: Any?, action: Selector?) { targets.removeAll { $0.matches(target, action) } }

    /// Makes this gesture wait until another has failed, and fail if that one is recognised.
    open func require(toFail otherGestureRecognizer: UIGestureRecognizer) {
        required.append(Weak(otherGestureRecognizer))
    }

    /// For a subclass: true makes this gesture wait until the other has failed.
    open func shouldRequireFailure(of otherGestureRecognizer: UIGestureRecognizer) -> Bool { false }
    /// For a subclass: true makes the other wait until this gesture has failed.
    open func shouldBeRequiredToFail(by otherGestureRecognizer: UIGestureRecognizer) -> Bool { false }
    /// For a subclass: false lets the other go on when this gesture is recognised.
    open func canPrevent(_ preventedGestureRecognizer: UIGestureRecognizer) -> Bool { true }
    /// For a subclass: false lets this gesture go on when the other is recognised.
    open func canBePrevented(by preventingGestureRecognizer: UIGestureRecognizer) -> Bool { true }

    /// For a subclass: hears no more of a touch.
    open func ignore(_ touch: UITouch, for event: UIEvent) { touches.removeAll { $0 === touch } }

    /// The view that the recogniser is attached to.
    open var view: UIView? { attachedView }

    /// How many touches are down.
    open var numberOfTouches: Int { touches.count }

    /// The middle of the touches. Nil stands for the window.
    open func location(in view: UIView?) -> CGPoint {
        let known: [UITouch] = touches.isEmpty ? seenTouches.suffix(1) : touches
        return (known.reduce(Point.zero) { $0 + Point($1.location(in: view)) } / Double(max(known.count, 1))).cgPoint
    }

    /// Where one of the touches is.
    open func location(ofTouch touchIndex: Int, in view: UIView?) -> CGPoint {
        touches.indices.contains(touchIndex) ? touches[touchIndex].location(in: view) : .zero
    }

    /// A touch went down.
    open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {}
    /// Called when touches move. It does nothing unless a subclass overrides it.
    open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {}
    /// A touch was lifted.
    open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {}

    /// A touch was lost, which by default cancels the gesture.
    open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {
        state = isUnderWay ? .cancelled : .failed
    }

    /// Called when the last touch has gone, to get ready for the next gesture.
    open func reset() {}

    /// Lets a built-in subclass refuse a gesture that it has claimed.
    var isWillingToBegin: Bool { true }

    final var isUnderWay: Bool { state == .began || state == .changed }
    final var isListening: Bool { state == .possible || isUnderWay }
    /// Whether it has claimed its gesture, and others have yet to fail.
    final var isWaiting: Bool { !hasWon && state != .possible && state != .failed }
    final var isOnlyWaiting: Bool { isWaiting && !isListening }
    final var hasRunOut: Bool { state == .possible && touches.isEmpty && timer == nil }
    /// The touches that are still down.
    final var heldTouches: [UITouch] { touches.filter { $0.phase != .ended && $0.phase != .cancelled } }

    final func append(_ action: @escaping (UIGestureRecognizer) -> Void) { actions.append(action) }

    final func add(_ touch: UITouch) {
        touches.append(touch)
        seenTouches.append(touch)
    }

    /// The end of a gesture is sent once.
    final func sendActions() {
        guard !exchange(&hasSentEnd, with: !isListening) else { return }
        for entry in targets {
            if let receiver = entry.receiver(from: view, sender: self) { entry.action.send(to: receiver, self) }
        }
        for action in actions { action(self) }
    }

    final func receive(_ touch: UITouch, with event: UIEvent) {
        if state == .began, hasWon { state = .changed }
        switch touch.phase {
        case .began: touchesBegan([touch], with: event)
        case .moved, .stationary: touchesMoved([touch], with: event)
        case .ended: touchesEnded([touch], with: event)
        case .cancelled: touchesCancelled([touch], with: event)
        }
    }

    /// Sets the state after a time, unless it has changed by then.
    final func become(_ new: State, after delay: TimeInterval) {
        timer?.cancel()
        timer = StageTimer(after: delay, on: view?.clockStage) { [weak self] in
            self?.timer = nil
            if self?.state == .possible { self?.state = new }
        }
    }

    final func startAgain() {
        arbiter = nil
        reset()
        state = .possible
        seenTouches = []
        hasWon = false
        hasSentEnd = false
        hasClaimedBeginning = false
    }

    final func requiresFailure(of other: UIGestureRecognizer) -> Bool {
        required.contains { $0.object === other } || shouldRequireFailure(of: other)
            || other.shouldBeRequiredToFail(by: self)
            || delegate?.gestureRecognizer(self, shouldRequireFailureOf: other) == true
            || other.delegate?.gestureRecognizer(other, shouldBeRequiredToFailBy: self) == true
    }

    final func prevents(_ other: UIGestureRecognizer) -> Bool {
        canPrevent(other) && other.canBePrevented(by: self)
            && delegate?.gestureRecognizer(self, shouldRecognizeSimultaneouslyWith: other) != true
            && other.delegate?.gestureRecognizer(other, shouldRecognizeSimultaneouslyWith: self) != true
    }
}

/// Lets a recogniser's closures take its own class.
public protocol GestureActions: UIGestureRecognizer {}

extension UIGestureRecognizer: GestureActions {}

extension GestureActions {
    /// Calls `action` when the gesture is recognised, changes or ends.
    public func addAction(_ action: @escaping (Self) -> Void) { append { ($0 as? Self).map(action) } }
}
