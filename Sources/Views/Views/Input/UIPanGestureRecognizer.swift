/// Follows a finger once it has moved too far for a tap. Of several fingers, it follows their middle.
open class UIPanGestureRecognizer: UIGestureRecognizer {
    /// The velocity is the mean over this many seconds.
    private static let velocityWindow: TimeInterval = 0.08

    // In the stage's coordinates.
    private var origin: Point = .zero
    private var samples: [(time: TimeInterval, point: Point)] = []
    private var leader: UITouch? { seenTouches.first }

    /// The fewest fingers that make the gesture.
    open var minimumNumberOfTouches: Int = 1
    /// The most fingers that it follows.
    open var maximumNumberOfTouches: Int = .max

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

    /// Takes a finger in, without a jump.
    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        guard numberOfTouches > maximumNumberOfTouches else { return regroup(at: event.timestamp) }
        for touch in touches { ignore(touch, for: event) }
    }

    /// Begins or changes the gesture.
    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
        record(at: event.timestamp)
        let hasMoved: Bool = (position - origin).length > UITouch.tapRadius.native
        if state == .possible, hasMoved, numberOfTouches >= minimumNumberOfTouches { state = .began }
    }

    /// Ends the gesture when too few fingers are left.
    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
        record(at: event.timestamp)
        if heldTouches.count >= max(minimumNumberOfTouches, 1) { return regroup(at: event.timestamp) }
        state = isUnderWay ? .ended : .failed
    }

    /// Forgets the fingers.
    open override func reset() {
        origin = .zero
        samples = []
    }

    private var position: Point { samples.last?.point ?? .zero }

    private func middle(of fingers: [UITouch]) -> Point {
        fingers.reduce(Point.zero) { $0 + Point($1.point) } / Double(max(fingers.count, 1))
    }

    private func regroup(at time: TimeInterval) {
        origin += middle(of: heldTouches) - position
        samples = [(time, middle(of: heldTouches))]
    }

    private func record(at time: TimeInterval) {
        samples.removeAll { $0.time < time - Self.velocityWindow }
        samples.append((time, middle(of: touches)))
    }

    private func convert(_ vector: Point, to view: UIView?) -> CGPoint {
        guard let leader else { return vector.cgPoint }
        return leader.convert(position.cgPoint, to: view).offset(
            from: leader.convert((position - vector).cgPoint, to: view))
    }
}

/// A pan that starts within 24 points of an edge of the window, and moves away from that edge.
open class UIScreenEdgePanGestureRecognizer: UIPanGestureRecognizer {
    private static let reach: CGFloat = 24

    /// The edges at which it may start.
    open var edges: UIRectEdge = []

    /// Fails at once for a touch that is near none of them.
    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        super.touchesBegan(touches, with: event)
        if state == .possible, startingEdges.isEmpty { state = .failed }
    }

    override var isWillingToBegin: Bool {
        let moved: CGPoint = translation(in: nil)
        return startingEdges.contains(
            abs(moved.x) > abs(moved.y) ? (moved.x > 0 ? .left : .right) : (moved.y > 0 ? .top : .bottom))
    }

    private var startingEdges: UIRectEdge {
        guard let touch = seenTouches.first, let area = touch.window?.bounds else { return [] }
        let place: CGPoint = touch.convert(touch.start, to: nil)
        let gaps: [(edge: UIRectEdge, gap: CGFloat)] = [
            (.left, place.x - area.minX), (.right, area.maxX - place.x), (.top, place.y - area.minY),
            (.bottom, area.maxY - place.y),
        ]
        return edges.intersection(UIRectEdge(gaps.filter { $0.gap <= Self.reach }.map(\.edge)))
    }
}

extension MadeByClass where Self: UIPanGestureRecognizer {
    /// For a subclass that overrides only `init()`, and so inherits no convenience initialiser. It must have that one.
    @_disfavoredOverload public init(action: @escaping (UIPanGestureRecognizer) -> Void) {
        self = unsafeDowncast(Self.makeRecognizerOfThisClass(), to: Self.self)
        addAction(action)
    }
}
