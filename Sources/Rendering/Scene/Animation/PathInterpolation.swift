extension PathData {
    /// Blends element by element. Paths of different structure are first made into equally many curves.
    func mixed(with other: PathData, by fraction: Double) -> PathData {
        func mix(_ start: Point, _ end: Point) -> Point { start + (end - start) * fraction }
        func handle(_ start: Point, _ end: Point) -> Point { Self.mixHandles(start, end, by: fraction) }
        if verbs == other.verbs {
            var mixed: [Point] = zip(points, other.points).map(mix)
            func bend(_ control: Int, about anchor: Int) {
                mixed[control] =
                    mixed[anchor]
                    + handle(points[control] - points[anchor], other.points[control] - other.points[anchor])
            }
            var next: Int = 0
            var start: Int = 0
            var current: Int = 0
            for verb in verbs {
                if verb == .move { start = next }
                if verb == .cubic {
                    bend(next, about: current)
                    bend(next + 1, about: next + 2)
                }
                next += verb.pointCount
                current = verb == .close ? start : next - 1
            }
            return PathData(verbs: verbs, points: mixed)
        }

        let starts: [Contour] = contours(lineHandles: 0)
        let ends: [Contour] = other.contours(lineHandles: 0)
        guard let lastStart = starts.last, let lastEnd = ends.last else { return fraction < 0.5 ? self : other }
        var result: PathData = PathData()
        for index in 0..<max(starts.count, ends.count) {
            let start: Contour = index < starts.count ? starts[index] : Contour(start: lastStart.end)
            let end: Contour = index < ends.count ? ends[index] : Contour(start: lastEnd.end)
            result.move(to: mix(start.start, end.start))
            for position in 0..<max(start.curves.count, end.curves.count) {
                let from: Cubic = start[position]
                let to: Cubic = end[position]
                let near: Point = mix(from.start, to.start)
                let far: Point = mix(from.end, to.end)
                result.addCubic(
                    near + handle(from.first - from.start, to.first - to.start),
                    far + handle(from.second - from.end, to.second - to.end), to: far)
            }
            if fraction < 0.5 ? start.isClosed : end.isClosed { result.close() }
        }
        return result
    }

    /// Blends the steps from two points to their control points. In Apple's output a handle swings round while its length
    /// changes steadily, which keeps smooth joins smooth. One that has no direction moves in a straight line.
    private static func mixHandles(_ start: Point, _ end: Point, by fraction: Double) -> Point {
        let sine: Double = start.cross(end)
        let cosine: Double = start.dot(end)
        let length: Double = start.length
        let endLength: Double = end.length
        guard min(length, endLength) > 1e-9, sine != 0 || cosine < 0, sine.isFinite, cosine.isFinite else {
            return start + (end - start) * fraction
        }
        let angle: Double = atan2(sine, cosine) * fraction
        let turned: Point = start * cos(angle) + Point(-start.y, start.x) * sin(angle)
        return turned * (1 + (endLength / length - 1) * fraction)
    }

    /// A subpath with every segment as a curve.
    struct Contour {
        var start: Point
        var curves: [Cubic] = []
        var isClosed: Bool = false

        var end: Point { curves.last?.end ?? start }

        /// Past the last curve, one that stays at the end.
        subscript(index: Int) -> Cubic { index < curves.count ? curves[index] : Cubic(end, end, end, end) }

        mutating func addLine(to point: Point, handles: Double) {
            let handle: Point = (point - end) * handles
            curves.append(Cubic(end, end + handle, point - handle, point))
        }
    }

    /// - Parameter lineHandles: How far along a line its control points go. A third gives a steady speed.
    func contours(lineHandles: Double) -> [Contour] {
        var contours: [Contour] = []
        func current(startingAt point: Point) -> Int {
            if contours.last?.isClosed ?? true { contours.append(Contour(start: point)) }
            return contours.count - 1
        }
        forEachPiece { piece in
            switch piece {
            case .move(let point): contours.append(Contour(start: point))
            case .line(let start, let end):
                let index: Int = current(startingAt: start)
                contours[index].addLine(to: end, handles: lineHandles)
            case .curve(let curve):
                let index: Int = current(startingAt: curve.start)
                contours[index].curves.append(curve)
            case .close(let start, let end):
                let index: Int = current(startingAt: start)
                if start != end { contours[index].addLine(to: end, handles: lineHandles) }
                contours[index].isClosed = true
            }
        }
        return contours
    }
}
