/// A path cut into short pieces that remember the curve's true direction at their ends, so that it can be trimmed,
/// dashed and widened without the error that the direction of a chord would bring.
struct Centerline {
    struct Segment {
        var start: Point
        var end: Point
        /// Unit vectors.
        var startHeading: Point
        var endHeading: Point
        var length: Double
        /// Whether the stroke's join applies at the start. Within a curve, turns are always round.
        var startsAtCorner: Bool = true

        /// The part between two distances from the start.
        func part(from near: Double, to far: Double) -> Segment {
            var part: Segment = self
            if near > 0 { (part.start, part.startHeading) = place(at: near) }
            if far < length { (part.end, part.endHeading) = place(at: far) }
            part.length = min(far, length) - max(near, 0)
            return part
        }

        private func place(at distance: Double) -> (Point, Point) {
            let t: Double = length > 0 ? distance / length : 0
            let turn: Point = endHeading - startHeading
            let heading: Point = startHeading + turn * t
            // The curve bows away from its chord like a parabola.
            let offset: Point = (end - start) - turn * (length * (1 - t) / 2)
            return (start + offset * t, heading / heading.length)
        }
    }

    struct Run {
        var segments: Range<Int>
        var isClosed: Bool
    }

    var segments: [Segment] = []
    var runs: [Run] = []

    /// A piece that still turns too far after this many halvings holds a cusp.
    private static var deepestSplit: Int { 5 }

    init() {}

    /// The edges of a stroke `radius` to either side stay within `tolerance`. A subpath without length is kept, as
    /// one segment, if `keepsDots`.
    init(_ path: PathData, radius: Double, tolerance: Double, keepsDots: Bool) {
        segments.reserveCapacity(path.points.count * 2)
        var dot: Point?
        func finish(closed: Bool) {
            if keepsDots, let dot, segments.count == runStart {
                segments.append(
                    Segment(start: dot, end: dot, startHeading: Point(1, 0), endHeading: Point(1, 0), length: 0))
                finishRun(closed: false)
            }
            finishRun(closed: closed)
            dot = nil
        }
        let mostPieces: Int = path.mostPiecesPerCurve
        path.forEachPiece(mayStop: true) { piece in
            switch piece {
            case .move: finish(closed: false)
            case .line(let start, let end):
                dot = start
                addLine(start, end, shortest: tolerance * 1e-6)
            case .curve(let cubic):
                dot = cubic.start
                add(cubic, radius: radius, tolerance: tolerance, mostPieces: mostPieces)
            case .close(let start, let end):
                dot = start
                addLine(start, end, shortest: tolerance * 1e-6)
                finish(closed: true)
            }
        }
        finish(closed: false)
    }

    var length: Double { segments.reduce(0) { $0 + $1.length } }

    /// Where the run that is being made starts.
    var runStart: Int { runs.last?.segments.upperBound ?? 0 }

    mutating func finishRun(closed: Bool) {
        if segments.count > runStart { runs.append(Run(segments: runStart..<segments.count, isClosed: closed)) }
    }

    /// Lines under `shortest` are rounding errors, whose direction would put a spike on the stroke.
    private mutating func addLine(_ start: Point, _ end: Point, shortest: Double, startsAtCorner: Bool = true) {
        let length: Double = (end - start).length
        guard length > shortest, length.isFinite else { return }
        let heading: Point = (end - start) / length
        segments.append(
            Segment(
                start: start, end: end, startHeading: heading, endHeading: heading, length: length,
                startsAtCorner: startsAtCorner))
    }

    private struct Sample {
        var t: Double
        var point: Point
        var heading: Point

        init(_ cubic: Cubic, at t: Double) {
            var velocity: Point = cubic.velocity(at: t)
            // A control point on top of an end leaves the curve at rest there, but heading somewhere just beside it.
            if velocity.lengthSquared < cubic.sag * cubic.sag * 1e-20 {
                velocity = cubic.velocity(at: t + (0.5 - t) * 1e-6)
            }
            self.t = t
            point = t == 1 ? cubic.end : cubic.point(at: t)
            heading = velocity / velocity.length
        }
    }

    private mutating func add(_ cubic: Cubic, radius: Double, tolerance: Double, mostPieces: Int) {
        var previous: Sample = Sample(cubic, at: 0)
        let middle: Sample = Sample(cubic, at: 0.5)
        let last: Sample = Sample(cubic, at: 1)
        let turn: Double = (middle.heading - previous.heading).length + (last.heading - middle.heading).length
        if turn * radius <= tolerance, cubic.isStraight(within: tolerance) {
            return addLine(cubic.start, cubic.end, shortest: tolerance * 1e-6)
        }
        let outerSag: Double = turn.isFinite ? radius * turn * turn / 8 : 0
        let count: Int = Cubic.pieceCount(forSagRatio: (cubic.sag + outerSag) / tolerance, most: mostPieces)
        let first: Int = segments.count
        let depth: Int = count < mostPieces ? 0 : Self.deepestSplit
        for index in 1...count {
            let next: Sample = index == count ? last : Sample(cubic, at: Double(index) / Double(count))
            add(cubic, from: previous, to: next, radius: radius, tolerance: tolerance, depth: depth)
            previous = next
        }
        if first < segments.count { segments[first].startsAtCorner = true }
    }

    private mutating func add(_ cubic: Cubic, from: Sample, to: Sample, radius: Double, tolerance: Double, depth: Int) {
        let chord: Point = to.point - from.point
        let length: Double = chord.length
        guard length > tolerance * 1e-6, length.isFinite else { return }
        let direction: Point = chord / length
        let turn: Double = (direction - from.heading).length + (to.heading - direction).length
        if turn < 0.8, radius * turn * turn <= 8 * tolerance {
            segments.append(
                Segment(
                    start: from.point, end: to.point, startHeading: from.heading, endHeading: to.heading,
                    length: length * (1 + turn * turn / 24), startsAtCorner: false))
        } else if depth < Self.deepestSplit {
            let middle: Sample = Sample(cubic, at: (from.t + to.t) / 2)
            add(cubic, from: from, to: middle, radius: radius, tolerance: tolerance, depth: depth + 1)
            add(cubic, from: middle, to: to, radius: radius, tolerance: tolerance, depth: depth + 1)
        } else {
            addLine(from.point, to.point, shortest: 0, startsAtCorner: false)
        }
    }
}
