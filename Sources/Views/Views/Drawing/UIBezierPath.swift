/// A path, with the settings for drawing it in the current context.
open class UIBezierPath: NSObject, NSCopying {
    private var path: CGMutablePath = CGMutablePath()
    private var dash: (lengths: [CGFloat], phase: CGFloat) = ([], 0)

    /// The width of the stroke; 1 by default.
    open var lineWidth: CGFloat = 1
    /// How open ends are stroked.
    open var lineCapStyle: CGLineCap = .butt
    /// How corners are stroked.
    open var lineJoinStyle: CGLineJoin = .miter
    /// The longest mitre, in line widths, that is not bevelled.
    open var miterLimit: CGFloat = 10
    /// Whether filling, clipping and `contains(_:)` use the even-odd rule.
    open var usesEvenOddFillRule: Bool = false

    /// An empty path.
    public override init() {}

    /// Always fails, since paths are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// A copy of `cgPath`.
    public convenience init(cgPath: CGPath) {
        self.init()
        self.cgPath = cgPath
    }

    /// A rectangle, clockwise from its top left.
    public convenience init(rect: CGRect) { self.init(cgPath: CGPath(rect: rect, transform: nil)) }

    /// An ellipse, clockwise from its right.
    public convenience init(ovalIn rect: CGRect) { self.init(cgPath: CGPath(ellipseIn: rect, transform: nil)) }

    /// A rectangle with circular corners, clockwise from the left of its top edge.
    public convenience init(roundedRect rect: CGRect, cornerRadius: CGFloat) {
        self.init(
            roundedRect: rect, byRoundingCorners: .allCorners,
            cornerRadii: CGSize(width: cornerRadius, height: cornerRadius))
    }

    /// A rectangle with some corners rounded. As on iOS, they are continuous, and the width of `cornerRadii` serves for
    /// both directions.
    public convenience init(roundedRect rect: CGRect, byRoundingCorners corners: UIRectCorner, cornerRadii: CGSize) {
        self.init()
        guard !rect.isNull else { return }
        let radius: CGFloat = max(min(cornerRadii.width, rect.width / 2, rect.height / 2), 0)
        // A corner runs in along its edges as far as there is room. With none, it is a quarter circle.
        let reach: CGFloat = min(radius * Self.cornerReach, rect.width / 2, rect.height / 2)
        let turns: [(corner: UIRectCorner, point: Point, arriving: Point)] = [
            (.topRight, Point(rect.maxX, rect.minY), Point(1, 0)),
            (.bottomRight, Point(rect.maxX, rect.maxY), Point(0, 1)),
            (.bottomLeft, Point(rect.minX, rect.maxY), Point(-1, 0)),
            (.topLeft, Point(rect.minX, rect.minY), Point(0, -1)),
        ]
        move(to: CGPoint(x: rect.minX + (corners.contains(.topLeft) ? reach : 0), y: rect.minY))
        for turn in turns {
            let curve: [Point] = corners.contains(turn.corner) ? Self.corner(radius: radius, reach: reach) : [.zero]
            let leaving: Point = Point(-turn.arriving.y, turn.arriving.x)
            let points: [CGPoint] = curve.map { (turn.point - turn.arriving * $0.x + leaving * $0.y).cgPoint }
            addLine(to: points[0])
            for first in stride(from: 1, to: points.count, by: 3) {
                addCurve(to: points[first + 2], controlPoint1: points[first], controlPoint2: points[first + 1])
            }
        }
        close()
    }

    /// How far along each edge a continuous corner reaches, in radii.
    private static var cornerReach: CGFloat { 1.528665 }

    /// A start and then cubics, as distances back along the arriving edge and on along the leaving one.
    private static func corner(radius: Double, reach: Double) -> [Point] {
        guard radius > 0 else { return [.zero] }
        let half: [Point] =
            reach > radius
            ? RoundedBox.halfContinuousCorner(reach: reach / radius)
            : [Point(1, 0), Point(1 - PathData.quarterCircleControl, 0)]
        return (half + half.reversed().map { Point($0.y, $0.x) }).map { $0 * radius }
    }

    /// An arc. `clockwise` is as seen with y down.
    public convenience init(
        arcCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
    ) {
        self.init()
        addArc(withCenter: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise)
    }

    /// A copy of the path as it is now.
    open var cgPath: CGPath {
        get { path.immutable }
        set { path = CGMutablePath(newValue.data) }
    }

    /// Whether the path has no elements.
    open var isEmpty: Bool { path.isEmpty }

    /// The box around the path, without its control points.
    open var bounds: CGRect { path.boundingBoxOfPath }

    /// Where the next element starts.
    open var currentPoint: CGPoint { path.currentPoint }

    /// Starts a subpath.
    open func move(to point: CGPoint) { path.move(to: point) }

    /// Adds a straight line.
    open func addLine(to point: CGPoint) { path.addLine(to: point) }

    /// Adds a cubic curve.
    open func addCurve(to endPoint: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {
        path.addCurve(to: endPoint, control1: controlPoint1, control2: controlPoint2)
    }

    /// Adds a quadratic curve.
    open func addQuadCurve(to endPoint: CGPoint, controlPoint: CGPoint) {
        path.addQuadCurve(to: endPoint, control: controlPoint)
    }

    /// Adds an arc, and a line to its start. `clockwise` is as seen with y down.
    open func addArc(
        withCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
    ) {
        path.addArc(center: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: !clockwise)
    }

    /// Closes the subpath.
    open func close() { path.closeSubpath() }

    /// Empties the path.
    open func removeAllPoints() { path = CGMutablePath() }

    /// Adds the subpaths of another path.
    open func append(_ bezierPath: UIBezierPath) { path.addPath(bezierPath.cgPath) }

    /// Moves every point.
    open func apply(_ transform: CGAffineTransform) { path = path.mutableCopy(using: [transform]) ?? path }

    /// The same shape, with each subpath running the other way.
    open func reversing() -> UIBezierPath { duplicate(with: CGPath(path.data.reversed)) }

    /// Whether filling would cover `point`.
    open func contains(_ point: CGPoint) -> Bool { path.contains(point, using: fillRule) }

    /// Sets the lengths of dashes and gaps. Nil makes the line solid.
    open func setLineDash(_ pattern: UnsafePointer<CGFloat>?, count: Int, phase: CGFloat) {
        dash = (Array(UnsafeBufferPointer(start: pattern, count: pattern == nil ? 0 : max(count, 0))), phase)
    }

    /// Fills the path in the current context.
    open func fill() { draw { $0.fillPath(using: fillRule) } }

    /// Strokes the path in the current context.
    open func stroke() {
        draw { context in
            context.setLineWidth(lineWidth)
            context.setLineCap(lineCapStyle)
            context.setLineJoin(lineJoinStyle)
            context.setMiterLimit(miterLimit)
            context.setLineDash(phase: dash.phase, lengths: dash.lengths)
            context.strokePath()
        }
    }

    /// Fills the path with a blend mode and an opacity.
    open func fill(with blendMode: CGBlendMode, alpha: CGFloat) { blending(blendMode, alpha: alpha, fill) }

    /// Strokes the path with a blend mode and an opacity.
    open func stroke(with blendMode: CGBlendMode, alpha: CGFloat) { blending(blendMode, alpha: alpha, stroke) }

    /// Narrows the current context's clip to the path.
    open func addClip() {
        guard let context = UIGraphicsGetCurrentContext() else { return }
        context.addPath(path)
        context.clip(using: fillRule)
    }

    /// A path with the same elements and settings.
    open func copy(with zone: NSZone? = nil) -> Any { duplicate(with: path) }

    private var fillRule: CGPathFillRule { usesEvenOddFillRule ? .evenOdd : .winding }

    private func draw(_ paint: (CGContext) -> Void) {
        UIGraphicsGetCurrentContext()?.preservingState { context in
            context.beginPath()
            context.addPath(path)
            paint(context)
        }
    }

    private func duplicate(with elements: CGPath) -> UIBezierPath {
        let copy: UIBezierPath = UIBezierPath(cgPath: elements)
        copy.lineWidth = lineWidth
        copy.lineCapStyle = lineCapStyle
        copy.lineJoinStyle = lineJoinStyle
        copy.miterLimit = miterLimit
        copy.usesEvenOddFillRule = usesEvenOddFillRule
        copy.dash = dash
        return copy
    }
}

/// Runs `body` with the current context's blend mode and opacity changed.
func blending(_ mode: CGBlendMode, alpha: CGFloat, _ body: () -> Void) {
    UIGraphicsGetCurrentContext()?.preservingState { context in
        context.setBlendMode(mode)
        context.setAlpha(alpha)
        body()
    }
}
