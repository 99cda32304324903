extension PathData {
    /// An element together with the point that it starts from.
    package enum Piece {
        case move(Point)
        case line(Point, Point)
        case curve(Cubic)
        /// From the current point back to the start of the subpath, which may be the same place.
        case close(Point, Point)
    }

    /// Visits every element. Each subpath starts with a move, even one that follows a close.
    /// With `mayStop`, it ends early once the current `StopCondition` is met.
    package func forEachPiece(mayStop: Bool = false, _ body: (Piece) -> Void) {
        var poll: StopPoll = StopPoll(every: mayStop ? 128 : .max)
        var start: Point = .zero
        var current: Point = .zero
        var next: Int = 0
        var wasClosed: Bool = false
        for verb in verbs {
            if poll.shouldStop() { return }
            if wasClosed, verb != .move { body(.move(start)) }
            wasClosed = verb == .close
            switch verb {
            case .move:
                start = points[next]
                body(.move(start))
            case .line: body(.line(current, points[next]))
            case .quad: body(.curve(Cubic(current, control: points[next], points[next + 1])))
            case .cubic: body(.curve(Cubic(current, points[next], points[next + 1], points[next + 2])))
            case .close: body(.close(current, start))
            }
            next += verb.pointCount
            current = wasClosed ? start : points[next - 1]
        }
    }

    /// The most lines for one curve or round corner. A path of very many gets fewer, which bounds its outline's memory
    /// at any scale: to about two million points, or four for each element if that is more.
    var mostPiecesPerCurve: Int { verbs.count <= 2048 ? 1024 : max((1 << 21) / verbs.count, 4) }

    /// Adds one polygon for each subpath.
    package func flatten(tolerance: Double, into outline: inout Outline) {
        func finishContour() {
            // The polygon closes itself, so a last point on top of the first would be a wasted edge.
            let start: Int = outline.contourEnds.last ?? 0
            if outline.points.count > start, outline.points.last == outline.points[start] {
                outline.points.removeLast()
            }
            outline.closeContour()
        }
        let mostPieces: Int = mostPiecesPerCurve
        forEachPiece(mayStop: true) { piece in
            switch piece {
            case .move(let point):
                finishContour()
                outline.add(point)
            case .line(_, let end): outline.add(end)
            case .curve(let cubic): cubic.flatten(tolerance: tolerance, mostPieces: mostPieces, into: &outline.points)
            case .close: break
            }
        }
        finishContour()
    }

    /// The box around the lines and curves themselves.
    package var tightBox: Box {
        var box: Box = .null
        forEachPiece { piece in
            switch piece {
            case .move(let point), .line(_, let point): box.include(point)
            case .curve(let cubic): box = box.union(cubic.bounds)
            case .close: break
            }
        }
        return box
    }

    /// The rectangle that filling the path would cover, if it is just one, with sides parallel to the axes.
    package var filledBox: Box? {
        guard points.count == 4 || (points.count == 5 && points[4] == points[0]),
            verbs.count >= points.count, verbs[1..<points.count].allSatisfy({ $0 == .line })
        else { return nil }
        let first: Point = points[0]
        let opposite: Point = points[2]
        let across: Point = Point(opposite.x, first.y)
        let down: Point = Point(first.x, opposite.y)
        return (points[1], points[3]) == (across, down) || (points[1], points[3]) == (down, across) ? controlBox : nil
    }

    /// Whether `point` is inside the filled path or on its edge.
    func contains(_ point: Point, rule: CGPathFillRule) -> Bool {
        let box: Box = controlBox
        guard point.x >= box.minX, point.x <= box.maxX, point.y >= box.minY, point.y <= box.maxY else { return false }
        var outline: Outline = Outline()
        applying(CGAffineTransform(translationX: -point.x, y: -point.y))
            .flatten(tolerance: max(box.width, box.height) * 1e-6, into: &outline)
        var winding: Int = 0
        var start: Int = 0
        for end in outline.contourEnds {
            var from: Point = Point(outline.points[end - 1])
            for corner in outline.points[start..<end] {
                let to: Point = Point(corner)
                let side: Double = from.cross(to)
                if side == 0, from.dot(to) <= 0 { return true }
                if from.y <= 0, to.y > 0, side > 0 { winding += 1 }
                if from.y > 0, to.y <= 0, side < 0 { winding -= 1 }
                from = to
            }
            start = end
        }
        return rule.fills(winding: winding)
    }

    /// Each polygon as a closed subpath.
    package init(_ outline: Outline) {
        self.init()
        var start: Int = 0
        for end in outline.contourEnds {
            move(to: Point(outline.points[start]))
            for point in outline.points[(start + 1)..<end] { addLine(to: Point(point)) }
            close()
            start = end
        }
    }
}
