/// Shows part of a larger content, which a finger, the mouse or a wheel moves.
open class UIScrollView: UIView {
    /// The share of its speed that the content keeps after each millisecond.
    public struct DecelerationRate: RawRepresentable, Hashable, Sendable {
        /// Between 0 and 1.
        public let rawValue: CGFloat

        /// Wraps a share.
        public init(rawValue: CGFloat) { self.rawValue = rawValue }

        /// 0.998.
        public static let normal: DecelerationRate = DecelerationRate(rawValue: 0.998)
        /// 0.99.
        public static let fast: DecelerationRate = DecelerationRate(rawValue: 0.99)
    }

    private lazy var scroller: Scroller = Scroller(for: self)
    private let indicators: ScrollIndicators = ScrollIndicators()

    /// Hears how the view moves. A collection or table view looks here for its own kind of delegate too.
    open weak var delegate: (any UIScrollViewDelegate)? {
        didSet { delegateDidChange() }
    }

    /// The size of all that can be scrolled to.
    open var contentSize: CGSize = .zero {
        didSet { if contentSize != oldValue { keepOffsetWithinContent() } }
    }

    /// Extra room around the content. Content that rests at its start stays there.
    open var contentInset: UIEdgeInsets = .zero {
        didSet {
            guard contentInset != oldValue, scroller.isAtRest else { return }
            if contentOffset.x == -oldValue.left { contentOffset.x = -contentInset.left }
            if contentOffset.y == -oldValue.top { contentOffset.y = -contentInset.top }
            keepOffsetWithinContent()
        }
    }

    /// Whether the user can move the content.
    open var isScrollEnabled: Bool {
        get { panGestureRecognizer.isEnabled }
        set { panGestureRecognizer.isEnabled = newValue }
    }

    /// Whether the content stops only at multiples of the view's size.
    open var isPagingEnabled: Bool = false
    /// Whether the content can pass its ends, and springs back.
    open var bounces: Bool = true
    /// Whether content that is no wider than the view bounces sideways all the same.
    open var alwaysBounceHorizontal: Bool = false
    /// Whether content that is no taller than the view bounces up and down all the same.
    open var alwaysBounceVertical: Bool = false
    /// Whether a drag that starts mostly along one axis moves the content along that one alone.
    open var isDirectionalLockEnabled: Bool = false
    /// How soon the content stops after a drag.
    open var decelerationRate: DecelerationRate = .normal
    /// Whether a bar along the bottom shows the position while the content moves.
    open var showsHorizontalScrollIndicator: Bool = true
    /// Whether a bar along the right edge does.
    open var showsVerticalScrollIndicator: Bool = true

    /// An empty scroll view, which clips.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        clipsToBounds = true
        addGestureRecognizer(scroller.pan)
    }

    /// Always fails, since views are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// The point of the content at the view's top left, which is the origin of its bounds.
    open var contentOffset: CGPoint {
        get { bounds.origin }
        set {
            guard newValue != bounds.origin, Point(newValue).isFinite else { return }
            bounds.origin = newValue
            delegate?.scrollViewDidScroll(self)
        }
    }

    /// As for any view, but a new size brings the offset back within the content.
    open override var frame: CGRect {
        didSet { if frame.size != oldValue.size { keepOffsetWithinContent() } }
    }

    /// The recogniser that moves the content.
    open var panGestureRecognizer: UIPanGestureRecognizer { scroller.pan }

    /// Whether a finger is down, even if it has not moved yet.
    open var isTracking: Bool { scroller.pan.numberOfTouches > 0 }

    /// Whether a finger is moving the content.
    open var isDragging: Bool { scroller.isDragging }

    /// Whether the content is moving on after a drag.
    open var isDecelerating: Bool { scroller.isDecelerating }

    /// Stops any movement, and goes to an offset at once or over 0.3 seconds.
    open func setContentOffset(_ contentOffset: CGPoint, animated: Bool) {
        scroller.stop()
        if animated { scroller.animate(to: Point(contentOffset)) } else { self.contentOffset = contentOffset }
    }

    /// Scrolls as little as will show `rect` of the content.
    open func scrollRectToVisible(_ rect: CGRect, animated: Bool) {
        let shown: CGRect = bounds.inset(by: contentInset)
        let shift: Point = Point(
            min(max(0, rect.maxX - shown.maxX), rect.minX - shown.minX),
            min(max(0, rect.maxY - shown.maxY), rect.minY - shown.minY))
        setContentOffset(clamped(Point(contentOffset) + shift).cgPoint, animated: animated)
    }

    /// Shows the indicators for a moment.
    open func flashScrollIndicators() { indicators.flash(in: self) }

    /// Moves the content, or passes the event on if it cannot move that way.
    open override func wheelScrolled(by delta: CGVector, with event: UIEvent?) {
        guard isScrollEnabled, scroller.turnWheel(by: Point(delta.dx, delta.dy)) else {
            return super.wheelScrolled(by: delta, with: event)
        }
    }

    /// Leaves a drag to other views if the content cannot move that way.
    open override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
        gestureRecognizer !== scroller.pan || scroller.acceptsDrag
    }

    /// Places the indicators, and calls `layoutSubviews()`.
    open override func layoutSublayers(of layer: CALayer) {
        super.layoutSublayers(of: layer)
        if layer === backingLayer { indicators.place(in: self) }
    }

    /// The offsets at which the content can rest, along x (0) or y (1).
    final func limits(along axis: Int) -> ClosedRange<Double> {
        let least: Double = -Point(contentInset.left, contentInset.top)[axis]
        let most: Point =
            Point(contentSize) + Point(contentInset.right, contentInset.bottom) - Point(backingLayer.bounds.size)
        guard least.isFinite else { return 0...0 }
        return least...(most[axis] > least ? most[axis] : least)
    }

    final func clamped(_ offset: Point) -> Point {
        Point(limits(along: 0).clamping(offset.x), limits(along: 1).clamping(offset.y))
    }

    /// Lets a built-in subclass change where a drag ends, before the delegate does.
    func restingOffset(proposed: CGPoint, velocity: CGPoint) -> CGPoint { proposed }

    func delegateDidChange() {}

    private func keepOffsetWithinContent() {
        if scroller.isAtRest { contentOffset = clamped(Point(contentOffset)).cgPoint }
    }
}

extension Point {
    init(_ size: CGSize) { self.init(size.width, size.height) }
}
