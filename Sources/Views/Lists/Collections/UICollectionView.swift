/// Shows any number of items in a layout, with cells only for those in view.
///
/// Its `delegate` may be a `UICollectionViewDelegate` or a `UICollectionViewDelegateFlowLayout`.
open class UICollectionView: UIScrollView {
    final private(set) lazy var engine: ListEngine = ListEngine(host: self)
    final var isLayoutValid: Bool = false
    final var isPreparing: Bool = false
    /// What invalidation contexts have asked to scroll by, since the layout was last prepared.
    final var pendingAdjustment: CGPoint = .zero
    final var attributesBeforeUpdate: [ElementKey: UICollectionViewLayoutAttributes] = [:]
    final var hasAnimatedBoundsChange: Bool = false

    /// Supplies the items. It is held weakly.
    open weak var dataSource: (any UICollectionViewDataSource)? { didSet { reloadData() } }
    /// Hears of items that will soon be shown. It is held weakly.
    open weak var prefetchDataSource: (any UICollectionViewDataSourcePrefetching)? { didSet { setNeedsLayout() } }
    /// Whether the prefetch data source is called.
    open var isPrefetchingEnabled: Bool = true

    /// Fills the view behind the cells, and does not scroll.
    open var backgroundView: UIView? { didSet { swapBackground(oldValue, for: backgroundView) } }

    /// Whether list cells show their accessories for editing.
    open var isEditing: Bool {
        get { engine.selection.isEditing }
        set {
            engine.selection.isEditing = newValue
            for (key, element) in engine.shown {
                guard let cell = element.view as? UICollectionViewCell else { continue }
                (cell as? UICollectionViewListCell)?.isInEditingList =
                    newValue && (key.kind != nil || canEdit(key.path))
                cell.setNeedsUpdateConfiguration()
            }
        }
    }

    /// Says where the cells go.
    open var collectionViewLayout: UICollectionViewLayout {
        didSet {
            oldValue.collectionView = nil
            collectionViewLayout.collectionView = self
            forgetGeometry()
            engine.remeasure()
        }
    }

    /// A collection with no items.
    public init(frame: CGRect, collectionViewLayout layout: UICollectionViewLayout) {
        collectionViewLayout = layout
        super.init(frame: frame)
        layout.collectionView = self
        backgroundColor = .systemBackground
        engine.swiping.install()
    }

    /// Always fails, since views are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// As for any view. The layout is asked about the change before it is made.
    open override var bounds: CGRect {
        willSet { consultLayout(about: newValue) }
        didSet { noteResize(from: oldValue) }
    }

    /// As for any view. The layout is asked about a new size before it is taken.
    open override var frame: CGRect {
        willSet { consultLayout(about: CGRect(origin: bounds.origin, size: newValue.size)) }
        didSet { noteResize(from: CGRect(origin: bounds.origin, size: oldValue.size)) }
    }

    /// Asks the layout whether the room that is left invalidates it.
    open override func adjustedContentInsetDidChange() {
        if isLayoutValid, collectionViewLayout.shouldInvalidateLayout(forBoundsChange: bounds) {
            collectionViewLayout.invalidateLayout()
        }
    }

    /// Changes the layout, and moves the cells that are in view to their new places.
    open func setCollectionViewLayout(
        _ layout: UICollectionViewLayout, animated: Bool, completion: ((Bool) -> Void)? = nil
    ) {
        engine.updater.begin()
        collectionViewLayout = layout
        engine.updater.change { $0.isAnimated = animated }
        engine.updater.end(completion: completion)
    }

    // MARK: Cells

    /// Says which subclass of `UICollectionViewCell` to make, with `init(frame:)`, for an identifier.
    open func register(_ cellClass: AnyClass?, forCellWithReuseIdentifier identifier: String) {
        engine.recycler.register(cellClass, identifier: identifier)
    }

    /// Says which subclass of `UICollectionReusableView` to make, with `init(frame:)`, for a header or a footer.
    open func register(
        _ viewClass: AnyClass?, forSupplementaryViewOfKind elementKind: String, withReuseIdentifier identifier: String
    ) {
        engine.recycler.register(viewClass, kind: elementKind, identifier: identifier)
    }

    /// A spare cell, or else a new one, with the item's size. An unknown identifier gives a warning and a plain cell.
    open func dequeueReusableCell(withReuseIdentifier identifier: String, for indexPath: IndexPath)
        -> UICollectionViewCell
    {
        let frame: CGRect =
            engine.counts.holds(indexPath) ? layoutAttributesForItem(at: indexPath)?.frame ?? .zero : .zero
        let cell: UICollectionViewCell =
            dequeue(kind: nil, identifier, frame: frame) ?? UICollectionViewCell(frame: frame)
        cell.reuseIdentifier = identifier
        if engine.path(of: cell) == nil { cell.bounds.size = frame.size }
        return cell
    }

    /// A spare header or footer, or else a new one. An unknown identifier gives a warning and a plain view.
    open func dequeueReusableSupplementaryView(
        ofKind elementKind: String, withReuseIdentifier identifier: String, for indexPath: IndexPath
    ) -> UICollectionReusableView {
        let view: UICollectionReusableView =
            dequeue(kind: elementKind, identifier, frame: .zero) ?? UICollectionReusableView(frame: .zero)
        view.reuseIdentifier = identifier
        (view as? UICollectionViewListCell)?.usualContent = usualContent(ofKind: elementKind, at: indexPath)
        return view
    }

    /// The items that have cells, in order.
    open var indexPathsForVisibleItems: [IndexPath] { engine.cellPaths }

    /// The cells of `indexPathsForVisibleItems`, in that order.
    open var visibleCells: [UICollectionViewCell] { engine.cellPaths.compactMap(cellForItem) }

    /// The cell of an item in view.
    open func cellForItem(at indexPath: IndexPath) -> UICollectionViewCell? {
        engine.view(at: indexPath) as? UICollectionViewCell
    }

    /// The header or footer of a section, if it is in view.
    open func supplementaryView(forElementKind elementKind: String, at indexPath: IndexPath)
        -> UICollectionReusableView?
    {
        engine.view(at: indexPath, kind: elementKind) as? UICollectionReusableView
    }

    /// The places of the headers or footers of a kind that are in view, in order.
    open func indexPathsForVisibleSupplementaryElements(ofKind elementKind: String) -> [IndexPath] {
        engine.shown.keys.filter { $0.kind == elementKind }.map(\.path).sorted()
    }

    /// Their views.
    open func visibleSupplementaryViews(ofKind elementKind: String) -> [UICollectionReusableView] {
        indexPathsForVisibleSupplementaryElements(ofKind: elementKind).compactMap {
            supplementaryView(forElementKind: elementKind, at: $0)
        }
    }

    /// The item that a cell shows.
    open func indexPath(for cell: UICollectionViewCell) -> IndexPath? { engine.path(of: cell) }

    // MARK: Items

    /// As of the last reload or update.
    open var numberOfSections: Int { engine.counts.count }

    /// As of the last reload or update; zero for a section that does not exist.
    open func numberOfItems(inSection section: Int) -> Int {
        engine.counts.indices.contains(section) ? engine.counts[section] : 0
    }

    /// Forgets the items and the selection, and asks the data source again in the next commit.
    open func reloadData() { engine.reload() }

    /// Where an item is, whether or not it is in view.
    open func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        attributes(for: ElementKey(path: indexPath))
    }

    /// Where a header or a footer is.
    open func layoutAttributesForSupplementaryElement(ofKind kind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        attributes(for: ElementKey(path: indexPath, kind: kind))
    }

    /// The frontmost item at a point of the content.
    open func indexPathForItem(at point: CGPoint) -> IndexPath? {
        elements(in: CGRect(origin: point, size: CGSize(width: 1, height: 1)).insetBy(dx: -1, dy: -1))
            .filter { $0.representedElementKind == nil && $0.frame.contains(point) }.max { $0.zIndex < $1.zIndex }?
            .indexPath
    }

    /// Brings an item to a place in the view. With no place, it scrolls as little as will show the item.
    open func scrollToItem(at indexPath: IndexPath, at scrollPosition: ScrollPosition, animated: Bool) {
        let alignments: [Alignment?] =
            scrollPosition.isEmpty ? [.nearest, .nearest] : [3, 0].map(scrollPosition.alignment(fromBit:))
        prepareLayoutIfNeeded()
        let isCarried: Bool =
            (collectionViewLayout as? UICollectionViewCompositionalLayout)?.scrollSection(
                to: indexPath, alignments, animated: animated) ?? false
        scroll(animated: animated) { [weak self] in
            guard let self, let frame = layoutAttributesForItem(at: indexPath)?.frame else { return nil }
            return offset(showing: frame, across: alignments[0], down: alignments[1] ?? (isCarried ? .nearest : nil))
        }
    }

    /// Gives cells to the items in view, and takes them from the rest.
    open override func layoutSubviews() {
        engine.layOut()
        backgroundView?.frame = bounds
        if exchange(&hasAnimatedBoundsChange, with: false) { collectionViewLayout.finalizeAnimatedBoundsChange() }
    }

    // MARK: Updates

    /// Animates the changes in `updates` together. An empty batch measures the cells again. An inconsistent one gives
    /// a warning and a reload, where UIKit stops the program.
    open func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
        engine.updater.begin()
        updates?()
        engine.updater.end(completion: completion)
    }

    /// Adds items, named by their new places.
    open func insertItems(at indexPaths: [IndexPath]) { engine.updater.change { $0.inserted.formUnion(indexPaths) } }
    /// Removes items, named by their old places.
    open func deleteItems(at indexPaths: [IndexPath]) { engine.updater.change { $0.deleted.formUnion(indexPaths) } }
    /// Replaces the cells of items, named by their old places.
    open func reloadItems(at indexPaths: [IndexPath]) { engine.updater.change { $0.reloaded.formUnion(indexPaths) } }
    /// Has the data source fill in again the cells that items have.
    open func reconfigureItems(at indexPaths: [IndexPath]) {
        engine.updater.change { $0.reconfigured.formUnion(indexPaths) }
    }
    /// Moves an item, which keeps its cell and its selection.
    open func moveItem(at indexPath: IndexPath, to newIndexPath: IndexPath) {
        engine.updater.change { $0.moved.append((indexPath, newIndexPath)) }
    }
    /// Adds sections, named by their new places.
    open func insertSections(_ sections: IndexSet) { engine.updater.change { $0.insertedSections.formUnion(sections) } }
    /// Removes sections, named by their old places.
    open func deleteSections(_ sections: IndexSet) { engine.updater.change { $0.deletedSections.formUnion(sections) } }
    /// Replaces all that sections hold.
    open func reloadSections(_ sections: IndexSet) { engine.updater.change { $0.reloadedSections.formUnion(sections) } }
    /// Moves a section.
    open func moveSection(_ section: Int, toSection newSection: Int) {
        engine.updater.change { $0.movedSections.append((section, newSection)) }
    }

    /// Picks an item up. False if the data source does not let it move.
    @discardableResult open func beginInteractiveMovementForItem(at indexPath: IndexPath) -> Bool {
        guard dataSource?.collectionView(self, canMoveItemAt: indexPath) == true else { return false }
        _ = unhighlight()
        return engine.reordering.begin(at: indexPath)
    }

    /// Holds its middle at a point, and has the others make way.
    open func updateInteractiveMovementTargetPosition(_ targetPosition: CGPoint) {
        engine.reordering.follow(to: targetPosition) { source, proposed in
            itemDelegate?.collectionView(
                self, targetIndexPathForMoveOfItemFromOriginalIndexPath: source,
                atCurrentIndexPath: engine.reordering.move?.to ?? source,
                toProposedIndexPath: proposed) ?? proposed
        }
    }

    /// Drops it, and tells the data source.
    open func endInteractiveMovement() {
        engine.reordering.end(isCancelled: false) { dataSource?.collectionView(self, moveItemAt: $0, to: $1) }
    }

    /// Puts it back.
    open func cancelInteractiveMovement() { engine.reordering.end(isCancelled: true) { _, _ in } }

    // MARK: Selection

    /// Whether a tap selects an item.
    open var allowsSelection: Bool {
        get { engine.selection.isAllowed }
        set { engine.selection.isAllowed = newValue }
    }

    /// Whether several can be selected, and a second tap deselects one.
    open var allowsMultipleSelection: Bool {
        get { engine.selection.allowsMultiple }
        set { engine.selection.allowsMultiple = newValue }
    }

    /// Whether a tap selects while the view is editing.
    open var allowsSelectionDuringEditing: Bool {
        get { engine.selection.isAllowedWhileEditing }
        set { engine.selection.isAllowedWhileEditing = newValue }
    }

    /// Whether several can be selected while the view is editing.
    open var allowsMultipleSelectionDuringEditing: Bool {
        get { engine.selection.allowsMultipleWhileEditing }
        set { engine.selection.allowsMultipleWhileEditing = newValue }
    }

    /// In the order of selection.
    open var indexPathsForSelectedItems: [IndexPath]? { engine.selection.paths }

    /// Selects an item, or with nil none, without telling the delegate. An empty position does not scroll.
    open func selectItem(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
        changeSelection(animated: animated) { engine.changeSelection { $0.select(indexPath) } }
        if let indexPath, !scrollPosition.isEmpty {
            scrollToItem(at: indexPath, at: scrollPosition, animated: animated)
        }
    }

    /// Deselects an item without telling the delegate. Animated, what the cell's `isSelected` changes takes 0.3 s.
    open func deselectItem(at indexPath: IndexPath, animated: Bool) {
        changeSelection(animated: animated) { engine.changeSelection { $0.deselect(indexPath) } }
    }

    /// A drag may take a touch from any control but one that is dragged itself, and those refuse on their own.
    open override func touchesShouldCancel(in view: UIView) -> Bool { true }

    /// Highlights the cell under the finger.
    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        guard !engine.swiping.isOpen, engine.selection.takesTaps,
            let path = engine.cellPath(holding: touches.first?.view),
            itemDelegate?.collectionView(self, shouldHighlightItemAt: path) ?? true
        else { return }
        engine.changeSelection { $0.highlighted = path }
        itemDelegate?.collectionView(self, didHighlightItemAt: path)
    }

    /// Selects its item, if the touch was a tap.
    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        engine.swiping.close(animated: true)
        guard let path = unhighlight(), touches.first?.tapCount != 0 else { return }
        if engine.selection.isMultiple, engine.selection.contains(path) {
            guard itemDelegate?.collectionView(self, shouldDeselectItemAt: path) ?? true else { return }
            engine.changeSelection { $0.deselect(path) }
            return itemDelegate?.collectionView(self, didDeselectItemAt: path) ?? ()
        }
        defer {
            if engine.selection.tapsAct,
                itemDelegate?.collectionView(self, canPerformPrimaryActionForItemAt: path) == true
            {
                itemDelegate?.collectionView(self, performPrimaryActionForItemAt: path)
            }
        }
        guard itemDelegate?.collectionView(self, shouldSelectItemAt: path) ?? true else { return }
        let replaced: [IndexPath] = engine.selection.isMultiple ? [] : engine.selection.paths.filter { $0 != path }
        engine.changeSelection { $0.select(path) }
        for old in replaced { itemDelegate?.collectionView(self, didDeselectItemAt: old) }
        itemDelegate?.collectionView(self, didSelectItemAt: path)
    }

    /// Ends the highlight.
    open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) { _ = unhighlight() }

    private func unhighlight() -> IndexPath? {
        guard let path = engine.changeSelection({ $0.highlighted.take() }) else { return nil }
        itemDelegate?.collectionView(self, didUnhighlightItemAt: path)
        return path
    }

    private func consultLayout(about newBounds: CGRect) {
        guard newBounds != bounds, isLayoutValid || newBounds.size != bounds.size, !isPreparing,
            engine.knownCounts != nil,
            collectionViewLayout.shouldInvalidateLayout(forBoundsChange: newBounds)
        else { return }
        collectionViewLayout.invalidate(collectionViewLayout.invalidationContext(forBoundsChange: newBounds))
    }

    private func noteResize(from old: CGRect) {
        guard old.size != bounds.size, UIView.inheritedAnimationDuration > 0,
            !exchange(&hasAnimatedBoundsChange, with: true)
        else { return }
        collectionViewLayout.prepare(forAnimatedBoundsChange: old)
        layoutIfNeeded()
    }

    private func usualContent(ofKind kind: String, at path: IndexPath) -> UIListContentConfiguration {
        guard attributes(for: ElementKey(path: path, kind: kind))?.look?.isGrouped == true else {
            return .plainHeader()
        }
        return kind == Self.elementKindSectionFooter ? .groupedFooter() : .groupedHeader()
    }

    private func dequeue<View: UICollectionReusableView>(kind: String?, _ identifier: String, frame: CGRect) -> View? {
        let view: View? = engine.recycler.dequeue(kind: kind, identifier: identifier) {
            $0.makeViewOfThisClass(frame) as? View
        }
        if view == nil { CellRecycler.warnOfUnregistered(identifier) }
        return view
    }
}
