/// Follows the line between the first two fingers.
private struct FingerPair {
    /// A speed is the mean over this many seconds.
    private static let window: TimeInterval = 0.08

    private var line: Point?
    private var steps: [(time: TimeInterval, amount: CGFloat)] = []

    /// How the line has grown and turned since the last call; nil if there was none.
    mutating func follow(_ touches: [UITouch]) -> (growth: CGFloat, turn: CGFloat)? {
        guard touches.count > 1, case let new = Point(touches[1].point) - Point(touches[0].point), new.length > 0,
            let old = exchange(&line, with: new)
        else { return nil }
        return (new.length / old.length, atan2(old.x * new.y - old.y * new.x, old.x * new.x + old.y * new.y))
    }

    mutating func speed(adding amount: CGFloat, at time: TimeInterval) -> CGFloat {
        steps = steps.filter { $0.time >= time - Self.window } + [(time, amount)]
        let start: TimeInterval = steps[0].time
        return time > start ? steps.filter { $0.time > start }.reduce(0) { $0 + $1.amount } / (time - start) : 0
    }
}

/// Follows two fingers once their distance has changed by a twentieth.
open class UIPinchGestureRecognizer: UIGestureRecognizer {
    private var pair: FingerPair = FingerPair()

    /// Their distance, as a multiple of what it was at first. Setting it makes the present count as that.
    open var scale: CGFloat = 1
    /// The change of `scale` in a second.
    open private(set) var velocity: CGFloat = 0

    /// A recogniser that calls `action` whenever it would send to a target.
    public convenience init(action: @escaping (UIPinchGestureRecognizer) -> Void) {
        self.init()
        append { ($0 as? UIPinchGestureRecognizer).map(action) }
    }

    /// Notes where the fingers are.
    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) { _ = pair.follow(heldTouches) }

    /// Begins or changes the gesture.
    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
        guard let step = pair.follow(heldTouches) else { return }
        let before: CGFloat = scale
        scale *= step.growth
        velocity = pair.speed(adding: scale - before, at: event.timestamp)
        if state == .possible, abs(scale - 1) > 0.05 { state = .began }
    }

    /// Ends the gesture when fewer than two fingers are left.
    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
        pair = FingerPair()
        if heldTouches.count < 2 { state = isUnderWay ? .ended : .failed }
    }

    /// Forgets the fingers.
    open override func reset() {
        pair = FingerPair()
        scale = 1
        velocity = 0
    }
}

/// Follows two fingers once they have turned by a tenth of a radian.
open class UIRotationGestureRecognizer: UIGestureRecognizer {
    private var pair: FingerPair = FingerPair()

    /// How far they have turned clockwise, in radians. Setting it makes the present count as that.
    open var rotation: CGFloat = 0
    /// In radians a second.
    open private(set) var velocity: CGFloat = 0

    /// A recogniser that calls `action` whenever it would send to a target.
    public convenience init(action: @escaping (UIRotationGestureRecognizer) -> Void) {
        self.init()
        append { ($0 as? UIRotationGestureRecognizer).map(action) }
    }

    /// Notes where the fingers are.
    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) { _ = pair.follow(heldTouches) }

    /// Begins or changes the gesture.
    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
        guard let step = pair.follow(heldTouches) else { return }
        let before: CGFloat = rotation
        rotation += step.turn
        velocity = pair.speed(adding: rotation - before, at: event.timestamp)
        if state == .possible, abs(rotation) > 0.1 { state = .began }
    }

    /// Ends the gesture when fewer than two fingers are left.
    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
        pair = FingerPair()
        if heldTouches.count < 2 { state = isUnderWay ? .ended : .failed }
    }

    /// Forgets the fingers.
    open override func reset() {
        pair = FingerPair()
        rotation = 0
        velocity = 0
    }
}
