import AcetateKernelTypes

// Coordinates have eight bits of fraction. A cell counts area in 512ths of a pixel across by 256ths down.

/// Edges are cut to this many pixels from the origin, so that fixed-point products fit.
private let coordinateLimit: Double = 0x1p22

/// Longer edges are halved, so that distances along them are exact in single precision.
private let longestEdge: Int = 1 << 21

func accumulate(_ cells: CoverageCells, _ polygons: Polygons, _ scratch: KernelScratch) {
    var crossings: RowCrossings = RowCrossings(cells, scratch)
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
                crossings = crossings.addingDistantEdge(place(index == start ? end - 1 : index - 1), place(index))
            } else if max(previous.y, next.y) > 0, min(previous.y, next.y) < height {
                crossings.addEdge(from: SIMD2(previous.x, previous.y), to: SIMD2(next.x, next.y))
            }
        }
        start = end
    }
    crossings.flush()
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

extension RowCrossings {
    @inline(__always) fileprivate mutating func addEdge(from: SIMD2<Int>, to: SIMD2<Int>) {
        guard _fastPath(max(abs(to.x - from.x), abs(to.y - from.y)) <= longestEdge) else {
            self = addingLongEdge(from: from, to: to)
            return
        }
        addShortEdge(from: from, to: to)
    }

    // The rare cases work on a copy, which lets the common one keep its state in registers.
    @inline(never) private func addingLongEdge(from: SIMD2<Int>, to: SIMD2<Int>) -> RowCrossings {
        guard max(from.y, to.y) > 0, min(from.y, to.y) < cells.window.height << 8 else { return self }
        var result: RowCrossings = self
        let middle: SIMD2<Int> = (from &+ to) &>> 1
        result.addEdge(from: from, to: middle)
        result.addEdge(from: middle, to: to)
        return result
    }

    /// Adds an edge that may reach beyond the limit, by pressing the parts outside onto the limit's border.
    @inline(never) fileprivate func addingDistantEdge(_ from: SIMD2<Double>, _ to: SIMD2<Double>) -> RowCrossings {
        let span: SIMD2<Double> = to - from
        guard span.x.isFinite, span.y.isFinite else { return self }
        let limits: SIMD2<Double> = SIMD2(repeating: coordinateLimit)
        func pressed(_ point: SIMD2<Double>) -> SIMD2<Int> {
            let fixed: FixedPoint = FixedPoint(point.clamped(lowerBound: -limits, upperBound: limits), in: cells)
            return SIMD2(fixed.x, fixed.y)
        }
        var shares: [Double] = [1]
        for axis in 0..<2 {
            for limit in [-coordinateLimit, coordinateLimit] { shares.append((limit - from[axis]) / span[axis]) }
        }
        var (result, previous): (RowCrossings, SIMD2<Int>) = (self, pressed(from))
        for share in shares.filter({ $0 > 0 && $0 <= 1 }).sorted() {
            let next: SIMD2<Int> = pressed(share == 1 ? to : from + span * share)
            result.addEdge(from: previous, to: next)
            previous = next
        }
        return result
    }
}
