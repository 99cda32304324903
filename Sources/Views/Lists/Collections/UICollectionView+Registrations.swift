extension UICollectionView {
    /// A class of cell, with the code that fills one in for an item.
    public struct CellRegistration<Cell: UICollectionViewCell, Item> {
        /// Fills a cell in.
        public typealias Handler = (Cell, IndexPath, Item) -> Void

        fileprivate let identifier: String = UUID().uuidString
        fileprivate let handler: Handler

        /// A registration with cells of its own, so make it once and keep it.
        public init(handler: @escaping Handler) { self.handler = handler }
    }

    /// A class of header or footer, with the code that fills one in.
    public struct SupplementaryRegistration<Supplementary: UICollectionReusableView> {
        /// Fills a view in. The string is its kind.
        public typealias Handler = (Supplementary, String, IndexPath) -> Void

        fileprivate let identifier: String = UUID().uuidString
        fileprivate let kind: String
        fileprivate let handler: Handler

        /// A registration with views of its own, so make it once and keep it.
        public init(elementKind: String, handler: @escaping Handler) {
            kind = elementKind
            self.handler = handler
        }
    }

    /// A spare or new cell, filled in for `item` if there is one.
    public func dequeueConfiguredReusableCell<Cell, Item>(
        using registration: CellRegistration<Cell, Item>, for indexPath: IndexPath, item: Item?
    ) -> Cell {
        engine.recycler.registerOnce(Cell.self, kind: nil, identifier: registration.identifier)
        let cell: Cell = unsafeDowncast(
            dequeueReusableCell(withReuseIdentifier: registration.identifier, for: indexPath), to: Cell.self)
        if let item { registration.handler(cell, indexPath, item) }
        return cell
    }

    /// A spare or new header or footer, filled in.
    public func dequeueConfiguredReusableSupplementary<Supplementary>(
        using registration: SupplementaryRegistration<Supplementary>, for indexPath: IndexPath
    ) -> Supplementary {
        engine.recycler.registerOnce(Supplementary.self, kind: registration.kind, identifier: registration.identifier)
        let view: Supplementary = unsafeDowncast(
            dequeueReusableSupplementaryView(
                ofKind: registration.kind, withReuseIdentifier: registration.identifier, for: indexPath),
            to: Supplementary.self)
        registration.handler(view, registration.kind, indexPath)
        return view
    }
}
