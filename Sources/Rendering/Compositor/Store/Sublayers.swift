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
    var tally: SiblingTally = SiblingTally()

    /// Brings the order, the index and the extent up to date after the queued children have been refreshed.
    mutating func settle() {
        defer { queue.removeAll(keepingCapacity: queue.count < 4096) }
        // Sorting shares the storage of `children` where it can, which appending one by one would not.
        if order.isEmpty { needsSorting = true }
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

/// How many of some siblings have each quality that their parent must know of.
struct SiblingTally: Equatable {
    /// Those that have depth, and so may cross the others.
    private(set) var deep: Int = 0
    private(set) var backdropReaders: Int = 0
    private(set) var backdropHolders: Int = 0

    /// Counts a child in, or with a `sign` of −1 out.
    @inline(__always) mutating func add(_ child: NodeRef, sign: Int = 1) {
        if child.extent.isDeep { deep += sign }
        if child.state.contains(.readsBackdrop) { backdropReaders += sign }
        if child.state.contains(.holdsBackdrop) { backdropHolders += sign }
    }

    mutating func add(_ other: SiblingTally) {
        deep += other.deep
        backdropReaders += other.backdropReaders
        backdropHolders += other.backdropHolders
    }
}
