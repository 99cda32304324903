/// A document's layers as they are written, with what can change each of them.
final class Cast {
    let document: Document
    let places: [CALayer: SourcePlace]
    let layers: [SourcePlace: CALayer]
    /// All that it can be shown in. Nil is the tree as written, which only shows if the document starts so.
    let states: [String?]
    var protections: Protections = Protections()
    private var changedKeyPaths: [CALayer: Set<String>]

    init(_ parsed: ParsedDocument) throws {
        let (document, places) = try parsed.makeDocument()
        self.document = document
        self.places = places
        layers = Dictionary(places.map { ($1, $0) }) { first, _ in first }
        let first: String? = document.state
        states = [first] + document.stateNames.filter { $0 != first }
        try document.setState(nil, animated: false)
        changedKeyPaths = document.keyPathsChangedByStates
        for layer in places.keys where !layer.attachedAnimations.isEmpty {
            changedKeyPaths[layer, default: []].formUnion(layer.attachedAnimations.flatMap(\.animation.keyPaths))
        }
    }

    /// What states, transitions and animations change.
    func keyPaths(of layer: CALayer) -> Set<String> { changedKeyPaths[layer] ?? [] }

    /// Whether any of `keys`, or a part of one, is ever changed.
    func changes(_ keys: Set<String>, of layer: CALayer) -> Bool {
        keyPaths(of: layer).contains { keys.contains(String($0.prefix { $0 != "." })) }
    }

    /// The layer and its ancestors in the files.
    func lineage(of layer: CALayer) -> [CALayer] {
        Array(sequence(first: layer, next: \.parent).prefix { places[$0] != nil })
    }

    /// Whether a script, a style or a template may do to it what was not seen, so that it must stay as it is.
    func isProtected(_ layer: CALayer) -> Bool {
        places[layer].map(protections.named.contains) ?? true || isUnder(protections.unpredictable, layer)
    }

    /// Whether it may come on screen, or colour the screen, from where it was seen to be off it.
    func reachesBeyondItsPlace(_ layer: CALayer) -> Bool {
        isUnder(protections.tilted, layer) || isAdopted(layer)
            || lineage(of: layer).contains { isWarped($0) || spreads($0) }
    }

    func isUnder(_ set: Set<SourcePlace>, _ layer: CALayer) -> Bool {
        !set.isEmpty && lineage(of: layer).contains { places[$0].map(set.contains) ?? false }
    }

    func isWarped(_ layer: CALayer) -> Bool {
        layer.values.details.mesh != nil || changes(["meshTransform"], of: layer)
    }

    /// Whether a state may put it, or an ancestor, under another parent.
    func isAdopted(_ layer: CALayer) -> Bool {
        isUnder(protections.shared, layer) || lineage(of: layer).last?.parent == nil
    }

    /// The layers that hide what is behind them whenever they are seen to.
    var covers: Set<SourcePlace> {
        let plain: [SourcePlace] = places.compactMap { layer, place in
            guard !isProtected(layer), !reachesBeyondItsPlace(layer) else { return nil }
            let isPlain: Bool = lineage(of: layer).allSatisfy { link in
                link.attachedAnimations.isEmpty && link.values.details.filters.isEmpty && link.zPosition == 0
                    && link.values.kind == .plain && link.values.details.contentsMultiplyColor == .white
                    && !(link.masksToBounds && link.cornerRadius > 0)
                    && !changes(["filters", "cornerRadius", "zPosition", "contentsMultiplyColor"], of: link)
                    && link.parent?.children.allSatisfy { $0.zPosition == 0 && !changes(["zPosition"], of: $0) } ?? true
            }
            return isPlain ? place : nil
        }
        return Set(plain)
    }

    private func spreads(_ layer: CALayer) -> Bool {
        let details: LayerDetails = layer.values.details
        let blurs: Bool = details.filters.contains { $0.type.contains("Blur") || $0.type.contains("sharp") }
        return blurs || details.shadowOpacity > 0
            || !keyPaths(of: layer).isDisjoint(with: ["filters", "shadowOpacity"])
    }
}

/// The layers that something outside the animations and states refers to.
struct Protections {
    /// By a style or a script. They and their images stay as they are.
    var named: Set<SourcePlace> = []
    /// A script, a template or a feature that is not drawn may do anything with all below them.
    var unpredictable: Set<SourcePlace> = []
    /// The phone's tilt moves them, and all below them, by an unknown amount.
    var tilted: Set<SourcePlace> = []
    /// They are used again by their ids.
    var shared: Set<SourcePlace> = []
    /// They may be changed, but must go on being there.
    var needed: Set<SourcePlace> = []
}
