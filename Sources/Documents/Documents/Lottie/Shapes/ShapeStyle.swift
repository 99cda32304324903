import AcetateLayers

/// A fill or a stroke, in a colour or a gradient.
struct ShapeStyle {
    let json: JSON
    let isStroke: Bool
    private let isGradient: Bool
    private let opacity: Animated<Double>

    init(_ json: JSON, type: String, in scope: Scope) throws {
        self.json = json
        isStroke = type == "st" || type == "gs"
        isGradient = type == "gf" || type == "gs"
        opacity = try scope.share(json["o"])
    }

    /// Whether it sets nothing that concerns the whole layer, so that a fill and a stroke can share one.
    var keepsToItself: Bool { !isGradient && opacity.isFixed && json["bm"]?.plainNumber ?? 0 == 0 }

    func apply(to layer: CALayer, in scope: Scope) throws {
        // A style is read again for each copy that a repeater makes.
        try scope.budget.spend(LottieBudget.Usage(values: Double(json.end - json.index) / 2), at: json)
        let alpha: Float = opacity.isFixed ? Float(min(max(opacity.first, 0), 1)) : 1
        let color: Animated<LayerColor> = (try isGradient ? Animated(.white) : scope.color(json["c"])).map {
            LayerColor($0.rgba.multiplyingAlpha(by: alpha))
        }
        let keyPath: String = isStroke ? "strokeColor" : "fillColor"
        try scope.set(keyPath, of: layer, to: color, at: json)
        if !opacity.isFixed { try scope.set("opacity", of: layer, to: opacity, at: json) }
        try scope.blend(layer, as: json)
        if isGradient {
            try applyGradient(to: layer, in: scope)
        } else {
            let replaceables: Replaceables = scope.reading.replaceables
            replaceables.addColor(color.first, of: layer, keyPath: keyPath)
            replaceables.nameColors(since: replaceables.colorCount - 1, try json.text("nm"))
        }
        if isStroke {
            try applyPen(to: layer, in: scope)
        } else if try json.integer("r") == 2 {
            layer.draft.special.shape.fillRule = .evenOdd
        }
    }

    private func applyPen(to layer: CALayer, in scope: Scope) throws {
        let cap: Int = try json.integer("lc") ?? 2
        let join: Int = try json.integer("lj") ?? 2
        layer.draft.special.shape.lineCap = cap == 1 ? .butt : cap == 3 ? .square : .round
        layer.draft.special.shape.lineJoin = join == 1 ? .miter : join == 3 ? .bevel : .round
        try scope.set("lineWidth", of: layer, to: try scope.number(json["w"], or: 1), at: json)
        if join == 1 {
            try scope.set("miterLimit", of: layer, to: try scope.number(json["ml2"] ?? json["ml"], or: 4), at: json)
        }
        var pattern: [Double] = []
        for dash in try json.objects("d") {
            let length: Animated<Double> = try scope.number(dash["v"])
            guard try dash.text("n") != "o" else {
                try scope.set("lineDashPhase", of: layer, to: length, at: dash)
                continue
            }
            try scope.add(length.motions("lineDashPattern.@index(\(pattern.count))"), to: layer, at: dash)
            pattern.append(length.first)
        }
        if !pattern.isEmpty { layer.draft.special.shape.lineDashPattern = pattern }
    }

    private func applyGradient(to layer: CALayer, in scope: Scope) throws {
        let colors: JSON = try json.required("g")
        let stops: Animated<[Double]> = try scope.numbers(colors["k"])
        // The opacity stops follow the colour stops in one list.
        let colorNumbers: Int = 4 * max(try colors.integer("p") ?? stops.first.count / 4, 0)
        try scope.set("gradientColorStops", of: layer, to: stops.map { Array($0.prefix(colorNumbers)) }, at: json)
        try scope.set("gradientOpacityStops", of: layer, to: stops.map { Array($0.dropFirst(colorNumbers)) }, at: json)
        try scope.set("gradientStart", of: layer, to: try scope.point(json["s"]), at: json)
        try scope.set("gradientEnd", of: layer, to: try scope.point(json["e"]), at: json)
        guard let type = try json.integer("t"), type == 2 || type == 3 else { return }
        layer.draft.special.shapeGradient.form = type == 2 ? .radial : .conic
        try scope.set("gradientFocus", of: layer, to: try scope.share(json["h"], or: 0), at: json)
        try scope.set("gradientAngle", of: layer, to: try scope.angle(json["a"]), at: json)
    }
}
