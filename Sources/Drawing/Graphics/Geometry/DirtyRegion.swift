/// A few disjoint rectangles that cover all that was added, and little more.
package struct DirtyRegion {
    /// Every command is tried against every rectangle, so beyond this many the closest are joined.
    private static var capacity: Int { 16 }
    /// Painting this many needless pixels costs about as much as keeping a rectangle apart.
    private static var tolerableWaste: Int { 256 }

    package private(set) var rects: [IntRect] = []

    package init() {}

    package mutating func add(_ rect: IntRect) {
        guard !rect.isEmpty else { return }
        var grown: IntRect = rect
        while let index = rects.firstIndex(where: { Self.waste($0, grown) <= Self.tolerableWaste }) {
            grown = grown.union(rects.remove(at: index))
        }
        rects += Self.pieces(of: grown, outside: rects)
        while rects.count > Self.capacity { joinClosestPair() }
    }

    /// Disjoint rectangles that cover what `holes` leave of `rect`.
    package static func pieces(of rect: IntRect, outside holes: [IntRect]) -> [IntRect] {
        holes.reduce([rect]) { pieces, hole in
            var rest: [IntRect] = []
            for piece in pieces { piece.forEachPiece(outside: hole) { rest.append($0) } }
            return rest
        }
    }

    /// The pixels that one rectangle around both would cover, and neither does.
    private static func waste(_ first: IntRect, _ second: IntRect) -> Int {
        first.union(second).area - first.area - second.area + first.intersection(second).area
    }

    private mutating func joinClosestPair() {
        var joined: IntRect = .empty
        var least: Int = .max
        for (index, first) in rects.enumerated() {
            for second in rects[(index + 1)...] where Self.waste(first, second) < least {
                joined = first.union(second)
                least = Self.waste(first, second)
            }
        }
        while let index = rects.firstIndex(where: joined.intersects) { joined = joined.union(rects.remove(at: index)) }
        rects.append(joined)
    }
}
