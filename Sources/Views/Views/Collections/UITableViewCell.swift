/// Shows one row of a table view: an image and one or two labels, or subviews of your own.
open class UITableViewCell: UIView, ReusableView, SelectableCell {
    /// Where the detail label is: absent, at the right, or under the text.
    public enum CellStyle: Int, Sendable {
        case `default` = 0
        case value1 = 1
        case subtitle = 3
    }

    /// Whether a selected cell turns grey.
    public enum SelectionStyle: Int, Sendable {
        case none = 0
        case `default` = 3
    }

    private static let margin: CGFloat = 16

    /// Holds the cell's own subviews. It fills the cell.
    public let contentView: UIView = UIView()
    /// The identifier under which the cell is reused; nil if it is not.
    public let reuseIdentifier: String?

    final let separator: UIView = UIView()
    private let style: CellStyle
    private let selectionFill: UIView = UIView()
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

    /// An empty cell.
    public init(style: CellStyle, reuseIdentifier: String?) {
        self.style = style
        self.reuseIdentifier = reuseIdentifier
        super.init(frame: CGRect(x: 0, y: 0, width: 320, height: 44))
        selectionFill.backgroundColor = .systemGray4
        selectionFill.alpha = 0
        replace(nil, with: selectionFill, at: 0)
        replace(nil, with: contentView, at: 1)
        separator.isUserInteractionEnabled = false
        addSubview(separator)
    }

    /// An empty cell that is not reused.
    public convenience init() { self.init(style: .default, reuseIdentifier: nil) }

    /// Always fails, since views are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// The main text.
    open var textLabel: UILabel? { part(\.title) { UILabel() } }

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
    open func prepareForReuse() {}

    /// Selects or deselects the cell, at once or with a fade.
    open func setSelected(_ selected: Bool, animated: Bool) {
        changeSelection(animated: animated) { marks.isSelected = selected }
    }

    /// Highlights the cell or stops doing so, at once or with a fade.
    open func setHighlighted(_ highlighted: Bool, animated: Bool) {
        changeSelection(animated: animated) { marks.isHighlighted = highlighted }
    }

    /// Places the image, the labels and the separator.
    open override func layoutSubviews() {
        var room: CGRect = bounds.insetBy(dx: min(Self.margin, bounds.width / 2), dy: 0)
        if let size = icon?.image?.size, size.height > 0 {
            let height: CGFloat = min(size.height, bounds.height)
            let width: CGFloat = (size.width * height / size.height).rounded()
            icon?.frame = CGRect(x: room.minX, y: (room.midY - height / 2).rounded(), width: width, height: height)
            room = room.divided(atDistance: width + Self.margin, from: .minXEdge).remainder
        }
        let line: CGFloat = 1 / traitCollection.displayScale
        separator.frame = CGRect(x: room.minX, y: bounds.maxY - line, width: bounds.maxX - room.minX, height: line)
        let second: CGSize = detail?.intrinsicContentSize ?? .zero
        if style == .subtitle {
            let first: CGFloat = title?.intrinsicContentSize.height ?? 0
            let top: CGFloat = (room.midY - (first + second.height) / 2).rounded()
            title?.frame = CGRect(x: room.minX, y: top, width: room.width, height: first)
            detail?.frame = CGRect(x: room.minX, y: top + first, width: room.width, height: second.height)
        } else {
            let (right, left) = room.divided(atDistance: min(second.width, room.width / 2), from: .maxXEdge)
            title?.frame = left
            detail?.frame = right
        }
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
    }
}

/// The header of a section that has only a title.
final class TableTitleView: UIView, ReusableView {
    static let identifier: String = "title"

    let label: UILabel = UILabel()
    var reuseIdentifier: String? { Self.identifier }

    override init(frame: CGRect) {
        super.init(frame: frame)
        label.font = .systemFont(ofSize: 15, weight: .semibold)
        label.textColor = .secondaryLabel
        backgroundColor = .secondarySystemBackground
        addSubview(label)
    }

    required init?(coder: NSCoder) { nil }

    func prepareForReuse() {}

    override func layoutSubviews() { label.frame = bounds.insetBy(dx: min(16, bounds.width / 2), dy: 0) }
}
