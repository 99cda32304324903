/// Scales a scroll view's content: under a pinch, and in animations.
final class Zoomer {
    /// Past a limit, the scale follows the fingers to this power.
    private static let give: CGFloat = 0.4

    private(set) var pinch: UIPinchGestureRecognizer?
    private weak var view: UIScrollView?
    /// The scale, and the point of the content under the fingers, when the pinch began.
    private var grip: (scale: CGFloat, point: CGPoint) = (1, .zero)

    init(for view: UIScrollView) { self.view = view }

    var scale: CGFloat { content?.transform.a ?? 1 }

    func followLimits() {
        guard let view, (view.maximumZoomScale > view.minimumZoomScale) != (pinch != nil) else { return }
        if let old = pinch.take() { return view.removeGestureRecognizer(old) }
        pinch = UIPinchGestureRecognizer { [weak self] in self?.follow($0) }
        pinch.map(view.addGestureRecognizer)
    }

    /// - Parameter point: Of the content, to bring to the middle of the view; nil for the one that is there.
    func zoom(to wanted: CGFloat, centering point: CGPoint?, animated: Bool) {
        guard let view, let content, !wanted.isNaN else { return }
        let middle: CGPoint = view.bounds.inset(by: view.adjustedContentInset).center
        if animated { view.delegate?.scrollViewWillBeginZooming(view, with: content) }
        settle(
            at: wanted, holding: point ?? content.convert(middle, from: view),
            at: middle.offset(from: view.bounds.origin), animated: animated)
    }

    private var content: UIView? { view.flatMap { $0.delegate?.viewForZooming(in: $0) } }

    private func limited(_ scale: CGFloat) -> CGFloat {
        max(min(scale, view?.maximumZoomScale ?? 1), view?.minimumZoomScale ?? 1, 1e-6)
    }

    private func follow(_ pinch: UIPinchGestureRecognizer) {
        guard let view, let content else { return }
        if pinch.state == .began {
            grip = (scale / pinch.scale, pinch.location(in: content))
            view.delegate?.scrollViewWillBeginZooming(view, with: content)
        }
        let place: CGPoint = pinch.location(in: view).offset(from: view.bounds.origin)
        let wanted: CGFloat = grip.scale * pinch.scale
        guard pinch.isUnderWay else { return settle(at: wanted, holding: grip.point, at: place, animated: true) }
        let excess: CGFloat = view.bouncesZoom ? pow(wanted / limited(wanted), Self.give) : 1
        apply(limited(wanted) * excess, holding: grip.point, at: place)
    }

    private func settle(at wanted: CGFloat, holding point: CGPoint, at place: CGPoint, animated: Bool) {
        guard animated else { return apply(limited(wanted), holding: point, at: place) }
        UIView.animate(withDuration: Scroller.animationTime, options: .allowUserInteraction) {
            apply(limited(wanted), holding: point, at: place)
        } completion: { [weak self] _ in
            if let self, let view { view.delegate?.scrollViewDidEndZooming(view, with: content, atScale: scale) }
        }
    }

    /// - Parameter place: Where `point` is to be shown, from the corner of the scroll view.
    private func apply(_ new: CGFloat, holding point: CGPoint, at place: CGPoint) {
        guard let view, let content else { return }
        let isNews: Bool = new != scale
        let corner: CGPoint = content.frame.origin
        content.transform = CGAffineTransform(scaleX: new, y: new)
        content.center = (Point(corner) + Point(content.frame.size) / 2).cgPoint
        view.contentSize = content.frame.size
        let offset: Point = Point(view.convert(point, from: content)) - Point(place)
        let pixels: Double = view.traitCollection.displayScale.native
        view.contentOffset = view.clamped((offset * pixels).rounded(.toNearestOrEven) / pixels).cgPoint
        if isNews { view.delegate?.scrollViewDidZoom(view) }
    }
}
