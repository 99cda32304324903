/// Shows one row of a table view: a configuration, an image and one or two labels, or subviews of your own.
open class UITableViewCell: UIView, ReusableView, SelectableCell {
    /// Where the detail label is: absent, at the right, or under the text. `value2` is `value1` with tinted text.
    public enum CellStyle: Int, Sendable {
        case `default`, value1, value2, subtitle
    }

    /// Whether a selected cell turns grey, as it does in all but `none`.
    public enum SelectionStyle: Int, Sendable {
        case none, blue, gray, `default`
    }

    /// The mark or button at the trailing edge.
    public enum AccessoryType: Int, Sendable {
        case none, disclosureIndicator, detailDisclosureButton, checkmark, detailButton
    }

    /// The control at the leading edge while the table is editing.
    public enum EditingStyle: Int, Sendable {
        case none, delete, insert
    }

    /// The type of the table's `separatorStyle`.
    public typealias SeparatorStyle = UITableView.SeparatorStyle

    struct EditingRole {
        var style: EditingStyle = .none
        var showsMark: Bool = false
        var canMove: Bool = false
        var indents: Bool = false
    }

    /// Holds the cell's own subviews. It fills what the accessories leave.
    public let contentView: UIView = UIView()
    /// The identifier under which the cell is reused; nil if it is not.
    public let reuseIdentifier: String?

    final weak var table: UITableView?
    final var editingRole: EditingRole = EditingRole()
    final var look: RowLook = RowLook() { didSet { if look != oldValue { followLook() } } }
    private let separator: UIView = UIView()
    private let style: CellStyle
    private let selectionFill: UIView = UIView()
    private lazy var dressing: CellDressing = CellDressing(for: self, contentView: contentView)
    private var leadingViews: [UIView] = []
    private var trailingViews: [UIView] = []
    private var chosenSeparatorInset: UIEdgeInsets?
    private var editingFlag: Bool = false
    // Each is made when it is first asked for.
    private var title: UILabel?
    private var detail: UILabel?
    private var icon: UIImageView?

    /// Whether a selected cell turns grey.
    open var selectionStyle: SelectionStyle = .default { didSet { showSelection() } }

    /// Whether the row is selected. Setting it calls `setSelected(_:animated:)`.
    open var isSelected: Bool {
        get { marks.isSelected }
        set { setSelected(newValue, animated: false) }
    }

    /// Whether a finger is on the cell. Setting it calls `setHighlighted(_:animated:)`.
    open var isHighlighted: Bool {
        get { marks.isHighlighted }
        set { setHighlighted(newValue, animated: false) }
    }

    private var marks: (isSelected: Bool, isHighlighted: Bool) = (false, false) { didSet { showSelection() } }

    /// The mark or button at the trailing edge.
    open var accessoryType: AccessoryType = .none { didSet { if accessoryType != oldValue { makeAccessories() } } }
    /// Shown in place of `accessoryType`, at its own size.
    open var accessoryView: UIView? { didSet { if accessoryView !== oldValue { makeAccessories() } } }
    /// The accessory while the cell is editing.
    open var editingAccessoryType: AccessoryType = .none { didSet { makeAccessories() } }
    /// Shown in place of `editingAccessoryType`.
    open var editingAccessoryView: UIView? { didSet { makeAccessories() } }
    /// Has no effect here: a row has a handle whenever the data source lets it move.
    open var showsReorderControl: Bool = false
    /// Whether a row with no editing control leaves room for one.
    open var shouldIndentWhileEditing: Bool = true { didSet { makeAccessories() } }
    /// How many steps the standard content is moved in.
    open var indentationLevel: Int = 0 { didSet { followIndentation() } }
    /// The width of each step.
    open var indentationWidth: CGFloat = 10 { didSet { followIndentation() } }
    /// Fills the cell behind everything else.
    open var backgroundView: UIView? { didSet { replace(oldValue, with: backgroundView, at: 0) } }

    /// Takes the place of the grey behind a selected cell.
    open var selectedBackgroundView: UIView? {
        didSet {
            selectionFill.replace(oldValue, with: selectedBackgroundView, at: 0)
            selectionFill.backgroundColor = selectedBackgroundView == nil ? .systemGray4 : nil
        }
    }

    /// How far the line under the cell keeps from the sides; by default, as the table says.
    open var separatorInset: UIEdgeInsets {
        get {
            chosenSeparatorInset ?? table?.separatorInset
                ?? UIEdgeInsets(top: 0, left: RowLook.margin, bottom: 0, right: 0)
        }
        set {
            chosenSeparatorInset = newValue
            setNeedsLayout()
        }
    }

    /// The control that the table has given the cell.
    open var editingStyle: EditingStyle { editingRole.style }

    /// Whether the cell shows its editing controls. Setting it calls `setEditing(_:animated:)`.
    open var isEditing: Bool {
        get { editingFlag }
        set { setEditing(newValue, animated: false) }
    }

    /// An empty cell.
    public init(style: CellStyle, reuseIdentifier: String?) {
        self.style = style
        self.reuseIdentifier = reuseIdentifier
        super.init(frame: CGRect(x: 0, y: 0, width: 320, height: 44))
        selectionFill.backgroundColor = .systemGray4
        selectionFill.alpha = 0
        replace(nil, with: selectionFill, at: 0)
        replace(nil, with: contentView, at: 1)
        layoutMargins = UIEdgeInsets(top: 11, left: RowLook.margin, bottom: 11, right: RowLook.margin)
        insetsLayoutMarginsFromSafeArea = false
        contentView.insetsLayoutMarginsFromSafeArea = false
        contentView.preservesSuperviewLayoutMargins = true
        separator.isUserInteractionEnabled = false
        addSubview(separator)
    }

    /// An empty cell that is not reused.
    public convenience init() { self.init(style: .default, reuseIdentifier: nil) }

    /// Always fails, since views are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// The main text.
    open var textLabel: UILabel? {
        part(\.title) {
            let label: UILabel = UILabel()
            if style == .value2 { label.textColor = tintColor }
            return label
        }
    }

    /// The second text; nil in the default style.
    open var detailTextLabel: UILabel? {
        guard style != .default else { return nil }
        return part(\.detail) {
            let label: UILabel = UILabel()
            label.font = .systemFont(ofSize: style == .subtitle ? 13 : 17)
            label.textColor = .secondaryLabel
            return label
        }
    }

    /// The image before the text.
    open var imageView: UIImageView? { part(\.icon) { UIImageView(frame: .zero) } }

    /// Called before the cell is handed out for another row.
    open func prepareForReuse() { setNeedsUpdateConfiguration() }

    /// Selects or deselects the cell, at once or with a fade.
    open func setSelected(_ selected: Bool, animated: Bool) {
        changeSelection(animated: animated) { marks.isSelected = selected }
    }

    /// Highlights the cell or stops doing so, at once or with a fade.
    open func setHighlighted(_ highlighted: Bool, animated: Bool) {
        changeSelection(animated: animated) { marks.isHighlighted = highlighted }
    }

    /// Shows or hides the editing controls.
    open func setEditing(_ editing: Bool, animated: Bool) {
        editingFlag = editing
        makeAccessories()
        setNeedsUpdateConfiguration()
        if animated { UIView.animate(withDuration: 0.3, options: .allowUserInteraction) { layoutIfNeeded() } }
    }

    /// The usual content for the cell's style.
    open func defaultContentConfiguration() -> UIListContentConfiguration {
        style == .value1 || style == .value2 ? .valueCell() : .cell()
    }

    /// The usual background for the cell's table.
    open func defaultBackgroundConfiguration() -> UIBackgroundConfiguration {
        look.isGrouped ? .listGroupedCell() : .listPlainCell()
    }

    /// Content that is shown in a view of its own, which fills `contentView`.
    open var contentConfiguration: (any UIContentConfiguration)? {
        get { dressing.content }
        set {
            dressing.content =
                automaticallyUpdatesContentConfiguration ? newValue?.updated(for: configurationState) : newValue
            setNeedsLayout()
        }
    }

    /// The fill and outline behind the content.
    open var backgroundConfiguration: UIBackgroundConfiguration? {
        get { dressing.backgroundConfiguration }
        set { dressing.backgroundConfiguration = newValue }
    }

    /// Whether `contentConfiguration` is updated for each state.
    open var automaticallyUpdatesContentConfiguration: Bool = true
    /// Called after `updateConfiguration(using:)`.
    open var configurationUpdateHandler: ((UITableViewCell, UICellConfigurationState) -> Void)? {
        didSet { setNeedsUpdateConfiguration() }
    }

    /// The conditions that the cell is in.
    open var configurationState: UICellConfigurationState {
        var state: UICellConfigurationState = UICellConfigurationState(traitCollection: traitCollection)
        state.isSelected = isSelected
        state.isHighlighted = isHighlighted
        state.isEditing = isEditing
        state.isDisabled = !isUserInteractionEnabled
        return state
    }

    /// Asks for `updateConfiguration(using:)` before the cell is next measured or laid out.
    open func setNeedsUpdateConfiguration() {
        dressing.needsUpdate = true
        setNeedsLayout()
    }

    /// A place to change the configurations for a state.
    open func updateConfiguration(using state: UICellConfigurationState) {}

    final func updateConfigurationIfNeeded() {
        guard exchange(&dressing.needsUpdate, with: false) else { return }
        let state: UICellConfigurationState = configurationState
        if automaticallyUpdatesContentConfiguration, let content = dressing.content {
            dressing.content = content.updated(for: state)
        }
        updateConfiguration(using: state)
        configurationUpdateHandler?(self, state)
    }

    /// Has the list measure the cell again.
    open override func invalidateIntrinsicContentSize() {
        super.invalidateIntrinsicContentSize()
        (superview as? any ListHost)?.engine.remeasure(self)
    }

    /// Updates the configuration, and calls `layoutSubviews()`.
    open override func layoutSublayers(of layer: CALayer) {
        updateConfigurationIfNeeded()
        super.layoutSublayers(of: layer)
        dressing.layOut(isMarked: isSelected || isHighlighted)
    }

    /// The height that the content needs at the target's width.
    open override func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
        verticalFittingPriority: UILayoutPriority
    ) -> CGSize {
        updateConfigurationIfNeeded()
        let margins: NSDirectionalEdgeInsets = directionalLayoutMargins
        let taken: CGFloat =
            RowAccessory.width(of: leadingViews, margin: margins.leading)
            + RowAccessory.width(of: trailingViews, margin: margins.trailing)
        let inner: CGSize = CGSize(width: max(targetSize.width - taken, 0), height: targetSize.height)
        placeContent()
        if let size = dressing.fittingSize(inner, across: horizontalFittingPriority, down: verticalFittingPriority) {
            return CGSize(width: size.width + taken, height: size.height)
        }
        return sizeThatFits(targetSize)
    }

    /// The height of the standard labels, and at least 44 points.
    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        let width: CGFloat = size.width - (bounds.width - contentView.bounds.width)
        return CGSize(width: size.width, height: max(row(in: width, imageHeight: 32).height, 44))
    }

    /// Places the accessories, the content and the separator.
    open override func layoutSubviews() {
        placeContent()
        let standard: RowArrangement = row(in: contentView.bounds.width, imageHeight: bounds.height)
        standard.apply(in: contentView)
        let inset: UIEdgeInsets? = chosenSeparatorInset ?? table?.chosenSeparatorInset
        let text: CGFloat = (dressing.configuredView as? UIListContentView)?.textInset ?? standard.textStart
        look.dress(
            self, separator: separator, from: inset?.left ?? directed(contentView.frame).minX + text,
            endInset: inset?.right ?? 0)
    }

    private func placeContent() {
        contentView.frame = directed(RowAccessory.place(leading: leadingViews, trailing: trailingViews, in: self))
    }

    private func row(in width: CGFloat, imageHeight: CGFloat) -> RowArrangement {
        var content: UIListContentConfiguration = Self.standardContent
        content.prefersSideBySideTextAndSecondaryText = style != .subtitle
        content.imageProperties.maximumSize.height = imageHeight
        content.textToSecondaryTextVerticalPadding = 0
        var margins: NSDirectionalEdgeInsets = contentView.directionalLayoutMargins
        margins.top = [title, detail].contains { $0?.numberOfLines ?? 1 != 1 } ? 11 : 3
        margins.bottom = margins.top
        return RowArrangement(icon: icon, title: title, detail: detail, style: content, margins: margins, width: width)
    }

    nonisolated(unsafe) private static let standardContent: UIListContentConfiguration = .cell()

    private func followLook() {
        if look.isGrouped, backgroundColor == nil { backgroundColor = .secondarySystemGroupedBackground }
        setNeedsLayout()
    }

    private func followIndentation() {
        contentView.directionalLayoutMargins = NSDirectionalEdgeInsets(
            top: 8, leading: RowLook.margin + CGFloat(indentationLevel) * indentationWidth, bottom: 8, trailing: 8)
        setNeedsLayout()
    }

    private func makeAccessories() {
        for view in leadingViews + trailingViews { view.removeFromSuperview() }
        let kind: AccessoryType = isEditing ? editingAccessoryType : accessoryType
        trailingViews = []
        if let own = isEditing ? editingAccessoryView : accessoryView {
            trailingViews = [own]
        } else {
            if kind == .detailButton || kind == .detailDisclosureButton {
                trailingViews.append(
                    RowAccessory.button("info.circle") { [weak self] in
                        guard let self, let table, let path = table.indexPath(for: self) else { return }
                        table.rowDelegate?.tableView(table, accessoryButtonTappedForRowWith: path)
                    })
            }
            if kind == .disclosureIndicator || kind == .detailDisclosureButton {
                trailingViews.append(RowAccessory.disclosure(in: self))
            }
            if kind == .checkmark { trailingViews.append(RowAccessory.mark("checkmark", size: 16)) }
        }
        if isEditing, editingRole.canMove { trailingViews.append(makeHandle()) }
        leadingViews = isEditing ? makeEditingControl().map { [$0] } ?? [] : []
        for view in leadingViews + trailingViews { addSubview(view) }
        UIView.performWithoutAnimation {
            _ = RowAccessory.place(leading: leadingViews, trailing: trailingViews, in: self)
        }
        setNeedsLayout()
    }

    private func makeEditingControl() -> UIView? {
        if editingRole.showsMark {
            return RowAccessory.mark(
                isSelected ? "checkmark.circle.fill" : "circle", size: 20, color: isSelected ? nil : .systemGray3)
        }
        guard editingStyle != .none else {
            return editingRole.indents && shouldIndentWhileEditing
                ? UIView(frame: CGRect(x: 0, y: 0, width: 24, height: 0)) : nil
        }
        let inserts: Bool = editingStyle == .insert
        return RowAccessory.button(
            inserts ? "plus.circle.fill" : "minus.circle.fill", color: inserts ? .systemGreen : .systemRed
        ) { [weak self] in
            if let self { table?.editingControlWasTapped(in: self) }
        }
    }

    private func makeHandle() -> UIView {
        let handle: UIView = RowAccessory.button("line.3.horizontal", color: .systemGray3) {}
        let grip: UILongPressGestureRecognizer = UILongPressGestureRecognizer { [weak self] in
            if let self { table?.drag(self, with: $0) }
        }
        grip.minimumPressDuration = 0
        handle.addGestureRecognizer(grip)
        return handle
    }

    private func part<View: UIView>(_ slot: ReferenceWritableKeyPath<UITableViewCell, View?>, make: () -> View) -> View
    {
        // Whoever asks for a part is likely to change it.
        setNeedsLayout()
        if let view = self[keyPath: slot] { return view }
        let view: View = make()
        self[keyPath: slot] = view
        contentView.addSubview(view)
        return view
    }

    private func showSelection() {
        selectionFill.alpha = selectionStyle != .none && (isSelected || isHighlighted) ? 1 : 0
        if isEditing, editingRole.showsMark { makeAccessories() }
        setNeedsUpdateConfiguration()
    }
}
