/// Closed polygons: what is left of a path after flattening or stroking, and what the rasteriser fills.
package struct Outline: Sendable {
    package var points: [SIMD2<Float>] = []
    /// Where each polygon ends in `points`, exclusively. Its last point joins its first.
    package var contourEnds: [Int] = []

    package init() {}

    package var isEmpty: Bool { contourEnds.isEmpty }

    /// The box around all points. This takes time in proportion to their number.
    package var bounds: Box {
        var low: SIMD2<Float> = SIMD2(repeating: .infinity)
        var high: SIMD2<Float> = -low
        for point in points {
            low = SIMD2(point.x < low.x ? point.x : low.x, point.y < low.y ? point.y : low.y)
            high = SIMD2(point.x > high.x ? point.x : high.x, point.y > high.y ? point.y : high.y)
        }
        return Box(minX: Double(low.x), minY: Double(low.y), maxX: Double(high.x), maxY: Double(high.y))
    }

    @inline(__always) func forEachEdge(_ body: (_ from: Point, _ to: Point) -> Void) {
        var start: Int = 0
        for end in contourEnds {
            var from: Point = Point(Double(points[end - 1].x), Double(points[end - 1].y))
            for index in start..<end {
                let to: Point = Point(Double(points[index].x), Double(points[index].y))
                body(from, to)
                from = to
            }
            start = end
        }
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
