/// Shows the title and the buttons of the top of a stack of items, and a way back to the one before.
open class UINavigationBar: UIView, AppearanceTaking {
    static let height: CGFloat = 44
    static let largeTitleHeight: CGFloat = 52
    private static let margin: CGFloat = 16

    /// Whether nothing has scrolled under the bar.
    final var isAtScrollEdge: Bool = false { didSet { if isAtScrollEdge != oldValue { setNeedsLayout() } } }
    final var onBack: (() -> Void)?
    final var onTitleTap: (() -> Void)?
    private let background: BarBackground = BarBackground()
    private let row: UIView = UIView()
    private let titleLabel: UILabel = UILabel()
    private let largeTitleClip: UIView = UIView()
    private let largeTitle: UILabel = UILabel()
    private let backButton: UIButton = UIButton(type: .system)

    /// From the first to the one on show.
    open var items: [UINavigationItem]? {
        didSet {
            for item in items ?? [] { item.bar = self }
            setNeedsLayout()
        }
    }
    /// Whether titles are large until the content scrolls.
    open var prefersLargeTitles: Bool = false { didSet { superview?.setNeedsLayout() } }
    /// Whether content reaches under the bar.
    open var isTranslucent: Bool = true { didSet { superview?.setNeedsLayout() } }
    /// `black` makes the bar dark in any appearance.
    open var barStyle: UIBarStyle = .default { didSet { overrideUserInterfaceStyle = barStyle.interfaceStyle } }
    /// A solid colour for the bar.
    open var barTintColor: UIColor? { didSet { setNeedsLayout() } }
    /// Shown in place of the line that meets the content. An empty one hides that.
    open var shadowImage: UIImage? {
        get { background.shadowImage }
        set {
            background.shadowImage = newValue
            setNeedsLayout()
        }
    }
    /// The attributes of the title, over the appearance's.
    open var titleTextAttributes: [NSAttributedString.Key: Any]? { didSet { setNeedsLayout() } }
    /// The attributes of a large title, over the appearance's.
    open var largeTitleTextAttributes: [NSAttributedString.Key: Any]? { didSet { setNeedsLayout() } }
    /// The look with content under the bar.
    open var standardAppearance: UINavigationBarAppearance = UINavigationBarAppearance() {
        didSet {
            hasOwnAppearance = true
            setNeedsLayout()
        }
    }
    /// The look with none; nil for no background.
    open var scrollEdgeAppearance: UINavigationBarAppearance? { didSet { setNeedsLayout() } }
    /// Has no effect here, since the bar has one height.
    open var compactAppearance: UINavigationBarAppearance?
    private var hasOwnAppearance: Bool = false

    /// A bar with no items.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        titleLabel.font = .systemFont(ofSize: 17, weight: .semibold)
        titleLabel.textAlignment = .center
        largeTitle.font = .systemFont(ofSize: 34, weight: .bold)
        largeTitleClip.clipsToBounds = true
        largeTitleClip.addSubview(largeTitle)
        backButton.titleLabel?.font = .systemFont(ofSize: 17)
        backButton.addAction(
            UIAction { [unowned self] _ in if let onBack { onBack() } else { popItem(animated: true) } },
            for: .touchUpInside)
        row.addGestureRecognizer(UITapGestureRecognizer { [unowned self] _ in onTitleTap?() })
        addSubview(largeTitleClip)
        addSubview(row)
    }

    /// Always fails, since views are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// The item on show.
    open var topItem: UINavigationItem? { items?.last }
    /// The item before it.
    open var backItem: UINavigationItem? { items?.dropLast().last }

    /// Replaces the items, at once or with a fade.
    open func setItems(_ items: [UINavigationItem]?, animated: Bool) {
        self.items = items
        for part in [row, largeTitleClip] where animated {
            UIView.transition(
                with: part, duration: 0.25, options: [.transitionCrossDissolve, .allowUserInteraction], animations: nil)
        }
    }

    /// Shows another item.
    open func pushItem(_ item: UINavigationItem, animated: Bool) {
        setItems((items ?? []) + [item], animated: animated)
    }

    /// Goes back an item, and returns the one that was on show.
    @discardableResult open func popItem(animated: Bool) -> UINavigationItem? {
        defer { setItems(items?.dropLast(), animated: animated) }
        return topItem
    }

    /// 44 points high.
    open override var intrinsicContentSize: CGSize { CGSize(width: UIView.noIntrinsicMetric, height: Self.height) }

    /// The view's width, at its natural height.
    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        CGSize(width: bounds.width, height: intrinsicContentSize.height)
    }

    /// A touch on a large title goes to the content, which it scrolls with.
    open override func point(inside point: CGPoint, with event: UIEvent?) -> Bool { row.frame.contains(point) }

    /// Places the buttons, and the title between them.
    open override func layoutSubviews() {
        let standard: UINavigationBarAppearance = topItem?.standardAppearance ?? standardAppearance
        let appearance: UINavigationBarAppearance? =
            isAtScrollEdge ? topItem?.scrollEdgeAppearance ?? scrollEdgeAppearance : standard
        background.show(appearance, color: barTintColor, isTranslucent: isTranslucent, in: self, isAtTop: true)
        UIView.performWithoutAnimation {
            row.frame = CGRect(x: 0, y: 0, width: bounds.width, height: Self.height)
            show(titleLabel, (appearance ?? standard).titleTextAttributes, titleTextAttributes)
            show(largeTitle, (appearance ?? standard).largeTitleTextAttributes, largeTitleTextAttributes)
            placeRow()
            largeTitleClip.frame = bounds.divided(atDistance: Self.height, from: .minYEdge).remainder
            largeTitle.frame = CGRect(
                x: Self.margin, y: largeTitleClip.bounds.maxY - Self.largeTitleHeight,
                width: max(bounds.width - 2 * Self.margin, 0), height: Self.largeTitleHeight)
            titleLabel.isHidden = largeTitleClip.bounds.height > 12
        }
    }

    /// Whether the last of some items has a large title.
    final func showsLargeTitle(for items: [UINavigationItem]) -> Bool {
        prefersLargeTitles && items.last { $0.largeTitleDisplayMode != .automatic }?.largeTitleDisplayMode != .never
    }

    package func takeDefaults(from prototype: UIView) {
        guard let other = prototype as? UINavigationBar else { return }
        if !hasOwnAppearance, other.hasOwnAppearance { standardAppearance = other.standardAppearance }
        scrollEdgeAppearance = scrollEdgeAppearance ?? other.scrollEdgeAppearance
        barTintColor = barTintColor ?? other.barTintColor
        titleTextAttributes = titleTextAttributes ?? other.titleTextAttributes
        largeTitleTextAttributes = largeTitleTextAttributes ?? other.largeTitleTextAttributes
        if other.prefersLargeTitles { prefersLargeTitles = true }
    }

    private func show(_ label: UILabel, _ usual: [NSAttributedString.Key: Any], _ own: [NSAttributedString.Key: Any]?) {
        let attributes: [NSAttributedString.Key: Any] = usual.merging(own ?? [:]) { $1 }
        guard attributes.isEmpty else {
            return label.setStyledText(StyledText(topItem?.title ?? "", attributes: attributes))
        }
        label.text = topItem?.title
    }

    private func placeRow() {
        var ends: [[UIView]] = [topItem?.leftBarButtonItems, topItem?.rightBarButtonItems].map {
            ($0 ?? []).filter { !$0.isHidden }.map { $0.view(in: self) }
        }
        if let backItem, topItem?.hidesBackButton == false,
            ends[0].isEmpty || topItem?.leftItemsSupplementBackButton == true
        {
            let title: String =
                backItem.backBarButtonItem?.title ?? backItem.backButtonTitle ?? backItem.title ?? "Back"
            backButton.setTitle(title.count > 14 ? "Back" : title, for: .normal)
            backButton.setImage(Self.chevrons[effectiveUserInterfaceLayoutDirection.rawValue], for: .normal)
            backButton.bounds.size = CGSize(width: backButton.intrinsicContentSize.width, height: Self.height)
            ends[0].insert(backButton, at: 0)
        }
        let title: UIView = topItem?.titleView ?? titleLabel
        row.showOnly(ends[0] + ends[1] + [title])
        var taken: [CGFloat] = [ends[0].first === backButton ? 4 : Self.margin, Self.margin]
        for side in 0..<2 {
            for view in ends[side] {
                let middle: CGFloat = taken[side] + view.bounds.width / 2
                view.frame = row.directed(
                    CGRect(
                        center: CGPoint(x: side == 0 ? middle : bounds.width - middle, y: Self.height / 2),
                        size: view.bounds.size))
                taken[side] += view.bounds.width + Self.margin
            }
        }
        var size: CGSize =
            title === titleLabel
            ? title.intrinsicContentSize
            : title.bounds.isEmpty ? title.systemLayoutSizeFitting(.zero) : title.bounds.size
        size.width = max(min(size.width, bounds.width - taken[0] - taken[1]), 0)
        let x: CGFloat = max(min(bounds.midX - size.width / 2, bounds.width - taken[1] - size.width), taken[0])
        title.frame = row.directed(
            CGRect(origin: CGPoint(x: x.rounded(), y: ((Self.height - size.height) / 2).rounded()), size: size))
    }

    private static let chevrons: [UIImage?] = ["chevron.left", "chevron.right"].map { .glyph($0, size: 21) }
}
