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
        /// The latest stretch of it that is on the boundary, which the next band may lengthen.
        var stretch: (upper: Point, lower: Point, goesUp: Bool)?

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

    /// How many more times an edge may be visited or moved.
    private var budget: Int
    private var poll: StopPoll = StopPoll(every: 16_384)

    /// Nil if that takes more than `budget` steps, or is stopped.
    static func boundary(
        of first: Outline, and second: Outline = Outline(), budget: Int = .max, isInside: (SIMD2<Int>) -> Bool
    ) -> PathData? {
        var tracer: RegionTracer = RegionTracer(budget: budget)
        tracer.edges.reserveCapacity(first.points.count + second.points.count)
        tracer.add(first, winding: SIMD2(1, 0))
        tracer.add(second, winding: SIMD2(0, 1))
        guard tracer.sweep(isInside) else { return nil }
        for index in tracer.edges.indices where !tracer.poll.shouldStop(after: 16) { tracer.endStretch(ofEdge: index) }
        tracer.addLevelSides()
        return tracer.joinSides()
    }

    private init(budget: Int) { self.budget = budget }

    private mutating func add(_ outline: Outline, winding: SIMD2<Int>) {
        for (start, end) in zip([0] + outline.contourEnds, outline.contourEnds) {
            func corner(_ index: Int) -> Point {
                let point: SIMD2<Float> = outline.points[index < end ? index : start]
                return Point(Double(point.x), Double(point.y))
            }
            guard (start..<end).allSatisfy({ corner($0).isFinite }) else { continue }
            for index in start..<end {
                if poll.shouldStop() { return }
                let from: Point = corner(index)
                let to: Point = corner(index + 1)
                guard from.y != to.y else { continue }
                tolerance = max(tolerance, 1e-12 * max(abs(from.x), abs(to.x)))
                edges.append(
                    from.y < to.y
                        ? Edge(top: from, bottom: to, winding: winding)
                        : Edge(top: to, bottom: from, winding: 0 &- winding))
            }
        }
    }

    /// Returns false, and leaves them in any order, if it is stopped.
    private static func sort<Element>(_ elements: inout [Element], by precedes: (Element, Element) -> Bool) -> Bool {
        var poll: StopPoll = StopPoll(every: 1 << 16)
        let sorted: Void? = try? elements.sort {
            if poll.shouldStop() { throw CancellationError() }
            return precedes($0, $1)
        }
        return sorted != nil
    }

    /// Returns whether it reached the bottom.
    private mutating func sweep(_ isInside: (SIMD2<Int>) -> Bool) -> Bool {
        guard Self.sort(&edges, by: { $0.top.y < $1.top.y }) else { return false }
        var levels: [Double] = []
        levels.reserveCapacity(2 * edges.count)
        for index in edges.indices {
            if poll.shouldStop() { return false }
            levels.append(edges[index].top.y)
            levels.append(edges[index].bottom.y)
        }
        guard Self.sort(&levels, by: <) else { return false }
        // Kept from band to band, so that it is nearly in order already.
        var pieces: [Piece] = []
        var next: Int = 0
        for (top, bottom) in zip(levels, levels.dropFirst()) where top < bottom {
            pieces.removeAll { edges[$0.edge].bottom.y <= top }
            while next < edges.count, edges[next].top.y <= top {
                pieces.append((next, 0, 0))
                next += 1
            }
            place(&pieces, top, bottom)
            let cuts: [Double] = crossings(among: pieces, top, bottom)
            var upper: Double = top
            for index in 0...cuts.count {
                let lower: Double = index < cuts.count ? cuts[index] : bottom
                if !cuts.isEmpty { place(&pieces, upper, lower) }
                guard budget >= 0, !poll.shouldStop(after: pieces.count) else { return false }
                addSides(of: pieces, upper, lower, isInside)
                upper = lower
            }
        }
        return true
    }

    /// Fits the pieces to a band, and sorts them from left to right half way down it.
    private mutating func place(_ pieces: inout [Piece], _ top: Double, _ bottom: Double) {
        for index in pieces.indices {
            pieces[index].top = edges[pieces[index].edge].x(at: top)
            pieces[index].bottom = edges[pieces[index].edge].x(at: bottom)
        }
        pieces.sort { $0.top + $0.bottom < $1.top + $1.bottom }
        budget -= pieces.count
    }

    /// The levels, in order, at which pieces cross. These are the swaps that sorting them by their bottoms makes.
    private mutating func crossings(among pieces: [Piece], _ top: Double, _ bottom: Double) -> [Double] {
        guard zip(pieces, pieces.dropFirst()).contains(where: { $0.top > $1.top || $0.bottom > $1.bottom }) else {
            return []
        }
        var pieces: [Piece] = pieces.sorted { ($0.top, $0.bottom) < ($1.top, $1.bottom) }
        var levels: Set<Double> = []
        for var index in pieces.indices where budget >= 0 {
            let before: Int = budget
            defer { if poll.shouldStop(after: before - budget) { budget = -1 } }
            while index > 0, pieces[index - 1].bottom > pieces[index].bottom {
                let above: Double = pieces[index].top - pieces[index - 1].top
                let below: Double = pieces[index - 1].bottom - pieces[index].bottom
                if min(above, below) > tolerance { levels.insert(top + (bottom - top) * above / (above + below)) }
                pieces.swapAt(index - 1, index)
                index -= 1
                budget -= 1
            }
        }
        return levels.filter { $0 > top && $0 < bottom }.sorted()
    }

    private mutating func addSides(
        of pieces: [Piece], _ top: Double, _ bottom: Double, _ isInside: (SIMD2<Int>) -> Bool
    ) {
        var winding: SIMD2<Int> = .zero
        var wasInside: Bool = false
        for (index, piece) in pieces.enumerated() {
            winding &+= edges[piece.edge].winding
            // Edges that lie on one another count as one.
            let next: Piece? = index + 1 < pieces.count ? pieces[index + 1] : nil
            if let next, (next.top + next.bottom) - (piece.top + piece.bottom) <= tolerance { continue }
            guard isInside(winding) != wasInside else { continue }
            wasInside.toggle()
            let upper: Point = Point(piece.top, top)
            let lower: Point = Point(piece.bottom, bottom)
            if let stretch = edges[piece.edge].stretch, stretch.lower == upper, stretch.goesUp == wasInside {
                edges[piece.edge].stretch?.lower = lower
            } else {
                endStretch(ofEdge: piece.edge)
                edges[piece.edge].stretch = (upper, lower, wasInside)
            }
        }
    }

    private mutating func endStretch(ofEdge index: Int) {
        guard let stretch = edges[index].stretch.take() else { return }
        let start: Point = stretch.goesUp ? stretch.lower : stretch.upper
        let end: Point = stretch.goesUp ? stretch.upper : stretch.lower
        sides[start, default: []].append((end, index))
        surplus[start.y, default: [:]][start.x, default: 0] -= 1
        surplus[end.y, default: [:]][end.x, default: 0] += 1
    }

    private mutating func addLevelSides() {
        for (y, counts) in surplus where !poll.shouldStop(after: 16 * counts.count) {
            let places: [Double] = counts.filter { $0.value != 0 }.keys.sorted()
            var flow: Int = 0
            for (left, right) in zip(places, places.dropFirst()) {
                flow += counts[left] ?? 0
                let (from, to): (Double, Double) = flow > 0 ? (left, right) : (right, left)
                sides[Point(from, y), default: []] += Array(repeating: (Point(to, y), nil), count: abs(flow))
            }
        }
    }

    private mutating func joinSides() -> PathData? {
        var path: PathData = PathData()
        var starts: [Point] = Array(sides.keys)
        guard Self.sort(&starts, by: { ($0.y, $0.x) < ($1.y, $1.x) }) else { return nil }
        for start in starts {
            var loop: [Side] = []
            var place: Point = start
            while let side = sides[place]?.popLast() {
                if poll.shouldStop(after: 16) { return nil }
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
