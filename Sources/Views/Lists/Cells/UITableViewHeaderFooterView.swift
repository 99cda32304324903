/// A header or a footer that a table uses again and again.
open class UITableViewHeaderFooterView: UIView, ReusableView {
    /// Holds the view's own subviews, and fills it.
    public let contentView: UIView = UIView()
    /// The identifier under which the view is reused; nil if it is not.
    public let reuseIdentifier: String?

    private lazy var dressing: CellDressing = CellDressing(for: self, contentView: contentView)
    private var usual: UIListContentConfiguration = .plainHeader()
    private var label: UILabel?

    /// Fills the view behind everything else.
    open var backgroundView: UIView? { didSet { replace(oldValue, with: backgroundView, at: 0) } }

    /// An empty view.
    public init(reuseIdentifier: String?) {
        self.reuseIdentifier = reuseIdentifier
        super.init(frame: CGRect(x: 0, y: 0, width: 320, height: 28))
        replace(nil, with: contentView, at: 0)
        contentView.insetsLayoutMarginsFromSafeArea = false
        contentView.layoutMargins = UIEdgeInsets(top: 8, left: RowLook.margin, bottom: 8, right: RowLook.margin)
    }

    /// An empty view that is not reused.
    public convenience init() { self.init(reuseIdentifier: nil) }

    /// Always fails, since views are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// Shows the section's title.
    open var textLabel: UILabel? {
        setNeedsLayout()
        if label == nil {
            label = UILabel()
            label?.numberOfLines = 0
            label?.adjustsFontForContentSizeCategory = true
            label?.font = usual.textProperties.font
            label?.textColor = usual.textProperties.color
            label.map(contentView.addSubview)
        }
        return label
    }

    /// Content that is shown in a view of its own, which fills `contentView`.
    open var contentConfiguration: (any UIContentConfiguration)? {
        get { dressing.content }
        set { dressing.content = newValue }
    }

    /// The fill and outline behind the content.
    open var backgroundConfiguration: UIBackgroundConfiguration? {
        get { dressing.backgroundConfiguration }
        set { dressing.backgroundConfiguration = newValue }
    }

    /// The usual content for the place where the view last served.
    open func defaultContentConfiguration() -> UIListContentConfiguration { usual }

    /// Called before the view is handed out for another section.
    open func prepareForReuse() {}

    /// The height that the content needs at the target's width.
    open override func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
        verticalFittingPriority: UILayoutPriority
    ) -> CGSize {
        dressing.fittingSize(targetSize, across: horizontalFittingPriority, down: verticalFittingPriority)
            ?? sizeThatFits(targetSize)
    }

    /// The height of the title.
    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        CGSize(width: size.width, height: max(row(in: size.width).height, usual.leastHeight))
    }

    /// Places the title.
    open override func layoutSubviews() {
        row(in: bounds.width).apply(in: contentView)
        dressing.layOut(isMarked: false)
    }

    final func serve(isHeader: Bool, isGrouped: Bool, title: String?) {
        usual = !isGrouped ? .plainHeader() : isHeader ? .groupedHeader() : .groupedFooter()
        if !isGrouped, backgroundColor == nil, backgroundView == nil, backgroundConfiguration == nil {
            backgroundColor = .secondarySystemBackground
        }
        guard let title, contentConfiguration == nil else { return }
        textLabel?.text = usual.textProperties.transform == .uppercase ? title.uppercased() : title
    }

    private func row(in width: CGFloat) -> RowArrangement {
        var margins: NSDirectionalEdgeInsets = usual.directionalLayoutMargins
        margins.leading = contentView.directionalLayoutMargins.leading
        margins.trailing = contentView.directionalLayoutMargins.trailing
        return RowArrangement(icon: nil, title: label, detail: nil, style: usual, margins: margins, width: width)
    }
}
