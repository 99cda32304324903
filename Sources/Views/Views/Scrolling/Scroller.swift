/// Moves a scroll view's content: under a finger, after it, by the wheel and in animations.
final class Scroller {
    /// Takes a touch at once while the content moves, so that catching it presses nothing.
    private final class Pan: UIPanGestureRecognizer {
        override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
            super.touchesBegan(touches, with: event)
            if state == .possible, (view as? UIScrollView)?.isDecelerating == true { state = .began }
        }

        override func canPrevent(_ other: UIGestureRecognizer) -> Bool {
            other !== (view as? UIScrollView)?.pinchGestureRecognizer
        }

        override func canBePrevented(by other: UIGestureRecognizer) -> Bool { canPrevent(other) }
    }

    private struct Drag {
        /// Where the content would be if nothing resisted.
        var pull: Point = .zero
        var translation: Point
        /// The offset that the drag last set; if the view has another, the app has moved the content.
        var shown: CGPoint?
        /// 1 for each axis that moves, and 0 for the other.
        let freedom: Point
    }

    static let animationTime: Double = 0.3
    /// In points a second: a slower release does not coast, and a faster one turns a page.
    private static let slowestFling: Double = 50
    private static let pageTurningSpeed: Double = 300

    let pan: UIPanGestureRecognizer = Pan()
    private(set) var isDecelerating: Bool = false
    private weak var view: UIScrollView?
    private var drag: Drag?
    private var link: CADisplayLink?
    /// Where the running animation ends.
    private var destination: Point?

    init(for view: UIScrollView) {
        self.view = view
        pan.addAction { [weak self] _ in self?.follow() }
    }

    deinit { link?.invalidate() }

    var isDragging: Bool { drag != nil }
    var isAtRest: Bool { drag == nil && link == nil }

    var acceptsDrag: Bool {
        guard let view else { return false }
        let moved: Point = Point(pan.translation(in: view))
        let free: Point = freedom(of: view)
        return isDecelerating || free[abs(moved.x) > abs(moved.y) ? 0 : 1] > 0
    }

    func stop() {
        link?.invalidate()
        link = nil
        destination = nil
        isDecelerating = false
    }

    func animate(to end: Point) { animate { end } }

    /// - Parameter target: Asked at each frame; nil keeps the last answer.
    func animate(
        to target: @escaping () -> Point?,
        completion: @escaping (UIScrollView) -> Void = { $0.delegate?.scrollViewDidEndScrollingAnimation($0) }
    ) {
        guard let view, case let start = Point(view.contentOffset), var end = target(), end != start, end.isFinite
        else { return }
        destination = end
        move { time in
            let share: Double = min(time / Self.animationTime, 1)
            end = target() ?? end
            return share < 1 - 1e-9 ? (start + (end - start) * (1 - cos(share * .pi)) / 2, false) : (end, true)
        } completion: { view in
            // Content that is measured as it comes into view may have moved the target once more.
            for _ in 0..<4 {
                view.layoutIfNeeded()
                guard let last = target(), last != end else { break }
                end = last
                view.contentOffset = last.cgPoint
            }
            completion(view)
        }
    }

    /// - Returns: Whether the content can move that way.
    func turnWheel(by delta: Point) -> Bool {
        guard let view, drag == nil else { return drag != nil }
        // Most wheels turn only one way, and so that way serves content that moves only sideways.
        let isSideways: Bool = view.limits(along: 1).isPoint && delta.x == 0
        var step: Point = isSideways ? Point(delta.y, 0) : delta
        let start: Point = destination ?? Point(view.contentOffset)
        if view.isPagingEnabled {
            for axis in 0..<2 { step[axis] = page(from: start[axis], turning: step[axis], axis, view) - start[axis] }
        }
        let end: Point = view.clamped(start + step)
        guard end != start else { return false }
        // A touchpad sends many events for one stroke, which turns one page.
        guard !view.isPagingEnabled || destination == nil else { return true }
        stop()
        if view.isPagingEnabled { animate(to: end) } else { show(end, in: view) }
        return true
    }

    // MARK: Dragging

    private func follow() {
        guard let view else { return }
        let translation: Point = Point(pan.translation(in: view))
        if pan.state == .began { begin(in: view, after: translation) }
        guard var current = drag else { return }
        // A pinch keeps the content under the fingers itself.
        if view.isZooming { current.translation = translation }
        let bands: [RubberBand] = (0..<2).map {
            RubberBand(limits: view.limits(along: $0), side: Point(view.bounds.size)[$0])
        }
        var offset: Point = Point(view.contentOffset)
        for (axis, band) in bands.enumerated() where current.freedom[axis] > 0 {
            if current.shown != view.contentOffset { current.pull[axis] = band.pull(forOffset: offset[axis]) }
            current.pull[axis] -= translation[axis] - current.translation[axis]
            if !view.bounces { current.pull[axis] = band.limits.clamping(current.pull[axis]) }
            offset[axis] = band.offset(forPull: current.pull[axis])
        }
        current.translation = translation
        current.shown = snapped(offset, in: view)
        drag = current
        show(offset, in: view)
        guard pan.state == .ended || pan.state == .cancelled else { return }
        release(view, current, velocity: pan.state == .ended ? -Point(pan.velocity(in: view)) : .zero)
    }

    private func begin(in view: UIScrollView, after translation: Point) {
        stop()
        var free: Point = freedom(of: view)
        for axis in 0..<2 where view.isDirectionalLockEnabled && abs(translation[1 - axis]) > 2 * abs(translation[axis])
        {
            free[axis] = 0
        }
        // The distance that told a drag from a tap does not move the content, which would jump.
        let slack: Point = translation * min(UITouch.tapRadius.native / max(translation.length, 1), 1)
        drag = Drag(translation: slack, freedom: free)
        if view.keyboardDismissMode != .none { view.window?.endEditing(false) }
        view.delegate?.scrollViewWillBeginDragging(view)
    }

    private func release(_ view: UIScrollView, _ ended: Drag, velocity rawVelocity: Point) {
        let free: Point = rawVelocity * ended.freedom
        let start: Point = Point(view.contentOffset)
        let velocity: Point = free.length < Self.slowestFling ? .zero : free
        let decay: Double = -1000 * log((0.5...0.9999).clamping(view.decelerationRate.rawValue.native))
        var glides: [Glide] = (0..<2).map { axis in
            guard view.isPagingEnabled else {
                return Glide(
                    from: start[axis], velocity: velocity[axis], decay: decay, within: view.limits(along: axis),
                    bounces: view.bounces)
            }
            let turn: Double = abs(velocity[axis]) > Self.pageTurningSpeed ? velocity[axis] : 0
            let end: Double = page(from: start[axis], turning: turn, axis, view)
            return Glide(from: start[axis], velocity: velocity[axis], to: end, mayCoast: false)
        }
        let perMillisecond: CGPoint = (velocity / 1000).cgPoint
        var target: CGPoint = CGPoint(x: glides[0].end, y: glides[1].end)
        target = (view as? any ScrollCustomizing)?.restingOffset(proposed: target, velocity: perMillisecond) ?? target
        view.delegate?.scrollViewWillEndDragging(view, withVelocity: perMillisecond, targetContentOffset: &target)
        for axis in 0..<2 where Point(target)[axis] != glides[axis].end && Point(target).isFinite {
            let end: Double = view.clamped(Point(target))[axis]
            glides[axis] = Glide(from: start[axis], velocity: velocity[axis], to: end, mayCoast: !view.isPagingEnabled)
        }
        let decelerates: Bool = glides.contains { !$0.hasEnded(at: 0) }
        drag = nil
        isDecelerating = decelerates
        view.delegate?.scrollViewDidEndDragging(view, willDecelerate: decelerates)
        if isDecelerating { view.delegate?.scrollViewWillBeginDecelerating(view) }
        // The delegate may have sent the content elsewhere.
        guard isDecelerating else { return }
        move { [glides] time in
            (
                Point(glides[0].position(at: time), glides[1].position(at: time)),
                glides.allSatisfy { $0.hasEnded(at: time) }
            )
        } completion: {
            // The content may have shrunk meanwhile.
            $0.contentOffset = $0.clamped(Point($0.contentOffset)).cgPoint
            $0.delegate?.scrollViewDidEndDecelerating($0)
        }
    }

    private func freedom(of view: UIScrollView) -> Point {
        Point(
            !view.limits(along: 0).isPoint || view.bounces && view.alwaysBounceHorizontal ? 1 : 0,
            !view.limits(along: 1).isPoint || view.bounces && (view.alwaysBounceVertical || view.refreshControl != nil)
                ? 1 : 0)
    }

    /// The start of the next page in the direction of `turn`, or of the nearest if that is zero.
    private func page(from offset: Double, turning turn: Double, _ axis: Int, _ view: UIScrollView) -> Double {
        let side: Double = max(Point(view.bounds.size)[axis], 1)
        let place: Double = offset / side
        let number: Double =
            turn > 0 ? (place + 1e-3).rounded(.up) : turn < 0 ? (place - 1e-3).rounded(.down) : place.rounded()
        return view.limits(along: axis).clamping(number * side)
    }

    // MARK: Moving

    /// Follows `path`, a function of the seconds from now. Off a stage there are no frames, and so it jumps to the end.
    private func move(
        along path: @escaping (Double) -> (offset: Point, isEnd: Bool), completion: @escaping (UIScrollView) -> Void
    ) {
        var shift: Point = .zero
        var shown: CGPoint? = view?.contentOffset
        let step: (Double) -> Void = { [weak self] time in
            guard let self, let view else { return }
            // An offset that the app has assigned meanwhile carries the rest of a coast with it.
            if isDecelerating, let shown { shift += Point(view.contentOffset) - Point(shown) }
            let (offset, isEnd): (Point, Bool) = path(time)
            if isEnd { stop() }
            shown = snapped(offset + shift, in: view)
            show(offset + shift, in: view)
            if isEnd { completion(view) }
        }
        guard let stage = view?.layer.enclosingStage else { return step(1e3) }
        let start: Double = stage.time
        link = CADisplayLink { step(max($0.timestamp - start, 0)) }
        link?.add(to: stage)
    }

    /// Whole pixels keep text and images sharp, and are the cheapest to draw.
    private func snapped(_ offset: Point, in view: UIScrollView) -> CGPoint {
        let scale: Double = view.layer.enclosingStage?.scale.native ?? 1
        let rounded: Point = (offset * scale).rounded(.toNearestOrAwayFromZero) / scale
        return (view.clamped(offset) == offset ? view.clamped(rounded) : rounded).cgPoint
    }

    private func show(_ offset: Point, in view: UIScrollView) {
        UIView.performWithoutAnimation { view.contentOffset = snapped(offset, in: view) }
        view.flashScrollIndicators()
    }
}

extension ClosedRange<Double> {
    package var isPoint: Bool { lowerBound == upperBound }
}
