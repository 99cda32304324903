/// Lays views out in a row or a column, by constraints that it makes itself.
open class UIStackView: UIView {
    /// How the length along the axis is shared.
    public enum Distribution: Int, Sendable {
        case fill, fillEqually, fillProportionally, equalSpacing, equalCentering
    }

    /// Where views sit across the axis. The baselines serve only a horizontal stack.
    public enum Alignment: Int, Sendable {
        case fill, leading, firstBaseline, center, trailing, lastBaseline

        /// The same as `leading`.
        public static var top: Alignment { .leading }
        /// The same as `trailing`.
        public static var bottom: Alignment { .trailing }
    }

    /// As a custom spacing, asks for the stack's own.
    public static let spacingUseDefault: CGFloat = CGFloat(Float.greatestFiniteMagnitude)
    /// As a spacing, asks for the system's, which is 8 points.
    public static let spacingUseSystem: CGFloat = CGFloat(Float.leastNormalMagnitude)

    private var arranged: [UIView] = []
    private var customSpacings: [ObjectIdentifier: CGFloat] = [:]
    private var ownConstraints: [NSLayoutConstraint] = []
    private var ownGuides: [UILayoutGuide] = []

    /// Horizontal by default.
    open var axis: NSLayoutConstraint.Axis = .horizontal { didSet { if axis != oldValue { rearrange() } } }
    /// `fill` by default.
    open var distribution: Distribution = .fill { didSet { if distribution != oldValue { rearrange() } } }
    /// `fill` by default.
    open var alignment: Alignment = .fill { didSet { if alignment != oldValue { rearrange() } } }
    /// The space between views; the least space under `equalSpacing` and `equalCentering`.
    open var spacing: CGFloat = 0 { didSet { if spacing != oldValue { rearrange() } } }
    /// Whether a vertical stack's spacing is from one view's last baseline to the next one's first.
    open var isBaselineRelativeArrangement: Bool = false { didSet { rearrange() } }
    /// Whether the views keep within `layoutMargins`, which for a stack are zero at first.
    open var isLayoutMarginsRelativeArrangement: Bool = false { didSet { rearrange() } }

    /// An empty stack.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        layoutMargins = .zero
        rearrange()
    }

    /// An empty stack. Nothing is read, since views are not archived.
    public required init(coder: NSCoder) {
        super.init(frame: .zero)
        layoutMargins = .zero
    }

    /// A stack of `views`.
    public convenience init(arrangedSubviews views: [UIView]) {
        self.init(frame: .zero)
        for view in views { addArrangedSubview(view) }
    }

    /// The views in order, hidden ones included.
    open var arrangedSubviews: [UIView] { arranged }

    /// Puts a view at the end, and makes it a subview.
    open func addArrangedSubview(_ view: UIView) { arrange(view, at: .max) }

    /// Puts a view at a place in the order, and makes it a subview.
    open func insertArrangedSubview(_ view: UIView, at stackIndex: Int) { arrange(view, at: stackIndex) }

    /// Stops placing a view, which stays a subview.
    open func removeArrangedSubview(_ view: UIView) { stopArranging(view) }

    /// Sets the space that follows one view.
    open func setCustomSpacing(_ spacing: CGFloat, after arrangedSubview: UIView) {
        guard arranged.contains(arrangedSubview) else { return }
        customSpacings[ObjectIdentifier(arrangedSubview)] = spacing == Self.spacingUseDefault ? nil : spacing
        rearrange()
    }

    /// The space that follows one view, or `spacingUseDefault`.
    open func customSpacing(after arrangedSubview: UIView) -> CGFloat {
        customSpacings[ObjectIdentifier(arrangedSubview)] ?? Self.spacingUseDefault
    }

    /// The first view of a column, or the tallest of a row.
    open override var forFirstBaselineLayout: UIView { (axis == .vertical ? shown.first : tallest) ?? self }
    /// The last view of a column, or the tallest of a row.
    open override var forLastBaselineLayout: UIView { (axis == .vertical ? shown.last : tallest) ?? self }

    /// Makes the stack's constraints again.
    open override func updateConstraints() {
        NSLayoutConstraint.deactivate(ownConstraints)
        for guide in ownGuides { removeLayoutGuide(guide) }
        var arrangement: StackArrangement = StackArrangement(self)
        arrangement.write()
        ownGuides = arrangement.guides
        ownConstraints = arrangement.constraints
        for guide in ownGuides { addLayoutGuide(guide) }
        NSLayoutConstraint.activate(ownConstraints)
        contentDidChange()
        super.updateConstraints()
    }

    final func stopArranging(_ view: UIView) {
        guard let index = arranged.firstIndex(of: view) else { return }
        arranged.remove(at: index)
        customSpacings[ObjectIdentifier(view)] = nil
        rearrange()
    }

    final func rearrange() { setNeedsUpdateConstraints() }

    final func space(after view: UIView) -> CGFloat {
        let given: CGFloat = customSpacings[ObjectIdentifier(view)] ?? spacing
        return given == Self.spacingUseSystem
            ? NSLayoutConstraint.systemSpacing : given == Self.spacingUseDefault ? 0 : given
    }

    private var shown: [UIView] { arranged.filter { !$0.isHidden } }
    private var tallest: UIView? { shown.max { $0.intrinsicContentSize.height < $1.intrinsicContentSize.height } }

    private func arrange(_ view: UIView, at index: Int) {
        if view.superview !== self { addSubview(view) }
        guard view.superview === self else { return }
        view.translatesAutoresizingMaskIntoConstraints = false
        arranged.removeAll { $0 === view }
        arranged.insert(view, at: (0...arranged.count).clamping(index))
        rearrange()
    }
}
