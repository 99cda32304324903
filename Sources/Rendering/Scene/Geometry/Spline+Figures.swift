// Each figure runs clockwise when y points down. Trimming and dashes show that, and where it starts.
extension Spline {
    /// From the top of the right side. The radius is limited to half the shorter side.
    static func rectangle(center: Point, size: Point, radius: Double) -> Spline {
        let half: Point = size / 2
        let radius: Double = min(radius, abs(half.x), abs(half.y))
        let corners: [Vertex] = [Point(1, -1), Point(1, 1), Point(-1, 1), Point(-1, -1)].map {
            Vertex(center + half * $0)
        }
        var spline: Spline = Spline(corners, isClosed: true)
        guard radius > 0 else { return spline }
        spline = spline.roundingCorners(radius: radius)
        spline.vertices.append(spline.vertices.removeFirst())
        return spline
    }

    /// From the top.
    static func ellipse(center: Point, size: Point) -> Spline {
        let vertices: [Vertex] = [Point(0, -1), Point(1, 0), Point(0, 1), Point(-1, 0)].map { outward in
            let ahead: Point = outward.perpendicular * size * (PathData.quarterCircleControl / 2)
            return Vertex(center + outward * size / 2, toBefore: -ahead, toAfter: ahead)
        }
        return Spline(vertices, isClosed: true)
    }

    /// A polygon for one ring, and a star for two, from the top before `rotation`.
    ///
    /// A ring's roundness is the length of its handles, in quarters of the arc from one of its vertices to the next.
    static func star(center: Point, count: Int, rotation: Double, rings: [(radius: Double, roundness: Double)])
        -> Spline
    {
        let total: Int = count * rings.count
        let vertices: [Vertex] = (0..<total).map { index in
            let (radius, roundness): (Double, Double) = rings[index % rings.count]
            let outward: Point = Point(angle: rotation + .pi * (2 * Double(index) / Double(total) - 0.5)) * radius
            let ahead: Point = outward.perpendicular * (roundness * .pi / Double(2 * count))
            return Vertex(center + outward, toBefore: -ahead, toAfter: ahead)
        }
        return Spline(vertices, isClosed: true)
    }
}
