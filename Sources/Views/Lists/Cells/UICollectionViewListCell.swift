/// A mark, button or view at one end of a list cell.
public struct UICellAccessory {
    /// Whether an accessory shows while the collection is editing.
    public enum DisplayedState: Sendable {
        case always, whenEditing, whenNotEditing
    }

    /// The end of the cell at which an accessory sits.
    public enum Placement {
        case leading(displayed: DisplayedState = .always)
        case trailing(displayed: DisplayedState = .always)
    }

    /// A view of your own as an accessory.
    public struct CustomViewConfiguration {
        /// The view, which keeps its size.
        public let customView: UIView
        /// Where it goes.
        public let placement: Placement

        /// Describes a view.
        public init(customView: UIView, placement: Placement) {
            self.customView = customView
            self.placement = placement
        }
    }

    fileprivate let placement: Placement
    fileprivate let make: (UICollectionViewListCell) -> UIView

    /// A chevron.
    public static func disclosureIndicator(displayed: DisplayedState = .always) -> UICellAccessory {
        UICellAccessory(placement: .trailing(displayed: displayed), make: RowAccessory.disclosure)
    }

    /// A tick.
    public static func checkmark(displayed: DisplayedState = .always) -> UICellAccessory {
        UICellAccessory(placement: .trailing(displayed: displayed)) { _ in RowAccessory.mark("checkmark", size: 16) }
    }

    /// A button for more about the item.
    public static func detail(displayed: DisplayedState = .always, actionHandler: (() -> Void)? = nil)
        -> UICellAccessory
    {
        UICellAccessory(placement: .trailing(displayed: displayed)) { _ in
            RowAccessory.button("info.circle") { actionHandler?() }
        }
    }

    /// A button that calls `actionHandler`, or else reveals the trailing swipe actions.
    public static func delete(displayed: DisplayedState = .whenEditing, actionHandler: (() -> Void)? = nil)
        -> UICellAccessory
    {
        UICellAccessory(placement: .leading(displayed: displayed)) { cell in
            RowAccessory.button("minus.circle.fill", color: .systemRed) { [weak cell] in
                guard actionHandler == nil, let cell, let engine = (cell.superview as? UICollectionView)?.engine else {
                    return actionHandler?() ?? ()
                }
                engine.path(of: cell).map(engine.swiping.reveal)
            }
        }
    }

    /// Grey text.
    public static func label(text: String, displayed: DisplayedState = .always) -> UICellAccessory {
        UICellAccessory(placement: .trailing(displayed: displayed)) { _ in
            let label: UILabel = UILabel()
            label.text = text
            label.textColor = .secondaryLabel
            label.sizeToFit()
            return label
        }
    }

    /// A view of your own.
    public static func customView(configuration: CustomViewConfiguration) -> UICellAccessory {
        UICellAccessory(placement: configuration.placement) { _ in
            if configuration.customView.bounds.isEmpty { configuration.customView.sizeToFit() }
            return configuration.customView
        }
    }
}

/// A collection's cell that looks like a table's row.
open class UICollectionViewListCell: UICollectionViewCell {
    private let separator: UIView = UIView()
    private var leadingViews: [UIView] = []
    private var trailingViews: [UIView] = []
    private var look: RowLook?
    private var usesUsualBackground: Bool = true
    /// Set when the cell is dequeued as a header or a footer.
    final var usualContent: UIListContentConfiguration?

    /// What is shown at the ends, in order.
    open var accessories: [UICellAccessory] = [] { didSet { makeAccessories() } }

    /// An empty cell.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        layoutMargins = UIEdgeInsets(top: 11, left: RowLook.margin, bottom: 11, right: RowLook.margin)
        insetsLayoutMarginsFromSafeArea = false
        contentView.preservesSuperviewLayoutMargins = true
        addSubview(separator)
    }

    /// Always fails, since views are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// The fill and outline behind the content; the list's usual one until it is set.
    open override var backgroundConfiguration: UIBackgroundConfiguration? { didSet { usesUsualBackground = false } }

    /// The usual content for a row, a header or a footer, as the cell was dequeued.
    open func defaultContentConfiguration() -> UIListContentConfiguration { usualContent ?? .cell() }

    /// The usual background for the cell's list.
    open func defaultBackgroundConfiguration() -> UIBackgroundConfiguration {
        if usualContent != nil { return look?.isGrouped == true ? .clear() : .listPlainCell() }
        return look?.isGrouped == true ? .listGroupedCell() : .listPlainCell()
    }

    /// Takes the look of its place in the section.
    open override func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) {
        look = layoutAttributes.look
        if usesUsualBackground { dressing.backgroundConfiguration = defaultBackgroundConfiguration() }
        setNeedsLayout()
    }

    /// Places the accessories, the content and the separator.
    open override func layoutSubviews() {
        let room: CGRect = RowAccessory.place(leading: leadingViews, trailing: trailingViews, in: self)
        contentView.frame = directed(room)
        guard usualContent == nil else { return }
        look?.dress(
            self, separator: separator,
            from: room.minX + ((dressing.configuredView as? UIListContentView)?.textInset ?? RowLook.margin))
    }

    override var accessoryWidth: CGFloat {
        RowAccessory.width(of: leadingViews, margin: RowLook.margin)
            + RowAccessory.width(of: trailingViews, margin: RowLook.margin)
    }

    final var isInEditingList: Bool = false { didSet { if isInEditingList != oldValue { makeAccessories() } } }

    private func makeAccessories() {
        for view in exchange(&leadingViews, with: []) + exchange(&trailingViews, with: []) {
            view.removeFromSuperview()
        }
        let hidden: UICellAccessory.DisplayedState = isInEditingList ? .whenNotEditing : .whenEditing
        for accessory in accessories {
            switch accessory.placement {
            case .leading(let state): if state != hidden { leadingViews.append(accessory.make(self)) }
            case .trailing(let state): if state != hidden { trailingViews.append(accessory.make(self)) }
            }
        }
        for view in leadingViews + trailingViews { addSubview(view) }
        setNeedsLayout()
    }
}
