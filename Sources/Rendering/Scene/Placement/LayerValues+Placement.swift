extension LayerValues {
    /// The anchor point, in the layer's own space.
    @inline(__always) package var anchor: Point {
        let height: Double = bounds.size.height.native
        let share: Double = anchorPoint.y.native
        return Point(
            bounds.origin.x.native + anchorPoint.x.native * bounds.size.width.native,
            bounds.origin.y.native + (flags.contains(.geometryFlipped) ? 1 - share : share) * height)
    }

    /// From the layer's own space to the one that its `position` is in.
    package var placement: CATransform3D {
        typealias Row = CATransform3D.Row
        let transform: CATransform3D = transformBox.isSet ? transform : CATransform3DIdentity
        let anchor: Point = anchor
        let flip: Double = flags.contains(.geometryFlipped) ? -1 : 1
        let origin: Row = Row(-anchor.x, -anchor.y * flip, detailsBox.isSet ? -details.anchorPointZ : 0, 1)
        let shift: Row = Row(position.x.native, position.y.native, zPosition, 0)
        return CATransform3D(rows: transform.row1, transform.row2 * flip, transform.row3, transform.apply(to: origin))
            .moved(by: shift)
    }

    /// From the space that sublayers' positions are in to the layer's own: `sublayerTransform`, about the anchor.
    package var sublayerPlacement: CATransform3D {
        guard detailsBox.isSet, details.sublayerTransformBox.isSet else { return CATransform3DIdentity }
        let transform: CATransform3D = details.sublayerTransform
        let pivot: CATransform3D.Row = CATransform3D.Row(anchor.x, anchor.y, 0, 0)
        let origin: CATransform3D.Row = transform.apply(to: CATransform3D.Row(-pivot.x, -pivot.y, 0, 1))
        return CATransform3D(rows: transform.row1, transform.row2, transform.row3, origin).moved(by: pivot)
    }

    /// Whether sublayers keep their depth in the superlayer, in place of being flattened into this layer's plane.
    @inline(__always) package var preservesDepth: Bool {
        kind == .transform || (kind == .replicator && flags.contains(.preservesDepth))
    }
}

extension CATransform3D {
    /// This transform, then `next`.
    @inlinable package func then(_ next: CATransform3D) -> CATransform3D {
        CATransform3D(rows: next.apply(to: row1), next.apply(to: row2), next.apply(to: row3), next.apply(to: row4))
    }

    /// What it does to the plane z = 0, seen from the front.
    @inlinable package var flattened: Projection {
        Projection(
            a: m11.native, b: m12.native, c: m21.native, d: m22.native, tx: m41.native, ty: m42.native,
            wx: m14.native, wy: m24.native, w: m44.native)
    }

    @inline(__always) fileprivate func moved(by shift: Row) -> CATransform3D {
        @inline(__always) func move(_ row: Row) -> Row { row + shift * row.w }
        return CATransform3D(rows: move(row1), move(row2), move(row3), move(row4))
    }
}
