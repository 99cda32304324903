import AcetateLayers

/// Restates what Acetate's layers can do beyond Core Animation in terms that CAML has, as far as that is possible.
final class CAMLTranslator {
    /// Longer animations are sampled more sparsely.
    private static let mostSamples: Double = 3_600
    /// For each list of parameters, the properties that follow from it.
    private static let results: KeyValuePairs<String, [String]> = [
        "pathSteps": ["path"], "transformSteps": ["transform", "opacity"],
        "rangeEffects": ["transform", "opacity", "fillColor", "strokeColor", "lineWidth"],
    ]

    private let destination: String
    private let samplesPerSecond: Double
    private let limits: DocumentLimits
    private var pathSegments: Int = 0

    init(destination: String, samplesPerSecond: Double, limits: DocumentLimits) {
        self.destination = destination
        self.samplesPerSecond = samplesPerSecond
        self.limits = limits
    }

    /// What translating `root` and all below it loses, each kind once, with the first layer that it concerns.
    static func losses(in root: CALayer) -> [String] {
        var losses: [(cause: String, layer: CALayer)] = []
        root.forEachLayer { layer, _ in
            func note(_ cause: String, if isLost: Bool) {
                if isLost, !losses.contains(where: { $0.cause == cause }) { losses.append((cause, layer)) }
            }
            let keys: [String] = layer.attachedAnimations.map(\.animation.firstKey)
            let sampled: String = "is saved as one value for each frame"
            note("time remapping is left out", if: !layer.values.details.timeMap.isIdentity)
            note("a gradient's highlight is left out", if: layer.values.special.shapeGradient.focus != 0)
            note("a gradient's animation is left out", if: keys.contains { $0.hasPrefix("gradient") })
            note("a path that changes \(sampled)", if: keys.contains("pathSteps"))
            note("an animated skew, 3D turn or repeater \(sampled)", if: keys.contains("transformSteps"))
            note("a text animator \(sampled)", if: keys.contains("rangeEffects"))
        }
        return losses.map { cause, layer in
            let name: String? = sequence(first: layer, next: \.parent).lazy.compactMap(\.name).first { _ in true }
            return "CAML cannot express all of '\(name ?? "")' and layers like it: \(cause)"
        }
    }

    /// The layer's animations, with their keys, in classes that CAML knows.
    func animations(of layer: CALayer) throws -> [(key: String?, animation: CAAnimation)] {
        var plain: [(key: String?, animation: CAAnimation)] = []
        var derived: [PreparedKeyframeAnimation] = []
        for attached in layer.attachedAnimations {
            guard let prepared = attached.animation as? PreparedKeyframeAnimation else {
                plain.append((attached.key, attached.animation))
                continue
            }
            if LayerValues.ownKeys.contains(prepared.firstKey) {
                derived.append(prepared)
            } else if let type = layer.propertyType(forKeyPath: prepared.keyPath ?? "") {
                plain.append((attached.key, prepared.unpacked(as: type)))
            }
        }
        for (key, results) in Self.results where derived.contains(where: { $0.firstKey == key }) {
            plain += try sample(derived.filter { $0.firstKey == key }, on: layer, for: results)
        }
        return plain
    }

    /// For a shape with a gradient, a gradient layer that the shape masks; otherwise nil.
    func standIn(for layer: CALayer) -> CALayer? {
        guard layer.values.kind == .shape, !layer.values.special.shapeGradient.isEmpty else { return nil }
        let shape: CAShapeLayer = CAShapeLayer()
        shape.draft.special = layer.values.special
        shape.draft.special.shapeGradient = .defaultValue
        let paint: CAGradientLayer = CAGradientLayer(layer.values.special.shapeGradient)
        paint.mask = shape
        let holder: CALayer = CALayer()
        holder.draft = layer.values
        holder.draft.kind = .plain
        holder.name = layer.name
        holder.compositingFilter = layer.compositingFilter
        holder.addSublayer(paint)
        for attached in layer.attachedAnimations {
            let isCommon: Bool = LayerValues.properties(of: .plain)[attached.animation.firstKey] != nil
            (isCommon ? holder : shape).attach(attached.animation, forKey: attached.key)
        }
        return holder
    }

    private func sample(_ animations: [PreparedKeyframeAnimation], on layer: CALayer, for results: [String]) throws
        -> [(key: String?, animation: CAAnimation)]
    {
        let set: AnimationSet = AnimationSet(animations.flatMap { $0.tracks(on: layer.values.kind) })
        let moving: [CAAnimation] = animations.filter { $0.frames.values.count > 1 }
        let start: Double = moving.map(\.beginTime).min() ?? animations[0].beginTime
        let span: Double = (moving.map { $0.beginTime + $0.duration }.max() ?? start + 1) - start
        let steps: Int = Int(min(max(1, span * samplesPerSecond), Self.mostSamples).rounded())
        let properties: [Property<LayerValues>] = results.compactMap {
            LayerValues.properties(of: layer.values.kind)[$0]
        }
        var frames: [KeyframeValues] = properties.map { _ in KeyframeValues() }
        var shown: LayerValues = layer.values
        for step in 0...steps {
            set.apply(
                to: &shown, model: layer.values, at: start + span * Double(step) / Double(steps) + FrameClock.lead)
            for (index, property) in properties.enumerated() where property.get(shown) != frames[index].values.last {
                frames[index].values.append(property.get(shown))
                frames[index].keyTimes.append(Double(step) / Double(steps + 1))
                if case .path(let path) = property.get(shown) { try count(path) }
            }
        }
        return zip(properties, frames).compactMap { property, frames in
            guard frames.values != [property.get(layer.values)] else { return nil }
            let animation: CAKeyframeAnimation = CAKeyframeAnimation(keyPath: property.name)
            animation.values = (frames.values + frames.values.suffix(1)).map { $0.any(as: property.type) ?? NSNull() }
            animation.keyTimes = (frames.keyTimes + [1, 1]).map(NSNumber.init(value:))
            animation.calculationMode = .discrete
            animation.beginTime = start
            animation.duration = span * Double(steps + 1) / Double(steps)
            animation.fillMode = .both
            animation.isRemovedOnCompletion = false
            return (property.name, animation)
        }
    }

    private func count(_ path: CGPath) throws {
        pathSegments += path.data.verbs.count
        guard pathSegments > limits.pathSegments else { return }
        throw DocumentError(
            destination, DocumentLimits.excess(of: "path segments", limits.pathSegments, "pathSegments"))
    }
}

extension CAAnimation {
    fileprivate var firstKey: String { (self as? CAPropertyAnimation)?.keyPath?.splitAtFirstDot().key ?? "" }
}

extension CAGradientLayer {
    /// A square, so that angles and circles stay true, and large enough to stand for the whole plane.
    fileprivate convenience init(_ gradient: ShapeGradient) {
        self.init()
        let reach: Double = 1e5
        let radius: Point = gradient.end - gradient.start
        let step: Point =
            switch gradient.form {
            case .axial: radius
            case .radial: Point(repeating: radius.length)
            case .conic: radius * cos(gradient.angle) + radius.perpendicular * sin(gradient.angle)
            }
        draft.bounds = CGRect(x: -reach, y: -reach, width: 2 * reach, height: 2 * reach)
        draft.special.gradient.form = gradient.form
        draft.special.gradient.startPoint = ((gradient.start + reach) / (2 * reach)).cgPoint
        draft.special.gradient.endPoint = ((gradient.start + step + reach) / (2 * reach)).cgPoint
        // A gradient layer needs two colours.
        let stops: [GradientRamp.Stop] = gradient.stops + gradient.stops.suffix(1)
        draft.special.gradient.colors = stops.map { LayerColor($0.color) }
        draft.special.gradient.locations = stops.map(\.location)
    }
}
