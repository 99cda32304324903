/// Follows a finger once it has moved too far for a tap. Of several fingers, it follows the one that has been down longest.
open class UIPanGestureRecognizer: UIGestureRecognizer {
    /// The velocity is the mean over this many seconds.
    private static let velocityWindow: TimeInterval = 0.08

    // In the stage's coordinates.
    private var origin: Point = .zero
    private var samples: [(time: TimeInterval, point: Point)] = []
    private var leader: UITouch?

    /// A recogniser that calls `action` as the gesture begins, changes and ends.
    public convenience init(action: @escaping (UIPanGestureRecognizer) -> Void) {
        self.init()
        append { ($0 as? UIPanGestureRecognizer).map(action) }
    }

    /// How far the finger has moved, in the coordinates of `view`.
    open func translation(in view: UIView?) -> CGPoint { convert(position - origin, to: view) }

    /// Makes the present place count as `translation` from the start.
    open func setTranslation(_ translation: CGPoint, in view: UIView?) {
        let layer: CALayer? = (view ?? leader?.window)?.layer
        let ends: [CGPoint] = [translation, .zero].map { layer?.convert($0, to: nil) ?? $0 }
        origin = position - Point(ends[0].offset(from: ends[1]))
    }

    /// In points a second, in the coordinates of `view`.
    open func velocity(in view: UIView?) -> CGPoint {
        guard let first = samples.first, let last = samples.last, last.time - first.time > 1e-4 else { return .zero }
        return convert((last.point - first.point) / (last.time - first.time), to: view)
    }

    /// Starts to follow the first finger.
    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        if leader == nil, let touch = touches.first { follow(touch) }
    }

    /// Begins or changes the gesture.
    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
        guard let leader, touches.contains(leader) else { return }
        record(leader)
        if state == .possible, leader.tapCount == 0 { state = .began }
    }

    /// Ends the gesture when the last finger lifts.
    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
        guard let leader, touches.contains(leader) else { return }
        record(leader)
        if let next = self.touches.first(where: { $0 !== leader }) { return follow(next) }
        state = isUnderWay ? .ended : .failed
    }

    /// Forgets the finger.
    open override func reset() {
        origin = .zero
        samples = []
        leader = nil
    }

    private var position: Point { samples.last?.point ?? .zero }

    private func follow(_ touch: UITouch) {
        origin += Point(touch.point) - position
        leader = touch
        samples = [(touch.timestamp, Point(touch.point))]
    }

    private func record(_ touch: UITouch) {
        samples.removeAll { $0.time < touch.timestamp - Self.velocityWindow }
        samples.append((touch.timestamp, Point(touch.point)))
    }

    private func convert(_ vector: Point, to view: UIView?) -> CGPoint {
        guard let leader else { return .zero }
        return leader.convert(position.cgPoint, to: view).offset(
            from: leader.convert((position - vector).cgPoint, to: view))
    }
}
