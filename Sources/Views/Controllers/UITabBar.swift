/// One tab of a tab bar.
open class UITabBarItem: UIBarItem, TitleFollowing {
    final weak var controller: UIViewController?

    /// The picture while the tab is selected; nil for the same.
    open var selectedImage: UIImage? { didSet { bar?.setNeedsLayout() } }
    /// Text in a bubble at the picture's corner.
    open var badgeValue: String? { didSet { bar?.setNeedsLayout() } }
    /// The colour of the bubble; nil for red.
    open var badgeColor: UIColor? { didSet { bar?.setNeedsLayout() } }

    /// A tab with nothing to show.
    public override init() {}

    /// A tab with a number to know it by.
    public convenience init(title: String?, image: UIImage?, tag: Int) {
        self.init(title: title, image: image, selectedImage: nil)
        self.tag = tag
    }

    /// A tab with a second picture.
    public convenience init(title: String?, image: UIImage?, selectedImage: UIImage?) {
        self.init()
        self.title = title
        self.image = image
        self.selectedImage = selectedImage
    }

    package func followTitle() { title = controller?.title ?? title }
}

/// A row of tabs, of which one is selected.
open class UITabBar: UIView, AppearanceTaking {
    static let height: CGFloat = 49

    /// Lets a tab bar controller decide what a tap does.
    final var onTap: ((UITabBarItem) -> Void)?
    private let background: BarBackground = BarBackground()
    private var buttons: [TabButton] = []

    /// Hears of taps. It is held weakly.
    open weak var delegate: (any UITabBarDelegate)?
    /// From the leading edge. All are shown, however many.
    open var items: [UITabBarItem]? { didSet { makeButtons() } }
    /// The tab that has the tint.
    open var selectedItem: UITabBarItem? { didSet { setNeedsLayout() } }
    /// The colour of the others; nil for grey.
    open var unselectedItemTintColor: UIColor? { didSet { setNeedsLayout() } }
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
    /// Whether content reaches under the bar.
    open var isTranslucent: Bool = true { didSet { superview?.setNeedsLayout() } }
    /// The bar's background.
    open var standardAppearance: UITabBarAppearance = UITabBarAppearance() { didSet { setNeedsLayout() } }
    /// Has no effect here: the bar always has its standard background.
    open var scrollEdgeAppearance: UITabBarAppearance?

    /// Hiding it gives its room to a tab bar controller's content.
    open override var isHidden: Bool { didSet { superview?.setNeedsLayout() } }

    /// Replaces the items, at once.
    open func setItems(_ items: [UITabBarItem]?, animated: Bool) { self.items = items }

    /// 49 points high.
    open override var intrinsicContentSize: CGSize { CGSize(width: UIView.noIntrinsicMetric, height: Self.height) }

    /// The view's width, at its natural height.
    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        CGSize(width: bounds.width, height: intrinsicContentSize.height)
    }

    /// Shares the width among the tabs.
    open override func layoutSubviews() {
        background.show(standardAppearance, color: barTintColor, isTranslucent: isTranslucent, in: self, isAtTop: false)
        let width: CGFloat = bounds.width / CGFloat(max(buttons.count, 1))
        for (index, button) in buttons.enumerated() {
            button.frame = directed(
                CGRect(x: CGFloat(index) * width, y: 0, width: width, height: Self.height).snapped(toScale: 1))
            button.isSelected = button.item === selectedItem
            button.isEnabled = button.item.isEnabled
            button.tintColor = button.isSelected ? nil : unselectedItemTintColor ?? .systemGray
        }
    }

    package func takeDefaults(from prototype: UIView) {
        guard let other = prototype as? UITabBar else { return }
        if standardAppearance.backgroundColor == nil { standardAppearance = other.standardAppearance }
        barTintColor = barTintColor ?? other.barTintColor
        unselectedItemTintColor = unselectedItemTintColor ?? other.unselectedItemTintColor
    }

    private func makeButtons() {
        for button in buttons { button.removeFromSuperview() }
        buttons = (items ?? []).map { item in
            item.bar = self
            let button: TabButton = TabButton(item)
            button.addAction(
                UIAction { [unowned self] _ in
                    if let onTap { onTap(item) } else { selectedItem = item }
                    delegate?.tabBar(self, didSelect: item)
                }, for: .touchUpInside)
            addSubview(button)
            return button
        }
    }
}

private final class TabButton: UIControl {
    let item: UITabBarItem
    private let icon: UIImageView = UIImageView(frame: .zero)
    private let label: UILabel = UILabel()
    private let badge: UILabel = UILabel()

    init(_ item: UITabBarItem) {
        self.item = item
        super.init(frame: .zero)
        icon.tintsByDefault = true
        icon.contentMode = .center
        icon.preferredSymbolConfiguration = UIImage.SymbolConfiguration(pointSize: 21)
        label.font = .systemFont(ofSize: 10, weight: .medium)
        badge.font = .systemFont(ofSize: 13)
        badge.textColor = .white
        badge.layer.cornerRadius = 9
        for text in [label, badge] { text.textAlignment = .center }
        for part in [icon, label, badge] { addSubview(part) }
    }

    required init?(coder: NSCoder) { nil }

    override func tintColorDidChange() { setNeedsLayout() }

    override func layoutSubviews() {
        icon.image = (isSelected ? item.selectedImage : nil) ?? item.image
        icon.frame = CGRect(x: 0, y: 4, width: bounds.width, height: 29)
        label.text = item.title
        label.textColor = tintColor
        label.frame = CGRect(x: 0, y: 34, width: bounds.width, height: 13)
        badge.isHidden = item.badgeValue == nil
        badge.text = item.badgeValue
        badge.backgroundColor = item.badgeColor ?? .systemRed
        badge.frame = directed(
            CGRect(
                x: bounds.midX.rounded() + 6, y: 2, width: max(badge.intrinsicContentSize.width + 10, 18), height: 18))
    }
}
