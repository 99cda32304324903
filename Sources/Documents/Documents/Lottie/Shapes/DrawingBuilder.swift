import AcetateLayers

/// Makes drawings into as few layers as will show them. The commonest group, a path with a stroke over a fill, is one.
struct DrawingBuilder {
    private(set) var scope: Scope

    /// From back to front.
    func layers(of drawings: [Drawing]) throws -> [CALayer] {
        var layers: [CALayer] = []
        var rest: ArraySlice<Drawing> = drawings[...]
        while let drawing = rest.popLast() {
            switch drawing {
            case .paint(let painting):
                let stroke: Painting? = Self.stroke(rest.last, sharingALayerWith: painting)
                if stroke != nil { rest.removeLast() }
                layers.append(try layer(of: painting, stroke: stroke))
            case .group(let json, let transform, let opacity, let inner):
                layers.append(try layer(ofGroup: json, transform, opacity: opacity, inner))
            case .copies(let repeater, let inner): layers.append(try layer(of: repeater, inner))
            }
        }
        return layers
    }

    private static func stroke(_ above: Drawing?, sharingALayerWith fill: Painting) -> Painting? {
        guard case .paint(let stroke) = above, stroke.path === fill.path, stroke.style.isStroke, !fill.style.isStroke,
            stroke.style.keepsToItself, fill.style.keepsToItself
        else { return nil }
        return stroke
    }

    private func layer(of painting: Painting, stroke: Painting?) throws -> CALayer {
        let layer: CALayer = try scope.makeShapeLayer(at: painting.style.json)
        layer.name = try painting.style.json.text("nm")
        try painting.path.apply(to: layer, in: scope, at: painting.style.json)
        try painting.style.apply(to: layer, in: scope)
        try stroke?.style.apply(to: layer, in: scope)
        return layer
    }

    private func layer(ofGroup json: JSON, _ transform: LottieTransform?, opacity: Animated<Double>, _ inner: [Drawing])
        throws -> CALayer
    {
        let colorCount: Int = scope.reading.replaceables.colorCount
        let parts: [CALayer] = try layers(of: inner)
        var isOneLayer: Bool = false
        if parts.count == 1, case .paint(let painting) = inner[0] {
            isOneLayer = try painting.style.keepsToItself || (opacity.isAlways(1) && !json.flag("bm"))
        }
        let layer: CALayer = try isOneLayer ? parts[0] : scope.makeLayer(at: json, holding: parts)
        let name: String? = try json.text("nm")
        if name != nil { layer.name = name }
        scope.reading.replaceables.nameColors(since: colorCount, name)
        try transform?.apply(to: layer, in: scope)
        if !opacity.isAlways(1) { try scope.set("opacity", of: layer, to: opacity, at: json) }
        try scope.blend(layer, as: json)
        return layer
    }

    private func layer(of repeater: Repeater, _ inner: [Drawing]) throws -> CALayer {
        let builder: DrawingBuilder = DrawingBuilder(scope: try scope.nested(at: repeater.json))
        var copies: [CALayer] = []
        try scope.budget.repeating(repeater.step.element.countLimit, at: repeater.json) { number in
            let copy: CALayer = try scope.makeLayer(at: repeater.json, holding: try builder.layers(of: inner))
            var step: Parameterized<GeometryStep> = repeater.step
            step.element.index = number
            copy.draft.setTransformSteps([step.element])
            // Steps that never change have done their work.
            if step.motions.isEmpty { copy.draft.setTransformSteps([]) }
            try scope.add([step], to: copy, key: "transformSteps", at: repeater.json)
            copies.append(copy)
        }
        let layer: CALayer = try scope.makeLayer(
            at: repeater.json, holding: repeater.putsCopiesInFront ? copies : copies.reversed())
        layer.name = try repeater.json.text("nm")
        return layer
    }
}
