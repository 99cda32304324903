/// A spinner above a scroll view's content. Pulling that down far enough sends `valueChanged`.
open class UIRefreshControl: UIControl {
    static let height: CGFloat = 60
    /// How far the content has to be pulled, in points.
    private static let threshold: CGFloat = 90

    private let spinner: UIActivityIndicatorView = UIActivityIndicatorView(style: .large)
    private let label: UILabel = UILabel()
    /// False from the start of a refresh until the content has gone back, so that one pull refreshes once.
    private var isArmed: Bool = true

    /// Whether the spinner turns, with room kept for it.
    open private(set) var isRefreshing: Bool = false

    /// Text under the spinner.
    open var attributedTitle: NSAttributedString? { didSet { label.attributedText = attributedTitle } }

    /// A control that is not refreshing. The scroll view gives it its frame.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        isUserInteractionEnabled = false
        spinner.hidesWhenStopped = false
        spinner.transform = CGAffineTransform(scaleX: 0.8, y: 0.8)
        label.font = .systemFont(ofSize: 12)
        label.textAlignment = .center
        addSubview(spinner)
        addSubview(label)
        alpha = 0
    }

    /// Always fails, since views are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// Starts the spinner, and sends no action.
    open func beginRefreshing() { setRefreshing(true) }

    /// Stops the spinner, and lets the content back.
    open func endRefreshing() {
        UIView.animate(withDuration: 0.3, options: .allowUserInteraction) { setRefreshing(false) }
    }

    /// Centres the spinner and the title.
    open override func layoutSubviews() {
        spinner.center = CGPoint(x: bounds.midX, y: bounds.midY - (attributedTitle == nil ? 0 : 8))
        label.frame = CGRect(x: 0, y: bounds.maxY - 20, width: bounds.width, height: 16)
    }

    /// Recolours the spinner.
    open override func tintColorDidChange() { spinner.color = ownTintColor }

    /// Becomes the refresh control of a scroll view that it is added to.
    open override func didMoveToSuperview() {
        if let scroll = superview as? UIScrollView, scroll.refreshControl !== self { scroll.refreshControl = self }
    }

    final func follow(_ scroll: UIScrollView) {
        let top: CGFloat = scroll.bounds.minY + scroll.adjustedContentInset.top - (isRefreshing ? Self.height : 0)
        frame = CGRect(
            x: scroll.bounds.minX, y: min(top, -Self.height), width: scroll.bounds.width, height: Self.height)
        alpha = isRefreshing ? 1 : isArmed ? (0...1).clamping((-top - 20) / (Self.threshold - 20)) : 0
        if !isRefreshing, top > -1 { isArmed = true }
        guard isArmed, isEnabled, scroll.isDragging, -top >= Self.threshold else { return }
        beginRefreshing()
        sendActions(for: [.valueChanged, .primaryActionTriggered])
    }

    private func setRefreshing(_ isOn: Bool) {
        guard exchange(&isRefreshing, with: isOn) != isOn else { return }
        if isOn { spinner.startAnimating() } else { spinner.stopAnimating() }
        if isOn { isArmed = false }
        guard let scroll = superview as? UIScrollView else { return }
        scroll.adjustContentInset()
        follow(scroll)
    }
}
