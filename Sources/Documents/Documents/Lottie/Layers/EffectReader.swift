import AcetateLayers

/// Reads a layer's effects and styles. Each that is drawn becomes a layer around what came before it.
struct EffectReader {
    /// The standard deviation of a blur, for each unit of its blurriness or softness, as lottie-docs gives it.
    private static let sigmaPerBlurriness: Double = 0.25

    let scope: Scope

    func applyEffects(of layer: JSON, to content: CALayer) throws -> CALayer {
        var result: CALayer = content
        for effect in try layer.objects("ef") where try effect.number("en", or: 1) != 0 {
            result = try apply(effect: effect, to: result)
        }
        for style in try layer.objects("sy") {
            guard try style.integer("ty") == 1 else {
                let name: String = try style.text("nm") ?? ""
                scope.warn(at: style, "the style '\(name)' is not drawn")
                continue
            }
            // A style's angle is that of the light, anticlockwise from the right.
            result = try shadow(
                under: result, at: style, color: style["c"], opacity: try scope.share(style["o"]),
                direction: try scope.angle(style["a"]).map { 1.5 * .pi - $0 }, distance: style["d"],
                softness: try scope.number(style["s"]) * 2)
        }
        return result
    }

    private func apply(effect: JSON, to content: CALayer) throws -> CALayer {
        let values: [JSON?] = try effect.objects("ef").map { $0["v"] }
        func value(_ index: Int) -> JSON? { index < values.count ? values[index] : nil }
        let matchName: String = try effect.text("mn") ?? ""
        switch (try effect.integer("ty"), matchName) {
        case (20, _), (_, "ADBE Tint"):
            var filter: Parameterized<FilterValues> = Parameterized(FilterValues(type: "CIFalseColor", name: "tint"))
            filter.set("inputColor0", to: try scope.color(value(0)))
            filter.set("inputColor1", to: try scope.color(value(1)))
            filter.set("inputIntensity", to: try scope.share(value(2)))
            return try filtered(content, by: filter, at: effect)
        case (21, _), (_, "ADBE Fill"):
            var filter: Parameterized<FilterValues> = Parameterized(FilterValues(type: "CIFalseColor", name: "fill"))
            let color: Animated<LayerColor> = try scope.color(value(2))
            filter.set("inputColor0", to: color)
            filter.set("inputColor1", to: color)
            try scope.set("opacity", of: content, to: try scope.number(value(6), or: 1), at: effect)
            return try filtered(content, by: filter, at: effect)
        case (25, _), (_, "ADBE Drop Shadow"):
            if let alone = value(5), try !scope.number(alone).isAlways(0) {
                scope.warn(at: alone, "a shadow that is to show alone is drawn with its layer")
            }
            return try shadow(
                under: content, at: effect, color: value(0), opacity: try scope.number(value(1), or: 255) * (1 / 255),
                direction: try scope.angle(value(2)), distance: value(3), softness: try scope.number(value(4)))
        case (29, _), (_, "ADBE Gaussian Blur 2"):
            if let dimensions = value(1), try scope.number(dimensions).first > 1 {
                scope.warn(at: dimensions, "a blur along one axis is drawn along both")
            }
            var filter: Parameterized<FilterValues> = Parameterized(FilterValues(type: "gaussianBlur", name: "blur"))
            filter.set("inputRadius", to: try scope.number(value(0)) * Self.sigmaPerBlurriness)
            // Shapes and text have no edges to repeat.
            if !content.values.bounds.isEmpty, try scope.number(value(2)).first != 0 {
                filter.set("inputHardEdges", to: Animated(true))
            }
            return try filtered(content, by: filter, at: effect)
        default:
            // Controls only feed expressions, which have warnings of their own.
            guard !matchName.hasSuffix(" Control"), !matchName.hasPrefix("Pseudo/") else { return content }
            let name: String = try effect.text("nm") ?? matchName
            scope.warn(at: effect, "the effect '\(name)' is not drawn")
            return content
        }
    }

    private func filtered(_ content: CALayer, by filter: Parameterized<FilterValues>, at place: JSON) throws -> CALayer
    {
        let layer: CALayer = try scope.makeLayer(at: place, holding: [content])
        layer.filters = [CAFilter(filter.element)]
        try scope.add(filter.motions, to: layer, prefix: "filters.\(filter.element.name).", at: place)
        return layer
    }

    /// - Parameter direction: Clockwise from straight up.
    private func shadow(
        under content: CALayer, at place: JSON, color: JSON?, opacity: Animated<Double>, direction: Animated<Double>,
        distance: JSON?, softness: Animated<Double>
    ) throws -> CALayer {
        let layer: CALayer = try scope.makeLayer(at: place, holding: [content])
        let way: Point = Point(angle: (direction.isFixed ? direction.first : 0) - .pi / 2)
        let offset: Animated<CGSize> = try scope.number(distance).map { CGSize(width: way.x * $0, height: way.y * $0) }
        // A shadow's radius is within a tenth of its standard deviation.
        let radius: Animated<Double> = softness * Self.sigmaPerBlurriness
        try scope.set("shadowColor", of: layer, to: try scope.color(color), at: place)
        try scope.set("shadowOpacity", of: layer, to: opacity, at: place)
        try scope.set("shadowOffset", of: layer, to: offset, at: place)
        try scope.set("shadowRadius", of: layer, to: radius, at: place)
        guard !direction.isFixed else { return layer }
        // The offset swings round because the layer turns, while its contents turn back.
        let counterweight: CALayer = try scope.makeLayer(at: place, holding: [content])
        layer.addSublayer(counterweight)
        try scope.set("transform.rotation.z", of: layer, to: direction, at: place)
        try scope.set("transform.rotation.z", of: counterweight, to: direction * -1, at: place)
        return try scope.makeLayer(at: place, holding: [layer])
    }
}
