extension Planner {
    /// The layer's own paint and its sublayers, back to front.
    func planBody(_ node: NodeRef, _ state: PlanState) {
        let traits: NodeTraits = node.pointee.traits
        let kind: LayerKind = node.pointee.values.kind
        if kind == .backdrop { paintBackdrop(of: node, state) }
        if traits.contains(.background), let color = node.pointee.values.backgroundColor?.rgba {
            paintBounds(of: node, state.tint(color), state) { _ in .color }
        }
        if kind == .gradient { paintGradient(of: node, state) }
        if traits.contains(.contents), !(settings.followsCoreGraphics && paintScaledContents(of: node, state)) {
            paintContents(of: node, state)
        }
        if kind == .shape { paintShape(of: node, state) }
        if let family = node.pointee.family {
            let space: SublayerSpace =
                traits.contains(.transformsSublayers)
                ? SublayerSpace(node.pointee.values.sublayerPlacement, then: state.toPixels)
                : SublayerSpace(flat: state.toPixels)
            if state.toPixels.isAffine {
                planSublayers(of: node, in: space, state)
            } else {
                withClip(toHorizonAround: node.pointee.flattened(family.pointee.extent), of: node, state) {
                    planSublayers(of: node, in: space, $0)
                }
            }
        }
        if traits.contains(.border) { paintBorder(of: node, state) }
        if kind == .emitter { paintParticles(of: node, state) }
    }

    /// Fills the bounds, with their corners. `paint` gets the map from the figure's space to the layer's.
    private func paintBounds(of node: NodeRef, _ tint: Pixel, _ state: PlanState, with paint: (Projection) -> Paint) {
        guard !node.pointee.bounds.isEmpty else { return }
        if node.pointee.clipShapesBody {
            let figure: Figure = Figure(geometry: .everywhere, paint: paint(Projection()), placement: state.toPixels)
            return add(figure, bounds: state.scissor, covering: state.scissor, tint, of: node, state)
        }
        if let shape = node.pointee.roundedBounds { return self.paint(shape, tint, of: node, state, with: paint) }
        paintBox(
            node.pointee.bounds, placement: state.toPixels, edges: node.pointee.antialiasedEdges, paint(Projection()),
            tint, of: node, state)
    }

    private func paintBorder(of node: NodeRef, _ state: PlanState) {
        let bounds: Box = node.pointee.bounds
        let width: Double = node.pointee.values.details.borderWidth
        let tint: Pixel = state.tint(node.pointee.values.details.borderColor?.rgba ?? .clear)
        let outer: RoundedBox = node.pointee.roundedBounds ?? RoundedBox(bounds)
        let hole: RoundedBox = outer.inset(by: width)
        if hole.box.isEmpty { return paintBounds(of: node, tint, state) { _ in .color } }
        let edges: UInt8 = node.pointee.antialiasedEdges
        if outer.radius == 0, edges == 0, state.toPixels.isAxisAligned {
            let inner: IntRect = state.toPixels.apply(to: hole.box).nearestPixels
            return state.toPixels.apply(to: bounds).nearestPixels.forEachPiece(outside: inner) {
                paintBox(Box($0), placement: Projection(), edges: 0, .color, tint, of: node, state)
            }
        }
        guard let detail = OutlineDetail(state.toPixels, over: bounds) else { return }
        // Under a clip, the ring runs on past the edge, which would otherwise be antialiased twice.
        let rim: RoundedBox = node.pointee.clipShapesBody ? RoundedBox(bounds.outset(by: 2 / detail.scale)) : outer
        let shape: RoundedBox = rim.atOrigin
        let inner: RoundedBox = hole.moved(by: -rim.origin)
        let ring: SharedOutline = cache.value(for: .roundedBox(shape, hole: inner, detail)) {
            SharedOutline(shape, hole: inner, detail)
        }
        paint(ring, isEvenOdd: true, offset: rim.origin, tint, of: node, state)
    }

    private func paintShape(of node: NodeRef, _ state: PlanState) {
        let shape: ShapeValues = node.pointee.values.special.shape
        guard let path = shape.path,
            let detail = OutlineDetail(state.toPixels, over: path.controlBox, isFine: settings.followsCoreGraphics)
        else { return }
        let ink: Paint =
            node.pointee.special.shapeGradientBox.isSet ? paint(node.pointee.special.shapeGradient) : .color
        if shape.isFilled, let color = shape.fillColor?.rgba {
            paint(
                fillOutline(of: path, rule: shape.fillRule, detail),
                isEvenOdd: shape.fillRule == .evenOdd, with: ink, state.tint(color),
                of: node, state
            )
        }
        if shape.isStroked, let color = shape.strokeColor?.rgba {
            let style: StrokeStyle = shape.strokeStyle
            let start: Double = shape.strokeStart
            let end: Double = shape.strokeEnd
            let outline: SharedOutline = cache.value(for: .stroke(Identity(path), style, from: start, to: end, detail))
            {
                SharedOutline(
                    path.strokeOutline(
                        style, from: start, to: end, tolerance: detail.tolerance, pixelSize: 1 / detail.scale))
            }
            paint(outline, with: ink, state.tint(color), of: node, state)
        }
    }

    func fillOutline(of path: CGPath, rule: CGPathFillRule = .winding, _ detail: OutlineDetail) -> SharedOutline {
        cache.value(for: .fill(Identity(path), rule, detail)) {
            SharedOutline(path.data.fillOutline(rule: rule, tolerance: detail.tolerance, pixelSize: 1 / detail.scale))
        }
    }

    private func paintGradient(of node: NodeRef, _ state: PlanState) {
        let gradient: GradientValues = node.pointee.values.special.gradient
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
        let space: Projection = Projection(from: node.pointee.bounds, to: .unit).then(fromUnit)
        let kept: Unmanaged<GradientRamp> = plan.keep(ramp)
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
