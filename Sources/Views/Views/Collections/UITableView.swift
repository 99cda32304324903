/// Shows any number of rows in sections whose headers stay in view, with cells only for the rows that can be seen.
///
/// Its `delegate` may be a `UITableViewDelegate`. Unless that gives each row its own height, the time and memory that
/// the table takes do not depend on the number of rows.
open class UITableView: UIScrollView, ScrollCustomizing {
    /// The one style there is.
    public enum Style: Int, Sendable {
        case plain
    }

    /// Where in the view a row is to be brought. `none` scrolls as little as will show it.
    public enum ScrollPosition: Int, Sendable {
        case none, top, middle, bottom
    }

    /// Whether lines part the rows.
    public enum SeparatorStyle: Int, Sendable {
        case none, singleLine
    }

    private static let headerKind: String = "header"

    final let probe: OptionalMethodProbe = OptionalMethodProbe()
    private let recycler: CellRecycler = CellRecycler()
    private var prefetching: PrefetchWindow = PrefetchWindow()
    /// Nil until the data source has been asked. Each is one point wide, so a change of width asks for nothing.
    private var knownSections: [FlowSection]?

    /// Supplies the rows. It is held weakly.
    open weak var dataSource: (any UITableViewDataSource)? { didSet { reloadData() } }
    /// Hears of rows that will soon be shown. It is held weakly.
    open weak var prefetchDataSource: (any UITableViewDataSourcePrefetching)? { didSet { setNeedsLayout() } }
    /// The height of every row, unless the delegate gives them.
    open var rowHeight: CGFloat = 44 { didSet { forgetHeights() } }
    /// The height of every header, unless the delegate gives them.
    open var sectionHeaderHeight: CGFloat = 28 { didSet { forgetHeights() } }
    /// Whether lines part the rows, as they do by default.
    open var separatorStyle: SeparatorStyle = .singleLine { didSet { visibleCells.forEach(styleSeparator) } }
    /// The colour of the lines between rows; `UIColor.separator` by default.
    open var separatorColor: UIColor? = .separator { didSet { visibleCells.forEach(styleSeparator) } }

    /// A table with no rows.
    public init(frame: CGRect, style: Style) {
        super.init(frame: frame)
        backgroundColor = .systemBackground
        alwaysBounceVertical = true
    }

    /// A table in the plain style, with no rows.
    public override convenience init(frame: CGRect) { self.init(frame: frame, style: .plain) }

    /// Always fails, since views are not read from archives.
    public required init?(coder: NSCoder) { nil }

    // MARK: Cells

    /// Says which subclass of `UITableViewCell` to make, with `init(style:reuseIdentifier:)`, for an identifier.
    open func register(_ cellClass: AnyClass?, forCellReuseIdentifier identifier: String) {
        recycler.register(cellClass, identifier: identifier)
    }

    /// A spare cell, or else a new one of the registered class; nil if there is neither.
    open func dequeueReusableCell(withIdentifier identifier: String) -> UITableViewCell? {
        recycler.dequeue(identifier: identifier) { $0.makeCellOfThisClass(identifier) }
    }

    /// A spare cell, or else a new one, with the row's size. An unknown identifier gives a warning and a plain cell.
    open func dequeueReusableCell(withIdentifier identifier: String, for indexPath: IndexPath) -> UITableViewCell {
        let known: UITableViewCell? = dequeueReusableCell(withIdentifier: identifier)
        if known == nil { CellRecycler.warnOfUnregistered(identifier) }
        let cell: UITableViewCell = known ?? UITableViewCell(style: .default, reuseIdentifier: identifier)
        cell.frame = rectForRow(at: indexPath)
        return cell
    }

    /// The rows that have cells, in order.
    open var indexPathsForVisibleRows: [IndexPath]? { recycler.cellPaths }

    /// Their cells.
    open var visibleCells: [UITableViewCell] { recycler.cellPaths.compactMap(cellForRow) }

    /// The cell of a row in view.
    open func cellForRow(at indexPath: IndexPath) -> UITableViewCell? {
        recycler.shown[ElementKey(path: indexPath)] as? UITableViewCell
    }

    /// The row that a cell shows.
    open func indexPath(for cell: UITableViewCell) -> IndexPath? { recycler.path(of: cell) }

    // MARK: Rows

    /// As of the last reload.
    open var numberOfSections: Int { sections.count }

    /// As of the last reload; zero for a section that does not exist.
    open func numberOfRows(inSection section: Int) -> Int {
        sections.indices.contains(section) ? sections[section].metrics.count : 0
    }

    /// Forgets the rows and the selection, and asks the data source again in the next commit.
    open func reloadData() {
        retire { _ in false }
        recycler.selection.removeAll()
        prefetching.forget()
        forgetHeights()
    }

    /// Where a row is; empty if there is no such row.
    open func rectForRow(at indexPath: IndexPath) -> CGRect { sections.frame(at: indexPath).map(widened) ?? .zero }

    /// The rows that touch `rect`.
    open func indexPathsForRows(in rect: CGRect) -> [IndexPath]? {
        let area: Box = Box(rect)
        let all: [FlowSection] = sections
        return all.indices(from: area.minY, to: area.maxY).flatMap { index in
            all[index].items(from: area.minY, to: area.maxY).map { IndexPath(row: $0, section: index) }
        }
    }

    /// The row at a point of the content.
    open func indexPathForRow(at point: CGPoint) -> IndexPath? {
        indexPathsForRows(in: CGRect(origin: point, size: CGSize(width: 1, height: 1)))?.first {
            rectForRow(at: $0).contains(point)
        }
    }

    /// Brings a row to a place in the view, clear of its section's header.
    open func scrollToRow(at indexPath: IndexPath, at scrollPosition: ScrollPosition, animated: Bool) {
        guard var box = sections.frame(at: indexPath) else { return }
        if scrollPosition != .middle { box.minY -= sections[indexPath.section].metrics.headerLength }
        switch scrollPosition {
        case .none: scrollRectToVisible(widened(box), animated: animated)
        case .top: setContentOffset(offset(showing: widened(box), across: nil, down: .start), animated: animated)
        case .middle: setContentOffset(offset(showing: widened(box), across: nil, down: .center), animated: animated)
        case .bottom: setContentOffset(offset(showing: widened(box), across: nil, down: .end), animated: animated)
        }
    }

    /// Gives cells to the rows in view, and takes them from the rest.
    open override func layoutSubviews() {
        // The app may reload meanwhile, which does not ask for another layout.
        for _ in 0..<CellRecycler.mostRounds {
            showVisibleRows()
            if knownSections != nil { break }
        }
        guard let prefetchDataSource else { return }
        var window: PrefetchWindow = prefetching
        let (new, cancelled) = window.update(for: self, shown: Set(recycler.cellPaths)) {
            indexPathsForRows(in: $0) ?? []
        }
        prefetching = window
        if !cancelled.isEmpty { prefetchDataSource.tableView(self, cancelPrefetchingForRowsAt: cancelled) }
        if !new.isEmpty { prefetchDataSource.tableView(self, prefetchRowsAt: new) }
    }

    // MARK: Selection

    /// Whether a tap selects a row.
    open var allowsSelection: Bool {
        get { recycler.selection.isAllowed }
        set { recycler.selection.isAllowed = newValue }
    }

    /// Whether several rows can be selected, and a second tap deselects one.
    open var allowsMultipleSelection: Bool {
        get { recycler.selection.allowsMultiple }
        set { recycler.selection.allowsMultiple = newValue }
    }

    /// The first of the selected rows.
    open var indexPathForSelectedRow: IndexPath? { recycler.selection.paths.min() }

    /// In the order of selection; nil if there are none.
    open var indexPathsForSelectedRows: [IndexPath]? { recycler.selection.pathsIfAny }

    /// Selects a row, or with nil none, without telling the delegate. The position `none` does not scroll.
    open func selectRow(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
        if let indexPath { cellForRow(at: indexPath)?.setSelected(true, animated: animated) }
        recycler.changeSelection { $0.select(indexPath) }
        if let indexPath, scrollPosition != .none { scrollToRow(at: indexPath, at: scrollPosition, animated: animated) }
    }

    /// Deselects a row without telling the delegate.
    open func deselectRow(at indexPath: IndexPath, animated: Bool) {
        cellForRow(at: indexPath)?.setSelected(false, animated: animated)
        recycler.changeSelection { $0.deselect(indexPath) }
    }

    /// Highlights the cell under the finger.
    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        let path: IndexPath? = allowsSelection ? recycler.cellPath(under: touches.first) : nil
        recycler.changeSelection { $0.highlighted = path }
    }

    /// Selects its row, if the touch was a tap.
    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        guard let tapped = recycler.changeSelection({ $0.highlighted.take() }), touches.first?.tapCount != 0,
            let path = rowDelegate == nil ? tapped : rowDelegate?.tableView(self, willSelectRowAt: tapped)
        else { return }
        let change: ItemSelection.Change = recycler.changeSelection { $0.tap(path) }
        for old in change.deselected { rowDelegate?.tableView(self, didDeselectRowAt: old) }
        if let new = change.selected { rowDelegate?.tableView(self, didSelectRowAt: new) }
    }

    /// Ends the highlight.
    open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        recycler.changeSelection { $0.highlighted = nil }
    }

    // MARK: The work

    package func restingOffset(proposed: CGPoint, velocity: CGPoint) -> CGPoint { proposed }

    package func delegateDidChange() { forgetHeights() }

    private var rowDelegate: (any UITableViewDelegate)? { delegate as? any UITableViewDelegate }

    private var sections: [FlowSection] {
        if let knownSections { return knownSections }
        // The delegate may ask the table about itself while it is being measured.
        knownSections = []
        var made: [FlowSection] = []
        for index in 0..<max(dataSource?.numberOfSections(in: self) ?? 0, 0) {
            made.append(measureSection(index, from: made.last?.end ?? 0))
        }
        knownSections = made
        contentSize = CGSize(width: 0, height: made.last?.end ?? 0)
        return made
    }

    private func measureSection(_ index: Int, from start: Double) -> FlowSection {
        let count: Int = max(dataSource?.tableView(self, numberOfRowsInSection: index) ?? 0, 0)
        let metrics: FlowSection.Metrics = FlowSection.Metrics(count: count, headerLength: headerHeight(index).native)
        var sizes: FlowSection.Sizes = .uniform(Point(1, rowHeight.native))
        if count > 0, let rowDelegate, probe.isImplemented({ rowDelegate.tableView(self, heightForRowAt: [index, 0]) })
        {
            sizes = .each { Point(1, rowDelegate.tableView(self, heightForRowAt: [index, $0]).native) }
        }
        return FlowSection(metrics, sizes: sizes, start: start, width: 1)
    }

    private func headerHeight(_ index: Int) -> CGFloat {
        if let rowDelegate, probe.isImplemented({ rowDelegate.tableView(self, heightForHeaderInSection: index) }) {
            return max(rowDelegate.tableView(self, heightForHeaderInSection: index), 0)
        }
        let hasHeader: Bool =
            dataSource?.tableView(self, titleForHeaderInSection: index) != nil
            || rowDelegate?.tableView(self, viewForHeaderInSection: index) != nil
        return hasHeader ? sectionHeaderHeight : 0
    }

    private func forgetHeights() {
        knownSections = nil
        setNeedsLayout()
    }

    private func widened(_ box: Box) -> CGRect {
        CGRect(x: 0, y: box.minY, width: bounds.width - contentInset.total.width, height: box.height)
    }

    private func showVisibleRows() {
        let all: [FlowSection] = sections
        contentSize.width = bounds.width - contentInset.total.width
        let area: Box = Box(bounds)
        var wanted: [(key: ElementKey, frame: CGRect)] = (indexPathsForRows(in: bounds) ?? []).map {
            (ElementKey(path: $0), rectForRow(at: $0))
        }
        for index in all.indices(from: area.minY, to: area.maxY) where all[index].metrics.headerLength > 0 {
            let header: Box = all[index].header(pinnedAt: area.minY + contentInset.top.native)
            wanted.append((ElementKey(path: [index, 0], kind: Self.headerKind), widened(header)))
        }
        retire(unless: Set(wanted.map(\.key)).contains)
        for (key, frame) in wanted where knownSections != nil {
            guard let view = recycler.shown[key] else {
                UIView.performWithoutAnimation { key.kind == nil ? addCell(key, at: frame) : addHeader(key, at: frame) }
                continue
            }
            if view.frame != frame { view.frame = frame }
        }
    }

    private func addCell(_ key: ElementKey, at frame: CGRect) {
        guard let cell = dataSource?.tableView(self, cellForRowAt: key.path) else { return }
        cell.frame = frame
        styleSeparator(of: cell)
        recycler.show(cell, as: key, in: self)
        recycler.selection.mark(cell, at: key.path)
        rowDelegate?.tableView(self, willDisplay: cell, forRowAt: key.path)
    }

    private func addHeader(_ key: ElementKey, at frame: CGRect) {
        let header: UIView = rowDelegate?.tableView(self, viewForHeaderInSection: key.path.section) ?? titleView(key)
        header.frame = frame
        recycler.show(header, as: key, in: self)
    }

    private func titleView(_ key: ElementKey) -> TableTitleView {
        let view: TableTitleView =
            recycler.dequeue(kind: key.kind, identifier: TableTitleView.identifier) { _ in nil } ?? TableTitleView()
        view.label.text = dataSource?.tableView(self, titleForHeaderInSection: key.path.section)
        return view
    }

    private func styleSeparator(of cell: UITableViewCell) {
        cell.separator.backgroundColor = separatorStyle == .none ? nil : separatorColor
    }

    private func retire(unless stays: (ElementKey) -> Bool) {
        recycler.retire(unless: stays) { key, view in
            guard key.kind == nil, let cell = view as? UITableViewCell else { return }
            rowDelegate?.tableView(self, didEndDisplaying: cell, forRowAt: key.path)
        }
    }
}
