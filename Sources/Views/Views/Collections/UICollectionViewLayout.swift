/// Says where a collection view's cells go. A subclass overrides the content size and the attribute methods.
open class UICollectionViewLayout: NSObject {
    /// The view that uses the layout.
    open internal(set) weak var collectionView: UICollectionView?

    /// A layout with no view.
    public override init() {}

    /// Always fails, since layouts are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// The size of all the items together.
    open var collectionViewContentSize: CGSize { .zero }

    /// Called before the other methods, at first and after each invalidation.
    open func prepare() {}

    /// Asks for `prepare()` and new places in the next commit.
    open func invalidateLayout() { collectionView?.layoutDidBecomeInvalid() }

    /// The cells, headers and footers that touch `rect`.
    open func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? { nil }

    /// One cell.
    open func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? { nil }

    /// Whether scrolling or resizing to `newBounds` invalidates the layout. By default it does not.
    open func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { false }

    /// Where a drag should end, for a layout that snaps. `velocity` is in points a millisecond.
    open func targetContentOffset(
        forProposedContentOffset proposedContentOffset: CGPoint, withScrollingVelocity velocity: CGPoint
    ) -> CGPoint { proposedContentOffset }
}

/// The place and look of one cell, header or footer.
open class UICollectionViewLayoutAttributes: NSObject, NSCopying {
    /// The item, or for a header or footer, the start of its section.
    open var indexPath: IndexPath
    /// The kind of header or footer; nil for a cell.
    public let representedElementKind: String?
    /// The place in the content, before `transform3D`.
    open var frame: CGRect = .zero
    /// Acts about the centre.
    open var transform3D: CATransform3D = CATransform3DIdentity
    /// From 0 to 1.
    open var alpha: CGFloat = 1
    /// Higher ones lie in front.
    open var zIndex: Int = 0
    /// A hidden element has no view.
    open var isHidden: Bool = false

    /// For a cell.
    public init(forCellWith indexPath: IndexPath) {
        self.indexPath = indexPath
        representedElementKind = nil
    }

    /// For a header, a footer or another view that the data source supplies.
    public init(forSupplementaryViewOfKind elementKind: String, with indexPath: IndexPath) {
        self.indexPath = indexPath
        representedElementKind = elementKind
    }

    /// The middle of `frame`.
    open var center: CGPoint {
        get { frame.center }
        set { frame.origin = CGPoint(x: newValue.x - frame.width / 2, y: newValue.y - frame.height / 2) }
    }

    /// The size of `frame`. Setting it keeps the centre.
    open var size: CGSize {
        get { frame.size }
        set { frame = CGRect(origin: (Point(center) - Point(newValue) / 2).cgPoint, size: newValue) }
    }

    /// The affine part of `transform3D`.
    open var transform: CGAffineTransform {
        get { CATransform3DGetAffineTransform(transform3D) }
        set { transform3D = CATransform3DMakeAffineTransform(newValue) }
    }

    /// Attributes with the same values.
    open func copy(with zone: NSZone? = nil) -> Any {
        let copy: UICollectionViewLayoutAttributes =
            representedElementKind.map {
                UICollectionViewLayoutAttributes(forSupplementaryViewOfKind: $0, with: indexPath)
            }
            ?? UICollectionViewLayoutAttributes(forCellWith: indexPath)
        copy.frame = frame
        copy.transform3D = transform3D
        copy.alpha = alpha
        copy.zIndex = zIndex
        copy.isHidden = isHidden
        return copy
    }

    var key: ElementKey { ElementKey(path: indexPath, kind: representedElementKind) }
}
