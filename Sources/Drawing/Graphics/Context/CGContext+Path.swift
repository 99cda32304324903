extension CGContext {
    /// Empties the current path.
    public func beginPath() { pixelPath.removeAll() }

    /// Starts a subpath.
    public func move(to point: CGPoint) { pixelPath.move(to: inPixels(point)) }
    /// Adds a line from the current point.
    public func addLine(to point: CGPoint) { pixelPath.addLine(to: inPixels(point)) }
    /// Adds a subpath through `points`.
    public func addLines(between points: [CGPoint]) { pixelPath.addLines(between: points, transform: state.transform) }
    /// Adds a quadratic curve from the current point.
    public func addQuadCurve(to end: CGPoint, control: CGPoint) {
        pixelPath.addQuad(inPixels(control), to: inPixels(end))
    }

    /// Adds a cubic curve from the current point.
    public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
        pixelPath.addCubic(inPixels(control1), inPixels(control2), to: inPixels(end))
    }

    /// Joins the current point to the start of its subpath.
    public func closePath() { pixelPath.close() }
    /// Adds a rectangle as a closed subpath.
    public func addRect(_ rect: CGRect) { pixelPath.addRect(rect, transform: state.transform) }
    /// Adds each rectangle as a closed subpath.
    public func addRects(_ rects: [CGRect]) { for rect in rects { addRect(rect) } }
    /// Adds an ellipse as a closed subpath.
    public func addEllipse(in rect: CGRect) { pixelPath.addEllipse(in: rect, transform: state.transform) }
    /// Adds the elements of `path`.
    public func addPath(_ path: CGPath) { pixelPath.append(path.data, transform: state.transform) }

    /// Adds an arc, joined to the current point by a line. `clockwise` means towards smaller angles.
    public func addArc(center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool) {
        pixelPath.addArc(
            center: Point(center), radius: radius.native, from: startAngle.native, to: endAngle.native,
            clockwise: clockwise,
            transform: state.transform)
    }

    /// Adds the arc that touches the line from the current point to `tangent1End` and the one on to `tangent2End`.
    public func addArc(tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat) {
        pixelPath.addArc(
            corner: Point(tangent1End), next: Point(tangent2End), radius: radius.native, transform: state.transform)
    }

    /// Replaces the current path with the outline of its stroke.
    public func replacePathWithStrokedPath() { pixelPath = PathData(strokeOutline) }

    /// A copy of the current path in user space; nil if it is empty.
    public var path: CGPath? { isPathEmpty ? nil : CGPath(userPath) }
    /// Whether the current path has no elements.
    public var isPathEmpty: Bool { pixelPath.isEmpty }
    /// Where the next element would start; zero if the path is empty.
    public var currentPointOfPath: CGPoint { pixelPath.currentPoint.map { convertToUserSpace($0.cgPoint) } ?? .zero }
    /// The rectangle around the current path and its control points; null if it is empty.
    public var boundingBoxOfPath: CGRect { path?.boundingBox ?? .null }

    /// Whether painting the current path would cover `point`.
    public func pathContains(_ point: CGPoint, mode: CGPathDrawingMode) -> Bool {
        if let rule = mode.fillRule, pixelPath.contains(inPixels(point), rule: rule) { return true }
        return mode.strokes && PathData(strokeOutline).contains(inPixels(point), rule: .winding)
    }

    /// Runs `body` with an empty path, and then puts the caller's back.
    package func keepingCurrentPath(_ body: () -> Void) {
        let kept: PathData = pixelPath
        pixelPath = PathData()
        body()
        pixelPath = kept
    }

    var userPath: PathData { state.transform.inverse.map(pixelPath.applying) ?? PathData() }

    private func inPixels(_ point: CGPoint) -> Point { state.transform.apply(to: Point(point)) }

    private var strokeOutline: Outline {
        var outline: Outline = Outline()
        let tolerance: Double = DrawCommand.tolerance / state.transform.largestScale
        Stroker.stroke(userPath, style: state.pen, tolerance: tolerance, transform: state.transform, into: &outline)
        return outline
    }
}

extension CGPathDrawingMode {
    var fillRule: CGPathFillRule? { self == .stroke ? nil : self == .fill || self == .fillStroke ? .winding : .evenOdd }
    var strokes: Bool { self != .fill && self != .eoFill }
}
