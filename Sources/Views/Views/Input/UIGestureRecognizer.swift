/// Turns touches into a gesture. It takes closures where Apple's takes targets and selectors.
///
/// A subclass overrides the four touch methods and sets `state` in them.
open class UIGestureRecognizer: NSObject {
    /// How far a gesture has come.
    public enum State: Int, Sendable {
        case possible, began, changed, ended, cancelled, failed

        /// The state of a gesture that happens all at once.
        public static var recognized: State { .ended }
    }

    /// Setting it to `began`, `changed`, `ended` or `cancelled` in a touch method calls the actions.
    open var state: State = .possible
    /// Has a say in when the gesture begins.
    open weak var delegate: (any UIGestureRecognizerDelegate)?
    /// Whether the touched view loses its touches once the gesture is recognised.
    open var cancelsTouchesInView: Bool = true

    /// Turning it off cancels a gesture that is under way.
    open var isEnabled: Bool = true {
        didSet {
            guard !isEnabled, !touches.isEmpty else { return }
            state = isUnderWay ? .cancelled : .failed
            if state == .cancelled { sendActions() }
        }
    }

    final weak var attachedView: UIView?
    final var touches: [UITouch] = []
    private var actions: [(UIGestureRecognizer) -> Void] = []

    /// A recogniser with no action.
    public override init() {}

    /// The view that the recogniser is attached to.
    open var view: UIView? { attachedView }

    /// How many touches are down.
    open var numberOfTouches: Int { touches.count }

    /// The middle of the touches. Nil stands for the window.
    open func location(in view: UIView?) -> CGPoint {
        (touches.reduce(Point.zero) { $0 + Point($1.location(in: view)) } / Double(max(touches.count, 1))).cgPoint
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

    final var isUnderWay: Bool { state == .began || state == .changed }
    final var isListening: Bool { state == .possible || isUnderWay }

    final func append(_ action: @escaping (UIGestureRecognizer) -> Void) { actions.append(action) }

    final func sendActions() { for action in actions { action(self) } }

    final func receive(_ touch: UITouch, with event: UIEvent) {
        if state == .began { state = .changed }
        switch touch.phase {
        case .began: touchesBegan([touch], with: event)
        case .moved, .stationary: touchesMoved([touch], with: event)
        case .ended: touchesEnded([touch], with: event)
        case .cancelled: touchesCancelled([touch], with: event)
        }
    }

    final func release(_ touch: UITouch) {
        touches.removeAll { $0 === touch }
        guard touches.isEmpty else { return }
        reset()
        state = .possible
    }

    final func excludes(_ other: UIGestureRecognizer) -> Bool {
        other !== self && delegate?.gestureRecognizer(self, shouldRecognizeSimultaneouslyWith: other) != true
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

/// Has a say in when gestures begin. Every method is optional.
public protocol UIGestureRecognizerDelegate: AnyObject {
    /// False makes the gesture fail.
    func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool
    /// True lets two gestures share their touches.
    func gestureRecognizer(
        _ gestureRecognizer: UIGestureRecognizer,
        shouldRecognizeSimultaneouslyWith otherGestureRecognizer: UIGestureRecognizer
    ) -> Bool
    /// False keeps a new touch from the recogniser.
    func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool
}

extension UIGestureRecognizerDelegate {
    /// By default every gesture may begin.
    public func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { true }
    /// False.
    public func gestureRecognizer(
        _ gestureRecognizer: UIGestureRecognizer,
        shouldRecognizeSimultaneouslyWith otherGestureRecognizer: UIGestureRecognizer
    ) -> Bool { false }
    /// True.
    public func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {
        true
    }
}
