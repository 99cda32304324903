/// One subpath as vertices with their control points, the form in which modifiers reshape it.
package struct Spline: Equatable, Sendable {
    package struct Vertex: Equatable, Sendable {
        package var point: Point
        /// The control points of the curves that arrive and leave. Both lie on `point` at a plain corner.
        package var before: Point
        package var after: Point

        package init(_ point: Point, toBefore: Point = .zero, toAfter: Point = .zero) {
            self.point = point
            before = point + toBefore
            after = point + toAfter
        }
    }

    /// A vertex, and the steps from it to the control points before and after.
    package static var numbersPerVertex: Int { 6 }

    package var vertices: [Vertex]
    package var isClosed: Bool

    package init(_ vertices: [Vertex], isClosed: Bool) {
        self.vertices = vertices
        self.isClosed = isClosed
    }

    package init(numbers: [Double], isClosed: Bool) {
        let vertices: [Vertex] = (0..<numbers.count / Self.numbersPerVertex).map { index in
            let first: Int = index * Self.numbersPerVertex
            func pair(_ place: Int) -> Point { Point(numbers[first + place], numbers[first + place + 1]) }
            return Vertex(pair(0), toBefore: pair(2), toAfter: pair(4))
        }
        self.init(vertices, isClosed: isClosed)
    }

    package var curveCount: Int { isClosed ? vertices.count : max(vertices.count - 1, 0) }

    package func curve(_ index: Int) -> Cubic {
        let from: Vertex = vertices[index]
        let to: Vertex = vertices[index + 1 == vertices.count ? 0 : index + 1]
        return Cubic(from.point, from.after, to.before, to.point)
    }

    package var length: Double { (0..<curveCount).reduce(0) { $0 + curve($1).arcLength } }

    /// The same outline the other way round. A closed one still starts where it did.
    package var reversed: Spline {
        var result: Spline = self
        result.vertices[(isClosed ? min(1, vertices.count) : 0)...].reverse()
        for index in vertices.indices {
            let vertex: Vertex = result.vertices[index]
            result.vertices[index].before = vertex.after
            result.vertices[index].after = vertex.before
        }
        return result
    }

    /// Goes on from the last vertex, which is taken to be where `curve` starts.
    mutating func append(_ curve: Cubic) {
        if vertices.isEmpty { vertices.append(Vertex(curve.start)) }
        vertices[vertices.count - 1].after = curve.first
        var end: Vertex = Vertex(curve.end)
        end.before = curve.second
        vertices.append(end)
    }

    package func applying(_ transform: CGAffineTransform) -> Spline {
        var result: Spline = self
        for (index, vertex) in vertices.enumerated() {
            result.vertices[index].point = transform.apply(to: vertex.point)
            result.vertices[index].before = transform.apply(to: vertex.before)
            result.vertices[index].after = transform.apply(to: vertex.after)
        }
        return result
    }
}

extension PathData {
    package init(_ splines: [Spline]) {
        self.init()
        points.reserveCapacity(3 * splines.reduce(0) { $0 + $1.vertices.count + 1 })
        for spline in splines where spline.vertices.first?.point.isFinite == true && spline.curveCount > 0 {
            move(to: spline.vertices[0].point)
            for index in 0..<spline.curveCount {
                let curve: Cubic = spline.curve(index)
                if !curve.isLine {
                    addCubic(curve.first, curve.second, to: curve.end)
                } else if index + 1 < spline.vertices.count {
                    addLine(to: curve.end)
                }
            }
            if spline.isClosed { close() }
        }
    }

    package var splines: [Spline] {
        contours(lineHandles: 0).map { contour in
            var spline: Spline = Spline([], isClosed: contour.isClosed)
            for curve in contour.curves { spline.append(curve) }
            if contour.isClosed, spline.vertices.count > 1 {
                let repeatedStart: Spline.Vertex = spline.vertices.removeLast()
                spline.vertices[0].before = repeatedStart.before
            }
            return spline
        }
    }
}
