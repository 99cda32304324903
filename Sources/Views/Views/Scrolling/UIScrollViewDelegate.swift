/// Hears how a scroll view moves. Every method is optional.
public protocol UIScrollViewDelegate: MessageReceiver {
    /// The content offset has changed, for any reason.
    func scrollViewDidScroll(_ scrollView: UIScrollView)
    /// A drag is about to move the content.
    func scrollViewWillBeginDragging(_ scrollView: UIScrollView)
    /// The finger has lifted, at `velocity` points a millisecond. Change the target to choose where the content stops.
    func scrollViewWillEndDragging(
        _ scrollView: UIScrollView, withVelocity velocity: CGPoint, targetContentOffset: UnsafeMutablePointer<CGPoint>)
    /// The drag is over, and the content goes on moving if `decelerate` is true.
    func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool)
    /// The content is about to move by itself.
    func scrollViewWillBeginDecelerating(_ scrollView: UIScrollView)
    /// It has come to rest. This is not called if a finger catches it first.
    func scrollViewDidEndDecelerating(_ scrollView: UIScrollView)
    /// An animated change of the offset has reached its end.
    func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView)
    /// The subview that zooming scales.
    func viewForZooming(in scrollView: UIScrollView) -> UIView?
    /// A pinch or an animation is about to zoom.
    func scrollViewWillBeginZooming(_ scrollView: UIScrollView, with view: UIView?)
    /// The scale has changed, for any reason.
    func scrollViewDidZoom(_ scrollView: UIScrollView)
    /// The pinch or the animation is over.
    func scrollViewDidEndZooming(_ scrollView: UIScrollView, with view: UIView?, atScale scale: CGFloat)
    /// False ignores a tap on the navigation bar's title, which stands in for the status bar.
    func scrollViewShouldScrollToTop(_ scrollView: UIScrollView) -> Bool
    /// That tap has brought the content to its top.
    func scrollViewDidScrollToTop(_ scrollView: UIScrollView)
    /// The insets, or the part of the safe area that is added to them, have changed.
    func scrollViewDidChangeAdjustedContentInset(_ scrollView: UIScrollView)
}

extension UIScrollViewDelegate {
    /// Does nothing.
    public func scrollViewDidScroll(_ scrollView: UIScrollView) {
        notifyOptional("scrollViewDidScroll(_:)", scrollView)
    }
    /// Does nothing.
    public func scrollViewWillBeginDragging(_ scrollView: UIScrollView) {
        notifyOptional("scrollViewWillBeginDragging(_:)", scrollView)
    }
    /// Does nothing.
    public func scrollViewWillEndDragging(
        _ scrollView: UIScrollView, withVelocity velocity: CGPoint, targetContentOffset: UnsafeMutablePointer<CGPoint>
    ) {
        notifyOptional(
            "scrollViewWillEndDragging(_:withVelocity:targetContentOffset:)", scrollView, velocity, targetContentOffset)
    }
    /// Does nothing.
    public func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool) {
        notifyOptional("scrollViewDidEndDragging(_:willDecelerate:)", scrollView, decelerate)
    }
    /// Does nothing.
    public func scrollViewWillBeginDecelerating(_ scrollView: UIScrollView) {
        notifyOptional("scrollViewWillBeginDecelerating(_:)", scrollView)
    }
    /// Does nothing.
    public func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) {
        notifyOptional("scrollViewDidEndDecelerating(_:)", scrollView)
    }
    /// Does nothing.
    public func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView) {
        notifyOptional("scrollViewDidEndScrollingAnimation(_:)", scrollView)
    }
    /// None.
    public func viewForZooming(in scrollView: UIScrollView) -> UIView? {
        sendOptional("viewForZooming(in:)", scrollView)
    }
    /// Does nothing.
    public func scrollViewWillBeginZooming(_ scrollView: UIScrollView, with view: UIView?) {
        notifyOptional("scrollViewWillBeginZooming(_:with:)", scrollView, view)
    }
    /// Does nothing.
    public func scrollViewDidZoom(_ scrollView: UIScrollView) { notifyOptional("scrollViewDidZoom(_:)", scrollView) }
    /// Does nothing.
    public func scrollViewDidEndZooming(_ scrollView: UIScrollView, with view: UIView?, atScale scale: CGFloat) {
        notifyOptional("scrollViewDidEndZooming(_:with:atScale:)", scrollView, view, scale)
    }
    /// True.
    public func scrollViewShouldScrollToTop(_ scrollView: UIScrollView) -> Bool {
        sendOptional("scrollViewShouldScrollToTop(_:)", scrollView) ?? true
    }
    /// Does nothing.
    public func scrollViewDidScrollToTop(_ scrollView: UIScrollView) {
        notifyOptional("scrollViewDidScrollToTop(_:)", scrollView)
    }
    /// Does nothing.
    public func scrollViewDidChangeAdjustedContentInset(_ scrollView: UIScrollView) {
        notifyOptional("scrollViewDidChangeAdjustedContentInset(_:)", scrollView)
    }
}
