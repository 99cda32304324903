import AcetateLayers

/// Reads one Lottie layer, apart from what ties it to others: its parent, its matte and its blend mode.
struct LayerReader {
    static let nullType: Int = 3

    let name: String?
    private let json: JSON
    private var scope: Scope

    init(_ json: JSON, in scope: Scope) throws {
        self.json = json
        self.scope = scope
        name = try json.text("nm")
        self.scope.layerName = name ?? ""
    }

    /// Nil if it never shows anything.
    func layer() throws -> CALayer? {
        let start: Double = try json.number("ip", or: -.infinity)
        guard let frames = scope.shownFrames(from: start, to: try json.number("op", or: .infinity)) else { return nil }
        var timed: LayerReader = self
        timed.scope = scope.during(frames)
        guard let layer = try timed.untimedLayer() else { return nil }
        scope.show(layer, during: frames)
        return layer
    }

    func transform() throws -> LottieTransform? { try json["ks"].map { try LottieTransform($0, in: scope) } }

    /// - Returns: `layer`, or one that holds it.
    func place(_ layer: CALayer, by transform: LottieTransform) throws -> CALayer {
        if try json.flag("ao") { return try transform.applyOrienting(to: layer, in: scope) }
        try transform.apply(to: layer, in: scope)
        return layer
    }

    /// As in After Effects, masks come first, then effects, and then the transform.
    private func untimedLayer() throws -> CALayer? {
        let colorCount: Int = scope.reading.replaceables.colorCount
        guard let content = try content() else { return nil }
        scope.reading.replaceables.nameColors(since: colorCount, name)
        if let mask = try MaskBuilder(scope: scope, place: json).mask(of: json) { content.mask = mask }
        let layer: CALayer = try EffectReader(scope: scope).applyEffects(of: json, to: content)
        layer.name = name
        let opacity: Animated<Double> = try scope.share(json["ks"]?["o"])
        if !opacity.isAlways(1) { try scope.set("opacity", of: layer, to: opacity, at: json) }
        return try transform().map { try place(layer, by: $0) } ?? layer
    }

    private func content() throws -> CALayer? {
        let type: JSON = try json.required("ty")
        switch try json.integer("ty") {
        case 0: return try precomposition()
        case 1: return try solid()
        case 2: return try image()
        case 4: return try scope.makeLayer(at: json, holding: try ShapeReader.layers(of: json, in: scope))
        case 5: return try TextContent(json, named: name, in: scope).layer
        // Nulls, guides and data show nothing.
        case Self.nullType, 11, 15: break
        case 6: scope.warn(at: type, "sound is not played")
        case 13: scope.warn(at: type, "the camera is not used, and 3D layers are drawn flat")
        default: scope.warn(at: type, "this type of layer is not drawn")
        }
        return nil
    }

    /// A layer that covers from the origin to the size that `source` gives, if it gives one.
    private func sizedLayer(_ source: JSON, width: StaticString, height: StaticString) throws -> CALayer {
        let layer: CALayer = try scope.makeLayer(at: json)
        let size: CGSize = CGSize(width: try source.number(width, or: 0), height: try source.number(height, or: 0))
        if size.width > 0, size.height > 0 { layer.draft.bounds.size = size }
        layer.draft.anchorPoint = .zero
        layer.draft.flags.insert(.allowsEdgeAntialiasing)
        return layer
    }

    private func asset() throws -> (id: String, json: JSON)? {
        let id: String = try json.text("refId") ?? ""
        if let asset = scope.reading.assets[id] { return (id, asset) }
        scope.warn(at: json["refId"] ?? json, "the asset '\(id)' is missing")
        return nil
    }

    private func solid() throws -> CALayer {
        let layer: CALayer = try sizedLayer(json, width: "sw", height: "sh")
        let color: LayerColor = try json["sc"]?.color() ?? .black
        layer.draft.backgroundColor = color
        scope.reading.replaceables.addColor(color, of: layer, keyPath: "backgroundColor")
        return layer
    }

    private func image() throws -> CALayer? {
        guard let (_, stated) = try asset() else { return nil }
        let slot: String? = try stated.text("sid")
        let asset: JSON = slot.flatMap { scope.reading.slots[$0] } ?? stated
        let image: CGImage = try scope.reading.image(of: asset)
        let layer: CALayer = try sizedLayer(asset["w"] == nil ? stated : asset, width: "w", height: "h")
        if layer.values.bounds.isEmpty { layer.draft.bounds.size = CGSize(width: image.width, height: image.height) }
        layer.draft.contents = image
        layer.draft.gravity = .resizeAspect
        layer.draft.details.minificationFilter = .trilinear
        for field in [slot, name.map { "\($0).contents" }].compactMap({ $0 }) {
            scope.reading.replaceables.add(
                DocumentField(field, type: .image, original: image, layer: layer) { layer.contents = $0 ?? image })
        }
        return layer
    }

    private func precomposition() throws -> CALayer? {
        // Old exporters put the layers here.
        guard let (id, asset) = try json["layers"] == nil ? asset() : ("\(json.index)", json) else { return nil }
        guard scope.reading.openCompositions.insert(id).inserted else {
            throw JSONFault(json["refId"] ?? json, "the precomposition '\(id)' contains itself")
        }
        defer { scope.reading.openCompositions.remove(id) }
        let layer: CALayer = try sizedLayer(json, width: "w", height: "h")
        if !layer.values.bounds.isEmpty { layer.draft.flags.insert(.masksToBounds) }

        var inner: Scope = try scope.nested(at: json)
        var container: CALayer = layer
        let start: Double = try json.number("st", or: 0)
        let stated: Double = try json.number("sr", or: 1)
        let stretch: Double = (1e-6...1e6).contains(abs(stated)) ? stated : 1
        if let map = try timeMap(start: start, stretch: stretch) {
            // The layer's own animations keep the outer time.
            container = try scope.makeLayer(at: json)
            container.draft.details.timeMap = map
            layer.addSublayer(container)
            scope.reading.hasMotion = true
            inner.clock = FrameClock(
                origin: 0, secondsPerFrame: 1 / scope.reading.framesPerSecond, shownFrames: FrameClock.allFrames)
        } else {
            let frames: Range<Double> = scope.clock.shownFrames
            inner.clock = FrameClock(
                origin: (scope.clock.origin - start) / stretch, secondsPerFrame: scope.clock.secondsPerFrame * stretch,
                shownFrames: (frames.lowerBound - start) / stretch..<(frames.upperBound - start) / stretch)
        }
        try scope.budget.using(asset, at: json) {
            var composition: Composition = try Composition(asset, in: inner)
            try composition.addLayers(to: container)
        }
        return layer
    }

    /// Nil unless the precomposition's time is remapped or runs backwards.
    private func timeMap(start: Double, stretch: Double) throws -> TimeMap? {
        var map: TimeMap = TimeMap()
        if let remapping = json["tm"] {
            let seconds: Animated<Double> = try scope.number(remapping)
            if seconds.values.isEmpty { map.addKey(at: 0, showing: seconds.first + FrameClock.lead) }
            for (index, (time, shown)) in zip(seconds.pacing.times, seconds.values).enumerated() {
                let curve: TimingCurve = index < seconds.pacing.curves.count ? seconds.pacing.curves[index] : .linear
                map.addKey(at: time, showing: shown + FrameClock.lead, curve: curve)
            }
        } else if stretch < 0 {
            for frame in [scope.clock.shownFrames.lowerBound, scope.clock.shownFrames.upperBound] {
                let shown: Double = (frame - start) / stretch / scope.reading.framesPerSecond
                map.addKey(at: scope.clock.seconds(atFrame: frame), showing: shown)
            }
        }
        return map.isIdentity ? nil : map
    }
}
