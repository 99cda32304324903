/// Says where a collection view's cells go. A subclass overrides the content size and the attribute methods.
open class UICollectionViewLayout: ObjCObject {
    final var decorationClasses: [String: AnyClass] = [:]
    private var pendingContext: UICollectionViewLayoutInvalidationContext?

    /// The class of the attributes that the built-in layouts make.
    open class var layoutAttributesClass: AnyClass { UICollectionViewLayoutAttributes.self }
    /// The class of the contexts that the layout is invalidated with.
    open class var invalidationContextClass: AnyClass { UICollectionViewLayoutInvalidationContext.self }

    /// The direction that the layout was written for.
    open var developmentLayoutDirection: UIUserInterfaceLayoutDirection { .leftToRight }
    /// Whether the view mirrors the layout where it runs in the other direction.
    open var flipsHorizontallyInOppositeLayoutDirection: Bool { false }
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
    open func invalidateLayout() { invalidateLayout(with: pendingContext.take() ?? makeContext()) }

    /// The same, with what has changed. Every invalidation comes through here.
    open func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
        collectionView?.layoutDidBecomeInvalid(context)
    }

    /// Says which subclass of `UICollectionReusableView` to make for a kind of decoration.
    open func register(_ viewClass: AnyClass?, forDecorationViewOfKind elementKind: String) {
        decorationClasses[elementKind] = viewClass
    }

    /// The cells, headers and footers that touch `rect`.
    open func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? { nil }

    /// One cell.
    open func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? { nil }

    /// One header or footer.
    open func layoutAttributesForSupplementaryView(ofKind elementKind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    { nil }

    /// One decoration.
    open func layoutAttributesForDecorationView(ofKind elementKind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    { nil }

    /// What a change of bounds invalidates.
    open func invalidationContext(forBoundsChange newBounds: CGRect) -> UICollectionViewLayoutInvalidationContext {
        makeContext()
    }

    /// Whether the size that a view has asked for invalidates the layout. By default it does not.
    open func shouldInvalidateLayout(
        forPreferredLayoutAttributes preferredAttributes: UICollectionViewLayoutAttributes,
        withOriginalAttributes originalAttributes: UICollectionViewLayoutAttributes
    ) -> Bool { false }

    /// What that size invalidates.
    open func invalidationContext(
        forPreferredLayoutAttributes preferredAttributes: UICollectionViewLayoutAttributes,
        withOriginalAttributes originalAttributes: UICollectionViewLayoutAttributes
    ) -> UICollectionViewLayoutInvalidationContext {
        let context: UICollectionViewLayoutInvalidationContext = makeContext()
        if let kind = originalAttributes.representedElementKind {
            context.invalidateSupplementaryElements(ofKind: kind, at: [originalAttributes.indexPath])
        } else {
            context.invalidateItems(at: [originalAttributes.indexPath])
        }
        return context
    }

    /// Called in an update, after `prepare()`, with what it changes.
    open func prepare(forCollectionViewUpdates updateItems: [UICollectionViewUpdateItem]) {}
    /// Called last in an update, inside its animation's block.
    open func finalizeCollectionViewUpdates() {}
    /// Called when the view has been given another size inside an animation's block.
    open func prepare(forAnimatedBoundsChange oldBounds: CGRect) {}
    /// Called when the cells have followed that change.
    open func finalizeAnimatedBoundsChange() {}

    /// Where an inserted item starts. By default it fades in at its place.
    open func initialLayoutAttributesForAppearingItem(at itemIndexPath: IndexPath) -> UICollectionViewLayoutAttributes?
    {
        layoutAttributesForItem(at: itemIndexPath)?.faded(shiftedBy: nil)
    }

    /// Where a deleted item ends, by its old place. By default it fades out there.
    open func finalLayoutAttributesForDisappearingItem(at itemIndexPath: IndexPath) -> UICollectionViewLayoutAttributes?
    {
        collectionView?.attributesBeforeUpdate[ElementKey(path: itemIndexPath)]?.faded(shiftedBy: nil)
    }

    /// Where an inserted header or footer starts. By default it fades in at its place.
    open func initialLayoutAttributesForAppearingSupplementaryElement(
        ofKind elementKind: String, at elementIndexPath: IndexPath
    ) -> UICollectionViewLayoutAttributes? {
        layoutAttributesForSupplementaryView(ofKind: elementKind, at: elementIndexPath)?.faded(shiftedBy: nil)
    }

    /// Where a deleted header or footer ends. By default it fades out where it was.
    open func finalLayoutAttributesForDisappearingSupplementaryElement(
        ofKind elementKind: String, at elementIndexPath: IndexPath
    ) -> UICollectionViewLayoutAttributes? {
        collectionView?.attributesBeforeUpdate[ElementKey(path: elementIndexPath, kind: elementKind)]?.faded(
            shiftedBy: nil)
    }

    /// The offset to have after an update or a change of layout.
    open func targetContentOffset(forProposedContentOffset proposedContentOffset: CGPoint) -> CGPoint {
        proposedContentOffset
    }

    /// Whether scrolling or resizing to `newBounds` invalidates the layout. By default it does not.
    open func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { false }

    /// Where a drag should end, for a layout that snaps. `velocity` is in points a millisecond.
    open func targetContentOffset(
        forProposedContentOffset proposedContentOffset: CGPoint, withScrollingVelocity velocity: CGPoint
    ) -> CGPoint { proposedContentOffset }

    /// The axis along which a built-in layout has its view keep still as sizes change.
    var steadyAxis: Int? { nil }

    /// Lets a built-in layout keep what it has measured.
    func carryMeasures(through update: ListUpdate) {}

    final func makeContext() -> UICollectionViewLayoutInvalidationContext {
        (Self.invalidationContextClass as? UICollectionViewLayoutInvalidationContext.Type
            ?? UICollectionViewLayoutInvalidationContext.self).makeContextOfThisClass()
    }

    /// Goes through `invalidateLayout()`, which is all that many subclasses override.
    final func invalidate(_ context: UICollectionViewLayoutInvalidationContext) {
        pendingContext = context
        invalidateLayout()
        pendingContext = nil
    }

    final func makeAttributes(_ key: ElementKey, isDecoration: Bool = false) -> UICollectionViewLayoutAttributes {
        let attributes: UICollectionViewLayoutAttributes =
            (Self.layoutAttributesClass as? UICollectionViewLayoutAttributes.Type
            ?? UICollectionViewLayoutAttributes.self).makeAttributesOfThisClass()
        attributes.represent(key, as: key.kind == nil ? .cell : isDecoration ? .decorationView : .supplementaryView)
        attributes.estimatedSides = [false, false]
        return attributes
    }
}
