/// Where the items of one repeat of a group lie, from the group's corner.
struct ComposedGroup {
    private(set) var items: [(frame: CGRect, definition: NSCollectionLayoutItem)] = []
    private(set) var size: CGSize = .zero
    private let limit: Int
    private let measured: (Int) -> CGSize?

    /// - Parameters:
    ///   - limit: How many items are left.
    ///   - measured: The size that an item has asked for, by its place in the group.
    init(_ group: NSCollectionLayoutGroup, in container: CGSize, limit: Int, measured: @escaping (Int) -> CGSize?) {
        self.limit = limit
        self.measured = measured
        size = place(group, in: container, forcing: nil)
    }

    /// Whether how many items the group holds depends on their measured sizes.
    static func varies(_ group: NSCollectionLayoutGroup) -> Bool {
        let fills: Bool = group.count == nil && !group.layoutSize[group.axis].isEstimated
        return group.subitems.contains {
            fills && $0.layoutSize[group.axis].isEstimated || ($0 as? NSCollectionLayoutGroup).map(varies) == true
        }
    }

    /// Places an item or a group at the origin, and returns the room that it takes.
    private mutating func place(
        _ item: NSCollectionLayoutItem, in container: CGSize, forcing forced: (axis: Int, length: CGFloat)?
    ) -> CGSize {
        let group: NSCollectionLayoutGroup? = item as? NSCollectionLayoutGroup
        var outer: CGSize = item.layoutSize.resolved(
            in: container, measured: group == nil ? measured(items.count) : nil)
        if let forced { outer[forced.axis] = forced.length }
        let inner: CGRect = item.inset(CGRect(origin: .zero, size: outer))
        guard let group else {
            items.append((inner, item))
            return outer
        }
        let used: CGSize = fill(group, within: inner)
        for axis in 0..<2 where group.layoutSize[axis].isEstimated { outer[axis] = used[axis] }
        return outer
    }

    private mutating func fill(_ group: NSCollectionLayoutGroup, within area: CGRect) -> CGSize {
        guard !group.subitems.isEmpty else { return .zero }
        let axis: Int = group.axis
        let isOpen: Bool = group.layoutSize[axis].isEstimated
        var gap: CGFloat = group.interItemSpacing?.spacing ?? 0
        let count: Int? = group.count ?? (isOpen ? group.subitems.count : countOfShares(in: group))
        // Shares are of what the spaces leave.
        var room: CGSize = area.size
        if !isOpen { room[axis] = max(room[axis] - gap * CGFloat((count ?? 1) - 1), 0) }
        let forced: (axis: Int, length: CGFloat)? =
            group.sharesLength && !isOpen ? (axis, room[axis] / CGFloat(count ?? 1)) : nil
        var children: [(range: Range<Int>, length: CGFloat)] = []
        var used: CGSize = .zero
        while children.count < count ?? .max, items.count < limit {
            let first: Int = items.count
            let size: CGSize = place(group.subitems[children.count % group.subitems.count], in: room, forcing: forced)
            let end: CGFloat = used[axis] + (children.isEmpty ? 0 : gap) + size[axis]
            if count == nil, !children.isEmpty, end > area.size[axis] + 0.01 || end <= used[axis] {
                items.removeSubrange(first...)
                break
            }
            children.append((first..<items.count, size[axis]))
            used[axis] = end
            used[1 - axis] = max(used[1 - axis], size[1 - axis])
        }
        if group.interItemSpacing?.isFlexibleSpacing == true, !isOpen, children.count > 1 {
            gap += max(area.size[axis] - used[axis], 0) / CGFloat(children.count - 1)
        }
        var origin: CGPoint = area.origin
        for (range, length) in children {
            for index in range { items[index].frame = items[index].frame.offsetBy(dx: origin.x, dy: origin.y) }
            origin[axis] += length + gap
        }
        return used
    }

    /// How many subitems fit, if each is a share of the group's length.
    private func countOfShares(in group: NSCollectionLayoutGroup) -> Int? {
        let sides: [NSCollectionLayoutDimension] = group.subitems.map { $0.layoutSize[group.axis] }
        guard
            sides.allSatisfy({ (group.axis == 0 ? $0.isFractionalWidth : $0.isFractionalHeight) && $0.dimension > 1e-3 }
            )
        else { return nil }
        var total: CGFloat = 0
        var count: Int = 0
        while case let next = total + sides[count % sides.count].dimension, next <= 1.001 {
            total = next
            count += 1
        }
        return max(count, 1)
    }
}
