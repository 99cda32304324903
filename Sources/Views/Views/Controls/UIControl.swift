/// A view that tracks a touch and calls actions.
open class UIControl: UIView {
    /// How far outside the bounds a touch that began inside still counts as inside, as on iOS.
    private static let slack: CGFloat = 70

    private var actions: [(action: UIAction, events: Event)] = []

    private var touchEvent: UIEvent?
    private var targets: [(entry: TargetAction, events: Event)] = []

    /// Where a button's content sits across it.
    open var contentHorizontalAlignment: ContentHorizontalAlignment = .center { didSet { setNeedsLayout() } }
    /// Where a button's content sits down it.
    open var contentVerticalAlignment: ContentVerticalAlignment = .center { didSet { setNeedsLayout() } }

    /// Whether the control responds to touches; true by default.
    open var isEnabled: Bool = true {
        didSet {
            if !isEnabled { cancel(with: nil) }
            stateDidChange()
        }
    }

    /// Whether the control is selected.
    open var isSelected: Bool = false {
        didSet { stateDidChange() }
    }

    /// Whether the control is pressed.
    open var isHighlighted: Bool = false {
        didSet { stateDidChange() }
    }

    /// Whether a touch is being followed.
    open private(set) var isTracking: Bool = false
    /// Whether that touch is within the control, or near it.
    open private(set) var isTouchInside: Bool = false

    /// The conditions that the control is in.
    open var state: State {
        State([isHighlighted ? .highlighted : [], isEnabled ? [] : .disabled, isSelected ? .selected : []] as [State])
    }

    /// Calls `action` for each of `controlEvents`.
    open func addAction(_ action: UIAction, for controlEvents: Event) {
        removeAction(action, for: controlEvents)
        actions.append((action, controlEvents))
    }

    /// Stops calling `action` for `controlEvents`.
    open func removeAction(_ action: UIAction, for controlEvents: Event) {
        for index in actions.indices where actions[index].action === action {
            actions[index].events.subtract(controlEvents)
        }
        actions.removeAll { $0.events.isEmpty }
    }

    /// Calls the actions for any of `controlEvents`.
    open func sendActions(for controlEvents: Event) {
        for (entry, events) in targets where !events.isDisjoint(with: controlEvents) {
            if let receiver = entry.receiver(from: self, sender: self) {
                sendAction(entry.action, to: receiver, for: touchEvent)
            }
        }
        for (action, events) in actions where !events.isDisjoint(with: controlEvents) { action.perform(from: self) }
    }

    /// Sends `action` to `target`, which is held weakly, for each of `controlEvents`. With no target, it goes to the
    /// first responder from this one up that has the method.
    open func addTarget(_ target: Any?, action: Selector, for controlEvents: Event) {
        let entry: TargetAction = TargetAction(target, action)
        let index: Int? = targets.firstIndex { $0.entry.target === entry.target && $0.entry.action == action }
        if let index { targets[index].events.formUnion(controlEvents) } else { targets.append((entry, controlEvents)) }
    }

    /// Stops sending an action to a target for `controlEvents`. Nil stands for all of them.
    open func removeTarget(_ target: Any?, action: Selector?, for controlEvents: Event) {
        for index in targets.indices where targets[index].entry.matches(target, action) {
            targets[index].events.subtract(controlEvents)
        }
        targets.removeAll { $0.events.isEmpty }
    }

    /// The targets that are alive.
    open var allTargets: Set<AnyHashable> { Set(targets.compactMap { $0.entry.target as? NSObject }) }

    /// The events for which there is a target or an action.
    open var allControlEvents: Event { Event(targets.map(\.events) + actions.map(\.events)) }

    /// The names of what is sent to `target` for an event; nil if nothing is.
    open func actions(forTarget target: Any?, forControlEvent controlEvent: Event) -> [String]? {
        let found: [String] = targets.filter {
            $0.entry.matches(target, nil) && !$0.events.isDisjoint(with: controlEvent)
        }.map(\.entry.action.description)
        return found.isEmpty ? nil : found
    }

    /// Sends one action, with the control and the event as its arguments.
    open func sendAction(_ action: Selector, to target: Any?, for event: UIEvent?) {
        if let receiver = target ?? self.target(forAction: action, withSender: self) {
            action.send(to: receiver, self, event)
        }
    }

    /// A touch began. False ignores it.
    open func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }
    /// The touch moved. False stops following it.
    open func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }
    /// The touch was lifted.
    open func endTracking(_ touch: UITouch?, with event: UIEvent?) {}
    /// The touch was taken over.
    open func cancelTracking(with event: UIEvent?) {}

    /// Starts tracking.
    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        touchEvent = event
        defer { touchEvent = nil }
        guard isEnabled, let touch = touches.first, beginTracking(touch, with: event) else { return }
        isTracking = true
        isTouchInside = true
        isHighlighted = true
        sendActions(for: touch.tapCount > 1 ? [.touchDown, .touchDownRepeat] : .touchDown)
    }

    /// Highlights the control while the touch is near it.
    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        touchEvent = event
        defer { touchEvent = nil }
        guard isTracking, let touch = touches.first else { return }
        guard continueTracking(touch, with: event) else { return stopTracking() }
        let isInside: Bool = bounds.insetBy(dx: -Self.slack, dy: -Self.slack).contains(touch.location(in: self))
        guard isInside != isTouchInside else {
            return sendActions(for: isInside ? .touchDragInside : .touchDragOutside)
        }
        isTouchInside = isInside
        isHighlighted = isInside
        sendActions(for: isInside ? .touchDragEnter : .touchDragExit)
    }

    /// Ends tracking.
    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        touchEvent = event
        defer { touchEvent = nil }
        guard isTracking else { return }
        let wasInside: Bool = isTouchInside
        endTracking(touches.first, with: event)
        stopTracking()
        sendActions(for: wasInside ? tapEvents : .touchUpOutside)
    }

    /// Cancels tracking.
    open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) { cancel(with: event) }

    /// Keeps single taps from the recognisers of its superviews.
    open override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
        gestureRecognizer.view === self || (gestureRecognizer as? UITapGestureRecognizer)?.numberOfTapsRequired != 1
    }

    var tapEvents: Event { .touchUpInside }

    func stateDidChange() { setNeedsLayout() }

    private func cancel(with event: UIEvent?) {
        guard isTracking else { return }
        cancelTracking(with: event)
        stopTracking()
        sendActions(for: .touchCancel)
    }

    private func stopTracking() {
        isTracking = false
        isTouchInside = false
        isHighlighted = false
    }
}
