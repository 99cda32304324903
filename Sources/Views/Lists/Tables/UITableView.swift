/// Shows any number of rows in sections, with cells only for the rows that can be seen.
///
/// Its `delegate` may be a `UITableViewDelegate`. Unless that is asked for each row's height or estimate, the time and
/// memory that the table takes do not depend on the number of rows.
open class UITableView: UIScrollView {
    /// A plain table's headers and footers stay in view. A grouped one sets its sections apart.
    public enum Style: Int, Sendable {
        case plain, grouped, insetGrouped
    }

    /// Where in the view a row is to be brought. `none` scrolls as little as will show it.
    public enum ScrollPosition: Int, Sendable {
        case none, top, middle, bottom
    }

    /// Whether lines part the rows.
    public enum SeparatorStyle: Int, Sendable {
        case none, singleLine
    }

    /// The side to which a row slides as it fades. With `none`, nothing in the update is animated.
    public enum RowAnimation: Int, Sendable {
        case fade, right, left, top, bottom, none, middle
        case automatic = 100

        var shift: CGPoint? {
            [
                .right: CGPoint(x: 1, y: 0), .left: CGPoint(x: -1, y: 0), .top: CGPoint(x: 0, y: -1),
                .bottom: CGPoint(x: 0, y: 1),
            ][self]
        }
    }

    /// As a height, has the row, header or footer size itself.
    public static let automaticDimension: CGFloat = -1

    final let probe: OptionalMethodProbe = OptionalMethodProbe()
    final private(set) lazy var engine: ListEngine = ListEngine(host: self)
    /// Nil until the delegate has been asked.
    final var knownGeometry: TableGeometry?
    /// The heights that rows were last measured at, by section, while there is no geometry.
    final var measuredHeights: [[Int: Double]] = []
    final var index: SectionIndex?

    /// Plain or grouped.
    public let style: Style
    /// Supplies the rows. It is held weakly.
    open weak var dataSource: (any UITableViewDataSource)? { didSet { reloadData() } }
    /// Hears of rows that will soon be shown. It is held weakly.
    open weak var prefetchDataSource: (any UITableViewDataSourcePrefetching)? { didSet { setNeedsLayout() } }
    /// Whether the prefetch data source is called.
    open var isPrefetchingEnabled: Bool = true
    /// The height of every row, unless the delegate gives them. By default cells size themselves.
    open var rowHeight: CGFloat = automaticDimension { didSet { if rowHeight != oldValue { forgetGeometry() } } }
    /// The height of every header, unless the delegate gives them. By default they size themselves.
    open var sectionHeaderHeight: CGFloat = automaticDimension {
        didSet { if sectionHeaderHeight != oldValue { forgetGeometry() } }
    }
    /// The same for footers.
    open var sectionFooterHeight: CGFloat = automaticDimension {
        didSet { if sectionFooterHeight != oldValue { forgetGeometry() } }
    }
    /// A guess at the height of a row that has not been shown; 44 points unless it is positive.
    open var estimatedRowHeight: CGFloat = automaticDimension {
        didSet { if estimatedRowHeight != oldValue { forgetGeometry() } }
    }
    /// A guess at the height of a header.
    open var estimatedSectionHeaderHeight: CGFloat = automaticDimension {
        didSet { if estimatedSectionHeaderHeight != oldValue { forgetGeometry() } }
    }
    /// A guess at the height of a footer.
    open var estimatedSectionFooterHeight: CGFloat = automaticDimension {
        didSet { if estimatedSectionFooterHeight != oldValue { forgetGeometry() } }
    }
    /// Has no effect here: nothing is added above a plain table's headers.
    open var sectionHeaderTopPadding: CGFloat = automaticDimension
    /// Has no effect here: cells' margins do not depend on the table's width.
    open var cellLayoutMarginsFollowReadableWidth: Bool = false
    /// Whether lines part the rows, as they do by default.
    open var separatorStyle: SeparatorStyle = .singleLine { didSet { setNeedsLayout() } }
    /// The colour of the lines between rows; `UIColor.separator` by default.
    open var separatorColor: UIColor? = .separator { didSet { setNeedsLayout() } }

    /// How far the lines between rows keep from the sides. By default they start where the text does.
    open var separatorInset: UIEdgeInsets {
        get { chosenSeparatorInset ?? UIEdgeInsets(top: 0, left: RowLook.margin, bottom: 0, right: 0) }
        set {
            chosenSeparatorInset = newValue
            for element in engine.shown.values { element.view.setNeedsLayout() }
        }
    }

    final private(set) var chosenSeparatorInset: UIEdgeInsets?

    /// Scrolls with the content, above the first section. It keeps its height, and is given the table's width.
    open var tableHeaderView: UIView? { didSet { swapSubview(oldValue, for: tableHeaderView) } }
    /// The same, below the last section.
    open var tableFooterView: UIView? { didSet { swapSubview(oldValue, for: tableFooterView) } }
    /// Fills the table behind the rows, and does not scroll.
    open var backgroundView: UIView? { didSet { swapBackground(oldValue, for: backgroundView) } }

    /// A table with no rows.
    public init(frame: CGRect, style: Style) {
        self.style = style
        super.init(frame: frame)
        backgroundColor = style == .plain ? .systemBackground : .systemGroupedBackground
        alwaysBounceVertical = true
        engine.swiping.install()
    }

    /// A table in the plain style, with no rows.
    public override convenience init(frame: CGRect) { self.init(frame: frame, style: .plain) }

    /// Always fails, since views are not read from archives.
    public required init?(coder: NSCoder) { nil }

    // MARK: Cells

    /// Says which subclass of `UITableViewCell` to make, with `init(style:reuseIdentifier:)`, for an identifier.
    open func register(_ cellClass: AnyClass?, forCellReuseIdentifier identifier: String) {
        engine.recycler.register(cellClass, identifier: identifier)
    }

    /// A spare cell, or else a new one of the registered class; nil if there is neither.
    open func dequeueReusableCell(withIdentifier identifier: String) -> UITableViewCell? {
        engine.recycler.dequeue(identifier: identifier) { $0.makeCellOfThisClass(identifier) }
    }

    /// A spare cell, or else a new one, with the row's size. An unknown identifier gives a warning and a plain cell.
    open func dequeueReusableCell(withIdentifier identifier: String, for indexPath: IndexPath) -> UITableViewCell {
        let known: UITableViewCell? = dequeueReusableCell(withIdentifier: identifier)
        if known == nil { CellRecycler.warnOfUnregistered(identifier) }
        let cell: UITableViewCell = known ?? UITableViewCell(style: .default, reuseIdentifier: identifier)
        if let frame = attributes(for: ElementKey(path: indexPath))?.frame, cell.superview == nil { cell.frame = frame }
        return cell
    }

    /// Says which subclass of `UITableViewHeaderFooterView` to make for an identifier.
    open func register(_ aClass: AnyClass?, forHeaderFooterViewReuseIdentifier identifier: String) {
        engine.recycler.register(aClass, kind: TableGeometry.header, identifier: identifier)
    }

    /// A spare header or footer, or else a new one of the registered class; nil if there is neither.
    open func dequeueReusableHeaderFooterView(withIdentifier identifier: String) -> UITableViewHeaderFooterView? {
        engine.recycler.dequeue(kind: TableGeometry.header, identifier: identifier) {
            $0.makeHeaderOfThisClass(identifier)
        }
    }

    /// The rows that have cells, in order.
    open var indexPathsForVisibleRows: [IndexPath]? {
        engine.catchUp()
        return engine.cellPaths
    }

    /// Their cells.
    open var visibleCells: [UITableViewCell] { indexPathsForVisibleRows?.compactMap(cellForRow) ?? [] }

    /// The cell of a row in view.
    open func cellForRow(at indexPath: IndexPath) -> UITableViewCell? { engine.view(at: indexPath) as? UITableViewCell }

    /// The row that a cell shows.
    open func indexPath(for cell: UITableViewCell) -> IndexPath? { engine.path(of: cell) }

    /// A section's header, if it is in view.
    open func headerView(forSection section: Int) -> UITableViewHeaderFooterView? {
        engine.view(at: [section, 0], kind: TableGeometry.header) as? UITableViewHeaderFooterView
    }

    /// A section's footer, if it is in view.
    open func footerView(forSection section: Int) -> UITableViewHeaderFooterView? {
        engine.view(at: [section, 0], kind: TableGeometry.footer) as? UITableViewHeaderFooterView
    }

    // MARK: Rows

    /// As of the last reload or update.
    open var numberOfSections: Int { engine.counts.count }

    /// As of the last reload or update; zero for a section that does not exist.
    open func numberOfRows(inSection section: Int) -> Int {
        engine.counts.indices.contains(section) ? engine.counts[section] : 0
    }

    /// Forgets the rows and the selection, and asks the data source again in the next commit.
    open func reloadData() { engine.reload() }

    /// Where a row is, or is estimated to be; empty if there is no such row.
    open func rectForRow(at indexPath: IndexPath) -> CGRect {
        frame(of: geometry.span(of: ElementKey(path: indexPath)))
    }

    /// Where a section is, with its header and footer.
    open func rect(forSection section: Int) -> CGRect { frame(of: geometry.span(ofSection: section)) }

    /// Where a section's header is when it is not pinned.
    open func rectForHeader(inSection section: Int) -> CGRect {
        frame(of: geometry.span(of: ElementKey(path: [section, 0], kind: TableGeometry.header)))
    }

    /// Where a section's footer is when it is not pinned.
    open func rectForFooter(inSection section: Int) -> CGRect {
        frame(of: geometry.span(of: ElementKey(path: [section, 0], kind: TableGeometry.footer)))
    }

    /// The rows that touch `rect`.
    open func indexPathsForRows(in rect: CGRect) -> [IndexPath]? {
        geometry.keys(from: rect.minY.native, to: rect.maxY.native).filter { $0.kind == nil }.map(\.path)
    }

    /// The row at a point of the content.
    open func indexPathForRow(at point: CGPoint) -> IndexPath? {
        indexPathsForRows(in: CGRect(origin: point, size: CGSize(width: 1, height: 1)))?.first {
            rectForRow(at: $0).contains(point)
        }
    }

    /// Brings a row to a place in the view, clear of its section's header.
    open func scrollToRow(at indexPath: IndexPath, at scrollPosition: ScrollPosition, animated: Bool) {
        let alignment: Alignment = [.nearest, .start, .center, .end][scrollPosition.rawValue]
        scroll(animated: animated) { [weak self] in
            guard let self, var span = geometry.span(of: ElementKey(path: indexPath)) else { return nil }
            if alignment != .center, style == .plain || indexPath.row == 0 {
                span.start -= geometry.sections[indexPath.section].header
                span.height += geometry.sections[indexPath.section].header
            }
            return offset(showing: frame(of: span), across: nil, down: alignment)
        }
    }

    /// Gives cells to the rows in view, and takes them from the rest.
    open override func layoutSubviews() {
        engine.layOut()
        placeFixtures()
    }

    // MARK: Updates

    /// Starts a batch of changes. Change the data source before `endUpdates()`.
    open func beginUpdates() { engine.updater.begin() }

    /// Animates the batch. An empty one measures the rows again. An inconsistent one gives a warning and a reload,
    /// where UIKit stops the program.
    open func endUpdates() { engine.updater.end() }

    /// Runs `updates` as one batch.
    open func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
        engine.updater.begin()
        updates?()
        engine.updater.end(completion: completion)
    }

    /// Adds rows, named by their new places.
    open func insertRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
        change(animation, entering: indexPaths) { $0.inserted.formUnion(indexPaths) }
    }

    /// Removes rows, named by their old places.
    open func deleteRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
        change(animation, leaving: indexPaths) { $0.deleted.formUnion(indexPaths) }
    }

    /// Replaces the cells of rows, named by their old places.
    open func reloadRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
        change(animation) { $0.reloaded.formUnion(indexPaths) }
    }

    /// Has the data source fill in again the cells that rows have.
    open func reconfigureRows(at indexPaths: [IndexPath]) { change(.fade) { $0.reconfigured.formUnion(indexPaths) } }

    /// Moves a row, which keeps its cell and its selection.
    open func moveRow(at indexPath: IndexPath, to newIndexPath: IndexPath) {
        change(.fade) { $0.moved.append((indexPath, newIndexPath)) }
    }

    /// Adds sections, named by their new places.
    open func insertSections(_ sections: IndexSet, with animation: RowAnimation) {
        change(animation, entering: sections.map { [$0] }) { $0.insertedSections.formUnion(sections) }
    }

    /// Removes sections, named by their old places.
    open func deleteSections(_ sections: IndexSet, with animation: RowAnimation) {
        change(animation, leaving: sections.map { [$0] }) { $0.deletedSections.formUnion(sections) }
    }

    /// Replaces all that sections hold.
    open func reloadSections(_ sections: IndexSet, with animation: RowAnimation) {
        change(animation) { $0.reloadedSections.formUnion(sections) }
    }

    /// Moves a section.
    open func moveSection(_ section: Int, toSection newSection: Int) {
        change(.fade) { $0.movedSections.append((section, newSection)) }
    }

    // MARK: Editing

    /// Whether rows show their editing controls. Setting it calls `setEditing(_:animated:)`.
    open var isEditing: Bool {
        get { engine.selection.isEditing }
        set { setEditing(newValue, animated: false) }
    }

    /// Shows or hides the editing controls, and clears the selection.
    open func setEditing(_ editing: Bool, animated: Bool) {
        engine.swiping.close(animated: animated)
        guard exchange(&engine.selection.isEditing, with: editing) != editing else { return }
        engine.changeSelection { $0.removeAll() }
        for path in engine.cellPaths { cellForRow(at: path).map { showEditing(in: $0, at: path, animated: animated) } }
        engine.remeasure()
    }

    // MARK: Selection

    /// Whether a tap selects a row.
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

    /// The first of the selected rows.
    open var indexPathForSelectedRow: IndexPath? { engine.selection.paths.min() }

    /// In the order of selection; nil if there are none.
    open var indexPathsForSelectedRows: [IndexPath]? { engine.selection.pathsIfAny }

    /// Selects a row, or with nil none, without telling the delegate. The position `none` does not scroll.
    open func selectRow(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
        if let indexPath { cellForRow(at: indexPath)?.setSelected(true, animated: animated) }
        engine.changeSelection { $0.select(indexPath) }
        if let indexPath, scrollPosition != .none { scrollToRow(at: indexPath, at: scrollPosition, animated: animated) }
    }

    /// Deselects a row without telling the delegate.
    open func deselectRow(at indexPath: IndexPath, animated: Bool) {
        cellForRow(at: indexPath)?.setSelected(false, animated: animated)
        engine.changeSelection { $0.deselect(indexPath) }
    }

    /// A drag may take a touch from any control but one that is dragged itself, and those refuse on their own.
    open override func touchesShouldCancel(in view: UIView) -> Bool { true }

    /// Highlights the cell under the finger, or closes a row that shows its buttons.
    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        guard !engine.swiping.isOpen, engine.selection.takesTaps,
            let path = engine.cellPath(holding: touches.first?.view),
            rowDelegate?.tableView(self, shouldHighlightRowAt: path) ?? true
        else { return }
        engine.changeSelection { $0.highlighted = path }
        rowDelegate?.tableView(self, didHighlightRowAt: path)
    }

    /// Selects its row, if the touch was a tap.
    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        engine.swiping.close(animated: true)
        guard let tapped = unhighlight(), touches.first?.tapCount != 0 else { return }
        if engine.selection.isMultiple, engine.selection.contains(tapped) { return deselectForUser(tapped) }
        defer {
            if engine.selection.tapsAct, rowDelegate?.tableView(self, canPerformPrimaryActionForRowAt: tapped) == true {
                rowDelegate?.tableView(self, performPrimaryActionForRowAt: tapped)
            }
        }
        guard let path = rowDelegate == nil ? tapped : rowDelegate?.tableView(self, willSelectRowAt: tapped) else {
            return
        }
        for old in engine.selection.paths where !engine.selection.isMultiple && old != path { deselectForUser(old) }
        engine.changeSelection { $0.select(path) }
        rowDelegate?.tableView(self, didSelectRowAt: path)
    }

    /// Ends the highlight.
    open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) { _ = unhighlight() }

    private func unhighlight() -> IndexPath? {
        guard let path = engine.changeSelection({ $0.highlighted.take() }) else { return nil }
        rowDelegate?.tableView(self, didUnhighlightRowAt: path)
        return path
    }

    private func deselectForUser(_ old: IndexPath) {
        guard let path = rowDelegate == nil ? old : rowDelegate?.tableView(self, willDeselectRowAt: old) else { return }
        engine.changeSelection { $0.deselect(path) }
        rowDelegate?.tableView(self, didDeselectRowAt: path)
    }

    private func change(
        _ animation: RowAnimation, entering: [IndexPath] = [], leaving: [IndexPath] = [],
        _ edit: (inout ListChanges) -> Void
    ) {
        engine.updater.change { changes in
            edit(&changes)
            if animation == .none { changes.isAnimated = false }
            guard let shift = animation.shift else { return }
            for path in entering { changes.entrances[path] = shift }
            for path in leaving { changes.exits[path] = shift }
        }
    }

    private func swapSubview(_ old: UIView?, for new: UIView?) {
        if old !== new { old?.removeFromSuperview() }
        if let new { addSubview(new) }
        setNeedsLayout()
    }
}
