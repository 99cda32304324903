/// A view that a collection or a table uses again.
protocol ReusableView: UIView {
    var reuseIdentifier: String? { get }
    func prepareForReuse()
}

/// What a view of a collection or a table stands for.
struct ElementKey: Hashable, Comparable {
    let path: IndexPath
    /// Nil for a cell.
    var kind: String?

    static func < (left: ElementKey, right: ElementKey) -> Bool {
        left.path == right.path ? left.kind ?? "" < right.kind ?? "" : left.path < right.path
    }
}

/// The spare views of a collection or a table.
///
/// A spare view stays in the hierarchy, hidden, so that using it again costs no more than moving it.
final class CellRecycler {
    private struct Shelf: Hashable {
        let kind: String?
        let identifier: String
    }

    /// No more views than this are ever needed, so no more are kept for an app that never dequeues them.
    var mostShown: Int = 0
    /// The cell that the next dequeue is to give, since its item is being reconfigured.
    var reconfiguring: UIView?
    private var spares: [Shelf: [any ReusableView]] = [:]
    private var classes: [Shelf: AnyClass] = [:]

    func register(_ type: AnyClass?, kind: String? = nil, identifier: String) {
        let shelf: Shelf = Shelf(kind: kind, identifier: identifier)
        classes[shelf] = type
        for view in spares.removeValue(forKey: shelf) ?? [] { view.removeFromSuperview() }
    }

    func registerOnce(_ type: AnyClass, kind: String?, identifier: String) {
        classes[Shelf(kind: kind, identifier: identifier)] = type
    }

    /// A spare view, or else a new one of the registered class; nil if there is neither.
    func dequeue<View: ReusableView>(kind: String? = nil, identifier: String, make: (View.Type) -> View?) -> View? {
        if let same = reconfiguring.take() as? View, same.reuseIdentifier == identifier { return same }
        let shelf: Shelf = Shelf(kind: kind, identifier: identifier)
        guard let spare = spares[shelf]?.popLast() as? View else { return (classes[shelf] as? View.Type).flatMap(make) }
        spare.prepareForReuse()
        return spare
    }

    func shelve(_ view: UIView, kind: String?) {
        // A table's cell may serve as a header, and its headers as footers.
        let family: String? =
            view is UITableViewCell ? nil : view is UITableViewHeaderFooterView ? TableGeometry.header : kind
        guard let reusable = view as? any ReusableView, let identifier = reusable.reuseIdentifier,
            case let shelf = Shelf(kind: family, identifier: identifier), spares[shelf]?.count ?? 0 < mostShown
        else { return view.removeFromSuperview() }
        view.endEditing(true)
        view.isHidden = true
        view.layer.removeAllAnimations()
        spares[shelf, default: []].append(reusable)
    }

    /// UIKit would stop the program here.
    static func warnOfUnregistered(_ identifier: String) {
        Warnings.write("no class of the right kind is registered for the identifier '\(identifier)'")
    }
}
