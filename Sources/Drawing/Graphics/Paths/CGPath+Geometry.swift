extension CGPath {
    /// Polygons that stay within `tolerance` of the subpaths.
    package func fillOutline(tolerance: Double) -> Outline {
        var outline: Outline = Outline()
        outline.points.reserveCapacity(data.points.count * 3)
        data.flatten(tolerance: tolerance, into: &outline)
        return outline
    }

    /// Polygons to fill by the non-zero rule. `start` and `end` are fractions of the length of all subpaths together;
    /// what lies outside them is dropped before dashing. Given the size of a pixel in the path's units, stretches that
    /// run along one another are merged, as the rasteriser needs.
    package func strokeOutline(
        _ style: StrokeStyle, from start: Double = 0, to end: Double = 1, tolerance: Double, pixelSize: Double? = nil
    ) -> Outline {
        var outline: Outline = Outline()
        Stroker.stroke(
            data, style: style, from: start, to: end, tolerance: tolerance, pixelSize: pixelSize, into: &outline)
        return outline
    }

    /// The rectangle around the lines and curves, without control points; null for an empty path.
    public var boundingBoxOfPath: CGRect { isEmpty ? .null : data.tightBox.cgRect }

    /// Whether the path is one closed rectangle with sides parallel to the axes, which is then stored in `rect`.
    public func isRect(_ rect: UnsafeMutablePointer<CGRect>?) -> Bool {
        guard data.verbs.last == .close, let box = data.filledBox else { return false }
        rect?.pointee = box.cgRect
        return true
    }

    /// Whether the transformed point is inside the filled path or on its edge.
    public func contains(
        _ point: CGPoint, using rule: CGPathFillRule = .winding, transform: CGAffineTransform = .identity
    ) -> Bool {
        data.contains(transform.apply(to: Point(point)), rule: rule)
    }

    /// A path that, filled by the winding rule, covers what this one's stroke would. It is made of short lines.
    public func copy(
        strokingWithWidth lineWidth: CGFloat, lineCap: CGLineCap, lineJoin: CGLineJoin, miterLimit: CGFloat,
        transform: CGAffineTransform = .identity
    ) -> CGPath {
        let style: StrokeStyle = StrokeStyle(
            width: lineWidth.native, cap: lineCap, join: lineJoin, miterLimit: miterLimit.native)
        let outline: Outline = strokeOutline(style, tolerance: copyTolerance(margin: style.width))
        return CGPath(PathData(outline).applying(transform))
    }

    /// A path with one subpath for each dash. It is made of short lines.
    public func copy(dashingWithPhase phase: CGFloat, lengths: [CGFloat], transform: CGAffineTransform = .identity)
        -> CGPath
    {
        let line: Centerline = Centerline(data, radius: 0, tolerance: copyTolerance(margin: 0), keepsDots: true)
            .dashed(lengths.map(\.native), phase: phase.native, limit: 500_000)
        var dashes: PathData = PathData()
        for run in line.runs {
            dashes.move(to: line.segments[run.segments.lowerBound].start)
            for segment in line.segments[run.segments] { dashes.addLine(to: segment.end) }
            if run.isClosed { dashes.close() }
        }
        return CGPath(dashes.applying(transform))
    }

    /// The scale at which a copy will be drawn is unknown, so it is made smooth for any size up to 2,000 pixels.
    func copyTolerance(margin: Double) -> Double {
        min(max(max(controlBox.width, controlBox.height) + margin, 1e-30) / 20_000, 0.02)
    }
}
