/// Widens a centreline into polygons to fill by the non-zero rule.
///
/// Each run is traced up one side and back down the other, so everything winds the same way and overlaps only add.
/// Overlaps are still avoided where that is cheap, because the rasteriser counts an edge pixel twice under them, and
/// `Outline.mergeDoubledEdges` is dear.
struct Stroker {
    private typealias Segment = Centerline.Segment

    /// A dash pattern that would need more points than this is ignored.
    private static var dashPointBudget: Int { 2_000_000 }

    private let style: StrokeStyle
    private let radius: Double
    private let tolerance: Double
    /// The transform as vectors, which are quicker to apply to each point.
    private let xAxis: Point
    private let yAxis: Point
    private let origin: Point
    /// The largest angle between the corners of a round cap or join.
    private let arcStep: Double
    private var outline: Outline = Outline()
    /// The edges that only mend the winding of folds, by the points that they lead to.
    private var foldEdges: [Int] = []
    private var poll: StopPoll = StopPoll(every: 1024)

    /// Adds the stroke of `path` to `outline`. `tolerance` is in the path's space; `transform` is applied last.
    /// Given the size of a pixel in the path's space, stretches that run along one another are merged.
    static func stroke(
        _ path: PathData, style: StrokeStyle, from start: Double = 0, to end: Double = 1, tolerance: Double,
        transform: CGAffineTransform = .identity, pixelSize: Double? = nil, into outline: inout Outline
    ) {
        guard style.width > 0, style.width.isFinite, tolerance > 0 else { return }
        var stroker: Stroker = Stroker(
            style: style, tolerance: tolerance, transform: transform, mostPieces: path.mostPiecesPerCurve)
        let pointsPerDash: Int = 4 + (style.cap == .round ? Int(2 * .pi / stroker.arcStep) : 0)
        let line: Centerline = Centerline(
            path.trimmed(from: start, to: end), radius: stroker.radius, tolerance: tolerance,
            keepsDots: style.cap == .round
        )
        .dashed(style.dashes, phase: style.dashPhase, limit: dashPointBudget / pointsPerDash)
        swap(&stroker.outline, &outline)
        stroker.outline.points.reserveCapacity(
            stroker.outline.points.count + 2 * line.segments.count + pointsPerDash * line.runs.count)
        for run in line.runs {
            if stroker.poll.shouldStop() { break }
            stroker.trace(line.segments[run.segments], isClosed: run.isClosed)
        }
        swap(&stroker.outline, &outline)
        guard let pixelSize, style.dashesOverlap || path.mayRetrace(pixelSize: pixelSize) else { return }
        outline.mergeDoubledEdges(
            rule: .winding, pixelSize: pixelSize * transform.largestScale, hiddenEdges: stroker.foldEdges)
    }

    private init(style: StrokeStyle, tolerance: Double, transform: CGAffineTransform, mostPieces: Int) {
        self.style = style
        self.tolerance = tolerance
        xAxis = transform.apply(toVector: Point(1, 0))
        yAxis = transform.apply(toVector: Point(0, 1))
        origin = transform.translation
        radius = style.width / 2
        arcStep = min(max((12 * tolerance / radius).squareRoot(), .pi / Double(min(mostPieces, 256))), .pi / 4)
    }

    private mutating func trace(_ segments: ArraySlice<Segment>, isClosed: Bool) {
        guard let first = segments.first, let last = segments.last else { return }
        if !isClosed, style.cap == .butt, segments.count == 1, first.length <= 0 { return }
        traceSide(segments, isClosed: isClosed, isReversed: false)
        if isClosed { outline.closeContour() } else { addCap(at: last.end, heading: last.endHeading) }
        traceSide(segments, isClosed: isClosed, isReversed: true)
        if !isClosed { addCap(at: first.start, heading: -first.startHeading) }
        outline.closeContour()
    }

    /// Follows the side that `perpendicular` points to.
    private mutating func traceSide(_ segments: ArraySlice<Segment>, isClosed: Bool, isReversed: Bool) {
        func segment(_ step: Int) -> Segment {
            guard isReversed else { return segments[segments.startIndex + step] }
            let index: Int = segments.endIndex - 1 - step
            let forward: Segment = segments[index]
            return Segment(
                start: forward.end, end: forward.start, startHeading: -forward.endHeading,
                endHeading: -forward.startHeading, length: forward.length,
                startsAtCorner: segments[step == 0 ? segments.startIndex : index + 1].startsAtCorner)
        }
        var previous: Segment = segment(isClosed ? segments.count - 1 : 0)
        if !isClosed { add(previous.start, toward: previous.startHeading.perpendicular) }
        for step in 0..<segments.count {
            if poll.shouldStop() { return }
            let next: Segment = segment(step)
            if isClosed || step > 0 { addJoin(previous, next) }
            if next.startHeading != next.endHeading { addFoldIfNeeded(next) }
            previous = next
        }
        if !isClosed { add(previous.end, toward: previous.endHeading.perpendicular) }
    }

    /// Where a curve is tighter than the pen, its inner edge runs backwards and would cut a hole. Going round the
    /// reversed triangle twice, the other way, makes it count as painted.
    private mutating func addFoldIfNeeded(_ segment: Segment) {
        let near: Point = segment.startHeading.perpendicular
        let far: Point = segment.endHeading.perpendicular
        let chord: Point = segment.end - segment.start
        guard (chord + (far - near) * radius).dot(chord) < 0, near.cross(far) > 0 else { return }
        let reach: Double = min(max(chord.cross(far) / near.cross(far) / radius, 0), 1)
        foldEdges += outline.points.count..<outline.points.count + 4
        add(segment.start, toward: near * reach)
        add(segment.end, toward: far)
        add(segment.start, toward: near)
        add(segment.start, toward: near * reach)
    }

    private mutating func addJoin(_ before: Segment, _ after: Segment) {
        let from: Point = before.endHeading.perpendicular
        let to: Point = after.startHeading.perpendicular
        let sine: Double = from.cross(to)
        let cosine: Double = from.dot(to)
        let center: Point = after.start
        if cosine > 0, abs(sine) * radius <= tolerance / 8 { return add(center, toward: to) }
        let miter: Point = (from + to) / (1 + cosine)

        if sine > 0 {
            // The inner edges may be cut off where they cross only if both segments cover what that leaves out.
            let overlap: Double = radius * sine / min(1 + cosine, 1)
            if overlap * 2 <= min(before.length, after.length) { return add(center, toward: miter) }
            add(center, toward: from)
            add(center, toward: .zero)
            return add(center, toward: to)
        }

        let join: CGLineJoin = after.startsAtCorner ? style.join : .round
        let isSlight: Bool = cosine > 0 && (1 - cosine) * radius <= tolerance
        if isSlight || (join == .miter && style.miterLimit * style.miterLimit * (1 + cosine) >= 2) {
            // A curve's edge leaves its tangent at once, so it needs its own end point.
            if !isSlight, before.startHeading != before.endHeading { add(center, toward: from) }
            add(center, toward: miter)
            if !isSlight, after.startHeading != after.endHeading { add(center, toward: to) }
        } else {
            add(center, toward: from)
            if join == .round { addArc(around: center, from: from, angle: atan2(abs(sine), cosine)) }
            add(center, toward: to)
        }
    }

    private mutating func addCap(at end: Point, heading: Point) {
        switch style.cap {
        case .butt: break
        case .round: addArc(around: end, from: heading.perpendicular, angle: .pi)
        case .square:
            add(end, toward: heading + heading.perpendicular)
            add(end, toward: heading - heading.perpendicular)
        }
    }

    /// Adds the corners between the ends of an arc. They stand a little outside it, so that the lines straddle it.
    private mutating func addArc(around center: Point, from: Point, angle: Double) {
        let count: Int = max(2, Box.ceiling(angle / arcStep))
        let step: Double = angle / Double(count)
        let turn: Point = Point(angle: step)
        var spoke: Point = from * (1 + step * step / 12)
        for _ in 1..<count {
            spoke = spoke * turn.x - spoke.perpendicular * turn.y
            add(center, toward: spoke)
        }
    }

    /// `direction` is in units of the radius.
    @inline(__always) private mutating func add(_ center: Point, toward direction: Point) {
        let point: Point = center + direction * radius
        outline.add(xAxis * point.x + yAxis * point.y + origin)
    }
}
