/// Begins when fingers have rested for a time, and then follows them.
open class UILongPressGestureRecognizer: UIGestureRecognizer {
    /// The seconds for which they must rest.
    open var minimumPressDuration: TimeInterval = 0.5
    /// How far they may move meanwhile, in points.
    open var allowableMovement: CGFloat = 10
    /// How many fingers press together.
    open var numberOfTouchesRequired: Int = 1
    /// How many taps come before the press.
    open var numberOfTapsRequired: Int = 0

    /// A recogniser that calls `action` whenever it would send to a target.
    public convenience init(action: @escaping (UILongPressGestureRecognizer) -> Void) {
        self.init()
        append { ($0 as? UILongPressGestureRecognizer).map(action) }
    }

    /// Starts the wait once all the fingers are down.
    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        guard state == .possible, numberOfTouches >= numberOfTouchesRequired else { return }
        guard numberOfTouches == numberOfTouchesRequired, touches.allSatisfy({ $0.tapCount > numberOfTapsRequired })
        else {
            return state = .failed
        }
        if minimumPressDuration > 0 { become(.began, after: minimumPressDuration) } else { state = .began }
    }

    /// Fails if a finger strays before the gesture has begun.
    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
        let distances: [Double] = touches.map { (Point($0.point) - Point($0.start)).length }
        if state == .possible, distances.contains(where: { $0 > allowableMovement.native }) { state = .failed }
    }

    /// Ends the gesture, or fails if it has not begun.
    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
        state = isUnderWay ? .ended : .failed
    }
}
