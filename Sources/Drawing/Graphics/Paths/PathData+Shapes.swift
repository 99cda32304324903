// Elements come in the order in which Core Graphics makes them, since trimming, dashes and morphs show that order.
extension PathData {
    /// How far along its tangents a cubic's controls lie, for a quarter of a unit circle.
    package static var quarterCircleControl: Double { 0.5522847498307936 }

    /// An arc of more turns than this is cut short by whole turns.
    private static var mostArcTurns: Double { 1000 }

    package mutating func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
        guard let box = Self.finiteBox(rect) else { return }
        move(to: transform.apply(to: Point(box.minX, box.minY)))
        addLine(to: transform.apply(to: Point(box.maxX, box.minY)))
        addLine(to: transform.apply(to: Point(box.maxX, box.maxY)))
        addLine(to: transform.apply(to: Point(box.minX, box.maxY)))
        close()
    }

    package mutating func addLines(between points: [CGPoint], transform: CGAffineTransform = .identity) {
        guard let first = points.first else { return }
        move(to: transform.apply(to: Point(first)))
        for point in points.dropFirst() { addLine(to: transform.apply(to: Point(point))) }
    }

    package mutating func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
        guard let box = Self.finiteBox(rect) else { return }
        addCorners(of: box, radii: Point(box.width, box.height) / 2, withSides: false, transform: transform)
    }

    /// Radii are limited to half the rectangle's sides.
    package mutating func addRoundedRect(_ rect: CGRect, radii: Point, transform: CGAffineTransform = .identity) {
        guard radii.x > 0, radii.y > 0 else { return addRect(rect, transform: transform) }
        guard let box = Self.finiteBox(rect) else { return }
        let fitted: Point = pointwiseMin(radii, Point(box.width, box.height) / 2)
        addCorners(of: box, radii: fitted, withSides: true, transform: transform)
    }

    /// `clockwise` means towards smaller angles, which looks clockwise when y points up.
    package mutating func addArc(
        center: Point, radius: Double, from start: Double, to end: Double, clockwise: Bool,
        transform: CGAffineTransform = .identity
    ) {
        var sweep: Double = clockwise ? start - end : end - start
        if sweep < 0 {
            // From 0 to 2π the wrong way round is a whole circle too.
            sweep = sweep.truncatingRemainder(dividingBy: 2 * .pi) + 2 * .pi
        }
        addArc(center: center, radius: radius, from: start, sweep: clockwise ? -sweep : sweep, transform: transform)
    }

    /// Joins the current point, if any, to the arc, which is made of quarter turns and a remainder.
    package mutating func addArc(
        center: Point, radius: Double, from start: Double, sweep: Double, transform: CGAffineTransform = .identity
    ) {
        guard center.isFinite, radius.isFinite, start.isFinite, sweep.isFinite else { return }
        var from: Point = Point(angle: start) * radius
        let first: Point = transform.apply(to: center + from)
        if isEmpty || verbs.last == .close { move(to: first) } else { addLine(to: first) }

        var remaining: Double = abs(sweep)
        let limit: Double = Self.mostArcTurns * 2 * .pi
        if remaining > limit { remaining = limit + remaining.truncatingRemainder(dividingBy: 2 * .pi) }
        while remaining > 1e-9 {
            let step: Double = copysign(remaining < .pi / 2 + 1e-9 ? remaining : .pi / 2, sweep)
            let to: Point = from * cos(step) + from.perpendicular * sin(step)
            let reach: Double = tan(step / 4) * 4 / 3
            let leaving: Point = from + from.perpendicular * reach
            let arriving: Point = to - to.perpendicular * reach
            addCubic(
                transform.apply(to: center + leaving), transform.apply(to: center + arriving),
                to: transform.apply(to: center + to))
            from = to
            remaining = remaining - abs(step)
        }
    }

    /// Rounds the corner that the current point, `corner` and `next` make.
    package mutating func addArc(corner: Point, next: Point, radius: Double, transform: CGAffineTransform = .identity) {
        guard let current = currentPoint, let inverse = transform.inverse else { return }
        let back: Point = inverse.apply(to: current) - corner
        let ahead: Point = next - corner
        let toBack: Point = back / back.length
        let toAhead: Point = ahead / ahead.length
        let sine: Double = toBack.cross(toAhead)
        guard abs(sine) > 1e-9, radius > 0 else { return addLine(to: transform.apply(to: corner)) }
        let center: Point = corner + (toBack + toAhead) * (radius / abs(sine))
        let outward: Point = toBack.perpendicular * (sine > 0 ? -1.0 : 1.0)
        let sweep: Double = atan2(-sine, -toBack.dot(toAhead))
        addArc(center: center, radius: radius, from: atan2(outward.y, outward.x), sweep: sweep, transform: transform)
    }

    private static func finiteBox(_ rect: CGRect) -> Box? {
        let sum: Point = Point(rect.origin) + Point(rect.size.width.native, rect.size.height.native)
        return sum.isFinite ? Box(rect) : nil
    }

    private mutating func addCorners(of box: Box, radii: Point, withSides: Bool, transform: CGAffineTransform) {
        move(to: transform.apply(to: Point(box.maxX, box.center.y)))
        var heading: Point = Point(0, 1)
        for index in 0..<4 {
            let corner: Point = Point(index == 0 || index == 3 ? box.maxX : box.minX, index < 2 ? box.maxY : box.minY)
            let back: Point = -heading * radii
            let ahead: Point = heading.perpendicular * radii
            let inset: Double = 1 - Self.quarterCircleControl
            if withSides { addLine(to: transform.apply(to: corner + back)) }
            addCubic(
                transform.apply(to: corner + back * inset), transform.apply(to: corner + ahead * inset),
                to: transform.apply(to: corner + ahead))
            heading = heading.perpendicular
        }
        close()
    }
}
