/// Recognises one or more taps of one or more fingers.
open class UITapGestureRecognizer: UIGestureRecognizer {
    /// How many taps in quick succession make the gesture.
    open var numberOfTapsRequired: Int = 1
    /// How many fingers tap together.
    open var numberOfTouchesRequired: Int = 1

    private var mostTouches: Int = 0
    private var tapCount: Int = 0

    /// A recogniser that calls `action` whenever it would send to a target.
    public convenience init(action: @escaping (UITapGestureRecognizer) -> Void) {
        self.init()
        append { ($0 as? UITapGestureRecognizer).map(action) }
    }

    /// Fails on a finger too many, and starts the count again for a tap in another place.
    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        timer.take()?.cancel()
        mostTouches = numberOfTouches
        if numberOfTouchesRequired == 1, touches.first?.tapCount == 1 { tapCount = 0 }
        if numberOfTouches > numberOfTouchesRequired { state = .failed }
    }

    /// Fails if a finger strays.
    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
        if touches.contains(where: { $0.tapCount == 0 }) { state = .failed }
    }

    /// Recognises the gesture if this tap completes the count.
    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
        guard touches.allSatisfy({ $0.tapCount > 0 }), mostTouches == numberOfTouchesRequired else {
            return state = .failed
        }
        guard heldTouches.isEmpty else { return }
        tapCount += 1
        if tapCount >= numberOfTapsRequired {
            state = .recognized
        } else {
            become(.failed, after: InputRouter.tapInterval)
        }
    }

    /// A tap leaves a gesture of more taps to go on.
    open override func canPrevent(_ preventedGestureRecognizer: UIGestureRecognizer) -> Bool {
        (preventedGestureRecognizer as? UITapGestureRecognizer)?.numberOfTapsRequired ?? 0 <= numberOfTapsRequired
    }

    /// Forgets the count.
    open override func reset() { tapCount = 0 }
}

extension MadeByClass where Self: UITapGestureRecognizer {
    /// For a subclass that overrides only `init()`, and so inherits no convenience initialiser. It must have that one.
    @_disfavoredOverload public init(action: @escaping (UITapGestureRecognizer) -> Void) {
        self = unsafeDowncast(Self.makeRecognizerOfThisClass(), to: Self.self)
        addAction(action)
    }
}
