/// Supplies a table view's rows and their cells.
public protocol UITableViewDataSource: MessageReceiver {
    /// How many sections there are.
    func numberOfSections(in tableView: UITableView) -> Int
    /// How many rows a section has.
    func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int
    /// A cell that shows a row, usually a dequeued one.
    func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell
    /// The text of a section's header.
    func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String?
    /// The text of a section's footer.
    func tableView(_ tableView: UITableView, titleForFooterInSection section: Int) -> String?
    /// Whether a row has an editing control and swipe actions.
    func tableView(_ tableView: UITableView, canEditRowAt indexPath: IndexPath) -> Bool
    /// Whether a row has a handle to drag it by while the table is editing.
    func tableView(_ tableView: UITableView, canMoveRowAt indexPath: IndexPath) -> Bool
    /// The user has asked to delete or insert a row.
    func tableView(
        _ tableView: UITableView, commit editingStyle: UITableViewCell.EditingStyle, forRowAt indexPath: IndexPath)
    /// The user has dragged a row to another place.
    func tableView(_ tableView: UITableView, moveRowAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath)
    /// The titles of an index at the table's edge.
    func sectionIndexTitles(for tableView: UITableView) -> [String]?
    /// The section that one of them leads to.
    func tableView(_ tableView: UITableView, sectionForSectionIndexTitle title: String, at index: Int) -> Int
}

extension UITableViewDataSource {
    /// One.
    public func numberOfSections(in tableView: UITableView) -> Int {
        sendOptional("numberOfSections(in:)", tableView) ?? 1
    }
    /// None.
    public func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? {
        sendOptional("tableView(_:titleForHeaderInSection:)", tableView, section)
    }
    /// None.
    public func tableView(_ tableView: UITableView, titleForFooterInSection section: Int) -> String? {
        sendOptional("tableView(_:titleForFooterInSection:)", tableView, section)
    }
    /// True.
    public func tableView(_ tableView: UITableView, canEditRowAt indexPath: IndexPath) -> Bool {
        sendOptional("tableView(_:canEditRowAt:)", tableView, indexPath) ?? tableView.probe.defaulting(to: true)
    }
    /// True if the data source is known to move rows, as it can be only under `acetate build`.
    public func tableView(_ tableView: UITableView, canMoveRowAt indexPath: IndexPath) -> Bool {
        sendOptional("tableView(_:canMoveRowAt:)", tableView, indexPath) ?? implementing("tableView(_:moveRowAt:to:)")
            != nil
    }
    /// Does nothing.
    public func tableView(
        _ tableView: UITableView, commit editingStyle: UITableViewCell.EditingStyle, forRowAt indexPath: IndexPath
    ) { notifyOptional("tableView(_:commit:forRowAt:)", tableView, editingStyle, indexPath) }
    /// Does nothing.
    public func tableView(
        _ tableView: UITableView, moveRowAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
    ) { notifyOptional("tableView(_:moveRowAt:to:)", tableView, sourceIndexPath, destinationIndexPath) }
    /// None.
    public func sectionIndexTitles(for tableView: UITableView) -> [String]? {
        sendOptional("sectionIndexTitles(for:)", tableView)
    }
    /// The one at the title's place.
    public func tableView(_ tableView: UITableView, sectionForSectionIndexTitle title: String, at index: Int) -> Int {
        sendOptional("tableView(_:sectionForSectionIndexTitle:at:)", tableView, title, index) ?? index
    }
}

/// Hears of rows that are within one view's height of coming into sight.
public protocol UITableViewDataSourcePrefetching: MessageReceiver {
    /// These rows may soon be shown. The nearest is first.
    func tableView(_ tableView: UITableView, prefetchRowsAt indexPaths: [IndexPath])
    /// These were announced, but the content has gone another way.
    func tableView(_ tableView: UITableView, cancelPrefetchingForRowsAt indexPaths: [IndexPath])
}

extension UITableViewDataSourcePrefetching {
    /// Does nothing.
    public func tableView(_ tableView: UITableView, cancelPrefetchingForRowsAt indexPaths: [IndexPath]) {
        notifyOptional("tableView(_:cancelPrefetchingForRowsAt:)", tableView, indexPaths)
    }
}
