extension UITableView: ListHost, ScrollCustomizing {
    var rowDelegate: (any UITableViewDelegate)? { delegate as? any UITableViewDelegate }
    var steadyAxis: Int? { 1 }
    var wantsPrefetching: Bool { isPrefetchingEnabled && prefetchDataSource != nil }

    var geometry: TableGeometry {
        if knownGeometry == nil { prepareGeometry() }
        return knownGeometry ?? TableGeometry([])
    }

    package func restingOffset(proposed: CGPoint, velocity: CGPoint) -> CGPoint { proposed }
    package func delegateDidChange() { forgetGeometry() }

    func askCounts() -> [Int] {
        (0..<max(dataSource?.numberOfSections(in: self) ?? 0, 0)).map {
            max(dataSource?.tableView(self, numberOfRowsInSection: $0) ?? 0, 0)
        }
    }

    func forgetGeometry() {
        if let old = knownGeometry.take() { measuredHeights = old.sections.map(\.rows.measured) }
        engine.generation += 1
        engine.remeasure()
    }

    func updateGeometry(for update: ListUpdate) {
        forgetGeometry()
        measuredHeights = update.carry(measuredHeights)
    }

    func prepareGeometry() {
        if knownGeometry == nil {
            // The delegate may ask the table about itself while it is being measured.
            knownGeometry = TableGeometry([])
            knownGeometry = TableSizer(table: self).makeGeometry(keeping: exchange(&measuredHeights, with: []))
            makeIndex()
        }
        knownGeometry?.top = tableHeaderView?.bounds.height.native ?? 0
        let height: CGFloat = CGFloat(knownGeometry?.bottom ?? 0) + (tableFooterView?.bounds.height ?? 0)
        let size: CGSize = CGSize(width: bounds.width - adjustedContentInset.total.width, height: height)
        if size != contentSize { contentSize = size }
    }

    func elements(in area: CGRect) -> [Attributes] {
        geometry.keys(from: area.minY.native, to: area.maxY.native).compactMap(attributes(for:))
            .filter { $0.frame.maxY > area.minY && $0.frame.minY < area.maxY }
    }

    func attributes(for key: ElementKey) -> Attributes? {
        let geometry: TableGeometry = geometry
        guard var span = geometry.span(of: key), let whole = geometry.span(ofSection: key.path.section) else {
            return nil
        }
        let section: TableGeometry.Section = geometry.sections[key.path.section]
        let attributes: Attributes =
            key.kind.map { Attributes(forSupplementaryViewOfKind: $0, with: key.path) }
            ?? Attributes(forCellWith: key.path)
        if style == .plain, key.kind != nil {
            let shown: Box = Box(bounds.inset(by: adjustedContentInset))
            span.start =
                key.kind == TableGeometry.header
                ? max(span.start, min(shown.minY, whole.start + whole.height - section.footer - span.height))
                : min(span.start, max(shown.maxY - span.height, whole.start + section.header))
            attributes.zIndex = 2
        }
        attributes.frame = frame(of: span)
        attributes.look = RowLook(
            isGrouped: style != .plain, isInset: style == .insetGrouped, isFirst: key.path.row == 0,
            isLast: key.path.row == section.rows.count - 1,
            separatorColor: separatorStyle == .none ? nil : separatorColor)
        return attributes
    }

    func frame(of span: (start: Double, height: Double)?) -> CGRect {
        guard let span else { return .zero }
        let side: CGFloat = style == .insetGrouped ? RowLook.margin : 0
        let width: CGFloat = max(bounds.width - adjustedContentInset.total.width - 2 * side, 0)
        return CGRect(x: side, y: CGFloat(span.start), width: width, height: CGFloat(span.height))
    }

    func title(_ kind: String, _ section: Int) -> String? {
        kind == TableGeometry.header
            ? dataSource?.tableView(self, titleForHeaderInSection: section)
            : dataSource?.tableView(self, titleForFooterInSection: section)
    }

    func ownView(_ kind: String, _ section: Int) -> UIView? {
        guard let rowDelegate else { return probe.defaulting(to: nil) }
        return kind == TableGeometry.header
            ? rowDelegate.tableView(self, viewForHeaderInSection: section)
            : rowDelegate.tableView(self, viewForFooterInSection: section)
    }

    func makeView(for attributes: Attributes) -> UIView? {
        guard let kind = attributes.representedElementKind else { return makeCell(at: attributes.indexPath) }
        let section: Int = attributes.indexPath.section
        var view: UIView? = ownView(kind, section)
        let text: String? = title(kind, section)
        if view == nil, text != nil {
            let identifier: String = "AcetateSectionTitle"
            view =
                dequeueReusableHeaderFooterView(withIdentifier: identifier)
                ?? UITableViewHeaderFooterView(reuseIdentifier: identifier)
        }
        (view as? UITableViewHeaderFooterView)?.serve(
            isHeader: kind == TableGeometry.header, isGrouped: style != .plain, title: text)
        return view ?? TableGap()
    }

    func measure(_ view: UIView, for attributes: Attributes) -> CGSize? {
        let height: CGFloat = TableSizer(table: self).height(of: view, as: attributes.key, width: attributes.size.width)
        return knownGeometry?.setHeight(height.native, of: attributes.key) == true
            ? CGSize(width: attributes.size.width, height: height) : nil
    }

    func didPlace(_ view: UIView, with attributes: Attributes) {
        if attributes.representedElementKind == nil, let look = attributes.look {
            (view as? UITableViewCell)?.look = look
        }
    }

    func announce(_ view: UIView, as key: ElementKey, isShown: Bool) {
        let section: Int = key.path.section
        switch (key.kind, view, isShown) {
        case (_, is TableGap, _): break
        case (nil, let cell as UITableViewCell, true):
            rowDelegate?.tableView(self, willDisplay: cell, forRowAt: engine.reordering.sourcePath(for: key.path))
        case (nil, let cell as UITableViewCell, false):
            rowDelegate?.tableView(self, didEndDisplaying: cell, forRowAt: key.path)
        case (TableGeometry.header, _, true):
            rowDelegate?.tableView(self, willDisplayHeaderView: view, forSection: section)
        case (TableGeometry.header, _, false):
            rowDelegate?.tableView(self, didEndDisplayingHeaderView: view, forSection: section)
        case (_, _, true): rowDelegate?.tableView(self, willDisplayFooterView: view, forSection: section)
        case (_, _, false): rowDelegate?.tableView(self, didEndDisplayingFooterView: view, forSection: section)
        }
    }

    func prefetch(_ new: [IndexPath], cancelling cancelled: [IndexPath]) {
        if !cancelled.isEmpty { prefetchDataSource?.tableView(self, cancelPrefetchingForRowsAt: cancelled) }
        if !new.isEmpty { prefetchDataSource?.tableView(self, prefetchRowsAt: new) }
    }

    func offstageAttributes(for key: ElementKey, placed: Attributes?) -> Attributes? { nil }
    func finishUpdate() { placeFixtures() }

    /// Places the views that are not the engine's.
    func placeFixtures() {
        backgroundView?.frame = bounds
        for case (let view?, let top) in [(tableHeaderView, 0), (tableFooterView, knownGeometry?.bottom ?? 0)] {
            view.frame = CGRect(x: 0, y: CGFloat(top), width: contentSize.width, height: view.bounds.height)
        }
        guard let index else { return }
        let edge: CGRectEdge = effectiveUserInterfaceLayoutDirection == .rightToLeft ? .minXEdge : .maxXEdge
        index.frame = bounds.inset(by: adjustedContentInset).divided(atDistance: SectionIndex.width, from: edge).slice
        if subviews.last !== index { addSubview(index) }
    }

    private func makeCell(at shown: IndexPath) -> UITableViewCell? {
        let path: IndexPath = engine.reordering.sourcePath(for: shown)
        guard let cell = dataSource?.tableView(self, cellForRowAt: path) else { return nil }
        cell.table = self
        if let level = probe.answer({ rowDelegate?.tableView(self, indentationLevelForRowAt: path) }) {
            cell.indentationLevel = level
        }
        if isEditing || cell.isEditing { showEditing(in: cell, at: path, animated: false) }
        return cell
    }

    private func makeIndex() {
        index.take()?.removeFromSuperview()
        guard let titles = dataSource?.sectionIndexTitles(for: self), !titles.isEmpty else { return }
        index = SectionIndex(titles: titles) { [weak self] place, title in
            guard let self, let section = dataSource?.tableView(self, sectionForSectionIndexTitle: title, at: place)
            else { return }
            scrollToRow(at: [section, 0], at: .top, animated: false)
        }
    }
}

extension ListHost {
    func swapBackground(_ old: UIView?, for new: UIView?) {
        if old !== new { old?.removeFromSuperview() }
        new?.layer.zPosition = -1
        if let new { insertSubview(new, at: 0) }
        setNeedsLayout()
    }
}
