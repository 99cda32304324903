/// Shows any number of items in a layout, with cells only for those in view.
///
/// Its `delegate` may be a `UICollectionViewDelegate` or a `UICollectionViewDelegateFlowLayout`.
open class UICollectionView: UIScrollView, ScrollCustomizing {
    private let recycler: CellRecycler = CellRecycler()
    private var prefetching: PrefetchWindow = PrefetchWindow()
    /// Nil until the data source has been asked.
    private var knownCounts: [Int]?
    /// The bounds for which the layout is known to hold; nil if it has to be prepared.
    private var preparedBounds: CGRect?
    private var isPreparing: Bool = false

    /// Supplies the items. It is held weakly.
    open weak var dataSource: (any UICollectionViewDataSource)? { didSet { reloadData() } }
    /// Hears of items that will soon be shown. It is held weakly.
    open weak var prefetchDataSource: (any UICollectionViewDataSourcePrefetching)? { didSet { setNeedsLayout() } }
    /// Whether the prefetch data source is called.
    open var isPrefetchingEnabled: Bool = true

    /// Says where the cells go.
    open var collectionViewLayout: UICollectionViewLayout {
        didSet {
            oldValue.collectionView = nil
            collectionViewLayout.collectionView = self
            layoutDidBecomeInvalid()
        }
    }

    /// A collection with no items.
    public init(frame: CGRect, collectionViewLayout layout: UICollectionViewLayout) {
        collectionViewLayout = layout
        super.init(frame: frame)
        layout.collectionView = self
        backgroundColor = .systemBackground
    }

    /// Always fails, since views are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// As for any view. The layout is asked about the change before it is made.
    open override var bounds: CGRect { willSet { consultLayout(about: newValue) } }

    /// As for any view. The layout is asked about a new size before it is taken.
    open override var frame: CGRect {
        willSet { consultLayout(about: CGRect(origin: bounds.origin, size: newValue.size)) }
    }

    // MARK: Cells

    /// Says which subclass of `UICollectionViewCell` to make, with `init(frame:)`, for an identifier.
    open func register(_ cellClass: AnyClass?, forCellWithReuseIdentifier identifier: String) {
        recycler.register(cellClass, identifier: identifier)
    }

    /// Says which subclass of `UICollectionReusableView` to make, with `init(frame:)`, for a header or a footer.
    open func register(
        _ viewClass: AnyClass?, forSupplementaryViewOfKind elementKind: String, withReuseIdentifier identifier: String
    ) {
        recycler.register(viewClass, kind: elementKind, identifier: identifier)
    }

    /// A spare cell, or else a new one, with the item's size. An unknown identifier gives a warning and a plain cell.
    open func dequeueReusableCell(withReuseIdentifier identifier: String, for indexPath: IndexPath)
        -> UICollectionViewCell
    {
        let frame: CGRect = layoutAttributesForItem(at: indexPath)?.frame ?? .zero
        let cell: UICollectionViewCell =
            dequeue(kind: nil, identifier, frame: frame) ?? UICollectionViewCell(frame: frame)
        cell.reuseIdentifier = identifier
        cell.bounds.size = frame.size
        return cell
    }

    /// A spare header or footer, or else a new one. An unknown identifier gives a warning and a plain view.
    open func dequeueReusableSupplementaryView(
        ofKind elementKind: String, withReuseIdentifier identifier: String, for indexPath: IndexPath
    ) -> UICollectionReusableView {
        let view: UICollectionReusableView =
            dequeue(kind: elementKind, identifier, frame: .zero) ?? UICollectionReusableView(frame: .zero)
        view.reuseIdentifier = identifier
        return view
    }

    /// The items that have cells, in order.
    open var indexPathsForVisibleItems: [IndexPath] { recycler.cellPaths }

    /// The cells of `indexPathsForVisibleItems`, in that order.
    open var visibleCells: [UICollectionViewCell] { recycler.cellPaths.compactMap(cellForItem) }

    /// The cell of an item in view.
    open func cellForItem(at indexPath: IndexPath) -> UICollectionViewCell? {
        recycler.shown[ElementKey(path: indexPath)] as? UICollectionViewCell
    }

    /// The header or footer of a section, if it is in view.
    open func supplementaryView(forElementKind elementKind: String, at indexPath: IndexPath)
        -> UICollectionReusableView?
    {
        recycler.shown[ElementKey(path: indexPath, kind: elementKind)] as? UICollectionReusableView
    }

    /// The item that a cell shows.
    open func indexPath(for cell: UICollectionViewCell) -> IndexPath? { recycler.path(of: cell) }

    // MARK: Items

    /// As of the last reload.
    open var numberOfSections: Int { counts.count }

    /// As of the last reload; zero for a section that does not exist.
    open func numberOfItems(inSection section: Int) -> Int { counts.indices.contains(section) ? counts[section] : 0 }

    /// Forgets the items and the selection, and asks the data source again in the next commit.
    open func reloadData() {
        retire { _ in false }
        recycler.selection.removeAll()
        prefetching.forget()
        knownCounts = nil
        collectionViewLayout.invalidateLayout()
    }

    /// Asks for the cells and sizes of some items again.
    open func reloadItems(at indexPaths: [IndexPath]) {
        retire { $0.kind != nil || !indexPaths.contains($0.path) }
        collectionViewLayout.invalidateLayout()
    }

    /// Where an item is, whether or not it is in view.
    open func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        prepareLayoutIfNeeded()
        return collectionViewLayout.layoutAttributesForItem(at: indexPath)
    }

    /// The frontmost item at a point of the content.
    open func indexPathForItem(at point: CGPoint) -> IndexPath? {
        elements(in: CGRect(origin: point, size: CGSize(width: 1, height: 1)).insetBy(dx: -1, dy: -1))
            .filter { $0.representedElementKind == nil && $0.frame.contains(point) }.max { $0.zIndex < $1.zIndex }?
            .indexPath
    }

    /// Brings an item to a place in the view. With no place, it scrolls as little as will show the item.
    open func scrollToItem(at indexPath: IndexPath, at scrollPosition: ScrollPosition, animated: Bool) {
        guard let frame = layoutAttributesForItem(at: indexPath)?.frame else { return }
        guard !scrollPosition.isEmpty else { return scrollRectToVisible(frame, animated: animated) }
        setContentOffset(
            offset(
                showing: frame, across: scrollPosition.alignment(fromBit: 3), down: scrollPosition.alignment(fromBit: 0)
            ), animated: animated)
    }

    /// Gives cells to the items in view, and takes them from the rest.
    open override func layoutSubviews() {
        // Laying out may move the content, or the app may reload meanwhile, and neither asks for another layout.
        for _ in 0..<CellRecycler.mostRounds {
            showVisibleElements()
            if preparedBounds == bounds { break }
        }
        announceUpcomingItems()
    }

    // MARK: Selection

    /// Whether a tap selects an item.
    open var allowsSelection: Bool {
        get { recycler.selection.isAllowed }
        set { recycler.selection.isAllowed = newValue }
    }

    /// Whether several items can be selected, and a second tap deselects one.
    open var allowsMultipleSelection: Bool {
        get { recycler.selection.allowsMultiple }
        set { recycler.selection.allowsMultiple = newValue }
    }

    /// In the order of selection.
    open var indexPathsForSelectedItems: [IndexPath]? { recycler.selection.paths }

    /// Selects an item, or with nil none, without telling the delegate. An empty position does not scroll.
    open func selectItem(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
        changeSelection(animated: animated) { recycler.changeSelection { $0.select(indexPath) } }
        if let indexPath, !scrollPosition.isEmpty {
            scrollToItem(at: indexPath, at: scrollPosition, animated: animated)
        }
    }

    /// Deselects an item without telling the delegate. Animated, what the cell's `isSelected` changes takes 0.3 s.
    open func deselectItem(at indexPath: IndexPath, animated: Bool) {
        changeSelection(animated: animated) { recycler.changeSelection { $0.deselect(indexPath) } }
    }

    /// Highlights the cell under the finger.
    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        let path: IndexPath? = allowsSelection ? recycler.cellPath(under: touches.first) : nil
        recycler.changeSelection { $0.highlighted = path }
    }

    /// Selects its item, if the touch was a tap.
    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        guard let path = recycler.changeSelection({ $0.highlighted.take() }), touches.first?.tapCount != 0,
            itemDelegate?.collectionView(self, shouldSelectItemAt: path) ?? true
        else { return }
        let change: ItemSelection.Change = recycler.changeSelection { $0.tap(path) }
        for old in change.deselected { itemDelegate?.collectionView(self, didDeselectItemAt: old) }
        if let new = change.selected { itemDelegate?.collectionView(self, didSelectItemAt: new) }
    }

    /// Ends the highlight.
    open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        recycler.changeSelection { $0.highlighted = nil }
    }

    // MARK: The work

    final func layoutDidBecomeInvalid() {
        guard !isPreparing else { return }
        preparedBounds = nil
        setNeedsLayout()
    }

    final func prepareLayoutIfNeeded() {
        guard !isPreparing, preparedBounds != bounds else { return }
        isPreparing = true
        let isStale: Bool =
            preparedBounds == nil || collectionViewLayout.shouldInvalidateLayout(forBoundsChange: bounds)
        if isStale { collectionViewLayout.prepare() }
        let size: CGSize = isStale ? collectionViewLayout.collectionViewContentSize : contentSize
        isPreparing = false
        preparedBounds = bounds
        contentSize = size
    }

    package func restingOffset(proposed: CGPoint, velocity: CGPoint) -> CGPoint {
        collectionViewLayout.targetContentOffset(forProposedContentOffset: proposed, withScrollingVelocity: velocity)
    }

    package func delegateDidChange() { layoutDidBecomeInvalid() }

    private func consultLayout(about newBounds: CGRect) {
        guard newBounds != bounds, preparedBounds != nil,
            collectionViewLayout.shouldInvalidateLayout(forBoundsChange: newBounds)
        else { return }
        collectionViewLayout.invalidateLayout()
    }

    private var itemDelegate: (any UICollectionViewDelegate)? { delegate as? any UICollectionViewDelegate }

    private var counts: [Int] {
        if let knownCounts { return knownCounts }
        let asked: [Int] = (0..<max(dataSource?.numberOfSections(in: self) ?? 0, 0)).map {
            max(dataSource?.collectionView(self, numberOfItemsInSection: $0) ?? 0, 0)
        }
        knownCounts = asked
        return asked
    }

    private func showVisibleElements() {
        prepareLayoutIfNeeded()
        let wanted: [UICollectionViewLayoutAttributes] = elements(in: bounds)
        let keys: Set<ElementKey> = Set(wanted.map(\.key))
        retire(unless: keys.contains)
        for attributes in wanted {
            guard let view = recycler.shown[attributes.key] as? UICollectionReusableView else {
                UIView.performWithoutAnimation { addView(for: attributes) }
                continue
            }
            view.adopt(attributes, isNew: false)
        }
    }

    private func announceUpcomingItems() {
        guard isPrefetchingEnabled, let prefetchDataSource else { return }
        var window: PrefetchWindow = prefetching
        let (new, cancelled) = window.update(for: self, shown: Set(recycler.cellPaths)) { area in
            elements(in: area).filter { $0.representedElementKind == nil }.map(\.indexPath)
        }
        prefetching = window
        if !cancelled.isEmpty { prefetchDataSource.collectionView(self, cancelPrefetchingForItemsAt: cancelled) }
        if !new.isEmpty { prefetchDataSource.collectionView(self, prefetchItemsAt: new) }
    }

    private func elements(in area: CGRect) -> [UICollectionViewLayoutAttributes] {
        prepareLayoutIfNeeded()
        return collectionViewLayout.layoutAttributesForElements(in: area)?.filter { !$0.isHidden } ?? []
    }

    private func dequeue<View: UICollectionReusableView>(kind: String?, _ identifier: String, frame: CGRect) -> View? {
        let view: View? = recycler.dequeue(kind: kind, identifier: identifier) {
            $0.makeViewOfThisClass(frame) as? View
        }
        if view == nil { CellRecycler.warnOfUnregistered(identifier) }
        return view
    }

    private func addView(for attributes: UICollectionViewLayoutAttributes) {
        // The app may have reloaded from one of the calls that it has just had.
        guard let dataSource, preparedBounds != nil else { return }
        let path: IndexPath = attributes.indexPath
        let view: UICollectionReusableView =
            attributes.representedElementKind.map {
                dataSource.collectionView(self, viewForSupplementaryElementOfKind: $0, at: path)
            } ?? dataSource.collectionView(self, cellForItemAt: path)
        view.adopt(attributes, isNew: true)
        recycler.show(view, as: attributes.key, in: self)
        guard attributes.representedElementKind == nil, let cell = view as? UICollectionViewCell else { return }
        recycler.selection.mark(cell, at: path)
        itemDelegate?.collectionView(self, willDisplay: cell, forItemAt: path)
    }

    private func retire(unless stays: (ElementKey) -> Bool) {
        recycler.retire(unless: stays) { key, view in
            guard key.kind == nil, let cell = view as? UICollectionViewCell else { return }
            itemDelegate?.collectionView(self, didEndDisplaying: cell, forItemAt: key.path)
        }
    }
}
