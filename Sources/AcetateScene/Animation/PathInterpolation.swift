extension PathData {
    /// Blends point by point. Paths of different structure are first made into equally many curves.
    func mixed(with other: PathData, by fraction: Double) -> PathData {
        func mix(_ start: Point, _ end: Point) -> Point { start + (end - start) * fraction }
        if verbs == other.verbs { return PathData(verbs: verbs, points: zip(points, other.points).map(mix)) }

        let (starts, ends): ([Contour], [Contour]) = (contours, other.contours)
        guard let lastStart = starts.last, let lastEnd = ends.last else { return fraction < 0.5 ? self : other }
        var result: PathData = PathData()
        for index in 0..<max(starts.count, ends.count) {
            let start: Contour = index < starts.count ? starts[index] : Contour(start: lastStart.end)
            let end: Contour = index < ends.count ? ends[index] : Contour(start: lastEnd.end)
            result.move(to: mix(start.start, end.start))
            for position in 0..<max(start.curves.count, end.curves.count) {
                let (from, to): (Cubic, Cubic) = (start[position], end[position])
                result.addCubic(mix(from.first, to.first), mix(from.second, to.second), to: mix(from.end, to.end))
            }
            if fraction < 0.5 ? start.isClosed : end.isClosed { result.close() }
        }
        return result
    }

    /// A subpath with every segment as a curve.
    struct Contour {
        var start: Point
        var curves: [Cubic] = []
        var isClosed: Bool = false

        var end: Point { curves.last?.end ?? start }

        /// Past the last curve, one that stays at the end.
        subscript(index: Int) -> Cubic { index < curves.count ? curves[index] : Cubic(end, end, end, end) }

        mutating func addLine(to point: Point) {
            let third: Point = (point - end) / 3
            curves.append(Cubic(end, end + third, point - third, point))
        }
    }

    var contours: [Contour] {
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
                contours[index].addLine(to: end)
            case .curve(let curve):
                let index: Int = current(startingAt: curve.start)
                contours[index].curves.append(curve)
            case .close(let start, let end):
                let index: Int = current(startingAt: start)
                if start != end { contours[index].addLine(to: end) }
                contours[index].isClosed = true
            }
        }
        return contours
    }
}
