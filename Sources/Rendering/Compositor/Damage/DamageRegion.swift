/// The pixels of a frame that must be drawn again.
///
/// The frame is cut into cells one band high, and each cell keeps the box around its dirty part. So adding or testing a
/// rectangle costs the same however many came before, small changes stay small, and far ones stay apart.
struct DamageRegion {
    /// A change this small is not cut at the bands' edges, since what crosses them would be set up once for each.
    private static var largestLoneTile: Int { 1 << 15 }

    let frame: IntRect
    private(set) var bounds: IntRect = .empty
    /// Whether all of `bounds` is known to be dirty.
    private(set) var isSolid: Bool = true
    private let grid: CellGrid
    private var cells: [IntRect]
    /// For each band, a large rectangle that is all dirty, inside which there is nothing to add.
    private var filled: [IntRect]

    init(frame: IntRect) {
        self.frame = frame
        grid = CellGrid(bandShift: frame.bandShift, columns: (frame.width - 1) >> CellGrid.cellShift + 1)
        filled = Array(repeating: .empty, count: (frame.height - 1) >> grid.bandShift + 1)
        cells = Array(repeating: .empty, count: grid.columns * filled.count)
    }

    var isEmpty: Bool { bounds.isEmpty }
    var isWhole: Bool { isSolid && bounds == frame }

    mutating func add(_ rect: IntRect) {
        let rect: IntRect = rect.intersection(frame)
        guard !rect.isEmpty, !(isSolid && bounds.contains(rect)) else { return }
        isSolid = bounds.isEmpty || rect.contains(bounds)
        bounds = bounds.union(rect)
        for band in rect.minY >> grid.bandShift...(rect.maxY - 1) >> grid.bandShift {
            let part: IntRect = rect.intersection(grid.band(band, of: frame))
            let known: IntRect = filled[band]
            if known.contains(part) { continue }
            part.forEachPiece(outside: known) { piece in
                grid.forEachCell(in: piece) { index, part in cells[index] = cells[index].union(part) }
            }
            let adjoins: Bool =
                part.minY == known.minY && part.maxY == known.maxY && part.minX <= known.maxX && known.minX <= part.maxX
            if adjoins { filled[band] = known.union(part) } else if part.area > known.area { filled[band] = part }
        }
    }

    mutating func removeAll() {
        grid.forEachCell(in: bounds) { index, _ in cells[index] = .empty }
        for band in filled.indices { filled[band] = .empty }
        bounds = .empty
        isSolid = true
    }

    @inline(__always) func intersects(_ rect: IntRect) -> Bool {
        let rect: IntRect = rect.intersection(bounds)
        return !rect.isEmpty && (isSolid || grid.anyCell(in: rect) { cells[$0].intersects($1) })
    }

    func contains(_ rect: IntRect) -> Bool { !grid.anyCell(in: rect.intersection(frame)) { !cells[$0].contains($1) } }

    /// Joins neighbouring cells into the rectangles that will be drawn, from the top. Each is within one band, unless
    /// it is the only one. The region grows to be exactly these.
    mutating func makeTiles() -> [IntRect] {
        var tiles: [IntRect] = []
        grid.forEachCell(in: bounds) { index, _ in
            let cell: IntRect = cells[index]
            guard !cell.isEmpty else { return }
            // A narrow gap costs less to draw than a second tile does to set up.
            if let last = tiles.last, last.minY >> grid.bandShift == cell.minY >> grid.bandShift,
                cell.minX - last.maxX < 16
            {
                tiles[tiles.count - 1] = last.union(cell)
            } else {
                tiles.append(cell)
            }
        }
        let area: Int = tiles.reduce(0) { $0 + $1.area }
        if tiles.count > 1, bounds.area <= Self.largestLoneTile, 8 * area >= 7 * bounds.area { tiles = [bounds] }
        for tile in tiles { add(tile) }
        if area == bounds.area { isSolid = true }
        return tiles
    }
}

private struct CellGrid {
    static var cellShift: Int { 6 }

    let bandShift: Int
    let columns: Int

    @inline(__always) func band(_ index: Int, of frame: IntRect) -> IntRect {
        IntRect(x: frame.minX, y: index << bandShift, width: frame.width, height: 1 << bandShift)
    }

    @inline(__always) func forEachCell(in rect: IntRect, _ body: (Int, IntRect) -> Void) {
        _ = anyCell(in: rect) { index, part in
            body(index, part)
            return false
        }
    }

    /// Calls `test` with each cell that `rect` touches, and the part of `rect` in it, until it returns true.
    @inline(__always) func anyCell(in rect: IntRect, where test: (Int, IntRect) -> Bool) -> Bool {
        guard !rect.isEmpty else { return false }
        for row in rect.minY >> bandShift...(rect.maxY - 1) >> bandShift {
            for column in rect.minX >> Self.cellShift...(rect.maxX - 1) >> Self.cellShift {
                let cell: IntRect = IntRect(
                    x: column << Self.cellShift, y: row << bandShift, width: 1 << Self.cellShift, height: 1 << bandShift
                )
                if test(row * columns + column, cell.intersection(rect)) { return true }
            }
        }
        return false
    }
}
