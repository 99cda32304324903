/// One call of `UIView.animate`. It makes the animations for the changes in the block, and waits for them to end.
final class ViewAnimation: CAAnimationDelegate {
    enum Role {
        /// Adds an animation for each change.
        case animating
        /// Only notes the changes, as happening over part of some longer animation.
        case recording(AnimationTracks, ClosedRange<Double>)
        /// Hands the calls of `UIView.animate` within it to an animator.
        case capturing(UIViewPropertyAnimator)
        /// The block of `performWithoutAnimation(_:)`.
        case suppressing
    }

    /// Made before a change, and run after it.
    private struct Action: CAAction {
        let start: () -> Void

        func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?) { start() }
    }

    /// The same in the form of an animation, which layers copy to time their own properties as the block does.
    private final class DescribedAction: CABasicAnimation {
        /// Nil in a copy.
        var start: (() -> Void)?

        override func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?) {
            if let start { start() } else { super.run(forKey: event, object: anObject, arguments: dict) }
        }
    }

    private static let plainKeys: Set<String> = [
        "opacity", "backgroundColor", "transform", "cornerRadius", "anchorPoint", "zPosition", "contentsCenter",
    ]

    /// Set by `UIView.setAnimationsEnabled(_:)`.
    static let isEnabled: Locked<Bool> = Locked(true)

    let duration: TimeInterval
    var spring: Spring?
    private(set) var role: Role = .animating
    private let delay: TimeInterval
    private let options: UIView.AnimationOptions
    private var completion: ((Bool) -> Void)?
    private var runningCount: Int = 0
    private var removedCount: Int = 0
    private var supersededCount: Int = 0

    init(duration: TimeInterval, delay: TimeInterval, options: UIView.AnimationOptions, completion: ((Bool) -> Void)?) {
        self.duration = duration
        self.delay = delay
        self.options = options
        self.completion = completion
    }

    convenience init(role: Role) {
        self.init(duration: 0, delay: 0, options: [], completion: nil)
        self.role = role
    }

    /// Whether `view` is in the middle of a call that did not allow user interaction.
    static func blocksTouches(on view: UIView) -> Bool {
        view.backingLayer.attachedAnimations.contains {
            ($0.animation.delegate as? ViewAnimation)?.options.contains(.allowUserInteraction) == false
                || ($0.animation.delegate as? UIViewPropertyAnimator.Mark)?.animator?.isUserInteractionEnabled == false
        }
    }

    static var current: ViewAnimation? { ThreadState.current.animation }

    static func making(_ animation: ViewAnimation?, currentDuring body: () -> Void) {
        let state: ThreadState = .current
        let outer: ViewAnimation? = exchange(&state.animation, with: animation)
        defer { state.animation = outer }
        body()
    }

    func run(_ changes: () -> Void) {
        if case .capturing(let captor) = Self.current?.role {
            let whole: Double = max(captor.duration, delay + duration, 1e-9)
            captor.record(over: max(delay, 0) / whole...max(delay + duration, delay, 0) / whole, changes)
            return captor.addCompletion { [completion] _ in completion?(true) }
        }
        Self.making(self, currentDuring: changes)
        guard runningCount == 0, completion != nil else { return }
        CATransaction.begin()
        CATransaction.setCompletionBlock { self.finish() }
        CATransaction.commit()
    }

    func action(for layer: CALayer, key: String) -> (any CAAction)? {
        guard Self.isEnabled.withLock({ $0 }) else { return nil }
        if case .recording(let tracks, let span) = role,
            Self.plainKeys.contains(key) || key == "position" || key == "bounds"
        {
            let old: Any? = layer.value(forKey: key)
            return Action { tracks.note(key, of: layer, changedFrom: old, over: span) }
        }
        guard duration > 0 || delay > 0 else { return nil }
        if Self.plainKeys.contains(key) {
            let animation: CABasicAnimation = replacing(key, of: layer)
            return describedAction(like: animation, on: layer) { [self] in
                // A second change in one block takes the place of the first, which is no interruption.
                if layer.animation(forKey: key)?.delegate === self { supersededCount += 1 }
                if key == "backgroundColor", animation.fromValue == nil {
                    animation.fromValue = layer.backgroundColor?.copy(alpha: 0)
                }
                layer.add(timed(animation, on: layer), forKey: key)
            }
        }
        guard key == "position" || key == "bounds" else { return nil }
        let position: CGPoint = layer.position
        let bounds: CGRect = layer.bounds
        return Action { [self] in
            add(position.offset(from: layer.position), fadingTo: .zero, key: "position", of: layer)
            add(bounds.origin.offset(from: layer.bounds.origin), fadingTo: .zero, key: "bounds.origin", of: layer)
            let growth: CGSize = CGSize(
                width: bounds.width - layer.bounds.width, height: bounds.height - layer.bounds.height)
            add(growth, fadingTo: .zero, key: "bounds.size", of: layer)
        }
    }

    /// Gives `animation` this call's timing, and waits for it. One that is not on a stage might never end.
    func timed(_ animation: CAAnimation, on layer: CALayer) -> CAAnimation {
        animation.duration = max(duration, 1e-9)
        animation.timingFunction = spring == nil ? options.curve : CAMediaTimingFunction(name: .linear)
        animation.fillMode = .backwards
        animation.autoreverses = options.contains(.autoreverse)
        if options.contains(.repeat) { animation.repeatCount = .infinity }
        guard let stage = layer.enclosingStage else { return animation }
        if delay > 0 { animation.beginTime = layer.convertTime(stage.time, from: nil) + delay }
        animation.delegate = self
        runningCount += 1
        return animation
    }

    func animationDidStart(_ anim: CAAnimation) {}

    func animationDidStop(_ anim: CAAnimation, finished flag: Bool) {
        runningCount -= 1
        if !flag { removedCount += 1 }
        if runningCount == 0 { finish() }
    }

    private func describedAction(like animation: CABasicAnimation, on layer: CALayer, start: @escaping () -> Void)
        -> any CAAction
    {
        let action: DescribedAction = DescribedAction()
        action.keyPath = animation.keyPath
        action.fromValue = animation.fromValue ?? CGColor.clear
        action.duration = max(duration, 1e-9)
        action.timingFunction = options.curve
        action.fillMode = .backwards
        if delay > 0, let stage = layer.enclosingStage {
            action.beginTime = layer.convertTime(stage.time, from: nil) + delay
        }
        action.start = start
        return action
    }

    private func finish() { completion.take()?(removedCount == supersededCount) }

    private func replacing(_ key: String, of layer: CALayer) -> CABasicAnimation {
        let animation: CABasicAnimation = makeAnimation(key: key)
        let running: CABasicAnimation? = layer.animation(forKey: key) as? CABasicAnimation
        let startsFromShown: Bool = running != nil && (key == "transform" || options.contains(.beginFromCurrentState))
        animation.fromValue =
            running?.delegate === self
            ? running?.fromValue : (startsFromShown ? layer.presentation() ?? layer : layer).value(forKey: key)
        return animation
    }

    /// Geometry animates additively, as in UIKit, so that a second animation blends with the first.
    private func add<Value: Equatable>(_ offset: Value, fadingTo zero: Value, key: String, of layer: CALayer) {
        guard offset != zero else { return }
        let animation: CABasicAnimation = makeAnimation(key: key)
        animation.fromValue = offset
        animation.toValue = zero
        animation.isAdditive = true
        // After the first few, the search starts where a name is likely to be free.
        let numbers: some Sequence<Int> = sequence(first: 1) { $0 == 8 ? 9 + layer.animationCount : $0 + 1 }
        let names = numbers.lazy.map { $0 == 1 ? key : "\(key)-\($0)" }
        layer.add(timed(animation, on: layer), forKey: names.first { layer.animation(forKey: $0) == nil })
    }

    private func makeAnimation(key: String) -> CABasicAnimation {
        (duration > 0 ? spring?.makeAnimation(key: key) : nil) ?? CABasicAnimation(keyPath: key)
    }
}
