import AcetateLayers

enum MatteMode: Int {
    case alpha = 1
    case invertedAlpha, luma, invertedLuma

    var isInverted: Bool { self == .invertedAlpha || self == .invertedLuma }
}

/// Makes a layer's masks, or its matte, into one mask layer, by compositing.
struct MaskBuilder {
    private enum Mode: String {
        case add = "a"
        case subtract = "s"
        case intersect = "i"
        case lighten = "l"
        case darken = "d"
        case difference = "f"
    }

    /// Stands for everywhere. Only the part that lies over what is masked is ever drawn.
    private static let plane: CGRect = CGRect(x: -1e5, y: -1e5, width: 2e5, height: 2e5)

    private static let gathererName: String = "Masks"

    let scope: Scope
    let place: JSON

    func matte(_ picture: CALayer, _ mode: MatteMode) throws -> CALayer {
        switch mode {
        case .alpha: picture
        case .invertedAlpha: try inverse(of: picture)
        case .luma, .invertedLuma: try luminance(of: [picture], isInverted: mode.isInverted)
        }
    }

    /// Nil if the layer has no mask that acts.
    func mask(of layer: JSON) throws -> CALayer? {
        var sum: CALayer?
        var isOpaque: Bool = true
        for json in try layer.objects("masksProperties") {
            guard let mode = Mode(rawValue: try json.text("mode") ?? "i"), json["pt"] != nil else { continue }
            let opacity: Animated<Double> = try scope.share(json["o"])
            isOpaque = isOpaque && opacity.isAlways(1)
            var coverage: CALayer = try shape(of: json)
            if try json.flag("inv") { coverage = try isolated(inverse(of: coverage)) }
            if !opacity.isAlways(1) { try scope.set("opacity", of: coverage, to: opacity, at: json) }
            sum =
                try sum.map { try combine($0, coverage, mode, areOpaque: isOpaque) }
                ?? (mode == .subtract ? inverse(of: coverage) : coverage)
        }
        return sum
    }

    /// Where coverage is all or nothing, lighten is add and darken is intersect.
    private func combine(_ sum: CALayer, _ next: CALayer, _ mode: Mode, areOpaque: Bool) throws -> CALayer {
        switch (mode, areOpaque) {
        case (.add, _), (.lighten, true): break
        case (.subtract, _): next.compositingFilter = "destOut"
        case (.difference, true): next.compositingFilter = "xor"
        case (.intersect, _), (.darken, true):
            let both: CALayer = try scope.makeLayer(at: place, holding: [sum])
            both.mask = next
            return both
        case (.lighten, false), (.darken, false), (.difference, false):
            let gray: CALayer = try plane(.black, holding: [next])
            gray.compositingFilter = "\(mode)BlendMode"
            return try luminance(of: [isolated(scope.makeLayer(at: place, holding: [sum])), gray], isInverted: false)
        }
        // A layer that only gathers masks can gather more.
        let gathers: Bool = sum.values.kind == .plain && sum.name == Self.gathererName
        let both: CALayer = try gathers ? sum : scope.makeLayer(at: place, holding: [sum])
        both.name = Self.gathererName
        both.addSublayer(next)
        return both
    }

    /// The mask's path in white. Expansion is a stroke, which is added or taken away.
    private func shape(of json: JSON) throws -> CALayer {
        let (step, count) = try scope.path(json["pt"], isClosed: try json.number("cl", or: 1) != 0)
        let recipe: PathRecipe = PathRecipe(step, vertexCount: Double(count))
        func makeShape(outline width: Animated<Double>) throws -> CALayer {
            let layer: CAShapeLayer = try scope.makeShapeLayer(at: json)
            try recipe.apply(to: layer, in: scope, at: json)
            guard width.mayBePositive else { return layer }
            layer.draft.special.shape.strokeColor = .white
            layer.draft.special.shape.lineJoin = .round
            try scope.set("lineWidth", of: layer, to: width, at: json)
            return layer
        }
        if let feather = json["f"], try !scope.point(feather).isAlways(.zero) {
            scope.warn(at: feather, "a mask's feather is not drawn")
        }
        let expansion: Animated<Double> = try scope.number(json["x"])
        let layer: CALayer = try makeShape(outline: expansion * 2)
        layer.name = try json.text("nm")
        layer.draft.special.shape.fillColor = .white
        guard (expansion * -1).mayBePositive else { return layer }
        let rim: CALayer = try makeShape(outline: expansion * -2)
        rim.compositingFilter = "destOut"
        return isolated(try scope.makeLayer(at: json, holding: [layer, rim]))
    }

    private func inverse(of coverage: CALayer) throws -> CALayer {
        coverage.compositingFilter = "destOut"
        return try plane(.white, holding: [coverage])
    }

    /// White, with the brightness that `layers` have over black as its alpha.
    private func luminance(of layers: [CALayer], isInverted: Bool) throws -> CALayer {
        let weights: [Double] = [0.2126, 0.7152, 0.0722].map { isInverted ? -$0 : $0 }
        let white: [Double] = [0, 0, 0, 0, 1]
        var filter: FilterValues = FilterValues(type: "colorMatrix", name: "luma")
        filter.inputs["inputColorMatrix"] = .numbers(white + white + white + weights + [0, isInverted ? 1 : 0])
        let layer: CALayer = try plane(.black, holding: layers)
        layer.filters = [CAFilter(filter)]
        return layer
    }

    private func plane(_ color: LayerColor, holding layers: [CALayer]) throws -> CALayer {
        let layer: CALayer = try scope.makeLayer(at: place, holding: layers)
        layer.draft.bounds = Self.plane
        layer.draft.backgroundColor = color
        return layer
    }

    /// Any filter, even one that changes nothing, keeps the sublayers from blending with what lies behind the layer.
    private func isolated(_ layer: CALayer) -> CALayer {
        layer.filters = [CAFilter(type: "colorMatrix")]
        return layer
    }
}

extension Animated<Double> {
    fileprivate var mayBePositive: Bool { slot != nil || first > 0 || values.contains { $0 > 0 } }
}
