/// Finds the boundary of a region that is defined by the winding numbers of two sets of polygons.
///
/// The plane is cut into level bands in which no edge ends or crosses another, so that the region is a row of trapezoids
/// in each. Their sides are kept, and their tops and bottoms cancel where they touch. As many sides then leave each
/// point as reach it, whatever the rounding, so the sides always join into loops.
struct RegionTracer {
    private struct Edge {
        let top: Point
        let bottom: Point
        /// What crossing it adds to the two winding numbers.
        let winding: SIMD2<Int>

        func x(at y: Double) -> Double {
            y >= bottom.y ? bottom.x : top.x + (bottom.x - top.x) * ((y - top.y) / (bottom.y - top.y))
        }
    }

    /// An edge within one band.
    private typealias Piece = (edge: Int, top: Double, bottom: Double)
    /// Where a side leads, and the edge that it is part of; nil if it is level.
    private typealias Side = (end: Point, edge: Int?)

    private var edges: [Edge] = []
    /// Places closer than this are one.
    private var tolerance: Double = 0
    private var sides: [Point: [Side]] = [:]
    /// At each level, how many more sides reach each x than leave it.
    private var surplus: [Double: [Double: Int]] = [:]

    static func boundary(of first: Outline, and second: Outline, isInside: (SIMD2<Int>) -> Bool) -> PathData {
        var tracer: RegionTracer = RegionTracer()
        tracer.add(first, winding: SIMD2(1, 0))
        tracer.add(second, winding: SIMD2(0, 1))
        tracer.sweep(isInside)
        tracer.addLevelSides()
        return tracer.joinSides()
    }

    private mutating func add(_ outline: Outline, winding: SIMD2<Int>) {
        for (start, end) in zip([0] + outline.contourEnds, outline.contourEnds) {
            let corners: [Point] = outline.points[start..<end].map { Point($0) }
            guard corners.allSatisfy(\.isFinite) else { continue }
            for (from, to) in zip(corners, corners.dropFirst() + corners.prefix(1)) where from.y != to.y {
                tolerance = max(tolerance, 1e-12 * max(abs(from.x), abs(to.x)))
                edges.append(
                    from.y < to.y
                        ? Edge(top: from, bottom: to, winding: winding)
                        : Edge(top: to, bottom: from, winding: 0 &- winding))
            }
        }
    }

    private mutating func sweep(_ isInside: (SIMD2<Int>) -> Bool) {
        edges.sort { $0.top.y < $1.top.y }
        let levels: [Double] = Set(edges.flatMap { [$0.top.y, $0.bottom.y] }).sorted()
        var (active, next): ([Int], Int) = ([], 0)
        for (top, bottom) in zip(levels, levels.dropFirst()) {
            active.removeAll { edges[$0].bottom.y <= top }
            while next < edges.count, edges[next].top.y <= top {
                active.append(next)
                next += 1
            }
            let cuts: [Double] = crossings(among: pieces(of: active, top, bottom), top, bottom)
            for (top, bottom) in zip([top] + cuts, cuts + [bottom]) {
                addSides(of: pieces(of: active, top, bottom), top, bottom, isInside)
            }
        }
    }

    /// From left to right, half way down.
    private func pieces(of active: [Int], _ top: Double, _ bottom: Double) -> [Piece] {
        let pieces: [Piece] = active.map { ($0, edges[$0].x(at: top), edges[$0].x(at: bottom)) }
        return pieces.sorted { $0.top + $0.bottom < $1.top + $1.bottom }
    }

    /// The levels, in order, at which pieces cross. These are the swaps that sorting them by their bottoms makes.
    private func crossings(among pieces: [Piece], _ top: Double, _ bottom: Double) -> [Double] {
        var pieces: [Piece] = pieces.sorted { ($0.top, $0.bottom) < ($1.top, $1.bottom) }
        var levels: Set<Double> = []
        for var index in pieces.indices {
            while index > 0, pieces[index - 1].bottom > pieces[index].bottom {
                let (left, right): (Piece, Piece) = (pieces[index - 1], pieces[index])
                let (above, below): (Double, Double) = (right.top - left.top, left.bottom - right.bottom)
                if min(above, below) > tolerance { levels.insert(top + (bottom - top) * above / (above + below)) }
                pieces.swapAt(index - 1, index)
                index -= 1
            }
        }
        return levels.filter { $0 > top && $0 < bottom }.sorted()
    }

    private mutating func addSides(
        of pieces: [Piece], _ top: Double, _ bottom: Double, _ isInside: (SIMD2<Int>) -> Bool
    ) {
        var (winding, wasInside): (SIMD2<Int>, Bool) = (.zero, false)
        for (index, piece) in pieces.enumerated() {
            winding &+= edges[piece.edge].winding
            // Edges that lie on one another count as one.
            let next: Piece? = index + 1 < pieces.count ? pieces[index + 1] : nil
            if let next, (next.top + next.bottom) - (piece.top + piece.bottom) <= tolerance { continue }
            guard isInside(winding) != wasInside else { continue }
            wasInside.toggle()
            let (upper, lower): (Point, Point) = (Point(piece.top, top), Point(piece.bottom, bottom))
            let (start, end): (Point, Point) = wasInside ? (lower, upper) : (upper, lower)
            sides[start, default: []].append((end, piece.edge))
            surplus[start.y, default: [:]][start.x, default: 0] -= 1
            surplus[end.y, default: [:]][end.x, default: 0] += 1
        }
    }

    private mutating func addLevelSides() {
        for (y, counts) in surplus {
            let places: [Double] = counts.filter { $0.value != 0 }.keys.sorted()
            var flow: Int = 0
            for (left, right) in zip(places, places.dropFirst()) {
                flow += counts[left] ?? 0
                let (from, to): (Double, Double) = flow > 0 ? (left, right) : (right, left)
                sides[Point(from, y), default: []] += Array(repeating: (Point(to, y), nil), count: abs(flow))
            }
        }
    }

    private mutating func joinSides() -> PathData {
        var path: PathData = PathData()
        for start in sides.keys.sorted(by: { ($0.y, $0.x) < ($1.y, $1.x) }) {
            var (loop, place): ([Side], Point) = ([], start)
            while let side = sides[place]?.popLast() {
                let isSpeck: Bool = side.edge == nil && abs(side.end.x - place.x) <= tolerance
                place = side.end
                if isSpeck { continue }
                if let last = loop.last, last.edge == side.edge { loop.removeLast() }
                loop.append(side)
            }
            guard loop.count >= 3, let last = loop.last else { continue }
            path.move(to: last.end)
            for side in loop.dropLast() { path.addLine(to: side.end) }
            path.close()
        }
        return path
    }
}
