/// A row of dots, one for each page. A tap on either side of the current one turns a page.
open class UIPageControl: UIControl {
    private static let pitch: CGFloat = 17
    private static let dotSide: CGFloat = 7

    private var dots: [UIView] = []
    private var page: Int = 0

    /// It is kept within the pages. Setting it sends no action.
    open var currentPage: Int {
        get { page }
        set {
            page = max(min(newValue, numberOfPages - 1), 0)
            setNeedsLayout()
        }
    }

    /// If their dots do not all fit, those around the current one show.
    open var numberOfPages: Int = 0 {
        didSet {
            currentPage = page
            invalidateIntrinsicContentSize()
        }
    }
    /// Whether one page shows no dot.
    open var hidesForSinglePage: Bool = false { didSet { setNeedsLayout() } }
    /// The colour of the other dots; nil for faint white.
    open var pageIndicatorTintColor: UIColor? { didSet { setNeedsLayout() } }
    /// The colour of the current dot; nil for white.
    open var currentPageIndicatorTintColor: UIColor? { didSet { setNeedsLayout() } }

    /// The room for some dots.
    open func size(forNumberOfPages pageCount: Int) -> CGSize {
        CGSize(width: CGFloat(max(pageCount, 0)) * Self.pitch + 20, height: 26)
    }

    /// The room for all the dots.
    open override var intrinsicContentSize: CGSize { size(forNumberOfPages: numberOfPages) }

    /// The same as `intrinsicContentSize`.
    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    /// Centres the dots.
    open override func layoutSubviews() {
        let room: Int = Int((1...1000).clamping(bounds.width / Self.pitch))
        let count: Int = hidesForSinglePage && numberOfPages == 1 ? 0 : max(min(numberOfPages, room), 0)
        let first: Int = max(min(currentPage - count / 2, numberOfPages - count), 0)
        while dots.count > count { dots.removeLast().removeFromSuperview() }
        while dots.count < count {
            dots.append(UIView())
            addParts(dots[dots.count - 1])
        }
        for (index, dot) in dots.enumerated() {
            let center: CGPoint = CGPoint(
                x: bounds.midX + (CGFloat(index) - CGFloat(count - 1) / 2) * Self.pitch, y: bounds.midY)
            let color: UIColor =
                first + index == currentPage
                ? currentPageIndicatorTintColor ?? .white : pageIndicatorTintColor ?? UIColor(white: 1, alpha: 0.45)
            dot.shapeAsCapsule(
                directed(CGRect(center: center, size: CGSize(width: Self.dotSide, height: Self.dotSide))), color: color)
        }
    }

    /// Turns a page.
    open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
        guard let touch, isTouchInside else { return }
        let old: Int = currentPage
        currentPage += distance(to: touch) < bounds.midX ? -1 : 1
        if currentPage != old { announceValue() }
    }
}
