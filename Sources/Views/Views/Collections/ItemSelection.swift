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
    /// Each with a number that rises in the order of selection.
    private var selected: [IndexPath: Int] = [:]
    private var selectionCount: Int = 0

    /// In the order of selection.
    var paths: [IndexPath] { selected.sorted { $0.value < $1.value }.map(\.key) }
    var pathsIfAny: [IndexPath]? { selected.isEmpty ? nil : paths }

    func contains(_ path: IndexPath) -> Bool { selected[path] != nil }

    /// Nil selects nothing.
    mutating func select(_ path: IndexPath?) {
        if !allowsMultiple || path == nil { selected = [:] }
        selectionCount += 1
        if let path { selected[path] = selectionCount }
    }

    mutating func deselect(_ path: IndexPath) { selected[path] = nil }

    mutating func removeAll() {
        selected = [:]
        highlighted = nil
    }

    mutating func tap(_ path: IndexPath) -> Change {
        let before: [IndexPath] = allowsMultiple ? (contains(path) ? [path] : []) : paths
        if allowsMultiple, contains(path) { deselect(path) } else { select(path) }
        return Change(deselected: before.filter { !contains($0) }, selected: contains(path) ? path : nil)
    }
}

/// A cell, as selection sees it.
protocol SelectableCell: UIView {
    var isSelected: Bool { get set }
    var isHighlighted: Bool { get set }
}

extension UIView {
    /// Fades the changes that `body` makes to how selected a cell looks, if `animated`.
    final func changeSelection(animated: Bool, _ body: () -> Void) {
        guard animated else { return body() }
        UIView.animate(withDuration: 0.3, options: .allowUserInteraction, animations: body)
    }
}

extension ItemSelection {
    func mark(_ cell: any SelectableCell, at path: IndexPath) {
        if cell.isSelected != contains(path) { cell.isSelected.toggle() }
        if cell.isHighlighted != (highlighted == path) { cell.isHighlighted.toggle() }
    }
}
