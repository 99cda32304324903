/// Recognises a quick stroke in a direction: 50 points within half a second, and at most half as far across.
open class UISwipeGestureRecognizer: UIGestureRecognizer {
    /// The ways that a stroke can go.
    public struct Direction: OptionSet, Hashable, Sendable {
        /// One bit for each.
        public let rawValue: UInt

        /// Wraps the bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// Towards greater x.
        public static let right: Direction = Direction(rawValue: 1)
        /// Towards lesser x.
        public static let left: Direction = Direction(rawValue: 2)
        /// Towards lesser y.
        public static let up: Direction = Direction(rawValue: 4)
        /// Towards greater y.
        public static let down: Direction = Direction(rawValue: 8)
    }

    private static let distance: CGFloat = 50
    private static let longest: TimeInterval = 0.5

    /// The ways that count; `right` by default.
    open var direction: Direction = .right
    /// How many fingers make the stroke.
    open var numberOfTouchesRequired: Int = 1

    /// A recogniser that calls `action` whenever it would send to a target.
    public convenience init(action: @escaping (UISwipeGestureRecognizer) -> Void) {
        self.init()
        append { ($0 as? UISwipeGestureRecognizer).map(action) }
    }

    /// Starts the time.
    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        become(.failed, after: Self.longest)
    }

    /// Decides once a finger has gone far enough.
    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
        guard let touch = touches.first else { return }
        let moved: CGPoint = touch.location(in: view).offset(from: touch.convert(touch.start, to: view))
        let axis: Int = abs(moved.x) > abs(moved.y) ? 0 : 1
        guard abs(moved[axis]) >= Self.distance else { return }
        let way: Direction = axis == 0 ? (moved.x > 0 ? .right : .left) : (moved.y > 0 ? .down : .up)
        let isStraight: Bool = 2 * abs(moved[1 - axis]) <= abs(moved[axis])
        state =
            direction.contains(way) && isStraight && numberOfTouches == numberOfTouchesRequired ? .recognized : .failed
    }

    /// Fails, since the stroke was too short.
    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) { state = .failed }
}
