extension UICollectionView: ListHost, SwipeHost, ScrollCustomizing {
    var itemDelegate: (any UICollectionViewDelegate)? { delegate as? any UICollectionViewDelegate }
    var steadyAxis: Int? { collectionViewLayout.steadyAxis }
    var wantsPrefetching: Bool { isPrefetchingEnabled && prefetchDataSource != nil }

    package func restingOffset(proposed: CGPoint, velocity: CGPoint) -> CGPoint {
        collectionViewLayout.targetContentOffset(forProposedContentOffset: proposed, withScrollingVelocity: velocity)
    }

    package func delegateDidChange() { collectionViewLayout.invalidateLayout() }

    func askCounts() -> [Int] {
        (0..<max(dataSource?.numberOfSections(in: self) ?? 0, 0)).map {
            max(dataSource?.collectionView(self, numberOfItemsInSection: $0) ?? 0, 0)
        }
    }

    func layoutDidBecomeInvalid(_ context: UICollectionViewLayoutInvalidationContext) {
        pendingAdjustment = (Point(pendingAdjustment) + Point(context.contentOffsetAdjustment)).cgPoint
        guard !isPreparing else { return }
        isLayoutValid = false
        engine.generation += 1
        for path in context.invalidatedItemIndexPaths ?? [] where context.preferred == nil {
            engine.shown[ElementKey(path: path)]?.needsMeasuring = true
        }
        setNeedsLayout()
    }

    func prepareLayoutIfNeeded() {
        guard !isPreparing, !isLayoutValid else { return }
        isPreparing = true
        let isFirst: Bool = contentSize == .zero
        let offset: CGPoint = contentOffset
        collectionViewLayout.prepare()
        let size: CGSize = collectionViewLayout.collectionViewContentSize
        isPreparing = false
        isLayoutValid = true
        contentSize = size
        if isFirst, isMirrored { contentOffset.x = CGFloat(limits(along: 0).upperBound) }
        guard case let shift = exchange(&pendingAdjustment, with: .zero), shift != .zero else { return }
        let target: Point = Point(offset) + Point(shift)
        UIView.performWithoutAnimation { contentOffset = (isMoving ? target : clamped(target)).cgPoint }
    }

    func prepareGeometry() { prepareLayoutIfNeeded() }

    func forgetGeometry() {
        let context: UICollectionViewLayoutInvalidationContext = collectionViewLayout.makeContext()
        context.invalidateEverything = true
        context.invalidateDataSourceCounts = true
        collectionViewLayout.invalidate(context)
    }

    func updateGeometry(for update: ListUpdate) {
        let layout: UICollectionViewLayout = collectionViewLayout
        let context: UICollectionViewLayoutInvalidationContext = layout.makeContext()
        context.invalidateDataSourceCounts = true
        layout.carryMeasures(through: update)
        layout.invalidate(context)
        // A layout may not know its new size until it has been told what changed.
        let offset: CGPoint = contentOffset
        isPreparing = true
        layout.prepare()
        layout.prepare(forCollectionViewUpdates: UICollectionViewUpdateItem.items(of: update))
        let size: CGSize = layout.collectionViewContentSize
        isPreparing = false
        isLayoutValid = true
        contentSize = size
        let proposed: CGPoint = layout.targetContentOffset(forProposedContentOffset: offset)
        let target: Point = Point(
            itemDelegate?.collectionView(self, targetContentOffsetForProposedContentOffset: proposed) ?? proposed)
        contentOffset = (isMoving ? target : clamped(target)).cgPoint
    }

    func finishUpdate() {
        collectionViewLayout.finalizeCollectionViewUpdates()
        attributesBeforeUpdate = [:]
    }

    func offstageAttributes(for key: ElementKey, placed: Attributes?) -> Attributes? {
        let layout: UICollectionViewLayout = collectionViewLayout
        guard let placed else {
            return directed(
                key.kind.map {
                    layout.initialLayoutAttributesForAppearingSupplementaryElement(ofKind: $0, at: key.path)
                }
                    ?? layout.initialLayoutAttributesForAppearingItem(at: key.path))
        }
        attributesBeforeUpdate[key] = directed(placed)
        return directed(
            key.kind.map { layout.finalLayoutAttributesForDisappearingSupplementaryElement(ofKind: $0, at: key.path) }
                ?? layout.finalLayoutAttributesForDisappearingItem(at: key.path))
    }

    func elements(in area: CGRect) -> [Attributes] {
        prepareLayoutIfNeeded()
        return collectionViewLayout.layoutAttributesForElements(in: isMirrored ? mirrored(area) : area)?.filter {
            !$0.isHidden
        }.compactMap(directed) ?? []
    }

    func attributes(for key: ElementKey) -> Attributes? {
        prepareLayoutIfNeeded()
        let layout: UICollectionViewLayout = collectionViewLayout
        guard let kind = key.kind else {
            return engine.counts.holds(key.path) ? directed(layout.layoutAttributesForItem(at: key.path)) : nil
        }
        return directed(
            layout.decorationClasses[kind] == nil
                ? layout.layoutAttributesForSupplementaryView(ofKind: kind, at: key.path)
                : layout.layoutAttributesForDecorationView(ofKind: kind, at: key.path))
    }

    func makeView(for attributes: Attributes) -> UIView? {
        guard let kind = attributes.representedElementKind else {
            let cell: UICollectionViewCell? = dataSource?.collectionView(
                self, cellForItemAt: engine.reordering.sourcePath(for: attributes.indexPath))
            (cell as? UICollectionViewListCell)?.isInEditingList = isEditing && canEdit(attributes.indexPath)
            return cell
        }
        guard attributes.representedElementCategory == .decorationView else {
            return dataSource?.collectionView(self, viewForSupplementaryElementOfKind: kind, at: attributes.indexPath)
        }
        let view: UIView? = (collectionViewLayout.decorationClasses[kind] as? UIView.Type)?.makeViewOfThisClass(
            attributes.frame)
        view?.isUserInteractionEnabled = false
        return view
    }

    func measure(_ view: UIView, for attributes: Attributes) -> CGSize? {
        let layout: UICollectionViewLayout = collectionViewLayout
        guard attributes.estimatedSides?.contains(true) ?? true, let reusable = view as? UICollectionReusableView,
            let original = directed(attributes)?.copy() as? Attributes, let offered = original.copy() as? Attributes
        else { return nil }
        if engine.shown[attributes.key]?.placed == nil { view.bounds.size = attributes.size }
        let preferred: Attributes = reusable.preferredLayoutAttributesFitting(offered)
        guard layout.shouldInvalidateLayout(forPreferredLayoutAttributes: preferred, withOriginalAttributes: original)
        else { return nil }
        let context: UICollectionViewLayoutInvalidationContext = layout.invalidationContext(
            forPreferredLayoutAttributes: preferred, withOriginalAttributes: original)
        context.preferred = preferred
        layout.invalidateLayout(with: context)
        return preferred.size
    }

    func didPlace(_ view: UIView, with attributes: Attributes) {
        (view as? UICollectionReusableView)?.apply(attributes)
    }

    func announce(_ view: UIView, as key: ElementKey, isShown: Bool) {
        switch (key.kind, view, isShown) {
        case (let kind?, _, _) where collectionViewLayout.decorationClasses[kind] != nil: break
        case (nil, let cell as UICollectionViewCell, true):
            itemDelegate?.collectionView(
                self, willDisplay: cell, forItemAt: engine.reordering.sourcePath(for: key.path))
        case (nil, let cell as UICollectionViewCell, false):
            itemDelegate?.collectionView(self, didEndDisplaying: cell, forItemAt: key.path)
        case (let kind?, let view as UICollectionReusableView, true):
            itemDelegate?.collectionView(self, willDisplaySupplementaryView: view, forElementKind: kind, at: key.path)
        case (let kind?, let view as UICollectionReusableView, false):
            itemDelegate?.collectionView(
                self, didEndDisplayingSupplementaryView: view, forElementOfKind: kind, at: key.path)
        default: break
        }
    }

    func prefetch(_ new: [IndexPath], cancelling cancelled: [IndexPath]) {
        if !cancelled.isEmpty { prefetchDataSource?.collectionView(self, cancelPrefetchingForItemsAt: cancelled) }
        if !new.isEmpty { prefetchDataSource?.collectionView(self, prefetchItemsAt: new) }
    }

    func canEdit(_ path: IndexPath) -> Bool { itemDelegate?.collectionView(self, canEditItemAt: path) ?? true }

    func swipeActions(at path: IndexPath, isLeading: Bool) -> UISwipeActionsConfiguration? {
        guard canEdit(path) else { return nil }
        let list: UICollectionLayoutListConfiguration? = (collectionViewLayout as? UICollectionViewCompositionalLayout)?
            .list(inSection: path.section)
        return
            (isLeading
            ? list?.leadingSwipeActionsConfigurationProvider : list?.trailingSwipeActionsConfigurationProvider)?(path)
    }

    func swipeDidChange(at path: IndexPath, isOpen: Bool) {}

    var isMirrored: Bool {
        effectiveUserInterfaceLayoutDirection != collectionViewLayout.developmentLayoutDirection
            && collectionViewLayout.flipsHorizontallyInOppositeLayoutDirection
    }

    private func mirrored(_ rect: CGRect) -> CGRect {
        let width: CGFloat = max(contentSize.width, bounds.width - adjustedContentInset.total.width)
        return CGRect(x: width - rect.maxX, y: rect.minY, width: rect.width, height: rect.height)
    }

    /// Between the layout's coordinates and the view's, either way.
    private func directed(_ attributes: Attributes?) -> Attributes? {
        guard isMirrored, let copy = attributes?.copy() as? Attributes else { return attributes }
        copy.frame = mirrored(copy.frame)
        return copy
    }
}
