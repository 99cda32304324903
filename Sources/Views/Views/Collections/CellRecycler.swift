/// A view that a collection or a table uses again.
protocol ReusableView: UIView {
    var reuseIdentifier: String? { get }
    func prepareForReuse()
}

/// What a view of a collection or a table stands for.
struct ElementKey: Hashable {
    let path: IndexPath
    /// Nil for a cell.
    var kind: String?
}

/// The views on show in a collection or a table, which of them are selected, and the spare ones.
///
/// A spare view stays in the hierarchy, hidden, so that using it again costs no more than moving it.
final class CellRecycler {
    private struct Shelf: Hashable {
        let kind: String?
        let identifier: String
    }

    /// How often one layout starts again because of what it caused.
    static let mostRounds: Int = 4

    var selection: ItemSelection = ItemSelection()
    private(set) var shown: [ElementKey: UIView] = [:]
    private var spares: [Shelf: [any ReusableView]] = [:]
    /// No more views than this are ever needed, so no more are kept for an app that never dequeues them.
    private var mostShown: Int = 0
    private var classes: [Shelf: AnyClass] = [:]

    var cellPaths: [IndexPath] { shown.keys.filter { $0.kind == nil }.map(\.path).sorted() }

    func path(of cell: UIView) -> IndexPath? { shown.first { $0.value === cell }?.key.path }

    /// The item whose cell a touch began in.
    func cellPath(under touch: UITouch?) -> IndexPath? {
        shown.first { $0.key.kind == nil && touch?.view?.isDescendant(of: $0.value) == true }?.key.path
    }

    /// Marks the cells on show afterwards.
    func changeSelection<Result>(_ change: (inout ItemSelection) -> Result) -> Result {
        let result: Result = change(&selection)
        let changed: ItemSelection = selection
        for case let (key, cell as any SelectableCell) in shown where key.kind == nil {
            changed.mark(cell, at: key.path)
        }
        return result
    }

    func register(_ type: AnyClass?, kind: String? = nil, identifier: String) {
        let shelf: Shelf = Shelf(kind: kind, identifier: identifier)
        classes[shelf] = type
        for view in spares.removeValue(forKey: shelf) ?? [] { view.removeFromSuperview() }
    }

    /// A spare view, or else a new one of the registered class; nil if there is neither.
    func dequeue<View: ReusableView>(kind: String? = nil, identifier: String, make: (View.Type) -> View?) -> View? {
        let shelf: Shelf = Shelf(kind: kind, identifier: identifier)
        guard let spare = spares[shelf]?.popLast() as? View else { return (classes[shelf] as? View.Type).flatMap(make) }
        spare.prepareForReuse()
        return spare
    }

    /// Puts aside the views whose elements are not to stay.
    func retire(unless stays: (ElementKey) -> Bool, didRetire: (ElementKey, UIView) -> Void) {
        // In order, so that the same input always gives each element the same view.
        for key in shown.keys.filter({ !stays($0) }).sorted(by: { $0.path < $1.path }) {
            guard let view = shown.removeValue(forKey: key) else { continue }
            if let reusable = view as? any ReusableView, let identifier = reusable.reuseIdentifier,
                // A table's cell may serve as a header.
                case let shelf = Shelf(kind: view is UITableViewCell ? nil : key.kind, identifier: identifier),
                spares[shelf]?.count ?? 0 < mostShown
            {
                view.isHidden = true
                view.layer.removeAllAnimations()
                spares[shelf, default: []].append(reusable)
            } else {
                view.removeFromSuperview()
            }
            didRetire(key, view)
        }
    }

    /// Cells go behind the other subviews, and headers in front.
    func show(_ view: UIView, as key: ElementKey, in host: UIView) {
        shown[key] = view
        mostShown = max(mostShown, shown.count)
        view.isHidden = false
        guard view.superview !== host || key.kind != nil else { return }
        host.insertSubview(view, at: key.kind == nil ? 0 : .max)
    }

    /// UIKit would stop the program here.
    static func warnOfUnregistered(_ identifier: String) {
        let line: String = "warning: no class of the right kind is registered for the identifier '\(identifier)'\n"
        try? FileHandle.standardError.write(contentsOf: Data(line.utf8))
    }
}
