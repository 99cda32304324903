// Where a layer draws, in its own space. Damage, culling and the size of every offscreen pass rest on these.

extension Node {
    var bounds: Box { Box(values.bounds) }

    /// The layer's own paint with its sublayers, before clipping and effects.
    var bodyBox: Box {
        var box: Box = traits.isDisjoint(with: [.background, .border]) ? .null : bounds.orNull
        if traits.contains(.contents), let layout = ContentsLayout(values) {
            box = box.union(layout.destination.orNull)
        }
        switch values.kind {
        case .gradient, .backdrop: box = box.union(bounds.orNull)
        case .shape: box = box.union(values.special.shape.box)
        case .emitter: box = box.union(extras?.value.particleExtent.box ?? .null)
        case .plain, .transform, .replicator: break
        }
        if values.kind == .backdrop, let mesh = values.details.mesh { box = box.union(mesh.box(in: bounds)) }
        guard let sublayers else { return box }
        return box.union(flattened(sublayers.value.extent))
    }

    /// A part of the sublayers' space, as it falls on the layer's plane.
    func flattened(_ extent: Extent) -> Box {
        traits.contains(.transformsSublayers) ? extent.transformed(by: values.sublayerPlacement).box : extent.box
    }

    /// The whole picture, with clipping, effects and the mask.
    var pictureBox: Box { masked(warped(clipped(shadowed(filtered(bodyBox))))) }

    /// The picture, and wherever a transition slides it or its old look.
    var compositedBox: Box {
        guard let running = extras?.value.transition, running.progress != nil else { return pictureBox }
        let both: Box = pictureBox.union(running.oldLook.box)
        let slide: Point = running.transition.slide(in: bounds)
        return both.union(both.offset(by: slide)).union(both.offset(by: -slide))
    }

    /// All that it may touch. A rasterised picture ends on a whole pixel of its own, and is filtered half a pixel on.
    var transitionBox: Box {
        traits.contains(.rasterizes) ? compositedBox.outset(by: 1.5 / rasterizationScale).orNull : compositedBox
    }

    var rasterizationScale: Double { details.rasterizationScale > 0 ? details.rasterizationScale : 1 }

    func filtered(_ box: Box) -> Box {
        guard traits.contains(.filters) else { return box }
        return values.details.filters.compactMap(\.effect).reduce(box) { $1.grown($0) }
    }

    func shadowed(_ box: Box) -> Box {
        guard traits.contains(.shadow) else { return box }
        let shadow: LayerShadow = LayerShadow(values.details)
        return box.union(shadow.box(around: shadow.path?.controlBox ?? box))
    }

    func clipped(_ box: Box) -> Box { traits.contains(.clips) ? box.intersection(bounds).orNull : box }

    func warped(_ box: Box) -> Box {
        guard traits.contains(.mesh), let mesh = values.details.mesh, !box.isEmpty else { return box }
        return mesh.box(in: bounds)
    }

    func masked(_ box: Box) -> Box {
        guard let mask, !traits.contains(.preservesDepth) else { return box }
        // Two antialiased edges that only touch would multiply into a seam.
        return mask.extent.overlaps(box) ? box.intersection(mask.extent.box).orNull : .null
    }

    /// A part of the layer's plane, in the space that its position is in.
    func placed(_ box: Box) -> Extent {
        if traits.contains(.transformed) { return Extent(box, transformedBy: values.placement) }
        return Extent(plainPlacement.apply(to: box), minZ: values.zPosition, maxZ: values.zPosition)
    }

    /// For a transformed layer that is just a short path: the extent of its turned points, which is much smaller than
    /// that of its turned box.
    var turnedShapeExtent: Extent? {
        guard values.kind == .shape, traits == .transformed, sublayers == nil, extras?.value.transition == nil,
            mask == nil
        else { return nil }
        let shape: ShapeValues = values.special.shape
        let placement: CATransform3D = values.placement
        let flat: Projection = placement.flattened
        guard let points = shape.path?.data.points, points.count <= 64, flat.isAffine, placement.m13 == 0,
            placement.m23 == 0
        else { return nil }
        let box: Box = points.reduce(into: .null) { $0.include(flat.apply(to: $1)) }
        let pen: Double =
            shape.isStroked ? shape.strokeStyle.reach * max(hypot(flat.a, flat.c), hypot(flat.b, flat.d)) : 0
        return Extent(box.outset(by: pen), minZ: placement.m43.native, maxZ: placement.m43.native)
    }

    /// Whether it shows its sublayers in so strong a perspective, or so near their horizon, that two ways of working out
    /// where one falls may disagree. Only the layer's whole extent can then be trusted.
    @inline(__always) var isIllConditioned: Bool {
        guard let sublayers, !traits.isDisjoint(with: .placing) else { return false }
        let strength: Double = values.sublayerPlacement.then(values.placement).perspectiveStrength
        return strength > 1e3 || strength > 0 && (sublayers.value.extent.isVast || extent.isVast)
    }

    /// The placement of a layer that is not transformed, leaving out its `zPosition`.
    @inline(__always) var plainPlacement: Projection {
        let anchor: Point = values.anchor
        let flip: Double = values.flags.contains(.geometryFlipped) ? -1.0 : 1.0
        return Projection(
            d: flip, tx: values.position.x.native - anchor.x, ty: values.position.y.native - flip * anchor.y)
    }
}

extension Box {
    /// So that a box with nothing in it adds nothing to a union.
    var orNull: Box { isEmpty ? .null : self }
}

extension CATransform3D {
    /// How much w changes over a point; zero without perspective.
    var perspectiveStrength: Double { abs(m14.native) + abs(m24.native) + abs(m34.native) }
}

extension ShapeValues {
    var strokeStyle: StrokeStyle {
        StrokeStyle(
            width: lineWidth, cap: lineCap, join: lineJoin, miterLimit: miterLimit, dashes: lineDashPattern ?? [],
            dashPhase: lineDashPhase)
    }

    var isFilled: Bool { (fillColor?.rgba.alpha ?? 0) > 0 }
    var isStroked: Bool { (strokeColor?.rgba.alpha ?? 0) > 0 && lineWidth > 0 && strokeStart < strokeEnd }

    fileprivate var box: Box {
        guard let path, isFilled || isStroked else { return .null }
        return path.controlBox.outset(by: isStroked ? strokeStyle.reach : 0).orNull
    }
}

extension FilterEffect {
    /// Around all that the filter makes of something inside `box`.
    func grown(_ box: Box) -> Box {
        guard case .blur(let sigma, keepsEdges: false) = self else { return box }
        return box.outset(by: GaussianBlur.spread(sigma: sigma))
    }
}

extension MeshValues {
    func box(in bounds: Box) -> Box {
        var box: Box = .null
        for vertex in vertices { box.include(Point(vertex.to.x, vertex.to.y)) }
        return Projection(from: .unit, to: bounds).apply(to: box).orNull
    }
}

extension Transition {
    /// Where the new look starts from, relative to its place.
    func slide(in bounds: Box) -> Point {
        guard kind != .fade else { return .zero }
        return switch direction {
        case .fromLeft: Point(-bounds.width, 0)
        case .fromRight: Point(bounds.width, 0)
        case .fromTop: Point(0, bounds.height)
        case .fromBottom: Point(0, -bounds.height)
        }
    }
}

extension Node {
    /// Nil if no corner is rounded.
    var roundedBounds: RoundedBox? {
        guard traits.contains(.rounded) else { return nil }
        let shape: RoundedBox = RoundedBox(
            bounds, radius: values.cornerRadius,
            corners: values.detailsBox.isSet ? values.details.maskedCorners : 0b1111,
            isContinuous: values.flags.contains(.continuousCorners))
        return shape.radius > 0 && shape.radius.isFinite ? shape : nil
    }
}
