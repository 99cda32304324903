extension LayerValues {
    /// Whether sublayers stay in three dimensions, instead of being flattened into the layer's plane.
    package var keepsDepth: Bool { kind == .transform || flags.contains(.preservesDepth) }

    /// From the layer's own coordinates to its parent's, before the parent's `sublayerTransform`.
    package var transformToParent: CATransform3D {
        let pivot: SIMD3<Double> = pivot
        let flip: Double = flags.contains(.geometryFlipped) ? -1 : 1
        var matrix: CATransform3D = CATransform3DMakeScale(1, flip, 1)
        (matrix.m41, matrix.m42, matrix.m43) = (-pivot.x, -flip * pivot.y, -pivot.z)
        if transformBox.isSet { matrix = CATransform3DConcat(matrix, transform) }
        return CATransform3DConcat(matrix, CATransform3DMakeTranslation(position.x, position.y, zPosition))
    }

    /// `sublayerTransform` acting about the anchor point, in the layer's own coordinates.
    package var pivotedSublayerTransform: CATransform3D {
        guard detailsBox.isSet, details.sublayerTransformBox.isSet else { return CATransform3DIdentity }
        let pivot: SIMD3<Double> = pivot
        let centred: CATransform3D = CATransform3DTranslate(details.sublayerTransform, -pivot.x, -pivot.y, -pivot.z)
        return CATransform3DConcat(centred, CATransform3DMakeTranslation(pivot.x, pivot.y, pivot.z))
    }

    /// The box around the layer in its parent.
    package var frame: CGRect {
        guard CATransform3DIsIdentity(transform) else { return transformToParent.project(bounds) }
        let size: CGSize = bounds.size
        return CGRect(
            x: position.x - anchorPoint.x * size.width, y: position.y - anchorPoint.y * size.height, width: size.width,
            height: size.height)
    }

    /// The anchor point in the layer's own coordinates. A flip does not move the layer, so it moves this.
    private var pivot: SIMD3<Double> {
        let anchorY: Double = flags.contains(.geometryFlipped) ? 1 - anchorPoint.y.native : anchorPoint.y.native
        let x: Double = bounds.origin.x.native + anchorPoint.x.native * bounds.size.width.native
        let y: Double = bounds.origin.y.native + anchorY * bounds.size.height.native
        return SIMD3(x, y, detailsBox.isSet ? details.anchorPointZ : 0)
    }
}

extension CATransform3D {
    /// What the transform does to the plane z = 0 as seen along z, with depth left alone.
    package var flattened: CATransform3D {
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
