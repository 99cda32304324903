/// The elements of a path, as plain values. Every subpath begins with a move, unless it follows a close.
package struct PathData: Hashable, Sendable {
    package enum Verb: UInt8, Sendable {
        case move, line, quad, cubic, close

        /// How many entries of `points` the verb takes; the last is where it ends.
        package var pointCount: Int {
            switch self {
            case .move, .line: 1
            case .quad: 2
            case .cubic: 3
            case .close: 0
            }
        }
    }

    package private(set) var verbs: [Verb] = []
    /// The points may be changed, but not their number.
    package var points: [Point] = []

    package init() {}

    /// `points` must have as many entries as the verbs take, and the first verb must be a move.
    package init(verbs: [Verb], points: [Point]) {
        self.verbs = verbs
        self.points = points
    }

    package var isEmpty: Bool { verbs.isEmpty }

    /// Where the next element starts: after a close, that is the start of the closed subpath.
    package var currentPoint: Point? {
        guard verbs.last == .close else { return points.last }
        var index: Int = points.count
        for verb in verbs.reversed() {
            index -= verb.pointCount
            if verb == .move { break }
        }
        return points[index]
    }

    /// The box around all points, control points included.
    package var controlBox: Box {
        var box: Box = .null
        for point in points { box.include(point) }
        return box
    }

    // Elements with a point that is not finite are dropped, and so are those with nothing to start from.

    package mutating func move(to point: Point) {
        guard point.isFinite else { return }
        if verbs.last == .move { return points[points.count - 1] = point }
        verbs.append(.move)
        points.append(point)
    }

    package mutating func addLine(to point: Point) {
        guard !isEmpty, point.isFinite else { return }
        verbs.append(.line)
        points.append(point)
    }

    package mutating func addQuad(_ control: Point, to end: Point) {
        guard !isEmpty, control.isFinite, end.isFinite else { return }
        verbs.append(.quad)
        points.append(control)
        points.append(end)
    }

    package mutating func addCubic(_ first: Point, _ second: Point, to end: Point) {
        guard !isEmpty, first.isFinite, second.isFinite, end.isFinite else { return }
        verbs.append(.cubic)
        points.append(first)
        points.append(second)
        points.append(end)
    }

    package mutating func close() {
        if !isEmpty, verbs.last != .close { verbs.append(.close) }
    }

    /// Adds the subpaths of `other`, unless the transform sends one of its points out of range.
    package mutating func append(_ other: PathData, transform: CGAffineTransform = .identity) {
        guard !other.isEmpty else { return }
        let start: Int = points.count
        points.append(contentsOf: other.points)
        for index in start..<points.count {
            points[index] = transform.apply(to: points[index])
            guard points[index].isFinite else { return points.removeLast(other.points.count) }
        }
        verbs.append(contentsOf: other.verbs)
    }

    package func applying(_ transform: CGAffineTransform) -> PathData {
        var result: PathData = PathData()
        result.append(self, transform: transform)
        return result
    }

    package mutating func removeAll() {
        verbs.removeAll(keepingCapacity: true)
        points.removeAll(keepingCapacity: true)
    }
}
