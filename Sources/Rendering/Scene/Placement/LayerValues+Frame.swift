extension LayerValues {
    /// The box around the layer in its parent.
    package var frame: CGRect {
        guard CATransform3DIsIdentity(transform) else { return placement.project(bounds) }
        let size: CGSize = bounds.size
        return CGRect(
            x: position.x - anchorPoint.x * size.width, y: position.y - anchorPoint.y * size.height, width: size.width,
            height: size.height)
    }
}

extension CATransform3D {
    /// `flattened` as a transform that leaves z alone, so that it can be concatenated with others and inverted.
    package var withoutDepth: CATransform3D {
        let planar: Row = Row(1, 1, 0, 1)
        return CATransform3D(rows: row1 * planar, row2 * planar, Row(0, 0, 1, 0), row4 * planar)
    }

    /// Where a point of the plane z = 0 appears.
    package func project(_ point: CGPoint) -> CGPoint {
        let moved: Row = apply(to: Row(point.x, point.y, 0, 1))
        return CGPoint(x: moved.x / moved.w, y: moved.y / moved.w)
    }

    /// The box around where a rectangle's corners appear.
    package func project(_ rect: CGRect) -> CGRect {
        guard !rect.isNull, !rect.isInfinite else { return rect }
        var box: Box = .null
        for corner in 0..<4 {
            let point: CGPoint = CGPoint(
                x: corner < 2 ? rect.minX : rect.maxX, y: corner % 2 == 0 ? rect.minY : rect.maxY)
            box.include(Point(project(point)))
        }
        return box.cgRect
    }
}
