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

    /// Along which axes the safe area is added to the insets. `automatic` is `scrollableAxes`, and under a container's
    /// bars the vertical one too.
    public enum ContentInsetAdjustmentBehavior: Int, Sendable {
        case automatic, scrollableAxes, never, always
    }

    /// Whether a drag ends editing. All but `none` do so as it starts.
    public enum KeyboardDismissMode: Int, Sendable {
        case none, onDrag, interactive, onDragWithAccessory, interactiveWithAccessory
    }

    /// The shade of the indicators.
    public enum IndicatorStyle: Int, Sendable {
        case `default`, black, white
    }

    /// A touch that has rested this long belongs to the view that it is on.
    private static let contentTouchDelay: TimeInterval = 0.15

    final lazy var scroller: Scroller = Scroller(for: self)
    private lazy var zoomer: Zoomer = Zoomer(for: self)
    final private(set) var safeAreaAdjustment: UIEdgeInsets = .zero
    private var adjustedInset: UIEdgeInsets = .zero
    /// Lets a navigation bar follow the content.
    package final var onScroll: (() -> Void)?
    private let indicators: ScrollIndicators = ScrollIndicators()

    /// Hears how the view moves. A collection or table view looks here for its own kind of delegate too.
    open weak var delegate: (any UIScrollViewDelegate)? {
        didSet { (self as? any ScrollCustomizing)?.delegateDidChange() }
    }

    /// The size of all that can be scrolled to.
    open var contentSize: CGSize = .zero {
        willSet { if isObserved { willChangeValue(forKey: "contentSize") } }
        didSet {
            if contentSize != oldValue {
                adjustContentInset()
                keepOffsetWithinContent()
            }
            if isObserved { didChangeValue(forKey: "contentSize") }
        }
    }

    /// Extra room around the content. Content that rests at its start stays there.
    open var contentInset: UIEdgeInsets = .zero {
        willSet { if isObserved { willChangeValue(forKey: "contentInset") } }
        didSet {
            adjustContentInset()
            if isObserved { didChangeValue(forKey: "contentInset") }
        }
    }

    /// Along which axes the safe area is added to `contentInset`.
    open var contentInsetAdjustmentBehavior: ContentInsetAdjustmentBehavior = .automatic {
        didSet { adjustContentInset() }
    }

    /// `contentInset`, with the safe area and the room for a refresh control that is refreshing.
    open var adjustedContentInset: UIEdgeInsets { adjustedInset }

    /// Called when `adjustedContentInset` has changed.
    open func adjustedContentInsetDidChange() {}

    /// The content, for constraints. Those that size it set `contentSize`.
    public var contentLayoutGuide: UILayoutGuide { guide(.scrollContent) }
    /// The view's own frame, for constraints on what is not to scroll.
    public var frameLayoutGuide: UILayoutGuide { guide(.scrollFrame) }

    /// Shows above the content when that is pulled down.
    open var refreshControl: UIRefreshControl? {
        didSet {
            if oldValue !== refreshControl { oldValue?.removeFromSuperview() }
            if let refreshControl { insertSubview(refreshControl, at: 0) }
            adjustContentInset()
        }
    }

    /// Whether a drag ends editing.
    open var keyboardDismissMode: KeyboardDismissMode = .none
    /// Whether a tap on the navigation bar's title brings the content to its top.
    open var scrollsToTop: Bool = true
    /// Whether a drag that starts at once scrolls, whatever it starts on. The view under it still hears of it at once.
    open var delaysContentTouches: Bool = true
    /// Whether a drag may take a touch from the view that has it.
    open var canCancelContentTouches: Bool = true

    /// Whether a drag may take a touch from `view`. By default it may, unless that is a control.
    open func touchesShouldCancel(in view: UIView) -> Bool { !(view is UIControl) }

    /// The shade of the indicators.
    open var indicatorStyle: IndicatorStyle = .default
    /// Keeps the indicator at the right from the edges.
    open var verticalScrollIndicatorInsets: UIEdgeInsets = .zero
    /// Keeps the indicator at the bottom from the edges.
    open var horizontalScrollIndicatorInsets: UIEdgeInsets = .zero
    /// Whether the indicators keep within the safe area too.
    open var automaticallyAdjustsScrollIndicatorInsets: Bool = true

    /// Sets the insets of both indicators.
    open var scrollIndicatorInsets: UIEdgeInsets {
        get { verticalScrollIndicatorInsets }
        set {
            verticalScrollIndicatorInsets = newValue
            horizontalScrollIndicatorInsets = newValue
        }
    }

    /// The least scale of the delegate's view for zooming.
    open var minimumZoomScale: CGFloat = 1 { didSet { zoomer.followLimits() } }
    /// The greatest. A pinch zooms only if it is above the least.
    open var maximumZoomScale: CGFloat = 1 { didSet { zoomer.followLimits() } }
    /// Whether a pinch can pass those limits, and springs back.
    open var bouncesZoom: Bool = true

    /// The scale of the delegate's view for zooming. Setting it keeps the middle of the view in place.
    open var zoomScale: CGFloat {
        get { zoomer.scale }
        set { setZoomScale(newValue, animated: false) }
    }

    /// Whether a pinch is changing the scale.
    open var isZooming: Bool { zoomer.pinch?.isUnderWay == true }
    /// Whether the scale is beyond its limits.
    open var isZoomBouncing: Bool { zoomScale < minimumZoomScale || zoomScale > maximumZoomScale }
    /// The recogniser that zooms; nil unless the limits differ.
    open var pinchGestureRecognizer: UIPinchGestureRecognizer? { zoomer.pinch }

    /// Goes to a scale within the limits, at once or over 0.3 seconds.
    open func setZoomScale(_ scale: CGFloat, animated: Bool) {
        zoomer.zoom(to: scale, centering: nil, animated: animated)
    }

    /// Zooms and scrolls so that a rectangle of the view for zooming fills as much as it can.
    open func zoom(to rect: CGRect, animated: Bool) {
        let room: CGSize = bounds.inset(by: adjustedInset).size
        zoomer.zoom(
            to: min(room.width / rect.width, room.height / rect.height), centering: rect.center, animated: animated)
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
    open var alwaysBounceVertical: Bool = false { didSet { adjustContentInset() } }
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
            observing("contentOffset") { bounds.origin = newValue }
            refreshControl?.follow(self)
            onScroll?()
            delegate?.scrollViewDidScroll(self)
        }
    }

    /// As for any view, but a new size brings the offset back within the content.
    open override var frame: CGRect {
        didSet { if frame.size != oldValue.size { sizeDidChange() } }
    }

    /// As for any view, but a new size brings the offset back within the content.
    open override var bounds: CGRect {
        didSet { if bounds.size != oldValue.size { sizeDidChange() } }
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
        let shown: CGRect = bounds.inset(by: adjustedInset)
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
        guard gestureRecognizer === scroller.pan else { return true }
        if let touch = gestureRecognizer.touches.first, let view = touch.view, view !== self, touch.hasReachedView,
            !delaysContentTouches || touch.timestamp - touch.startTime > Self.contentTouchDelay,
            !canCancelContentTouches || !touchesShouldCancel(in: view)
        {
            return false
        }
        return scroller.acceptsDrag
    }

    /// Places the indicators, and calls `layoutSubviews()`.
    open override func layoutSublayers(of layer: CALayer) {
        super.layoutSublayers(of: layer)
        guard layer === backingLayer else { return }
        indicators.place(in: self)
        refreshControl?.follow(self)
    }

    /// The properties that can be reached by name.
    open override class var builtInMethods: [ObjCMethod] {
        let own: [[ObjCMethod]] = [
            ObjCMethod.property("contentOffset", \UIScrollView.contentOffset),
            ObjCMethod.property("contentSize", \UIScrollView.contentSize),
            ObjCMethod.property("contentInset", \UIScrollView.contentInset),
        ]
        return super.builtInMethods + own.flatMap { $0 }
    }

    /// The offsets at which the content can rest, along x (0) or y (1).
    package final func limits(along axis: Int) -> ClosedRange<Double> {
        let least: Double = -Point(adjustedInset.left, adjustedInset.top)[axis]
        let most: Point =
            Point(contentSize) + Point(adjustedInset.right, adjustedInset.bottom) - Point(backingLayer.bounds.size)
        guard least.isFinite else { return 0...0 }
        return least...(most[axis] > least ? most[axis] : least)
    }

    package final func clamped(_ offset: Point) -> Point {
        Point(limits(along: 0).clamping(offset.x), limits(along: 1).clamping(offset.y))
    }

    final func adjustContentInset() {
        func adjusts(_ axis: Int) -> Bool {
            let behavior: ContentInsetAdjustmentBehavior = contentInsetAdjustmentBehavior
            guard behavior != .never, knownSafeArea != .zero else { return false }
            let room: CGFloat = bounds.size[axis] - knownSafeArea.total[axis] - contentInset.total[axis]
            return behavior == .always || contentSize[axis] > room
                || (axis == 0 ? alwaysBounceHorizontal : alwaysBounceVertical)
                || behavior == .automatic && axis == 1
                    && lineage.contains { $0.controller?.barInsets ?? .zero != .zero }
        }
        let across: CGFloat = adjusts(0) ? 1 : 0
        let down: CGFloat = adjusts(1) ? 1 : 0
        let added: UIEdgeInsets = knownSafeArea.combined(
            with: UIEdgeInsets(top: down, left: across, bottom: down, right: across), *)
        if exchange(&safeAreaAdjustment, with: added) != added { for child in children { child.followInsets() } }
        var new: UIEdgeInsets = contentInset.combined(with: added, +)
        if refreshControl?.isRefreshing == true { new.top += UIRefreshControl.height }
        let old: UIEdgeInsets = exchange(&adjustedInset, with: new)
        guard old != new else { return }
        if scroller.isAtRest {
            if contentOffset.x == -old.left { contentOffset.x = -new.left }
            if contentOffset.y == -old.top { contentOffset.y = -new.top }
            keepOffsetWithinContent()
        }
        setNeedsLayout()
        adjustedContentInsetDidChange()
        delegate?.scrollViewDidChangeAdjustedContentInset(self)
    }

    private func sizeDidChange() {
        adjustContentInset()
        keepOffsetWithinContent()
    }

    private func keepOffsetWithinContent() {
        if scroller.isAtRest { contentOffset = clamped(Point(contentOffset)).cgPoint }
    }
}

/// A built-in subclass that has a say in scrolling.
package protocol ScrollCustomizing: UIScrollView {
    /// Where a drag is to end, before the delegate is asked.
    func restingOffset(proposed: CGPoint, velocity: CGPoint) -> CGPoint
    func delegateDidChange()
}

extension Point {
    package init(_ size: CGSize) { self.init(size.width, size.height) }
}
