/// Where the groups, headers and footers of one section lie, from the section's corner.
///
/// Groups that have not been shown take no time or memory, unless the number of items in each depends on their sizes.
final class ComposedSection {
    let definition: NSCollectionLayoutSection
    let count: Int
    /// The axis along which the groups repeat.
    let groupAxis: Int
    private(set) var measured: [Int: CGSize]
    private(set) var measuredBoundaries: [String: CGSize] = [:]
    private let axis: Int
    private let container: CGSize
    private let insets: UIEdgeInsets
    private var perGroup: Int = 1
    /// The first item of each group, if that is not a multiple.
    private var firstItems: [Int]?
    /// Each with the space that follows it.
    private var lengths: LengthTable = LengthTable(count: 0, estimate: 0)
    /// The greatest size of a group across `groupAxis`.
    private var breadth: CGFloat = 0

    init(_ definition: NSCollectionLayoutSection, count: Int, axis: Int, container: CGSize, measured: [Int: CGSize]) {
        self.definition = definition
        self.count = count
        self.axis = axis
        self.container = container
        self.measured = measured.filter { $0.key < count }
        insets = definition.contentInsets.resolved(for: .leftToRight)
        groupAxis = definition.orthogonalScrollingBehavior == .none ? axis : 1 - axis
        arrange()
    }

    var scrollsAcross: Bool { groupAxis != axis }
    var groupCount: Int { lengths.count }
    /// From the first group's start to the last one's end.
    var runLength: CGFloat { max(CGFloat(lengths.total) - definition.interGroupSpacing, 0) }

    /// Along the layout's own axis.
    var length: CGFloat { extent(at: 0) + insets.total[axis] + (scrollsAcross ? breadth : runLength) + extent(at: 1) }

    func span(ofGroup index: Int) -> (start: CGFloat, length: CGFloat) {
        (
            insets.start(groupAxis) + CGFloat(lengths.start(of: index)),
            CGFloat(lengths[index]) - definition.interGroupSpacing
        )
    }

    func groups(in area: CGRect) -> Range<Int> {
        let low: Double = (area.origin[groupAxis] - origin[groupAxis]).native
        return lengths.indices(from: low, to: low + area.size[groupAxis].native)
    }

    func items(inGroup index: Int) -> [(item: Int, frame: CGRect, estimatedSides: [Bool])] {
        var corner: CGPoint = origin
        corner[groupAxis] += CGFloat(lengths.start(of: index))
        let first: Int = firstItem(of: index)
        return group(from: first).items.enumerated().map { offset, placed in
            (
                first + offset, placed.frame.offsetBy(dx: corner.x, dy: corner.y),
                placed.definition.layoutSize.estimatedSides
            )
        }
    }

    func group(holding item: Int) -> Int {
        firstItems.map { starts in firstIndex(below: starts.count) { starts[$0] > item } - 1 } ?? item / perGroup
    }

    /// - Parameter shown: What can be seen, for an item that is pinned.
    func frame(of item: NSCollectionLayoutBoundarySupplementaryItem, shown: CGRect) -> CGRect {
        let size: CGSize = size(of: item)
        let shares: CGPoint = item.alignment.shares
        let across: Int = 1 - axis
        var corner: CGPoint = item.offset
        corner[across] +=
            (definition.supplementariesFollowContentInsets ? insets.start(across) : 0) + shares[across]
            * (boundaryRoom[across] - size[across])
        corner[axis] += shares[axis] * (length - size[axis])
        if item.pinToVisibleBounds, shares[axis] == 0 {
            corner[axis] = max(corner[axis], min(shown.origin[axis], length - extent(at: 1) - size[axis]))
        } else if item.pinToVisibleBounds, shares[axis] == 1 {
            corner[axis] = min(corner[axis], max(shown.origin[axis] + shown.size[axis] - size[axis], extent(at: 0)))
        }
        return item.inset(CGRect(origin: corner, size: size))
    }

    func setSize(_ size: CGSize, of key: ElementKey) {
        if let kind = key.kind { return measuredBoundaries[kind] = size }
        guard key.path.item < count else { return }
        measured[key.path.item] = size
        if firstItems != nil { arrange() } else { remeasure(group(holding: key.path.item)) }
    }

    private var origin: CGPoint {
        var corner: CGPoint = CGPoint(x: insets.left, y: insets.top)
        corner[axis] += extent(at: 0)
        return corner
    }

    private var room: CGSize {
        var size: CGSize = container
        size[1 - axis] = max(size[1 - axis] - insets.total[1 - axis], 0)
        // A group that scrolls across is a share of the whole view, so that its neighbours can show.
        return scrollsAcross ? container : size
    }

    private var boundaryRoom: CGSize {
        var size: CGSize = container
        if definition.supplementariesFollowContentInsets {
            size[1 - axis] = max(size[1 - axis] - insets.total[1 - axis], 0)
        }
        return size
    }

    private func size(of item: NSCollectionLayoutBoundarySupplementaryItem) -> CGSize {
        item.layoutSize.resolved(in: boundaryRoom, measured: measuredBoundaries[item.elementKind])
    }

    /// The room for the headers (0) or the footers (1).
    private func extent(at share: CGFloat) -> CGFloat {
        definition.boundarySupplementaryItems.reduce(0) { most, item in
            item.extendsBoundary && item.alignment.shares[axis] == share ? max(most, size(of: item)[axis]) : most
        }
    }

    private func firstItem(of group: Int) -> Int { firstItems?[group] ?? group * perGroup }

    private func group(from first: Int) -> ComposedGroup {
        ComposedGroup(definition.group, in: room, limit: count - first) { [measured] in measured[first + $0] }
    }

    private func arrange() {
        let spacing: CGFloat = definition.interGroupSpacing
        let usual: ComposedGroup = ComposedGroup(definition.group, in: room, limit: max(count, 1)) { _ in nil }
        guard count > 0, !usual.items.isEmpty else { return }
        guard ComposedGroup.varies(definition.group) else {
            perGroup = usual.items.count
            lengths = LengthTable(count: (count - 1) / perGroup + 1, estimate: (usual.size[groupAxis] + spacing).native)
            breadth = measured.isEmpty ? usual.size[1 - groupAxis] : 0
            for index in Set(measured.keys.map(group(holding:)) + [lengths.count - 1]).sorted() { remeasure(index) }
            return
        }
        var starts: [Int] = []
        var sizes: [CGSize] = []
        var next: Int = 0
        while next < count {
            let made: ComposedGroup = group(from: next)
            starts.append(next)
            sizes.append(made.size)
            next += max(made.items.count, 1)
        }
        firstItems = starts
        lengths = LengthTable(sizes.map { ($0[groupAxis] + spacing).native })
        breadth = sizes.map { $0[1 - groupAxis] }.max() ?? 0
    }

    private func remeasure(_ index: Int) {
        let size: CGSize = group(from: firstItem(of: index)).size
        lengths[index] = (size[groupAxis] + definition.interGroupSpacing).native
        guard scrollsAcross else { return }
        breadth =
            Set(measured.keys.map(group(holding:))).map { group(from: firstItem(of: $0)).size[axis] }.max()
            ?? size[axis]
    }
}
