/// A node's sublayers, with what is needed to find the changed and the visible ones without looking at the rest.
struct Sublayers {
    /// From this many on, siblings get a spatial index.
    private static let indexedCount: Int = 48

    /// As committed.
    var children: [NodeRef] = []
    /// Back to front: by depth, and then as committed.
    private(set) var order: [NodeRef] = []
    private(set) var index: SiblingIndex?
    /// Around all of them, before the parent's `sublayerTransform`.
    private(set) var extent: Extent = .empty

    /// The origin of the parent's bounds at its last refresh; NaN if it had a `sublayerTransform`.
    var origin: Point = Point(repeating: .nan)

    /// The children that need a refresh.
    var queue: [NodeRef] = []
    /// Where children that have left were drawn.
    var vacated: [Extent] = []
    /// Whether `order` must be worked out anew. If not, it lacks at most children appended since.
    var needsSorting: Bool = false
    /// How many children have depth, and so may cross their siblings.
    private(set) var deepCount: Int = 0
    private(set) var backdropReaderCount: Int = 0
    private(set) var backdropHolderCount: Int = 0

    /// Adds a child to the counts, or with a `sign` of −1 takes it out.
    mutating func tally(_ child: NodeRef, sign: Int) {
        if child.extent.isDeep { deepCount += sign }
        if child.state.contains(.readsBackdrop) { backdropReaderCount += sign }
        if child.state.contains(.holdsBackdrop) { backdropHolderCount += sign }
    }

    /// Brings the order, the index and the extent up to date after the queued children have been refreshed.
    mutating func settle() {
        defer { queue.removeAll(keepingCapacity: queue.count < 4096) }
        if !needsSorting { appendNewChildren() }
        if needsSorting { sort() }
        if order.count < Self.indexedCount {
            index = nil
            extent = order.reduce(.empty) { $0.union($1.extent) }
            return
        }
        if index?.refit(queue, in: order) != true { index = SiblingIndex(order) }
        extent = index?.extent ?? .empty
    }

    private mutating func appendNewChildren() {
        for child in children[order.count...] {
            if let last = order.last, child.depth < last.depth { needsSorting = true }
            child.rank = Int32(order.count)
            order.append(child)
        }
    }

    private mutating func sort() {
        order = children
        if zip(children, children.dropFirst()).contains(where: { $0.depth > $1.depth }) {
            order.sort { $0.depth < $1.depth }
        }
        for (rank, child) in order.enumerated() { child.rank = Int32(rank) }
        index = nil
        needsSorting = false
    }
}
