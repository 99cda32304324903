/// Asks a table's delegate, its settings and its views how high things are.
struct TableSizer {
    private static let rowEstimate: CGFloat = 44
    /// The height of a grouped section's header or footer that has nothing in it.
    private static let groupGap: CGFloat = 18

    let table: UITableView

    /// - Parameter measured: The heights that rows had before, by section, which are better than estimates.
    func makeGeometry(keeping measured: [[Int: Double]]) -> TableGeometry {
        let counts: [Int] = table.engine.counts
        return TableGeometry(
            counts.indices.map { index in
                TableGeometry.Section(
                    header: (givenHeight(TableGeometry.header, index) ?? estimate(TableGeometry.header, index)).native,
                    rows: rows(
                        in: index, count: counts[index], keeping: index < measured.count ? measured[index] : [:]),
                    footer: (givenHeight(TableGeometry.footer, index) ?? estimate(TableGeometry.footer, index)).native)
            })
    }

    func height(of view: UIView, as key: ElementKey, width: CGFloat) -> CGFloat {
        if let given = key.kind.map({ givenHeight($0, key.path.section) }) ?? givenHeight(at: key.path) { return given }
        if view is TableGap { return emptyHeight(key) }
        view.bounds.size.width = width
        let fitted: CGFloat = view.systemLayoutSizeFitting(
            CGSize(width: width, height: 0), withHorizontalFittingPriority: .required,
            verticalFittingPriority: .fittingSizeLevel
        ).height
        return fitted > 0 ? fitted : key.kind == nil ? Self.rowEstimate : 28
    }

    private var delegate: (any UITableViewDelegate)? { table.rowDelegate }

    private func rows(in section: Int, count: Int, keeping measured: [Int: Double]) -> LengthTable {
        let usual: CGFloat = table.estimatedRowHeight > 0 ? table.estimatedRowHeight : Self.rowEstimate
        guard count > 0 else { return LengthTable(count: 0, estimate: 0) }
        let first: IndexPath = table.engine.reordering.sourcePath(for: [section, 0])
        let hasHeights: Bool = table.probe.answer { delegate?.tableView(table, heightForRowAt: first) } != nil
        let hasEstimates: Bool =
            table.probe.answer { delegate?.tableView(table, estimatedHeightForRowAt: first) } != nil
        guard hasHeights || table.rowHeight < 0 else {
            return LengthTable(count: count, estimate: table.rowHeight.native)
        }
        let asksAll: Bool = hasHeights && !hasEstimates && table.estimatedRowHeight <= 0
        var lengths: LengthTable = LengthTable(count: count, estimate: usual.native)
        if asksAll || hasEstimates {
            lengths = LengthTable(
                (0..<count).map { row in
                    guard !asksAll else { return (givenHeight(at: [section, row]) ?? usual).native }
                    let guess: CGFloat? = delegate?.tableView(
                        table, estimatedHeightForRowAt: table.engine.reordering.sourcePath(for: [section, row]))
                    return (guess.flatMap { $0 > 0 ? $0 : nil } ?? usual).native
                })
        }
        for (row, height) in measured.sorted(by: <)
        where row < count && (!asksAll || givenHeight(at: [section, row]) == nil) {
            lengths[row] = height
        }
        return lengths
    }

    /// Nil if the row sizes itself.
    private func givenHeight(at path: IndexPath) -> CGFloat? {
        let height: CGFloat =
            delegate?.tableView(table, heightForRowAt: table.engine.reordering.sourcePath(for: path)) ?? table.rowHeight
        return height >= 0 ? height : nil
    }

    private func givenHeight(_ kind: String, _ section: Int) -> CGFloat? {
        let isHeader: Bool = kind == TableGeometry.header
        let asked: CGFloat? = table.probe.answer {
            isHeader
                ? delegate?.tableView(table, heightForHeaderInSection: section)
                : delegate?.tableView(table, heightForFooterInSection: section)
        }
        // As on iOS, zero asks a grouped table for its usual gap.
        if let asked, asked > 0 || asked == 0 && table.style == .plain { return asked < 1e-3 ? 0 : asked }
        let own: CGFloat = isHeader ? table.sectionHeaderHeight : table.sectionFooterHeight
        guard
            table.title(kind, section) != nil
                || table.probe.isImplemented({ table.ownView(kind, section) })
                    && (own < 0 || table.ownView(kind, section) != nil)
        else {
            return emptyHeight(ElementKey(path: [section, 0], kind: kind))
        }
        return own >= 0 && asked == nil ? own : nil
    }

    private func emptyHeight(_ key: ElementKey) -> CGFloat {
        let own: CGFloat = key.kind == TableGeometry.header ? table.sectionHeaderHeight : table.sectionFooterHeight
        return table.style == .plain ? 0 : own >= 0 ? own : Self.groupGap
    }

    private func estimate(_ kind: String, _ section: Int) -> CGFloat {
        let guess: CGFloat =
            kind == TableGeometry.header
            ? delegate?.tableView(table, estimatedHeightForHeaderInSection: section)
                ?? table.estimatedSectionHeaderHeight
            : delegate?.tableView(table, estimatedHeightForFooterInSection: section)
                ?? table.estimatedSectionFooterHeight
        return guess > 0 ? guess : table.style == .plain ? 28 : 38
    }
}

/// Stands for a header or a footer that has nothing in it.
final class TableGap: UIView {}
