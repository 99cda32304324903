/// Which items of a collection or a table are selected, and which is under a finger.
struct ItemSelection {
    /// What a tap did.
    struct Change {
        var deselected: [IndexPath] = []
        var selected: IndexPath?
    }

    var isAllowed: Bool = true
    var allowsMultiple: Bool = false
    var highlighted: IndexPath?
    /// In the order of selection.
    private(set) var paths: [IndexPath] = []

    var pathsIfAny: [IndexPath]? { paths.isEmpty ? nil : paths }

    /// Nil selects nothing.
    mutating func select(_ path: IndexPath?) {
        paths = (allowsMultiple && path != nil ? paths.filter { $0 != path } : []) + (path.map { [$0] } ?? [])
    }

    mutating func deselect(_ path: IndexPath) { paths.removeAll { $0 == path } }

    mutating func removeAll() { (paths, highlighted) = ([], nil) }

    mutating func tap(_ path: IndexPath) -> Change {
        let before: [IndexPath] = paths
        if allowsMultiple, paths.contains(path) { deselect(path) } else { select(path) }
        return Change(deselected: before.filter { !paths.contains($0) }, selected: paths.contains(path) ? path : nil)
    }
}

/// A cell, as selection sees it.
protocol SelectableCell: UIView {
    var isSelected: Bool { get set }
    var isHighlighted: Bool { get set }
}

extension ItemSelection {
    func mark(_ cell: any SelectableCell, at path: IndexPath) {
        if cell.isSelected != paths.contains(path) { cell.isSelected.toggle() }
        if cell.isHighlighted != (highlighted == path) { cell.isHighlighted.toggle() }
    }
}
