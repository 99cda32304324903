/// A tree of extents over a long list of siblings.
///
/// Lists and grids are mostly added in an order that keeps neighbours together. Then the leaves are simply runs of the
/// drawing order, which costs no sorting, either to build or to query. Other lists are arranged along a Z curve.
struct SiblingIndex {
    private static var fanoutShift: Int { 4 }
    private static var fanout: Int { 1 << fanoutShift }

    /// `levels[0]` has an extent for each run of slots, and each level above for each run of the one below.
    private var levels: [[Extent]] = []
    /// The rank in each slot and the slot of each rank; both empty while they are the same.
    private var ranks: [Int32] = []
    private var slots: [Int32] = []
    private var count: Int = 0
    /// The leaves' total size after building, to notice when movement has mixed them up.
    private var builtSpread: Float = 0

    init(_ order: [NodeRef]) {
        fitAll(order)
        // Leaves that tiled the whole extent would have about √n times its perimeter.
        let ideal: Float = extent.spread * Float(levels[0].count).squareRoot()
        let plain: Float = leafSpread
        if plain > 4 * ideal {
            let inOrder: SiblingIndex = self
            arrangeAlongCurve(order)
            fitAll(order)
            if leafSpread > plain / 2 { self = inOrder }
        }
        builtSpread = leafSpread
    }

    var extent: Extent { levels[levels.count - 1][0] }
    var keepsDrawingOrder: Bool { ranks.isEmpty }

    private var leafSpread: Float { levels[0].reduce(0) { $0 + $1.spread } }

    /// Takes in new extents, and siblings appended to `order`. False if it would be better built again.
    mutating func refit(_ changed: [NodeRef], in order: [NodeRef]) -> Bool {
        if !keepsDrawingOrder {
            ranks += Int32(count)..<Int32(order.count)
            slots += Int32(count)..<Int32(order.count)
        }
        if changed.count * Self.fanout > order.count || order.count > 1 << (levels.count * Self.fanoutShift) {
            fitAll(order)
            return leafSpread <= 2 * builtSpread
        }
        count = order.count
        for level in levels.indices {
            let needed: Int = (count - 1) >> ((level + 1) * Self.fanoutShift) + 1
            levels[level] += repeatElement(.empty, count: needed - levels[level].count)
        }
        for node in changed {
            var place: Int = Int(keepsDrawingOrder ? node.rank : slots[Int(node.rank)])
            for level in levels.indices {
                place >>= Self.fanoutShift
                levels[level][place] = fit(level: level, at: place, order)
            }
        }
        return true
    }

    /// Calls `body` with the rank of each sibling in a leaf that `mayShow`.
    func forEachCandidate(where mayShow: (Extent) -> Bool, _ body: (Int) -> Void) {
        func visit(level: Int, at place: Int) {
            guard mayShow(levels[level][place]) else { return }
            let first: Int = place << Self.fanoutShift
            for below in first..<min(first + Self.fanout, level == 0 ? count : levels[level - 1].count) {
                if level > 0 {
                    visit(level: level - 1, at: below)
                } else {
                    body(keepsDrawingOrder ? below : Int(ranks[below]))
                }
            }
        }
        visit(level: levels.count - 1, at: 0)
    }

    private mutating func fitAll(_ order: [NodeRef]) {
        count = order.count
        var level: Int = 0
        var width: Int = count
        repeat {
            width = (width - 1) >> Self.fanoutShift + 1
            if level == levels.count { levels.append([]) }
            levels[level].removeAll(keepingCapacity: true)
            for place in 0..<width { levels[level].append(fit(level: level, at: place, order)) }
            level += 1
        } while width > 1
    }

    private func fit(level: Int, at place: Int, _ order: [NodeRef]) -> Extent {
        let first: Int = place << Self.fanoutShift
        if level > 0 { return levels[level - 1][first...].prefix(Self.fanout).reduce(.empty) { $0.union($1) } }
        return (first..<min(first + Self.fanout, count)).reduce(.empty) { union, slot in
            union.union(order[keepsDrawingOrder ? slot : Int(ranks[slot])].extent)
        }
    }

    private mutating func arrangeAlongCurve(_ order: [NodeRef]) {
        let whole: Extent = extent
        let scale: Float = 65_535 / max(whole.high.x - whole.low.x, whole.high.y - whole.low.y, 1e-6)
        func spreadBits(_ value: Float) -> UInt64 {
            var bits: UInt64 = UInt64(max(0, min(value, 65_535)))
            bits = (bits | bits << 8) & 0x00FF_00FF
            bits = (bits | bits << 4) & 0x0F0F_0F0F
            bits = (bits | bits << 2) & 0x3333_3333
            return (bits | bits << 1) & 0x5555_5555
        }
        let keys: [UInt64] = order.indices.map { rank in
            let extent: Extent = order[rank].extent
            let center: SIMD4<Float> = ((extent.low + extent.high) / 2 - whole.low) * scale
            return (spreadBits(center.x) | spreadBits(center.y) << 1) << 32 | UInt64(rank)
        }
        ranks = keys.sorted().map { Int32(truncatingIfNeeded: $0) }
        slots = ranks
        for (slot, rank) in ranks.enumerated() { slots[Int(rank)] = Int32(slot) }
    }
}

extension Extent {
    /// Half the perimeter, which is how likely a small query is to hit it.
    fileprivate var spread: Float { isEmpty ? 0 : high.x - low.x + high.y - low.y }
}
