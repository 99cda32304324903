/// Where a table's rows, headers and footers lie, from the top down. It knows nothing of widths.
struct TableGeometry {
    struct Section {
        var header: Double
        var rows: LengthTable
        var footer: Double

        var height: Double { header + rows.total + footer }
    }

    static let header: String = "header"
    static let footer: String = "footer"

    private(set) var sections: [Section]
    private var heights: LengthTable
    /// The height of the table's own header.
    var top: Double = 0

    init(_ sections: [Section]) {
        self.sections = sections
        heights = LengthTable(sections.map(\.height))
    }

    var bottom: Double { top + heights.total }

    func span(ofSection index: Int) -> (start: Double, height: Double)? {
        sections.indices.contains(index) ? (top + heights.start(of: index), heights[index]) : nil
    }

    func span(of key: ElementKey) -> (start: Double, height: Double)? {
        guard key.path.count == 2, let whole = span(ofSection: key.path.section) else { return nil }
        let section: Section = sections[key.path.section]
        switch key.kind {
        case Self.header: return (whole.start, section.header)
        case Self.footer: return (whole.start + whole.height - section.footer, section.footer)
        default:
            guard key.path.row >= 0, key.path.row < section.rows.count else { return nil }
            return (whole.start + section.header + section.rows.start(of: key.path.row), section.rows[key.path.row])
        }
    }

    /// In order. Every section that reaches between the two gives its header and footer, since they may be pinned.
    func keys(from low: Double, to high: Double) -> [ElementKey] {
        heights.indices(from: low - top, to: high - top).flatMap { index in
            let section: Section = sections[index]
            let start: Double = top + heights.start(of: index) + section.header
            return (section.header > 0 ? [ElementKey(path: [index, 0], kind: Self.header)] : [])
                + section.rows.indices(from: low - start, to: high - start).map { ElementKey(path: [index, $0]) }
                + (section.footer > 0 ? [ElementKey(path: [index, 0], kind: Self.footer)] : [])
        }
    }

    /// - Returns: Whether that is a change.
    mutating func setHeight(_ height: Double, of key: ElementKey) -> Bool {
        guard let old = span(of: key), abs(old.height - height) > 1e-4 else { return false }
        let index: Int = key.path.section
        switch key.kind {
        case Self.header: sections[index].header = height
        case Self.footer: sections[index].footer = height
        default: sections[index].rows[key.path.row] = height
        }
        heights[index] = sections[index].height
        return true
    }
}
