import AcetateKernelTypes

// Coordinates have eight bits of fraction. A cell counts area in 512ths of a pixel across by 256ths down.

/// Edges are cut to this many pixels from the origin, so that fixed-point coordinates and their differences fit.
private let coordinateLimit: Double = 0x1p22 - 1

/// Longer edges are halved, so that distances along them are exact in single precision.
private let longestEdge: Int32 = 1 << 21

func accumulate(_ cells: CoverageCells, _ polygons: Polygons, _ scratch: KernelScratch) {
    var crossings: RowCrossings = RowCrossings(cells, scratch)
    let run: PointRun = PointRun(scratch.start + RowCrossings.byteCount)
    let map: Projection = polygons.transform
    let origin: SIMD2<Int32> = FixedPoints.origin(of: cells)
    var contourStart: Int = polygons.firstPoint
    for contourEnd in polygons.contourEnds {
        defer { contourStart = contourEnd }
        let start: Int = max(contourStart, polygons.edges.start)
        let end: Int = min(contourEnd, polygons.edges.end)
        guard start < end else { continue }
        var before: SIMD2<Float> = polygons.points[(start == contourStart ? contourEnd : start) - 1]
        for first in stride(from: start, to: end, by: PointRun.capacity) {
            let points: UnsafePointer<SIMD2<Float>> = polygons.points + first
            let count: Int = min(end - first, PointRun.capacity)
            let isNear: Bool = run.place(points, count: count, after: before, map, from: origin)
            forEachVector(count) { offset, remaining in
                let from: FixedPoints = run.points(from: offset - 1)
                let to: FixedPoints = run.points(from: offset)
                let lengths: Integers = magnitude(to.x &- from.x) | magnitude(to.y &- from.y)
                if _fastPath(isNear && isAllZero(bits(lengths & Integers(repeating: -longestEdge)))) {
                    return crossings.addShortEdges(from: from, to: to, count: min(remaining, 8))
                }
                for index in offset..<min(offset + 8, count) {
                    let previous: SIMD2<Float> = index == 0 ? before : points[index - 1]
                    crossings = crossings.addingAnyEdge(map.place(previous), map.place(points[index]))
                }
            }
            before = points[count - 1]
        }
    }
    crossings.flush()
}

@inline(__always) func bits(_ lanes: Integers) -> Pixels { unsafeBitCast(lanes, to: Pixels.self) }

/// Consecutive points in fixed point, kept in memory so that each edge's start is one load away from its end.
private struct PointRun {
    static var capacity: Int { 256 }

    private let xs: UnsafeMutablePointer<Pixel>
    private let ys: UnsafeMutablePointer<Pixel>

    @inline(__always) init(_ memory: UnsafeMutableRawPointer) {
        xs = memory.bindMemory(to: Pixel.self, capacity: 2 * (Self.capacity + 8)) + 8
        ys = xs + (Self.capacity + 8)
    }

    /// Returns false if any point is far. The one `before` goes at index −1.
    @inline(never) func place(
        _ points: UnsafePointer<SIMD2<Float>>, count: Int, after before: SIMD2<Float>, _ map: Projection,
        from origin: SIMD2<Int32>
    ) -> Bool {
        let first: FixedPoints = FixedPoints(map.place(before), from: origin)
        put(first, at: -8)
        var isFar: Pixels = .zero
        forEachVector(count) { offset, remaining in
            prefetch(points + offset + 64)
            let placed: FixedPoints = FixedPoints(points + offset, count: remaining, map, from: origin)
            put(placed, at: offset)
            isFar |= bits(placed.isFar)
        }
        return isAllZero(isFar) && first.isFar[0] == 0
    }

    @inline(__always) func points(from index: Int) -> FixedPoints {
        FixedPoints(
            x: unsafeBitCast(load(xs + index), to: Integers.self), y: unsafeBitCast(load(ys + index), to: Integers.self)
        )
    }

    @inline(__always) private func put(_ points: FixedPoints, at index: Int) {
        store(bits(points.x), to: xs + index)
        store(bits(points.y), to: ys + index)
    }
}

/// Eight points from the window's top left.
struct FixedPoints {
    /// Adding 1.5 × 2⁴⁴ leaves a value, rounded to 256ths, in the low bits. 2²² more makes it positive.
    private static var rounder: Double { 0x1.8p44 + 0x1p22 }
    private static var rounderHighBits: UInt32 { 0x42B8_0000 }

    let x: Integers
    let y: Integers
    /// Not zero for a point that is beyond the limit or NaN, whose coordinates mean nothing.
    let isFar: Integers

    /// The window's top left, as `rounder` leaves it.
    @inline(__always) static func origin(of cells: CoverageCells) -> SIMD2<Int32> {
        func rounded(_ pixels: Int) -> Int32 {
            Int32(truncatingIfNeeded: (max(min(pixels, 1 << 22 - 1), -1 << 22) + 1 << 22) << 8)
        }
        return SIMD2(rounded(cells.window.minX), rounded(cells.window.minY))
    }

    @inline(__always) init(x: Integers, y: Integers, isFar: Integers = .zero) {
        self.x = x
        self.y = y
        self.isFar = isFar
    }

    /// The same point in every lane.
    @inline(__always) init(_ point: SIMD2<Double>, from origin: SIMD2<Int32>) {
        let words: SIMD4<UInt32> = unsafeBitCast(point + Self.rounder, to: SIMD4<UInt32>.self)
        self.init(
            x: (Pixels(repeating: words[0]), Pixels(repeating: words[1])),
            y: (Pixels(repeating: words[2]), Pixels(repeating: words[3])), from: origin)
    }

    /// The first `count` lanes are the points under `map`, to the same bits as `Projection.place` gives.
    @inline(__always) init(
        _ points: UnsafePointer<SIMD2<Float>>, count: Int, _ map: Projection, from origin: SIMD2<Int32>
    ) {
        let words: UnsafePointer<Pixel> = UnsafeRawPointer(points).assumingMemoryBound(to: Pixel.self)
        let (xs, ys) = deinterleave(load(words, count: 2 * count), load(words + 8, count: max(2 * count - 8, 0)))
        let x: (low: SIMD4<Double>, high: SIMD4<Double>) = doubles(unsafeBitCast(xs, to: Floats.self))
        let y: (low: SIMD4<Double>, high: SIMD4<Double>) = doubles(unsafeBitCast(ys, to: Floats.self))
        @inline(__always) func rounded(_ a: Double, _ b: Double, _ shift: Double) -> (Pixels, Pixels) {
            let low: SIMD4<Double> = x.low * a + y.low * b + shift + Self.rounder
            let high: SIMD4<Double> = x.high * a + y.high * b + shift + Self.rounder
            return deinterleave(unsafeBitCast(low, to: Pixels.self), unsafeBitCast(high, to: Pixels.self))
        }
        self.init(x: rounded(map.a, map.c, map.tx), y: rounded(map.b, map.d, map.ty), from: origin)
    }

    @inline(__always) private init(
        x: (low: Pixels, high: Pixels), y: (low: Pixels, high: Pixels), from origin: SIMD2<Int32>
    ) {
        let strays: Pixels = (x.high ^ Self.rounderHighBits) | (y.high ^ Self.rounderHighBits) | (x.low | y.low) &>> 31
        self.init(
            x: unsafeBitCast(x.low, to: Integers.self) &- origin.x,
            y: unsafeBitCast(y.low, to: Integers.self) &- origin.y,
            isFar: unsafeBitCast(strays, to: Integers.self))
    }
}

extension Projection {
    @inline(__always) fileprivate func place(_ point: SIMD2<Float>) -> SIMD2<Double> {
        SIMD2(a, b) * Double(point.x) + SIMD2(c, d) * Double(point.y) + SIMD2(tx, ty)
    }
}

// The rare cases work on a copy, which lets the common one keep its state in registers.
extension RowCrossings {
    /// Adds an edge that may reach beyond the limit, by pressing the parts outside onto the limit's border.
    @inline(never) fileprivate func addingAnyEdge(_ from: SIMD2<Double>, _ to: SIMD2<Double>) -> RowCrossings {
        let span: SIMD2<Double> = to - from
        let origin: SIMD2<Int32> = FixedPoints.origin(of: cells)
        guard span.x.isFinite, span.y.isFinite else { return self }
        let first: FixedPoints = FixedPoints(from, from: origin)
        let last: FixedPoints = FixedPoints(to, from: origin)
        if first.isFar[0] | last.isFar[0] == 0 { return addingNearEdge(from: first, to: last) }
        let limits: SIMD2<Double> = SIMD2(repeating: coordinateLimit)
        func pressed(_ point: SIMD2<Double>) -> FixedPoints {
            FixedPoints(point.clamped(lowerBound: -limits, upperBound: limits), from: origin)
        }
        var shares: [Double] = []
        for axis in 0..<2 {
            for limit in [-coordinateLimit, coordinateLimit] { shares.append((limit - from[axis]) / span[axis]) }
        }
        let bends: [FixedPoints] = shares.filter { $0 > 0 && $0 < 1 }.sorted().map { pressed(from + span * $0) }
        var result: RowCrossings = self
        var previous: FixedPoints = first.isFar[0] == 0 ? first : pressed(from)
        for next in bends + [last.isFar[0] == 0 ? last : pressed(to)] {
            result = result.addingNearEdge(from: previous, to: next)
            previous = next
        }
        return result
    }

    @inline(never) private func addingNearEdge(from: FixedPoints, to: FixedPoints) -> RowCrossings {
        guard max(from.y[0], to.y[0]) > 0, min(from.y[0], to.y[0]) < cells.window.height << 8 else { return self }
        let run: SIMD8<Int32> = to.x &- from.x
        let drop: SIMD8<Int32> = to.y &- from.y
        guard max(abs(run[0]), abs(drop[0])) < longestEdge else {
            let middle: FixedPoints = FixedPoints(x: from.x &+ run &>> 1, y: from.y &+ drop &>> 1)
            return addingNearEdge(from: from, to: middle).addingNearEdge(from: middle, to: to)
        }
        var result: RowCrossings = self
        result.addShortEdges(from: from, to: to, count: 1)
        return result
    }
}
