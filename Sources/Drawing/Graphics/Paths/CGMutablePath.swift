/// A path that can be added to. Elements with a NaN or infinite point are ignored, and so are lines and curves
/// that have no point to start from.
public final class CGMutablePath: CGPath, @unchecked Sendable {
    package override init(_ data: PathData) { super.init(data) }

    /// Makes an empty path.
    public init() { super.init(PathData()) }

    /// Starts a subpath.
    public func move(to point: CGPoint, transform: CGAffineTransform = .identity) {
        data.move(to: transform.apply(to: Point(point)))
    }

    /// Adds a line from the current point.
    public func addLine(to point: CGPoint, transform: CGAffineTransform = .identity) {
        data.addLine(to: transform.apply(to: Point(point)))
    }

    /// Adds a subpath through `points`.
    public func addLines(between points: [CGPoint], transform: CGAffineTransform = .identity) {
        data.addLines(between: points, transform: transform)
    }

    /// Adds a quadratic curve from the current point.
    public func addQuadCurve(to end: CGPoint, control: CGPoint, transform: CGAffineTransform = .identity) {
        data.addQuad(transform.apply(to: Point(control)), to: transform.apply(to: Point(end)))
    }

    /// Adds a cubic curve from the current point.
    public func addCurve(
        to end: CGPoint, control1: CGPoint, control2: CGPoint, transform: CGAffineTransform = .identity
    ) {
        data.addCubic(
            transform.apply(to: Point(control1)), transform.apply(to: Point(control2)),
            to: transform.apply(to: Point(end)))
    }

    /// Joins the current point to the start of its subpath.
    public func closeSubpath() { data.close() }

    /// Adds a rectangle as a closed subpath.
    public func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
        data.addRect(rect, transform: transform)
    }

    /// Adds each rectangle as a closed subpath.
    public func addRects(_ rects: [CGRect], transform: CGAffineTransform = .identity) {
        for rect in rects { data.addRect(rect, transform: transform) }
    }

    /// Adds an ellipse as a closed subpath.
    public func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
        data.addEllipse(in: rect, transform: transform)
    }

    /// Adds a rectangle with elliptical corners, which are limited to half its sides.
    public func addRoundedRect(
        in rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat, transform: CGAffineTransform = .identity
    ) {
        data.addRoundedRect(rect, radii: Point(cornerWidth.native, cornerHeight.native), transform: transform)
    }

    /// Adds an arc, joined to the current point by a line. `clockwise` means towards smaller angles.
    public func addArc(
        center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool,
        transform: CGAffineTransform = .identity
    ) {
        data.addArc(
            center: Point(center), radius: radius.native, from: startAngle.native, to: endAngle.native,
            clockwise: clockwise, transform: transform)
    }

    /// Adds an arc that turns through `delta` radians, joined to the current point by a line.
    public func addRelativeArc(
        center: CGPoint, radius: CGFloat, startAngle: CGFloat, delta: CGFloat, transform: CGAffineTransform = .identity
    ) {
        data.addArc(
            center: Point(center), radius: radius.native, from: startAngle.native, sweep: delta.native,
            transform: transform)
    }

    /// Adds the arc that touches the line from the current point to `tangent1End` and the one on to `tangent2End`.
    public func addArc(
        tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat, transform: CGAffineTransform = .identity
    ) {
        data.addArc(corner: Point(tangent1End), next: Point(tangent2End), radius: radius.native, transform: transform)
    }

    /// Adds the elements of `path`.
    public func addPath(_ path: CGPath, transform: CGAffineTransform = .identity) {
        let other: PathData = path.data
        data.append(other, transform: transform)
    }
}
