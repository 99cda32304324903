/// Closed polygons: what is left of a path after flattening or stroking, and what the rasteriser fills.
package struct Outline: Sendable {
    package var points: [SIMD2<Float>] = []
    /// Where each polygon ends in `points`, exclusively. Its last point joins its first.
    package var contourEnds: [Int] = []

    package init() {}

    package var isEmpty: Bool { contourEnds.isEmpty }

    /// The box around all points. This takes time in proportion to their number.
    package var bounds: Box {
        var box: Box = .null
        for point in points { box.include(Point(point)) }
        return box
    }

    package mutating func add(_ point: Point) { points.append(SIMD2<Float>(Float(point.x), Float(point.y))) }

    /// Ends the polygon made of the points added since the last one. One that encloses nothing is dropped.
    package mutating func closeContour() {
        let start: Int = contourEnds.last ?? 0
        if points.count - start < 3 {
            points.removeLast(points.count - start)
        } else {
            contourEnds.append(points.count)
        }
    }

    package mutating func removeAll() {
        points.removeAll(keepingCapacity: true)
        contourEnds.removeAll(keepingCapacity: true)
    }
}
