/// A layer's own paint, around its sublayers.
struct BodyStep: PlanningStep {
    let list: ListBuilder

    /// The layer's own paint and its sublayers, back to front.
    func plan(_ node: NodeRef, _ state: PlanState) {
        let traits: NodeTraits = node.traits
        let kind: LayerKind = node.values.kind
        if kind == .backdrop { BackdropStep(list: list).paintBackdrop(of: node, state) }
        if traits.contains(.background), let color = node.values.backgroundColor?.rgba {
            paintBounds(of: node, state.tint(color), state) { _ in .color }
        }
        if kind == .gradient { paintGradient(of: node, state) }
        if traits.contains(.contents) { ContentsStep(list: list).plan(node, state) }
        if kind == .shape { ShapeStep(list: list).plan(node, state) }
        if let sublayers = node.sublayers {
            let space: SublayerSpace =
                traits.contains(.transformsSublayers)
                ? SublayerSpace(node.values.sublayerPlacement, then: state.toPixels)
                : SublayerSpace(flat: state.toPixels)
            if state.toPixels.isAffine {
                SublayerStep(list: list).plan(of: node, in: space, state)
            } else {
                ClipStep(list: list).withClip(
                    toHorizonAround: node.record.flattened(sublayers.value.extent), of: node, state
                ) {
                    SublayerStep(list: list).plan(of: node, in: space, $0)
                }
            }
        }
        if traits.contains(.border) { paintBorder(of: node, state) }
        if kind == .emitter { ParticleStep(list: list).plan(node, state) }
    }

    /// Fills the bounds, with their corners. `paint` gets the map from the figure's space to the layer's.
    private func paintBounds(of node: NodeRef, _ tint: Pixel, _ state: PlanState, with paint: (Projection) -> Paint) {
        guard !node.bounds.isEmpty else { return }
        if node.record.clipShapesBody {
            let figure: Figure = Figure(geometry: .everywhere, paint: paint(Projection()), placement: state.toPixels)
            return list.add(figure, bounds: state.scissor, covering: state.scissor, tint, of: node, state)
        }
        if let shape = node.record.roundedBounds { return list.paint(shape, tint, of: node, state, with: paint) }
        list.paintBox(
            node.bounds, placement: state.toPixels, edges: node.record.antialiasedEdges, paint(Projection()),
            tint, of: node, state)
    }

    private func paintBorder(of node: NodeRef, _ state: PlanState) {
        let bounds: Box = node.bounds
        let width: Double = node.values.details.borderWidth
        let tint: Pixel = state.tint(node.values.details.borderColor?.rgba ?? .clear)
        let outer: RoundedBox = node.record.roundedBounds ?? RoundedBox(bounds)
        let hole: RoundedBox = outer.inset(by: width)
        if hole.box.isEmpty { return paintBounds(of: node, tint, state) { _ in .color } }
        let edges: UInt8 = node.record.antialiasedEdges
        if outer.radius == 0, edges == 0, state.toPixels.isAxisAligned {
            let inner: IntRect = state.toPixels.apply(to: hole.box).nearestPixels
            return state.toPixels.apply(to: bounds).nearestPixels.forEachPiece(outside: inner) {
                list.paintBox(Box($0), placement: Projection(), edges: 0, .color, tint, of: node, state)
            }
        }
        guard let detail = OutlineDetail(state.toPixels, over: bounds) else { return }
        // Under a clip, the ring runs on past the edge, which would otherwise be antialiased twice.
        let rim: RoundedBox = node.record.clipShapesBody ? RoundedBox(bounds.outset(by: 2 / detail.scale)) : outer
        let shape: RoundedBox = rim.atOrigin
        let inner: RoundedBox = hole.moved(by: -rim.origin)
        let ring: SharedOutline = cache.value(for: .roundedBox(shape, hole: inner, detail)) {
            SharedOutline(shape, hole: inner, tolerance: detail.tolerance)
        }
        list.paint(ring, isEvenOdd: true, offset: rim.origin, tint, of: node, state)
    }

    private func paintGradient(of node: NodeRef, _ state: PlanState) {
        let gradient: GradientValues = node.values.special.gradient
        guard let colors = gradient.colors?.map(\.rgba), colors.count >= 2,
            (gradient.locations?.count ?? .max) >= colors.count,
            let (form, fromUnit) = gradient.geometry
        else { return }
        let ramp: GradientRamp = cache.value(for: .ramp(colors, gradient.locations)) {
            let locations: [Double] = gradient.locations ?? colors.indices.map { Double($0) / Double(colors.count - 1) }
            let stops: [GradientRamp.Stop] = zip(locations, colors).map { ($0.isNaN ? 0 : $0, $1) }
            return settings.followsCoreGraphics
                ? GradientRamp(stops: stops, blendedIn: .genericRGB) : GradientRamp(stops: stops)
        }
        let space: Projection = Projection(from: node.bounds, to: .unit).then(fromUnit)
        let kept: Unmanaged<GradientRamp> = builder.plan.keep(ramp)
        paintBounds(of: node, state.tint(.white), state) { .gradient(kept, form, space: AffineMap($0.then(space))) }
    }
}

extension Node {
    /// Whether the body is drawn straight under the layer's own clip, which then gives the edge its shape.
    fileprivate var clipShapesBody: Bool { traits.contains(.clips) && traits.isDisjoint(with: [.shadow, .filters]) }
}

extension GradientValues {
    /// The form, and the map to its space from the unit square of the bounds; nil if there is nothing to draw.
    fileprivate var geometry: (GradientSampler.Form, Projection)? {
        let start: Point = Point(startPoint.x.native, startPoint.y.native)
        let step: Point = Point(endPoint.x.native, endPoint.y.native) - start
        let centered: Projection = Projection(translation: -start)
        let squared: Double = step.x * step.x + step.y * step.y
        guard squared.isFinite else { return nil }
        switch form {
        case .axial:
            let along: Point = squared > 0 ? step / squared : .zero
            return (.linear, centered.then(Projection(a: along.x, c: along.y)))
        case .radial:
            guard step.x != 0, step.y != 0 else { return nil }
            return (
                .radial(startRadius: 0, endCenter: .zero, endRadius: 1),
                centered.then(Projection(a: 1 / step.x, d: 1 / step.y))
            )
        case .conic:
            return (
                .conic, squared > 0 ? centered.then(Projection(a: step.x, b: -step.y, c: step.y, d: step.x)) : centered
            )
        }
    }
}
