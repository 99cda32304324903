/// A row of bar button items.
open class UIToolbar: UIView {
    private static let margin: CGFloat = 16

    private let background: BarBackground = BarBackground()
    private let appearance: UIBarAppearance = UIBarAppearance()
    private let row: UIView = UIView()

    /// From the leading edge.
    open var items: [UIBarButtonItem]? { didSet { setNeedsLayout() } }
    /// `black` makes the bar dark in any appearance.
    open var barStyle: UIBarStyle = .default { didSet { overrideUserInterfaceStyle = barStyle.interfaceStyle } }
    /// A solid colour for the bar.
    open var barTintColor: UIColor? { didSet { setNeedsLayout() } }
    /// Whether what is behind shows through, blurred.
    open var isTranslucent: Bool = true { didSet { setNeedsLayout() } }

    /// Replaces the items, at once.
    open func setItems(_ items: [UIBarButtonItem]?, animated: Bool) { self.items = items }

    /// 44 points high.
    open override var intrinsicContentSize: CGSize { CGSize(width: UIView.noIntrinsicMetric, height: 44) }

    /// The view's width, at its natural height.
    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        CGSize(width: bounds.width, height: intrinsicContentSize.height)
    }

    /// Shares the spare room among the flexible spaces.
    open override func layoutSubviews() {
        background.show(appearance, color: barTintColor, isTranslucent: isTranslucent, in: self, isAtTop: false)
        if row.superview == nil { replace(nil, with: row, at: .max) }
        let shown: [UIBarButtonItem] = (items ?? []).filter { !$0.isHidden }
        let views: [UIView] = shown.map { $0.view(in: self) }
        row.showOnly(views)
        let spare: CGFloat = views.reduce(bounds.width - Self.margin) { $0 - $1.bounds.width - Self.margin }
        let share: CGFloat = max(spare, 0) / CGFloat(max(shown.count { $0.systemItem == .flexibleSpace }, 1))
        var x: CGFloat = Self.margin
        for (item, view) in zip(shown, views) {
            view.frame = directed(
                CGRect(
                    origin: CGPoint(x: x.rounded(), y: ((bounds.height - view.bounds.height) / 2).rounded()),
                    size: view.bounds.size))
            x += view.bounds.width + Self.margin + (item.systemItem == .flexibleSpace ? share : 0)
        }
    }
}
