/// One side of a polygon, in pixels.
struct Edge {
    let start: Point
    let end: Point

    /// The sides of polygons as `placement` shows them, without what is behind the viewer.
    static func all(of contours: Contours, placement: Projection) -> [Edge] {
        contours.filter { !$0.isEmpty }.flatMap { contour in
            var shown: [Point] = []
            placement.forEachVisibleVertex(count: contour.count, { contour[$0] }, { shown.append($0) })
            return shown.indices.map { Edge(start: shown[$0], end: shown[($0 + 1) % shown.count]) }
        }
    }

    /// With a pixel to spare.
    static func pixels(around edges: [Edge]) -> IntRect {
        edges.reduce(Box.null) { $0.union($1.box) }.outset(by: 1).touchedPixels
    }

    /// Calls `body`, from the left, at each place where a horizontal line enters or leaves the polygons.
    static func forEachBorder(
        of edges: [Edge], atHeight y: Double, isEvenOdd: Bool, _ body: (_ x: Double, _ isEntry: Bool) -> Void
    ) {
        var crossings: [(x: Double, turn: Int)] = []
        for edge in edges {
            if let x = edge.x(atHeight: y) { crossings.append((x, edge.start.y < edge.end.y ? 1 : -1)) }
        }
        crossings.sort { $0.x < $1.x }
        var winding: Int = 0
        var isInside: Bool = false
        for crossing in crossings {
            winding += crossing.turn
            guard isInside != (isEvenOdd ? winding % 2 != 0 : winding != 0) else { continue }
            isInside.toggle()
            body(crossing.x, isInside)
        }
    }

    var box: Box {
        Box(minX: min(start.x, end.x), minY: min(start.y, end.y), maxX: max(start.x, end.x), maxY: max(start.y, end.y))
    }

    /// Nil if the edge does not cross that height.
    func x(atHeight y: Double) -> Double? {
        guard (start.y <= y) != (end.y <= y) else { return nil }
        return start.x + (y - start.y) / (end.y - start.y) * (end.x - start.x)
    }

    func distance(to point: Point) -> Double { (point - place(at: share(nearest: point))).length }

    /// Walks in short steps along the part of the edge that may be in `area`.
    func forEachStep(in area: IntRect, _ body: (_ middle: Point, _ length: Double) -> Void) {
        let length: Double = (end - start).length
        let shares: [Double] = (0..<4).map { share(nearest: Box(area.outset(by: 1)).corner($0)) }
        guard length > 0, let first = shares.min(), let last = shares.max() else { return }
        let count: Int = Box.ceiling((last - first) * length * 4)
        for step in 0..<count {
            let share: Double = first + (last - first) * (Double(step) + 0.5) / Double(count)
            body(place(at: share), (last - first) * length / Double(count))
        }
    }

    private func place(at share: Double) -> Point { start + (end - start) * share }

    private func share(nearest point: Point) -> Double {
        let along: Point = end - start
        return along == .zero ? 0 : min(max(((point - start) * along).sum() / (along * along).sum(), 0), 1)
    }
}
