/// A finger, or the mouse with its button down. One object stands for it from its beginning to its end.
open class UITouch: NSObject {
    /// What the touch did last.
    public enum Phase: Int, Sendable {
        case began, moved, stationary, ended, cancelled
    }

    /// What made a touch. All are `direct` here.
    public enum TouchType: Int, Sendable {
        case direct, indirect, pencil, indirectPointer
    }

    /// Always `direct`.
    public var type: TouchType { .direct }
    /// The recognisers that see the touch.
    public internal(set) var gestureRecognizers: [UIGestureRecognizer]?
    /// What the touch did last.
    public internal(set) var phase: Phase = .began
    /// When it did that, by the stage's clock.
    public internal(set) var timestamp: TimeInterval
    /// How many taps in quick succession this one makes; zero once it has strayed.
    public internal(set) var tapCount: Int = 1
    /// The view where the touch began.
    public private(set) weak var view: UIView?
    /// That view's window.
    public private(set) weak var window: UIWindow?

    /// How far a touch may move, in points, and still be a tap.
    static let tapRadius: CGFloat = 10

    /// False once a gesture has taken the touch over.
    var reachesView: Bool = true
    var hasReachedView: Bool = false

    // In the stage's coordinates.
    let start: CGPoint
    let startTime: TimeInterval
    private(set) var point: CGPoint
    private var previousPoint: CGPoint

    /// A touch at the origin and in no view, for tests to pass or to subclass.
    public override init() {
        start = .zero
        startTime = 0
        point = .zero
        previousPoint = .zero
        timestamp = 0
    }

    init(at point: CGPoint, time: TimeInterval, view: UIView, window: UIWindow) {
        start = point
        startTime = time
        self.point = point
        previousPoint = point
        timestamp = time
        self.view = view
        self.window = window
    }

    /// Where the touch is. Nil stands for the window.
    open func location(in view: UIView?) -> CGPoint {
        window == nil && self.view == nil ? point : convert(point, to: view)
    }

    /// Where it was before it last moved.
    open func previousLocation(in view: UIView?) -> CGPoint { convert(previousPoint, to: view) }

    func convert(_ stagePoint: CGPoint, to view: UIView?) -> CGPoint {
        (view ?? window)?.layer.convert(stagePoint, from: nil) ?? stagePoint
    }

    func update(_ phase: Phase, at newPoint: CGPoint, time: TimeInterval) {
        self.phase = phase
        previousPoint = point
        point = newPoint
        timestamp = time
        if (Point(point) - Point(start)).length > Self.tapRadius { tapCount = 0 }
    }
}

/// The circumstances of a touch, a scroll or a key.
public class UIEvent: NSObject {
    /// When it happened, by the stage's clock.
    public let timestamp: TimeInterval
    /// The touches that are down, and the one that has just ended.
    public let allTouches: Set<UITouch>?

    /// An event at time zero with no touches, for tests to pass.
    public override convenience init() { self.init(time: 0) }

    init(time: TimeInterval, touches: Set<UITouch>? = nil) {
        timestamp = time
        allTouches = touches
    }

    /// The touches that began in `view`.
    public func touches(for view: UIView) -> Set<UITouch>? {
        allTouches.map { $0.filter { $0.view === view } }.flatMap { $0.isEmpty ? nil : $0 }
    }
}
