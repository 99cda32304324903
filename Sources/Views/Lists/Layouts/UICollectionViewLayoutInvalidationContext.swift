/// Says which parts of a layout have changed, so that it can work out no more than those.
open class UICollectionViewLayoutInvalidationContext: NSObject {
    /// Set when the view is reloaded or given the layout.
    open internal(set) var invalidateEverything: Bool = false
    /// Set for a reload or an update.
    open internal(set) var invalidateDataSourceCounts: Bool = false
    /// How far the content is to be scrolled, so that what is in view stays still.
    open var contentOffsetAdjustment: CGPoint = .zero
    /// Has no effect here, since the layout is always asked for its whole size again.
    open var contentSizeAdjustment: CGSize = .zero
    /// The items that were named.
    open private(set) var invalidatedItemIndexPaths: [IndexPath]?
    /// The headers and footers that were named, by kind.
    open private(set) var invalidatedSupplementaryIndexPaths: [String: [IndexPath]]?
    /// The decorations that were named, by kind.
    open private(set) var invalidatedDecorationIndexPaths: [String: [IndexPath]]?
    /// The size that a view asked for, if that is the cause.
    final var preferred: UICollectionViewLayoutAttributes?

    /// A context that names nothing.
    public override init() {}

    /// Names items, which are measured again too.
    open func invalidateItems(at indexPaths: [IndexPath]) {
        invalidatedItemIndexPaths = (invalidatedItemIndexPaths ?? []) + indexPaths
    }

    /// Names headers or footers.
    open func invalidateSupplementaryElements(ofKind elementKind: String, at indexPaths: [IndexPath]) {
        invalidatedSupplementaryIndexPaths = (invalidatedSupplementaryIndexPaths ?? [:]).merging(
            [elementKind: indexPaths], uniquingKeysWith: +)
    }

    /// Names decorations.
    open func invalidateDecorationElements(ofKind elementKind: String, at indexPaths: [IndexPath]) {
        invalidatedDecorationIndexPaths = (invalidatedDecorationIndexPaths ?? [:]).merging(
            [elementKind: indexPaths], uniquingKeysWith: +)
    }
}

/// The context of a flow layout.
open class UICollectionViewFlowLayoutInvalidationContext: UICollectionViewLayoutInvalidationContext {
    /// Has no effect here: the layout asks its delegate again after every invalidation.
    open var invalidateFlowLayoutDelegateMetrics: Bool = true
    /// Has no effect here.
    open var invalidateFlowLayoutAttributes: Bool = true
}

/// One change of an update. For a whole section, the item of each path is `NSNotFound`.
open class UICollectionViewUpdateItem: NSObject {
    /// What happened.
    public enum Action: Int, Sendable {
        case insert, delete, reload, move, none
    }

    /// Nil for an insertion.
    open private(set) var indexPathBeforeUpdate: IndexPath?
    /// Nil for a deletion.
    open private(set) var indexPathAfterUpdate: IndexPath?
    /// What happened.
    open private(set) var updateAction: Action = .none

    /// No change, for a test's subclass to stand in for one.
    public override init() {}

    private convenience init(_ action: Action, _ before: IndexPath?, _ after: IndexPath?) {
        self.init()
        updateAction = action
        indexPathBeforeUpdate = before
        indexPathAfterUpdate = after
    }

    static func items(of update: ListUpdate) -> [UICollectionViewUpdateItem] {
        typealias Item = UICollectionViewUpdateItem
        func whole(_ section: Int) -> IndexPath { [section, NSNotFound] }
        let changes: ListChanges = update.changes
        let groups: [[Item]] = [
            changes.reloadedSections.map { Item(.reload, whole($0), whole($0)) },
            changes.reloaded.sorted().map { Item(.reload, $0, update.path(after: $0)) },
            changes.deleted.sorted(by: >).map { Item(.delete, $0, nil) },
            changes.deletedSections.reversed().map { Item(.delete, whole($0), nil) },
            changes.movedSections.map { Item(.move, whole($0.from), whole($0.to)) },
            changes.moved.map { Item(.move, $0.from, $0.to) },
            changes.insertedSections.map { Item(.insert, nil, whole($0)) },
            changes.inserted.sorted().map { Item(.insert, nil, $0) },
        ]
        return groups.flatMap { $0 }
    }
}
