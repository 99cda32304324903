import AcetateLayers

/// Arranges a flat list of Lottie layers as a tree, by their parents and their mattes.
///
/// A parent hands down only its transform, and its children may lie anywhere in the stack. So a child goes inside
/// carriers, empty layers with the transforms of its ancestors, which neighbours in the stack share.
struct Composition {
    private let scope: Scope
    /// From front to back.
    private let entries: [JSON]
    /// For each `ind`, the place in `entries`.
    private var places: [Int: Int] = [:]
    private var carriedTransforms: [Int: LottieTransform] = [:]

    init(_ json: JSON, in scope: Scope) throws {
        self.scope = scope
        entries = try json.objects("layers")
        for (place, entry) in entries.enumerated().reversed() {
            if let index = try entry.integer("ind") { places[index] = place }
        }
    }

    mutating func addLayers(to container: CALayer) throws {
        var mattes: Set<Int> = []
        for place in entries.indices where try entries[place].integer("tp") == nil {
            if let (source, _) = try matte(of: place) { mattes.insert(source) }
        }
        var open: [(place: Int, carrier: CALayer)] = []
        for (place, entry) in entries.enumerated().reversed() {
            guard try !entry.flag("td"), try !entry.flag("hd"), !mattes.contains(place),
                let (layer, ancestors) = try layerWithMatte(at: place, in: scope)
            else { continue }
            try scope.blend(layer, as: entry)
            open.removeLast(open.count - zip(open, ancestors).prefix { $0.place == $1 }.count)
            for ancestor in ancestors.dropFirst(open.count) {
                let (outer, inner): (CALayer, CALayer) = try carrier(for: ancestor)
                (open.last?.carrier ?? container).addSublayer(outer)
                open.append((ancestor, inner))
            }
            (open.last?.carrier ?? container).addSublayer(layer)
        }
    }

    /// Nil if it never shows anything.
    ///
    /// - Returns: Also the ancestors, outermost first, whose transforms it still needs.
    private mutating func layerWithMatte(at place: Int, in scope: Scope) throws -> (layer: CALayer, ancestors: [Int])? {
        let entry: JSON = entries[place]
        guard let layer = try LayerReader(entry, in: scope).layer() else { return nil }
        let ancestors: [Int] = try ancestors(of: place)
        guard let (source, mode) = try matte(of: place) else { return (layer, ancestors) }
        var found: (layer: CALayer, ancestors: [Int])?
        try scope.budget.using(entries[source], at: entry) {
            found = try layerWithMatte(at: source, in: try scope.nested(at: entry))
        }
        guard let (picture, pictureAncestors) = found else { return mode.isInverted ? (layer, ancestors) : nil }
        let shared: Int = zip(ancestors, pictureAncestors).prefix { $0 == $1 }.count
        let holder: CALayer = try scope.makeLayer(at: entry, holding: [try carry(layer, by: ancestors[shared...])])
        holder.mask = try MaskBuilder(scope: scope, place: entry).matte(
            try carry(picture, by: pictureAncestors[shared...]), mode)
        return (holder, Array(ancestors[..<shared]))
    }

    /// By default a layer's matte is the layer in front of it.
    private func matte(of place: Int) throws -> (source: Int, mode: MatteMode)? {
        guard let mode = try entries[place].integer("tt").flatMap(MatteMode.init),
            let source = try entries[place].integer("tp").map({ places[$0] }) ?? place - 1, source >= 0, source != place
        else { return nil }
        return (source, mode)
    }

    private func ancestors(of place: Int) throws -> [Int] {
        var found: [Int] = []
        while let parent = try entries[found.last ?? place].integer("parent").flatMap({ places[$0] }) {
            guard found.count < entries.count else {
                throw JSONFault(try entries[place].required("parent"), "the layer's parents form a circle")
            }
            found.append(parent)
        }
        try scope.budget.spend(LottieBudget.Usage(values: Double(found.count)), at: entries[place])
        return found.reversed()
    }

    private mutating func carry(_ layer: CALayer, by ancestors: ArraySlice<Int>) throws -> CALayer {
        var carried: CALayer = layer
        for ancestor in ancestors.reversed() {
            let (outer, inner): (CALayer, CALayer) = try carrier(for: ancestor)
            inner.addSublayer(carried)
            carried = outer
        }
        return carried
    }

    /// The two are the same unless the parent turns along its path.
    private mutating func carrier(for place: Int) throws -> (outer: CALayer, inner: CALayer) {
        let entry: JSON = entries[place]
        let reader: LayerReader = try LayerReader(entry, in: scope)
        let inner: CALayer = try scope.makeLayer(at: entry)
        // A null layer is nothing but a parent, so its carriers stand for it.
        inner.name =
            try entry.integer("ty") == LayerReader.nullType ? reader.name : reader.name.map { "\($0) (parent)" }
        guard let transform = try carriedTransforms[place] ?? reader.transform() else { return (inner, inner) }
        carriedTransforms[place] = transform
        return (try reader.place(inner, by: transform), inner)
    }
}

extension Scope {
    private static let blendModes: [String] = [
        "normal", "multiply", "screen", "overlay", "darken", "lighten", "colorDodge", "colorBurn", "hardLight",
        "softLight", "difference", "exclusion", "hue", "saturation", "color", "luminosity", "linearDodge",
    ]

    /// Gives `layer` the blend mode of a layer, a group or a style.
    func blend(_ layer: CALayer, as json: JSON) throws {
        guard let mode = try json.integer("bm"), mode != 0 else { return }
        guard Self.blendModes.indices.contains(mode) else {
            let name: String = try json.text("nm") ?? ""
            return reading.warn(at: try json.required("bm"), "the blend mode \(mode) of '\(name)' is drawn as normal")
        }
        layer.compositingFilter = "\(Self.blendModes[mode])BlendMode"
    }
}
