extension Spline {
    /// Cuts each plain corner `radius` along its sides, or half of a shorter side, and curves across the gap.
    func roundingCorners(radius: Double) -> Spline {
        guard radius > 0 else { return self }
        var result: Spline = Spline([], isClosed: isClosed)
        for (index, vertex) in vertices.enumerated() {
            let isEnd: Bool = !isClosed && (index == 0 || index == vertices.count - 1)
            guard !isEnd, vertex.before == vertex.point, vertex.after == vertex.point else {
                result.vertices.append(vertex)
                continue
            }
            func step(towards neighbor: Int) -> Point {
                let side: Point = vertices[neighbor % vertices.count].point - vertex.point
                return side * min(radius / side.length, 0.5)
            }
            let back: Point = step(towards: index + vertices.count - 1)
            let ahead: Point = step(towards: index + 1)
            result.vertices.append(Vertex(vertex.point + back, toAfter: back * -PathData.quarterCircleControl))
            result.vertices.append(Vertex(vertex.point + ahead, toBefore: ahead * -PathData.quarterCircleControl))
        }
        return result
    }

    /// Draws the vertices `amount` of the way to their mean, and pushes the control points as far away from it.
    func bloated(by amount: Double) -> Spline {
        let center: Point = vertices.reduce(.zero) { $0 + $1.point } / Double(vertices.count)
        var result: Spline = self
        for (index, vertex) in vertices.enumerated() {
            result.vertices[index].point += (center - vertex.point) * amount
            result.vertices[index].before -= (center - vertex.before) * amount
            result.vertices[index].after -= (center - vertex.after) * amount
        }
        return result
    }

    /// Adds `ridges` vertices to each curve, and moves all vertices by `amplitude` to one side and the other in turn.
    func zigzagged(ridges: Int, amplitude: Double, isSmooth: Bool) -> Spline {
        guard curveCount > 0, amplitude != 0 else { return self }
        var result: Spline = Spline([], isClosed: isClosed)
        func add(_ point: Point, heading: Point, spacing: Double) {
            let side: Double = result.vertices.count.isMultiple(of: 2) ? -amplitude : amplitude
            let ahead: Point = isSmooth ? heading * (spacing / 2) : .zero
            result.vertices.append(Vertex(point + heading.perpendicular * side, toBefore: -ahead, toAfter: ahead))
        }
        var arriving: Point = isClosed ? curve(curveCount - 1).heading(at: 1) : .zero
        for index in 0..<curveCount {
            let curve: Cubic = curve(index)
            let length: Double = curve.arcLength
            let spacing: Double = length / Double(ridges + 1)
            let mean: Point = arriving + curve.heading(at: 0)
            add(curve.start, heading: mean == .zero ? arriving : mean / mean.length, spacing: spacing)
            for ridge in 0..<ridges {
                let t: Double = curve.parameter(atShare: Double(ridge + 1) / Double(ridges + 1), of: length)
                add(curve.point(at: t), heading: curve.heading(at: t), spacing: spacing)
            }
            arriving = curve.heading(at: 1)
            if index + 1 == curveCount, !isClosed { add(curve.end, heading: arriving, spacing: spacing) }
        }
        return result
    }
}
