/// A shape layer's fill and stroke.
struct ShapeStep: PlanningStep {
    let list: ListBuilder

    func plan(_ node: NodeRef, _ state: PlanState) {
        let shape: ShapeValues = node.values.special.shape
        guard let path = shape.path,
            let detail = OutlineDetail(state.toPixels, over: path.controlBox, isFine: settings.followsCoreGraphics)
        else { return }
        let ink: Paint =
            node.special.shapeGradientBox.isSet ? paint(node.special.shapeGradient) : .color
        // A replicator's copies may share one outline.
        let reshaping: Reshaping = node.state.contains(.copy) ? .none : node.extras?.value.reshaping ?? .none
        if shape.isFilled, let color = shape.fillColor?.rgba {
            list.paint(
                fillOutline(of: path, rule: shape.fillRule, detail, isPassing: reshaping == .path),
                isEvenOdd: shape.fillRule == .evenOdd, with: ink, state.tint(color),
                of: node, state
            )
        }
        if shape.isStroked, let color = shape.strokeColor?.rgba {
            let style: StrokeStyle = shape.strokeStyle
            let start: Double = shape.strokeStart
            let end: Double = shape.strokeEnd
            let outline: SharedOutline = cache.value(
                for: .stroke(PathIdentity(path), style, from: start, to: end, detail), isPassing: reshaping != .none
            ) {
                // On an iPhone's screen, the edges of subpaths that lie on one another add up.
                let addsUp: Bool = !settings.followsCoreGraphics && path.data.verbs.dropFirst().contains(.move)
                return SharedOutline(
                    path.strokeOutline(
                        style, from: start, to: end, tolerance: detail.tolerance,
                        pixelSize: addsUp ? nil : 1 / detail.scale))
            }
            list.paint(outline, with: ink, state.tint(color), of: node, state)
        }
    }

    func fillOutline(of path: CGPath, rule: CGPathFillRule = .winding, _ detail: OutlineDetail, isPassing: Bool = false)
        -> SharedOutline
    {
        cache.value(for: .fill(PathIdentity(path), rule, detail), isPassing: isPassing) {
            SharedOutline(path.data.fillOutline(rule: rule, tolerance: detail.tolerance, pixelSize: 1 / detail.scale))
        }
    }

    /// The paint for a figure that lies in the gradient's layer's own space.
    private func paint(_ gradient: ShapeGradient) -> Paint {
        guard !gradient.isEmpty else { return .color }
        let stops: [GradientRamp.Stop] = gradient.stops
        let ramp: GradientRamp = cache.value(for: .ramp(stops.map(\.color), stops.map(\.location))) {
            GradientRamp(stops: stops)
        }
        let (form, space): (GradientSampler.Form, Projection) = gradient.geometry
        return .gradient(builder.plan.keep(ramp), form, space: AffineMap(space))
    }
}

extension ShapeGradient {
    /// The form, and the map to its space from the layer's.
    fileprivate var geometry: (GradientSampler.Form, Projection) {
        let step: Point = end - start
        let along: Point = step / step.lengthSquared
        if form == .conic {
            let turn: Point = Point(angle: angle + atan2(step.y, step.x))
            return (
                .conic, Projection(translation: -start).then(Projection(a: turn.x, b: -turn.y, c: turn.y, d: turn.x))
            )
        }
        // A gradient of no length shows its last colour.
        guard along.isFinite, focalPoint.isFinite else { return (.linear, Projection(a: 0, d: 0, tx: 1)) }
        guard form == .radial else {
            return (.linear, Projection(translation: -start).then(Projection(a: along.x, c: along.y)))
        }
        let scale: Double = 1 / step.length
        return (
            .radial(startRadius: 0, endCenter: SIMD2<Float>((start - focalPoint) * scale), endRadius: 1),
            Projection(translation: -focalPoint).then(Projection(a: scale, d: scale))
        )
    }
}
