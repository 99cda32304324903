/// A cell, header or footer that a collection view uses again and again.
open class UICollectionReusableView: UIView, ReusableView {
    /// The identifier under which it was dequeued.
    open internal(set) var reuseIdentifier: String?

    /// Called before the view is handed out for another element.
    open func prepareForReuse() {}

    /// Called when the view has been given the place and look in `layoutAttributes`.
    open func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) {}

    /// The attributes with the size that the view's constraints ask for, along the sides that the layout has estimated.
    open func preferredLayoutAttributesFitting(_ layoutAttributes: UICollectionViewLayoutAttributes)
        -> UICollectionViewLayoutAttributes
    {
        let open: [Bool] = layoutAttributes.estimatedSides ?? [true, true]
        guard open.contains(true), let preferred = layoutAttributes.copy() as? UICollectionViewLayoutAttributes else {
            return layoutAttributes
        }
        let priorities: [UILayoutPriority] = open.map { $0 ? .fittingSizeLevel : .required }
        let fitted: CGSize = systemLayoutSizeFitting(
            layoutAttributes.size, withHorizontalFittingPriority: priorities[0], verticalFittingPriority: priorities[1])
        for axis in 0..<2 where open[axis] && fitted[axis] > 0 { preferred.frame.size[axis] = fitted[axis] }
        return preferred
    }
}

/// Shows one item of a collection view.
open class UICollectionViewCell: UICollectionReusableView, SelectableCell {
    /// Holds the cell's own subviews. It fills the cell.
    public let contentView: UIView = UIView()

    final lazy var dressing: CellDressing = CellDressing(for: self, contentView: contentView)

    /// Whether the item is selected.
    open var isSelected: Bool = false { didSet { showSelection() } }
    /// Whether a finger is on the cell.
    open var isHighlighted: Bool = false { didSet { showSelection() } }

    /// Fills the cell behind everything else.
    open var backgroundView: UIView? { didSet { replace(oldValue, with: backgroundView, at: 0) } }

    /// Fills the cell behind the content while it is selected or highlighted.
    open var selectedBackgroundView: UIView? {
        didSet {
            replace(oldValue, with: selectedBackgroundView, at: place(of: contentView) ?? 0)
            showSelection()
        }
    }

    /// An empty cell.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        replace(nil, with: contentView, at: 0)
        contentView.insetsLayoutMarginsFromSafeArea = false
    }

    /// Always fails, since views are not read from archives.
    public required init?(coder: NSCoder) { nil }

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
    open var configurationUpdateHandler: ((UICollectionViewCell, UICellConfigurationState) -> Void)? {
        didSet { setNeedsUpdateConfiguration() }
    }

    /// The conditions that the cell is in.
    open var configurationState: UICellConfigurationState {
        var state: UICellConfigurationState = UICellConfigurationState(traitCollection: traitCollection)
        state.isSelected = isSelected
        state.isHighlighted = isHighlighted
        state.isEditing = (superview as? UICollectionView)?.isEditing ?? false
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

    /// Asks for the configuration to be updated.
    open override func prepareForReuse() { setNeedsUpdateConfiguration() }

    /// The size that the content needs.
    open override func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
        verticalFittingPriority: UILayoutPriority
    ) -> CGSize {
        updateConfigurationIfNeeded()
        let taken: CGFloat = accessoryWidth
        let inner: CGSize = CGSize(width: max(targetSize.width - taken, 0), height: targetSize.height)
        // A content view that constraints tie to the cell is measured with it.
        guard contentView.translatesAutoresizingMaskIntoConstraints, constraints.isEmpty,
            let size = dressing.fittingSize(inner, across: horizontalFittingPriority, down: verticalFittingPriority)
        else {
            return super.systemLayoutSizeFitting(
                targetSize, withHorizontalFittingPriority: horizontalFittingPriority,
                verticalFittingPriority: verticalFittingPriority)
        }
        return CGSize(width: size.width + taken, height: size.height)
    }

    var accessoryWidth: CGFloat { 0 }

    private func showSelection() {
        setNeedsUpdateConfiguration()
        let isHidden: Bool = !(isSelected || isHighlighted)
        guard let view = selectedBackgroundView, view.isHidden != isHidden else { return }
        view.isHidden = isHidden
        crossFadeIfAnimating()
    }
}
