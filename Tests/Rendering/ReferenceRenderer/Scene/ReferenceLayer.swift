/// A layer as it is at one moment, with its animations applied and any replicator's copies made.
final class ReferenceLayer {
    let values: LayerValues
    var sublayers: [ReferenceLayer] = []
    var mask: ReferenceLayer?
    /// For one copy of a replicator: a straight colour that multiplies all in it.
    var shade: Color = .one
    var particles: [Particle] = []
    var sprites: [ParticleSprite] = []
    var transition: (settings: Transition, progress: Double, oldLook: Snapshot?)?

    init(_ values: LayerValues) { self.values = values }

    var details: LayerDetails { values.details }
    var bounds: Box { Box(values.bounds) }
    var opacity: Float { min(values.opacity, 1) }
    var rasterizationScale: Double { details.rasterizationScale > 0 ? details.rasterizationScale : 1 }
    var effects: [FilterEffect] { details.filters.compactMap(\.effect) }
    var mesh: MeshValues? { details.mesh.flatMap { $0.faces.isEmpty ? nil : $0 } }
    /// A layer that is being hidden shows for as long as its transition runs.
    var isShown: Bool { values.opacity > 0 && (!has(.hidden) || transition != nil && !values.preservesDepth) }
    var holdsBackdrop: Bool { isShown && (values.kind == .backdrop || sublayers.contains(where: \.holdsBackdrop)) }

    func has(_ flag: LayerFlags) -> Bool { values.flags.contains(flag) }

    var paintsBounds: Bool {
        let hasBorder: Bool = details.borderWidth > 0 && (details.borderColor?.rgba.alpha ?? 0) > 0
        let hasBackground: Bool = (values.backgroundColor?.rgba.alpha ?? 0) > 0
        return hasBorder || hasBackground || [.gradient, .backdrop].contains(values.kind)
    }

    /// Whether it is a shape layer with no other paint, no effect and nothing inside.
    var isBareShape: Bool {
        let paintsMore: Bool = paintsBounds || values.contents != nil || values.cornerRadius > 0
        let holdsMore: Bool =
            !sublayers.isEmpty || mask != nil || transition != nil || details.sublayerTransformBox.isSet
        let hasEffect: Bool =
            ReferenceShadow(of: self) != nil || !details.filters.isEmpty || mesh != nil || has(.masksToBounds)
            || has(.shouldRasterize) || details.compositing != .blend(.normal)
        return values.kind == .shape && !paintsMore && !holdsMore && !hasEffect && details.timing.isIdentity
    }

    /// Where a transition's new look starts from, if it slides.
    var entrance: Point {
        guard let settings = transition?.settings, settings.kind != .fade else { return .zero }
        return switch settings.direction {
        case .fromLeft: Point(-bounds.width, 0)
        case .fromRight: Point(bounds.width, 0)
        case .fromTop: Point(0, bounds.height)
        case .fromBottom: Point(0, -bounds.height)
        }
    }

    /// Bits 0 to 3 stand for the edges at minX, maxX, minY and maxY.
    var smoothEdges: UInt8 { has(.allowsEdgeAntialiasing) ? details.antialiasedEdges : 0 }

    /// From the layer's own space to the one that its position is in.
    var placement: CATransform3D {
        let steps: [CATransform3D] = [
            CATransform3DMakeTranslation(-anchor.x, -anchor.y, -details.anchorPointZ),
            CATransform3DMakeScale(1, has(.geometryFlipped) ? -1 : 1, 1),
            values.transform,
            CATransform3DMakeTranslation(values.position.x, values.position.y, values.zPosition),
        ]
        return steps.reduce(CATransform3DIdentity, CATransform3DConcat)
    }

    /// From the space that sublayers' positions are in to the layer's own.
    var sublayerPlacement: CATransform3D {
        CATransform3DMakeTranslation(-anchor.x, -anchor.y, 0).then(details.sublayerTransform)
            .then(CATransform3DMakeTranslation(anchor.x, anchor.y, 0))
    }

    /// A flip turns the layer's contents over, and leaves its frame where it is.
    private var anchor: Point {
        var share: Point = Point(values.anchorPoint)
        if has(.geometryFlipped) { share.y = 1 - share.y }
        return Point(values.bounds.origin) + share
            * Point(values.bounds.size.width.native, values.bounds.size.height.native)
    }
}

/// What a layer's shadow is made from, in the layer's space.
struct ReferenceShadow {
    let color: Color
    let offset: Point
    let sigma: Double
    let path: CGPath?

    /// Nil if the layer casts none.
    init?(of layer: ReferenceLayer) {
        let details: LayerDetails = layer.details
        color = (details.shadowColor?.rgba.vector ?? .zero) * Color(1, 1, 1, min(details.shadowOpacity, 1))
        offset = Point(details.shadowOffset.width.native, details.shadowOffset.height.native)
        sigma = 0.93 * max(details.shadowRadius, 0)
        path = details.shadowPath
        guard color.w > 0 else { return nil }
    }
}
