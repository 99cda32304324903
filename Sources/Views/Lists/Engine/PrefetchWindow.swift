/// Follows which items lie within one view's length ahead of those on show, in the direction of the last movement.
struct PrefetchWindow {
    private var announced: Set<IndexPath> = []
    private var lastOffset: Point?
    private var heading: Point?

    /// - Parameter paths: Gives the items in a rectangle of the content.
    /// - Returns: The items that have newly come near, nearest first, and those that left without being shown.
    mutating func update(for view: UIScrollView, shown: Set<IndexPath>, paths: (CGRect) -> [IndexPath]) -> (
        new: [IndexPath], cancelled: [IndexPath]
    ) {
        let offset: Point = Point(view.contentOffset)
        // Bouncing back from an end is no change of direction.
        if let lastOffset, case let step = view.clamped(offset) - view.clamped(lastOffset), step != .zero {
            heading = abs(step.x) > abs(step.y) ? Point(step.x > 0 ? 1 : -1, 0) : Point(0, step.y > 0 ? 1 : -1)
        }
        lastOffset = offset
        let direction: Point = heading ?? (view.limits(along: 1).isPoint ? Point(1, 0) : Point(0, 1))
        let area: Box = Box(view.bounds).offset(by: direction * Point(view.bounds.size))
        let ahead: Set<IndexPath> = Set(paths(area.cgRect)).subtracting(shown)
        let before: Set<IndexPath> = exchange(&announced, with: ahead)
        let new: [IndexPath] = ahead.subtracting(before).sorted()
        return (direction.sum() > 0 ? new : new.reversed(), before.subtracting(ahead).subtracting(shown).sorted())
    }

    /// For new items, to which the old paths mean nothing.
    mutating func forget() { announced = [] }
}
