/// A cell, header or footer that a collection view uses again and again.
open class UICollectionReusableView: UIView, ReusableView {
    /// The identifier under which it was dequeued.
    open internal(set) var reuseIdentifier: String?

    /// Called before the view is handed out for another element.
    open func prepareForReuse() {}

    /// Called when the view has been given the place and look in `layoutAttributes`.
    open func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) {}

    /// The attributes that it last took, so that scrolling changes no cell that stays.
    private var adopted: (frame: CGRect, transform: CATransform3D, alpha: CGFloat, zIndex: Int)?

    final func adopt(_ attributes: UICollectionViewLayoutAttributes, isNew: Bool) {
        if !isNew, let adopted, adopted.frame == attributes.frame, adopted.alpha == attributes.alpha,
            adopted.zIndex == attributes.zIndex,
            CATransform3DEqualToTransform(adopted.transform, attributes.transform3D)
        {
            return
        }
        adopted = (attributes.frame, attributes.transform3D, attributes.alpha, attributes.zIndex)
        bounds.size = attributes.size
        center = attributes.center
        transform3D = attributes.transform3D
        alpha = attributes.alpha
        // Enough to order them, too little to show under perspective, and behind the scroll indicators.
        layer.zPosition = atan(CGFloat(attributes.zIndex) / 1024) / 2
        apply(attributes)
    }
}

/// Shows one item of a collection view.
open class UICollectionViewCell: UICollectionReusableView, SelectableCell {
    /// Holds the cell's own subviews. It fills the cell.
    public let contentView: UIView = UIView()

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
    }

    /// Always fails, since views are not read from archives.
    public required init?(coder: NSCoder) { nil }

    private func showSelection() {
        let isHidden: Bool = !(isSelected || isHighlighted)
        guard let view = selectedBackgroundView, view.isHidden != isHidden else { return }
        view.isHidden = isHidden
        if let animation = ViewAnimation.current, animation.duration > 0 {
            layer.add(animation.timed(CATransition(), on: layer), forKey: kCATransition)
        }
    }
}
