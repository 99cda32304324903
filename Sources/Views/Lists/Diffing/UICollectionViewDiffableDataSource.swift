/// Supplies a collection from snapshots, and works out the update from each to the next.
open class UICollectionViewDiffableDataSource<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable>:
    ObjCObject, UICollectionViewDataSource
{
    /// Gives the cell for an item.
    public typealias CellProvider = (UICollectionView, IndexPath, ItemIdentifierType) -> UICollectionViewCell?
    /// The kind of snapshot that it takes.
    public typealias Contents = NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>

    private weak var view: UICollectionView?
    private let cellProvider: CellProvider
    private var current: Contents = Contents()

    /// Gives a header or a footer of a kind.
    public typealias SupplementaryViewProvider = (UICollectionView, String, IndexPath) -> UICollectionReusableView?

    /// What lets the user drag items to other places.
    public struct ReorderingHandlers {
        /// Whether an item can be dragged.
        public var canReorderItem: ((ItemIdentifierType) -> Bool)?
        /// Called when one has been, and the snapshot has followed.
        public var didReorder: ((NSDiffableDataSourceTransaction<SectionIdentifierType, ItemIdentifierType>) -> Void)?
    }

    /// Gives the headers and footers.
    open var supplementaryViewProvider: SupplementaryViewProvider?
    /// What lets the user drag items to other places.
    open var reorderingHandlers: ReorderingHandlers = ReorderingHandlers()

    /// An empty data source, which makes itself the view's. The view holds it weakly.
    public init(collectionView: UICollectionView, cellProvider: @escaping CellProvider) {
        view = collectionView
        self.cellProvider = cellProvider
        super.init()
        collectionView.dataSource = self
    }

    /// What the view shows.
    open func snapshot() -> Contents { current }

    /// Shows a snapshot. Items that stay keep their cells and their selection.
    open func apply(_ snapshot: Contents, animatingDifferences: Bool = true, completion: (() -> Void)? = nil) {
        let old: Contents = exchange(&current, with: snapshot.applied)
        view?.engine.apply(snapshot, replacing: old, isAnimated: animatingDifferences, completion: completion)
    }

    /// Shows a snapshot by reloading.
    open func applySnapshotUsingReloadData(_ snapshot: Contents, completion: (() -> Void)? = nil) {
        current = snapshot.applied
        view?.reloadData()
        completion?()
    }

    /// The item at a place.
    open func itemIdentifier(for indexPath: IndexPath) -> ItemIdentifierType? { current.item(at: indexPath) }
    /// The place of an item.
    open func indexPath(for itemIdentifier: ItemIdentifierType) -> IndexPath? { current.path(of: itemIdentifier) }
    /// The section at a place.
    open func sectionIdentifier(for index: Int) -> SectionIdentifierType? {
        current.sections.indices.contains(index) ? current.sections[index].identifier : nil
    }
    /// The place of a section.
    open func index(for sectionIdentifier: SectionIdentifierType) -> Int? { current.indexOfSection(sectionIdentifier) }

    /// As the snapshot says.
    open func numberOfSections(in collectionView: UICollectionView) -> Int { current.numberOfSections }

    /// As the snapshot says.
    open func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
        current.sections.indices.contains(section) ? current.sections[section].items.count : 0
    }

    /// What the provider gives, or else an empty cell.
    open func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
        -> UICollectionViewCell
    {
        current.item(at: indexPath).flatMap { cellProvider(collectionView, indexPath, $0) } ?? UICollectionViewCell()
    }

    /// A dequeued header or footer.
    open func collectionView(
        _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
    ) -> UICollectionReusableView {
        supplementaryViewProvider?(collectionView, kind, indexPath) ?? UICollectionReusableView(frame: .zero)
    }
    /// Whether an item can be dragged to another place.
    open func collectionView(_ collectionView: UICollectionView, canMoveItemAt indexPath: IndexPath) -> Bool {
        current.item(at: indexPath).flatMap { reorderingHandlers.canReorderItem?($0) } ?? false
    }
    /// The user has dragged an item to another place.
    open func collectionView(
        _ collectionView: UICollectionView, moveItemAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
    ) {
        let before: Contents = current
        current.moveItem(at: sourceIndexPath, to: destinationIndexPath)
        reorderingHandlers.didReorder?(NSDiffableDataSourceTransaction(initialSnapshot: before, finalSnapshot: current))
    }
}
