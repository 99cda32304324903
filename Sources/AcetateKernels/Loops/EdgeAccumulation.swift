import AcetateKernelTypes

// Coordinates have eight bits of fraction. A cell counts area in 512ths of a pixel across by 256ths down.

/// Edges are cut to this many pixels from the origin, so that fixed-point products fit.
private let coordinateLimit: Double = 0x1p22

/// An edge no wider than this, and inside the window, flags the same cells in all of its rows.
private let narrowWidth: Int = 12 << 8

func accumulate(_ cells: CoverageCells, _ polygons: Polygons) {
    let map: Projection = polygons.transform
    let (xAxis, yAxis, origin) = (SIMD2(map.a, map.b), SIMD2(map.c, map.d), SIMD2(map.tx, map.ty))
    let height: Int = cells.window.height << 8
    @inline(__always) func place(_ index: Int) -> SIMD2<Double> {
        let point: SIMD2<Float> = polygons.points[index]
        return xAxis * Double(point.x) + yAxis * Double(point.y) + origin
    }
    var start: Int = 0
    for end in polygons.contourEnds {
        var previous: FixedPoint = FixedPoint(place(end - 1), in: cells)
        for index in start..<end {
            let next: FixedPoint = FixedPoint(place(index), in: cells)
            defer { previous = next }
            if _slowPath(!previous.isNear || !next.isNear) {
                addDistantEdge(cells, place(index == start ? end - 1 : index - 1), place(index))
            } else if max(previous.y, next.y) > 0, min(previous.y, next.y) < height {
                addEdge(cells, previous, next)
            }
        }
        start = end
    }
}

/// A point from the window's top left.
private struct FixedPoint {
    let x: Int
    let y: Int
    /// Whether it is within the limit. If not, or if it was NaN, the coordinates mean nothing.
    let isNear: Bool

    @inline(__always) init(_ point: SIMD2<Double>, in cells: CoverageCells) {
        // Adding 1.5 × 2⁴⁴ leaves a value, rounded to 256ths, in the low bits.
        let (bits, zero, limit) = (point + 0x1.8p44, 0x42B8_0000_0000_0000, Int(coordinateLimit) << 8)
        let across: Int = Int(truncatingIfNeeded: bits.x.bitPattern) &- zero
        let down: Int = Int(truncatingIfNeeded: bits.y.bitPattern) &- zero
        isNear = UInt(bitPattern: (across &+ limit) | (down &+ limit)) < UInt(2 * limit)
        (x, y) = (across &- cells.window.minX << 8, down &- cells.window.minY << 8)
    }
}

/// Adds an edge that may reach beyond the limit, by pressing the parts outside onto the limit's border.
@inline(never) private func addDistantEdge(_ cells: CoverageCells, _ from: SIMD2<Double>, _ to: SIMD2<Double>) {
    let span: SIMD2<Double> = to - from
    guard span.x.isFinite, span.y.isFinite else { return }
    let limits: SIMD2<Double> = SIMD2(repeating: coordinateLimit)
    var shares: [Double] = [1]
    for axis in 0..<2 {
        for limit in [-coordinateLimit, coordinateLimit] { shares.append((limit - from[axis]) / span[axis]) }
    }
    var previous: SIMD2<Double> = from.clamped(lowerBound: -limits, upperBound: limits)
    for share in shares.filter({ $0 > 0 && $0 <= 1 }).sorted() {
        let next: SIMD2<Double> = (share == 1 ? to : from + span * share).clamped(
            lowerBound: -limits, upperBound: limits)
        addEdge(cells, FixedPoint(previous, in: cells), FixedPoint(next, in: cells))
        previous = next
    }
}

@inline(__always) private func addEdge(_ cells: CoverageCells, _ from: FixedPoint, _ to: FixedPoint) {
    let goesDown: Bool = from.y < to.y
    let (x0, y0, x1, y1) = goesDown ? (from.x, from.y, to.x, to.y) : (to.x, to.y, from.x, from.y)
    let (firstY, lastY) = (max(y0, 0), min(y1, cells.window.height << 8))
    let right: Int = cells.window.width << 8
    guard firstY < lastY, min(x0, x1) < right else { return }
    let edge: Edge = Edge(x0: x0, y0: y0, x1: x1, y1: y1, firstY: firstY, lastY: lastY, sign: goesDown ? 1 : -1)
    if _fastPath(min(x0, x1) >= 0 && max(x0, x1) <= right && abs(x1 - x0) <= narrowWidth) {
        edge.add(to: cells, isNarrow: true)
    } else {
        edge.addInGeneral(to: cells)
    }
}

/// A line from its upper end to its lower, of which the part from `firstY` to `lastY` is in the window.
private struct Edge {
    let x0: Int
    let y0: Int
    let x1: Int
    let y1: Int
    let firstY: Int
    let lastY: Int
    let sign: Int

    @inline(never) func addInGeneral(to cells: CoverageCells) { add(to: cells, isNarrow: false) }

    @inline(__always) func add(to cells: CoverageCells, isNarrow: Bool) {
        @inline(__always) func bits(from first: Int, through last: Int) -> UInt64 {
            (2 &<< UInt64(last &>> cells.flagShift)) &- (1 &<< UInt64(first &>> cells.flagShift))
        }
        let allBits: UInt64 = isNarrow ? bits(from: min(x0, x1) >> 8, through: max(x0, x1) >> 8 + 1) : 0
        // Both ratios have 24 bits of fraction, and are rounded towards zero so that the line never overshoots.
        let (width, height) = (Double(x1 - x0), Double(y1 - y0))
        let run: Int = Int(width * 0x1p24 / height)
        let rise: Int = Int(height * 0x1p24 / max(abs(width), 1))
        var (y, x) = (firstY, x0 + ((firstY - y0) * run) >> 24)
        var row: UnsafeMutablePointer<Int32> = cells.cells + (y >> 8) * cells.stride
        var flags: UnsafeMutablePointer<UInt64> = cells.flags + y >> 8
        repeat {
            let nextY: Int = min((y | 255) + 1, lastY)
            let nextX: Int = nextY == y1 ? x1 : x0 + ((nextY - y0) * run) >> 24
            let crossing: RowCrossing = RowCrossing(
                low: min(x, nextX), high: max(x, nextX), height: nextY - y, sign: sign)
            let touched: (first: Int, last: Int) = crossing.add(
                to: row, rise: rise, width: cells.window.width, isClipped: !isNarrow)
            flags.pointee |= isNarrow ? allBits : bits(from: touched.first, through: touched.last)
            (x, y) = (nextX, nextY)
            row += cells.stride
            flags += 1
        } while y < lastY
    }
}

/// The part of an edge inside one row of pixels.
private struct RowCrossing {
    let low: Int
    let high: Int
    let height: Int
    let sign: Int

    /// Returns the cells that it wrote to.
    @inline(__always) func add(
        to row: UnsafeMutablePointer<Int32>, rise: Int, width: Int, isClipped: Bool
    ) -> (first: Int, last: Int) {
        @inline(__always) func add(_ area: Int, to cell: Int) { row[cell] &+= Int32(truncatingIfNeeded: area * sign) }
        @inline(__always) func heightReached(at x: Int) -> Int { min(height, ((x - low) * rise + 0x80_0000) >> 24) }
        var (x, reached, carried) = (low, 0, 0)
        if isClipped {
            if low >= width << 8 { return (width, width) }
            if high <= 0 {
                add(height << 9, to: 0)
                return (0, 0)
            }
            if low < 0 { (x, reached, carried) = (0, heightReached(at: 0), heightReached(at: 0) << 9) }
        }
        let first: Int = x >> 8
        var cell: Int = first
        while high > (cell + 1) << 8 {
            let next: Int = heightReached(at: (cell + 1) << 8)
            let beyond: Int = (next - reached) * (x & 255 + 256)
            add(carried + (next - reached) << 9 - beyond, to: cell)
            cell += 1
            (x, reached, carried) = (cell << 8, next, beyond)
            if isClipped && cell >= width { return (first, cell) }
        }
        let beyond: Int = (height - reached) * (x + high - cell << 9)
        add(carried + (height - reached) << 9 - beyond, to: cell)
        add(beyond, to: cell + 1)
        return (first, cell + 1)
    }
}
