/// Which items of a collection or a table are selected, and which is under a finger.
struct ItemSelection {
    var isAllowedWhileEditing: Bool = false
    var allowsMultipleWhileEditing: Bool = false
    var isEditing: Bool = false
    var isAllowed: Bool = true
    var allowsMultiple: Bool = false
    var highlighted: IndexPath?
    /// Each with a number that rises in the order of selection.
    private var selected: [IndexPath: Int] = [:]
    private var selectionCount: Int = 0

    /// In the order of selection.
    var paths: [IndexPath] { selected.sorted { $0.value < $1.value }.map(\.key) }
    var pathsIfAny: [IndexPath]? { selected.isEmpty ? nil : paths }

    /// Whether a tap is a primary action too.
    var tapsAct: Bool { !isEditing && !isMultiple }
    var takesTaps: Bool { isEditing ? isAllowedWhileEditing || allowsMultipleWhileEditing : isAllowed }
    var isMultiple: Bool { isEditing ? allowsMultipleWhileEditing : allowsMultiple }

    func contains(_ path: IndexPath) -> Bool { selected[path] != nil }

    /// Nil selects nothing.
    mutating func select(_ path: IndexPath?) {
        if !isMultiple || path == nil { selected = [:] }
        selectionCount += 1
        if let path { selected[path] = selectionCount }
    }

    mutating func deselect(_ path: IndexPath) { selected[path] = nil }

    /// Follows the items through an update.
    mutating func carry(_ pathAfter: (IndexPath) -> IndexPath?) {
        selected = Dictionary(selected.compactMap { old, rank in pathAfter(old).map { ($0, rank) } }) { first, _ in
            first
        }
        highlighted = highlighted.flatMap(pathAfter)
    }

    mutating func removeAll() {
        selected = [:]
        highlighted = nil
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
