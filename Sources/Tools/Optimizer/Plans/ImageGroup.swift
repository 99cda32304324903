/// Images that must be cropped and scaled alike, since a layer shows them in turn, with all that shows any of them.
final class ImageGroup {
    /// How much of the images is ever seen, and how closely.
    struct Need {
        /// The most pixels on screen that a whole image takes, across and down.
        var span: Point = .zero
        /// From 0 to 1 from the top left; nil if the images cannot be cropped.
        var visiblePart: Box? = .null
        /// Whether everything stretches them to a size of its own, so that their proportions do not matter.
        var isStretched: Bool = true
    }

    /// Changes to these leave a layer's image where it is in its bounds.
    private static let placementKeys: Set<String> = [
        "position", "zPosition", "transform", "opacity", "hidden", "contents", "filters", "compositingFilter", "speed",
        "beginTime", "timeOffset",
    ]

    let pictures: [Picture]
    let sites: [Picture: [Picture.Site]]
    let holders: [Picture.Holder]
    let cast: Cast
    /// Nil if their sizes must stay.
    private(set) var need: Need?
    private let witnesses: [Data: Witnesses]

    static func all(of distinct: [(picture: Picture, sites: [Picture.Site])], in cast: Cast, by study: Study)
        -> [ImageGroup]
    {
        var members: [Picture.Holder: [Int]] = [:]
        for (index, entry) in distinct.enumerated() {
            for site in entry.sites where site.holder != .unknown && site.holder != .lottieAsset {
                members[site.holder, default: []].append(index)
            }
        }
        var seen: Set<Int> = []
        return distinct.indices.compactMap { first in
            var found: [Int] = []
            var waiting: [Int] = [first]
            while let index = waiting.popLast() {
                guard seen.insert(index).inserted else { continue }
                found.append(index)
                for site in distinct[index].sites { waiting += members.removeValue(forKey: site.holder) ?? [] }
            }
            return found.isEmpty ? nil : ImageGroup(found.sorted().map { distinct[$0] }, in: cast, by: study)
        }
    }

    private init(_ entries: [(picture: Picture, sites: [Picture.Site])], in cast: Cast, by study: Study) {
        pictures = entries.map(\.picture)
        sites = Dictionary(uniqueKeysWithValues: entries.map { ($0.picture, $0.sites) })
        var seen: Set<Picture.Holder> = []
        holders = entries.flatMap(\.sites).map(\.holder).filter { seen.insert($0).inserted }
        self.cast = cast
        witnesses = study.observations.witnesses
        guard isFree else { return }
        var need: Need = Need()
        if !hasOneSize { need.visiblePart = nil }
        let isKnown: Bool = holders.allSatisfy { add($0, to: &need, by: study) }
        if isKnown, need.span.min() > 0 { self.need = need }
    }

    var isFree: Bool { pictures.allSatisfy(\.canBeRewritten) && holders.allSatisfy { $0.isFree(in: cast) } }

    var layers: [(place: SourcePlace, layer: CALayer)] {
        holders.compactMap { holder in
            guard case .layer(let place) = holder else { return nil }
            return cast.layers[place].map { (place, $0) }
        }
    }

    /// The layers that an opaque image would cover whole, at all times.
    var coveredLayers: [(place: SourcePlace, layer: CALayer)] {
        layers.filter { _, layer in
            [.resize, .resizeAspectFill].contains(layer.contentsGravity) && layer.contents != nil
                && layer.values.kind == .plain
                && layer.values.details.contentsMultiplyColor == .white && layer.cornerRadius == 0
                && !cast.changes(["contentsGravity", "cornerRadius", "opaque", "contentsMultiplyColor"], of: layer)
        }
    }

    func moments(showing picture: Picture) -> [Moment] {
        Set(picture.files.flatMap { witnesses[$0]?.moments ?? [] }).sorted()
    }

    /// The most pixels on screen that any of them covers.
    var coveredPixels: Double { pictures.flatMap(\.files).map { witnesses[$0]?.pixels ?? 0 }.max() ?? 0 }

    /// Whether `layer` can be made smaller with its image, as opposed to showing it through a larger `contentsRect`.
    func canTrimBounds(of layer: CALayer) -> Bool {
        let values: LayerValues = layer.values
        let keys: Set<String> = Set(cast.keyPaths(of: layer).map { String($0.prefix { $0 != "." }) })
        return type(of: layer) == CALayer.self && keys.isSubset(of: Self.placementKeys) && values.gravity == .resize
            && Box(values.details.contentsRect) == .unit && layer.children.isEmpty && layer.mask == nil
            && values.backgroundColor?.rgba.alpha ?? 0 == 0 && values.details.borderWidth == 0
            && values.cornerRadius == 0
            && !layer.isGeometryFlipped && !cast.isWarped(layer) && !cast.isAdopted(layer)
            && layer.bounds.size.width > 0 && layer.bounds.size.height > 0 && !cast.document.rootLayers.contains(layer)
            && !cast.lineage(of: layer).contains { cast.changes(["geometryFlipped"], of: $0) }
    }

    /// Whether the size of what `layer` shows follows from the image's pixels.
    func showsNaturalSize(_ layer: CALayer) -> Bool {
        ![.resize, .resizeAspect, .resizeAspectFill].contains(layer.values.gravity)
    }

    private var hasOneSize: Bool { pictures.allSatisfy { $0.size == pictures[0].size } }

    /// False if the images must keep their size for its sake.
    private func add(_ holder: Picture.Holder, to need: inout Need, by study: Study) -> Bool {
        switch holder {
        case .layer(let place): return add(layerAt: place, to: &need, by: study)
        case .cell(_, let place, _):
            guard hasOneSize, let emitter = cast.layers[place], study.observations.histories[place] != nil,
                !cast.keyPaths(of: emitter).contains(where: { $0.contains(".contents") || $0 == "emitterCells" }),
                !cast.lineage(of: emitter).contains(where: cast.isWarped),
                let scale = pictures.flatMap(\.files).compactMap({ study.observations.spriteScales[$0] }).max()
            else { return false }
            need.span = pointwiseMax(need.span, pictures[0].size.point * scale)
        case .lottieAsset:
            for (layer, place) in cast.places {
                guard let image = layer.values.contents, let data = cast.document.asset(of: image)?.data,
                    pictures[0].files.contains(data)
                else { continue }
                need.span = pointwiseMax(need.span, study.observations.histories[place]?.span ?? .zero)
            }
        case .unknown: return false
        }
        need.visiblePart = nil
        need.isStretched = false
        return true
    }

    private func add(layerAt place: SourcePlace, to need: inout Need, by study: Study) -> Bool {
        guard let layer = cast.layers[place], Box(layer.contentsCenter) == .unit, !layer.values.details.repeatsContents,
            !cast.changes(["contentsCenter", "contentsGravity", "contentsScale", "contentsScaling"], of: layer),
            !cast.lineage(of: layer).contains(where: cast.isWarped), hasOneSize || !showsNaturalSize(layer)
        else { return false }
        let history: LayerHistory = study.observations.histories[place] ?? LayerHistory()
        let roams: Bool = cast.reachesBeyondItsPlace(layer) || study.irregularLayers.contains(place)
        // How large it would be where it was not seen is not known.
        if roams, history.span == .zero || history.hasPerspective && cast.isUnder(cast.protections.tilted, layer) {
            return false
        }
        need.span = pointwiseMax(need.span, history.span)
        need.isStretched = need.isStretched && layer.values.gravity == .resize
        need.visiblePart =
            cast.changes(["contentsRect"], of: layer)
            ? nil : need.visiblePart?.union(roams ? .unit : history.visiblePart)
        return true
    }
}
