/// A layer's bounds with their corners.
struct RoundedRectangle {
    private(set) var box: Box
    private var radius: Double
    private let corners: UInt8
    private let isContinuous: Bool

    init(boundsOf layer: ReferenceLayer) {
        box = layer.bounds
        radius = layer.values.cornerRadius
        corners = layer.details.maskedCorners
        isContinuous = layer.has(.continuousCorners)
    }

    var isRounded: Bool { radius > 0 && corners & 15 != 0 }

    func inset(by distance: Double) -> RoundedRectangle {
        var inner: RoundedRectangle = self
        inner.box = box.outset(by: -distance)
        inner.radius = radius - distance
        return inner
    }

    /// Each corner cuts its curve out of the box. Where a radius is too large for it, the cuts meet in points.
    var outline: [Point] {
        var outline: [Point] = box.isEmpty ? [] : (0..<4).map(box.corner)
        for corner in 0..<4 where isRounded && corners >> corner & 1 != 0 {
            let tip: Point = Point(corner & 1 == 0 ? box.minX : box.maxX, corner & 2 == 0 ? box.minY : box.maxY)
            let inwards: Point = Point(corner & 1 == 0 ? 1 : -1, corner & 2 == 0 ? 1 : -1)
            let curve: [Point] = cornerCurve.map { tip + inwards * $0 * radius }
            for (from, to) in zip(curve, curve.dropFirst()) {
                let turn: Double = inwards.x * inwards.y
                let normal: Point = Point(to.y - from.y, from.x - to.x) * turn
                outline = Self.cut(outline) { (($0 - from) * normal).sum() }
            }
        }
        return outline
    }

    /// From the x axis to the y axis, for a radius of 1.
    private var cornerCurve: [Point] {
        let sharesWidth: Bool = corners & 3 == 3 || corners & 12 == 12
        let sharesHeight: Bool = corners & 5 == 5 || corners & 10 == 10
        let room: Double = min(box.width / (sharesWidth ? 2 : 1), box.height / (sharesHeight ? 2 : 1))
        guard isContinuous, room >= radius else {
            return (0...48).map { 1 - Point(sin(Double($0) * .pi / 96), cos(Double($0) * .pi / 96)) }
        }
        // Apple's three cubics. Without room for their whole run-in, that is shortened towards a circle's.
        let full: [Point] = [Point(1.528665, 0), Point(1.088493, 0), Point(0.868407, 0)]
        let shortest: [Point] = [Point(1, 0), Point(0.873, 0), Point(0.749, 0.024)]
        let share: Double = min((room / radius - 1) / 0.528665, 1)
        let runIn: [Point] = zip(shortest, full).map { $0 + ($1 - $0) * share }
        let half: [Point] = runIn + [Point(0.631494, 0.074911), Point(0.372824, 0.169060)]
        let all: [Point] = half + half.reversed().map { Point($0.y, $0.x) }
        return [all[0]] + [0, 3, 6].flatMap { bezier(Array(all[$0...$0 + 3])) }
    }

    /// The part of a convex polygon where `height` is not negative.
    private static func cut(_ polygon: [Point], height: (Point) -> Double) -> [Point] {
        var kept: [Point] = []
        for (index, point) in polygon.enumerated() {
            let next: Point = polygon[(index + 1) % polygon.count]
            if height(point) >= 0 { kept.append(point) }
            if height(point) * height(next) < 0 {
                kept.append(point + (next - point) * (height(point) / (height(point) - height(next))))
            }
        }
        return kept
    }
}

extension Coverage {
    /// Rounded corners are always antialiased, and so is the rest of their edge.
    init(boundsOf layer: ReferenceLayer, placement: Projection, in area: IntRect) {
        let shape: RoundedRectangle = RoundedRectangle(boundsOf: layer)
        self =
            shape.isRounded
            ? Coverage(shape, placement: placement, in: area)
            : Coverage(shape.box, placement: placement, smoothEdges: layer.smoothEdges, in: area)
    }

    init(_ shape: RoundedRectangle, placement: Projection, in area: IntRect) {
        self.init([shape.outline], placement: placement, slack: Tolerance.slantedEdge, in: area)
    }

    init(_ path: CGPath, placement: Projection, isEvenOdd: Bool = false, in area: IntRect) {
        var contours: Contours = []
        var points: ArraySlice<Point> = path.data.points[...]
        for verb in path.data.verbs {
            let own: [Point] = Array(points.prefix(verb.pointCount))
            points = points.dropFirst(verb.pointCount)
            switch verb {
            case .move: contours.append(own)
            case .close: contours.append(Array(contours[contours.count - 1].prefix(1)))
            case .line: contours[contours.count - 1] += own
            case .quad, .cubic: contours[contours.count - 1] += bezier(contours[contours.count - 1].suffix(1) + own)
            }
        }
        self.init(contours, placement: placement, isEvenOdd: isEvenOdd, slack: Tolerance.curvedEdge, in: area)
    }

    /// The outline of a stroke is the stroker's, which the drawing tests hold to Cairo.
    init(stroking path: CGPath, as shape: ShapeValues, placement: Projection, in area: IntRect) {
        let outline: Outline = path.strokeOutline(
            StrokeStyle(shape), from: shape.strokeStart, to: shape.strokeEnd,
            tolerance: 0.01 / placement.enlargement(over: path.controlBox))
        let contours: Contours = zip([0] + outline.contourEnds, outline.contourEnds).map { start, end in
            outline.points[start..<end].map { Point($0) }
        }
        self.init(contours, placement: placement, slack: Tolerance.curvedEdge, in: area)
    }
}

extension StrokeStyle {
    init(_ shape: ShapeValues) {
        self.init(
            width: shape.lineWidth, cap: shape.lineCap, join: shape.lineJoin, miterLimit: shape.miterLimit,
            dashes: shape.lineDashPattern ?? [], dashPhase: shape.lineDashPhase)
    }
}

/// Points along a Bézier curve, after its first.
private func bezier(_ controls: [Point]) -> [Point] {
    (1...32).map { step in
        var points: [Point] = controls
        while points.count > 1 { points = zip(points, points.dropFirst()).map { $0 + ($1 - $0) * Double(step) / 32 } }
        return points[0]
    }
}
