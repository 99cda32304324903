/// The place and look of one cell, header or footer.
open class UICollectionViewLayoutAttributes: NSObject, NSCopying {
    /// The item, or for a header or footer, the start of its section.
    open var indexPath: IndexPath
    /// The kind of header or footer; nil for a cell.
    public private(set) var representedElementKind: String?
    /// Whether it is a cell, a view from the data source, or one that the layout supplies.
    public private(set) var representedElementCategory: UICollectionView.ElementCategory = .cell
    /// Whether the width and the height are only estimates; nil in a layout that does not say.
    final var estimatedSides: [Bool]?
    /// Set in a list.
    final var look: RowLook?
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

    /// For the first cell.
    public override init() { indexPath = [0, 0] }

    /// For a cell.
    public init(forCellWith indexPath: IndexPath) {
        self.indexPath = indexPath
        representedElementKind = nil
    }

    /// For a header, a footer or another view that the data source supplies.
    public init(forSupplementaryViewOfKind elementKind: String, with indexPath: IndexPath) {
        self.indexPath = indexPath
        representedElementKind = elementKind
        representedElementCategory = .supplementaryView
    }

    /// For a view whose class is registered with the layout.
    public convenience init(forDecorationViewOfKind decorationViewKind: String, with indexPath: IndexPath) {
        self.init(forSupplementaryViewOfKind: decorationViewKind, with: indexPath)
        representedElementCategory = .decorationView
    }

    /// The size of `frame`, at the origin.
    open var bounds: CGRect {
        get { CGRect(origin: .zero, size: size) }
        set { size = newValue.size }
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

    /// Attributes of the same class with the same values. A subclass adds its own.
    open func copy(with zone: NSZone? = nil) -> Any {
        let copy: UICollectionViewLayoutAttributes = Self.makeAttributesOfThisClass()
        copy.indexPath = indexPath
        copy.representedElementKind = representedElementKind
        copy.representedElementCategory = representedElementCategory
        copy.estimatedSides = estimatedSides
        copy.look = look
        copy.frame = frame
        copy.transform3D = transform3D
        copy.alpha = alpha
        copy.zIndex = zIndex
        copy.isHidden = isHidden
        return copy
    }

    /// A view is given attributes again only if they differ, so a subclass compares its own values too.
    open override func isEqual(_ object: Any?) -> Bool {
        guard let other = object as? UICollectionViewLayoutAttributes else { return false }
        return frame == other.frame && key == other.key && alpha == other.alpha && zIndex == other.zIndex
            && isHidden == other.isHidden
            && look == other.look && CATransform3DEqualToTransform(transform3D, other.transform3D)
    }

    /// Agrees with `isEqual(_:)`.
    open override var hash: Int { key.hashValue }

    /// Makes new attributes, of a class that a layout has chosen, stand for an element.
    final func represent(_ key: ElementKey, as category: UICollectionView.ElementCategory) {
        indexPath = key.path
        representedElementKind = key.kind
        representedElementCategory = category
    }

    var key: ElementKey { ElementKey(path: indexPath, kind: representedElementKind) }
}
