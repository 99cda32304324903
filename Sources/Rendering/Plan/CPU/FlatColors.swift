/// The opaque rectangles at the back of a tile.
///
/// Between their top and bottom edges every row is the same. Where many lie on one another, only the rows at those
/// edges are painted, and the rest are copied down.
struct FlatColors {
    /// Front to back.
    let steps: ArraySlice<DrawStep>
    /// A bit for each row of the tile that may differ from the one above.
    private let distinctRows: UInt64

    /// Nil unless it saves work.
    init?(_ items: [DrawItem], steps all: [DrawStep], in tile: IntRect) {
        guard tile.height <= UInt64.bitWidth else { return nil }
        var first: Int = all.count
        var rows: UInt64 = 1
        var area: Int = 0
        while first > 0, items[all[first - 1].item].replacesWithColor {
            first -= 1
            let step: IntRect = all[first].area
            rows |= 1 << (step.minY - tile.minY) | 1 << (step.maxY - tile.minY)
            area += step.area
        }
        steps = all[first...]
        distinctRows = rows & ~(.max << tile.height)
        guard area * distinctRows.nonzeroBitCount / tile.height + tile.area < area else { return nil }
    }

    /// Returns how many pixels it painted.
    func draw(_ items: [DrawItem], on tile: Surface, using painter: Painter) -> Int {
        var painted: Int = 0
        for step in steps.reversed() {
            let rows: UInt64 = distinctRows >> (step.area.minY - tile.bounds.minY) & ~(.max << step.area.height)
            painter.fill(tile.cropped(to: step.area), rows: rows, color: items[step.item].tint)
            painted += rows.nonzeroBitCount * step.area.width
        }
        var rest: UInt64 = distinctRows
        while rest != 0 {
            let y: Int = tile.bounds.minY + rest.trailingZeroBitCount
            rest &= rest - 1
            var below: IntRect = tile.bounds
            below.minY = y + 1
            below.maxY = min(tile.bounds.minY + rest.trailingZeroBitCount, tile.bounds.maxY)
            let row: Surface = Surface(start: tile.address(x: below.minX, y: y), stride: 0, bounds: below)
            painter.fill(tile.cropped(to: below), with: Ink(.surface(row), blend: .copy))
            painted += below.area
        }
        return painted
    }
}

extension DrawItem {
    var replacesWithColor: Bool {
        operation == .fill && (blend == .copy || (blend == .sourceOver && tint.alpha == 255))
    }
}
