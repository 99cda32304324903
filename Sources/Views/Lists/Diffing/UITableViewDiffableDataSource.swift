/// Supplies a table from snapshots, and works out the update from each to the next.
open class UITableViewDiffableDataSource<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable>: ObjCObject,
    UITableViewDataSource
{
    /// Gives the cell for an item.
    public typealias CellProvider = (UITableView, IndexPath, ItemIdentifierType) -> UITableViewCell?
    /// The kind of snapshot that it takes.
    public typealias Contents = NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>

    private weak var view: UITableView?
    private let cellProvider: CellProvider
    private var current: Contents = Contents()

    /// How rows come and go.
    open var defaultRowAnimation: UITableView.RowAnimation = .automatic

    /// An empty data source, which makes itself the view's. The view holds it weakly.
    public init(tableView: UITableView, cellProvider: @escaping CellProvider) {
        view = tableView
        self.cellProvider = cellProvider
        super.init()
        tableView.dataSource = self
    }

    /// What the view shows.
    open func snapshot() -> Contents { current }

    /// Shows a snapshot. Items that stay keep their cells and their selection.
    open func apply(_ snapshot: Contents, animatingDifferences: Bool = true, completion: (() -> Void)? = nil) {
        let old: Contents = exchange(&current, with: snapshot.applied)
        view?.engine.apply(
            snapshot, replacing: old, isAnimated: animatingDifferences, shift: defaultRowAnimation.shift,
            completion: completion)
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
    open func numberOfSections(in tableView: UITableView) -> Int { current.numberOfSections }

    /// As the snapshot says.
    open func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        current.sections.indices.contains(section) ? current.sections[section].items.count : 0
    }

    /// What the provider gives, or else an empty cell.
    open func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        current.item(at: indexPath).flatMap { cellProvider(tableView, indexPath, $0) } ?? UITableViewCell()
    }

    /// The text of a section's header.
    open func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? { nil }
    /// The text of a section's footer.
    open func tableView(_ tableView: UITableView, titleForFooterInSection section: Int) -> String? { nil }
    /// Whether a row has an editing control and swipe actions.
    open func tableView(_ tableView: UITableView, canEditRowAt indexPath: IndexPath) -> Bool {
        tableView.probe.defaulting(to: true)
    }
    /// Whether a row has a handle to drag it by while the table is editing.
    open func tableView(_ tableView: UITableView, canMoveRowAt indexPath: IndexPath) -> Bool {
        implementing("tableView(_:moveRowAt:to:)") != nil
    }
    /// The user has asked to delete or insert a row.
    open func tableView(
        _ tableView: UITableView, commit editingStyle: UITableViewCell.EditingStyle, forRowAt indexPath: IndexPath
    ) {}
    /// The user has dragged a row to another place.
    open func tableView(
        _ tableView: UITableView, moveRowAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
    ) { current.moveItem(at: sourceIndexPath, to: destinationIndexPath) }
    /// The titles of an index at the table's edge.
    open func sectionIndexTitles(for tableView: UITableView) -> [String]? { nil }
    /// The section that one of them leads to.
    open func tableView(_ tableView: UITableView, sectionForSectionIndexTitle title: String, at index: Int) -> Int {
        index
    }
}
