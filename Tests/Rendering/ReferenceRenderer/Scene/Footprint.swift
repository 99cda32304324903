/// Rectangles around what a layer draws, in its own space. Some effects are defined by them, and they keep a
/// picture finite when its layer reaches to the horizon.
struct Footprint {
    /// The layer's own paint with its sublayers.
    let body: Box
    /// With its filters, shadow, clip, mesh and mask.
    let whole: Box
    /// With its old look, and wherever a transition may slide either.
    let composited: Box
    /// With what rasterising spreads beyond that.
    let touched: Box

    init(of layer: ReferenceLayer) {
        var box: Box = Self.ownPaint(of: layer).union(Self.of(layer.sublayers, under: layer.sublayerPlacement))
        if layer.values.kind == .backdrop, let warped = Self.warpedBounds(of: layer) { box = box.union(warped) }
        body = box
        for case .blur(let sigma, keepsEdges: false) in layer.effects where layer.values.kind != .backdrop {
            box = box.outset(by: 4 * sigma)
        }
        if let shadow = ReferenceShadow(of: layer) {
            box = box.union((shadow.path?.controlBox ?? box).offset(by: shadow.offset).outset(by: 4 * shadow.sigma))
        }
        if layer.has(.masksToBounds) { box = box.intersection(layer.bounds) }
        if layer.values.kind != .backdrop, !box.isEmpty, let warped = Self.warpedBounds(of: layer) { box = warped }
        if let mask = layer.mask { box = box.intersection(Self.of([mask], under: CATransform3DIdentity)) }
        whole = box.isEmpty ? .null : box
        let looks: Box = whole.union(layer.transition?.oldLook?.box ?? .null)
        composited = looks.union(looks.offset(by: layer.entrance)).union(looks.offset(by: -layer.entrance))
        touched = layer.has(.shouldRasterize) ? composited.outset(by: 1.5 / layer.rasterizationScale) : composited
    }

    /// The box around them all, as it falls on the plane that `transform` takes it to.
    static func of(_ layers: [ReferenceLayer], under transform: CATransform3D) -> Box {
        volume(around: layers).transformed(by: transform).outline
    }

    /// In the space that their positions are in.
    private static func volume(around layers: [ReferenceLayer]) -> Volume {
        layers.filter(\.isShown).reduce(Volume()) { all, layer in
            guard layer.values.preservesDepth else {
                return all.union(
                    turnedPath(of: layer) ?? Volume(Footprint(of: layer).touched).transformed(by: layer.placement))
            }
            return all.union(
                volume(around: layer.sublayers).transformed(by: layer.sublayerPlacement.then(layer.placement)))
        }
    }

    /// A layer that is nothing but a short path, turned in its plane, counts by the path's points and not by its box.
    private static func turnedPath(of layer: ReferenceLayer) -> Volume? {
        let shape: ShapeValues = layer.values.special.shape
        let placement: CATransform3D = layer.placement
        let flat: Projection = placement.flattened
        guard layer.isBareShape, let points = shape.path?.data.points, points.count <= 64, flat.isAffine,
            placement.m13 == 0, placement.m23 == 0
        else { return nil }
        let pen: Double = reach(of: shape) * max(hypot(flat.a, flat.c), hypot(flat.b, flat.d))
        return Volume(Box(holding: points.map(flat.apply(to:))).outset(by: pen), depth: placement.m43.native)
    }

    private static func reach(of shape: ShapeValues) -> Double {
        shape.strokeColor == nil ? 0 : StrokeStyle(shape).reach
    }

    private static func warpedBounds(of layer: ReferenceLayer) -> Box? {
        guard let mesh = layer.mesh else { return nil }
        let unit: Box = Box(holding: mesh.vertices.map { Point($0.to.x, $0.to.y) })
        return Projection(from: .unit, to: layer.bounds).apply(to: unit)
    }

    private static func ownPaint(of layer: ReferenceLayer) -> Box {
        var box: Box = layer.paintsBounds ? layer.bounds : .null
        if let contents = ContentsPlacement(of: layer) { box = box.union(contents.destination) }
        let shape: ShapeValues = layer.values.special.shape
        if layer.values.kind == .shape, let path = shape.path {
            box = box.union(path.controlBox.outset(by: reach(of: shape)))
        }
        for particle in layer.particles {
            let sprite: ParticleSprite = layer.sprites[Int(particle.sprite)]
            let radius: Double = hypot(sprite.box.maxX, sprite.box.maxY)
            let turned: Box = Box(minX: -radius, minY: -radius, maxX: radius, maxY: radius)
            box = box.union(particle.placement.apply(to: sprite.isUpright ? turned : sprite.box))
        }
        return box
    }
}

extension Box {
    init(holding points: [Point]) { self = points.reduce(into: .null) { $0.include($1) } }
}
