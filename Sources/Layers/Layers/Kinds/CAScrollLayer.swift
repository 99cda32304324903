/// A layer that clips its sublayers and scrolls them by moving the origin of its bounds.
open class CAScrollLayer: CALayer {
    /// The axes along which it may scroll.
    open var scrollMode: CAScrollLayerScrollMode {
        get { latch.withLock { storedMode } }
        set { latch.withLock { storedMode = newValue } }
    }

    private var storedMode: CAScrollLayerScrollMode = .both

    /// As for any layer, except that it clips.
    open override class func defaultValue(forKey key: String) -> Any? {
        key == "masksToBounds" ? true : super.defaultValue(forKey: key)
    }

    /// Moves the origin of the bounds to `p`.
    open func scroll(to p: CGPoint) {
        var origin: CGPoint = bounds.origin
        if scrollMode == .both || scrollMode == .horizontally { origin.x = p.x }
        if scrollMode == .both || scrollMode == .vertically { origin.y = p.y }
        bounds.origin = origin
    }

    /// Scrolls as little as will show `r`, or its minimum edges if it is too large.
    open func scroll(to r: CGRect) {
        let x: CGFloat = min(max(bounds.minX, r.maxX - bounds.width), r.minX)
        let y: CGFloat = min(max(bounds.minY, r.maxY - bounds.height), r.minY)
        scroll(to: CGPoint(x: x, y: y))
    }

    package override class var keyTable: KeyTable { scrollKeys }

    private static let scrollKeys: KeyTable = CALayer.keyTable.adding(
        [PropertyDescription("scrollMode", .string, \CAScrollLayer.scrollMode)], defaultsFrom: CAScrollLayer())
}

extension CALayer {
    private var enclosingScrollLayer: CAScrollLayer? {
        sequence(first: self, next: \.superlayer).lazy.compactMap { $0 as? CAScrollLayer }.first
    }

    /// Scrolls the nearest scroll layer so that `p`, in this layer's coordinates, is at its origin.
    public func scroll(_ p: CGPoint) {
        if let scroller = enclosingScrollLayer { scroller.scroll(to: convert(p, to: scroller)) }
    }

    /// Scrolls the nearest scroll layer to show `r`, in this layer's coordinates.
    public func scrollRectToVisible(_ r: CGRect) {
        if let scroller = enclosingScrollLayer { scroller.scroll(to: convert(r, to: scroller)) }
    }

    /// The part of the bounds that the nearest scroll layer shows.
    public var visibleRect: CGRect {
        enclosingScrollLayer.map { bounds.intersection(convert($0.bounds, from: $0)) } ?? bounds
    }
}
