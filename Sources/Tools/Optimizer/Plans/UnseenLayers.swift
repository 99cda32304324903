/// Finds the largest subtrees that could draw something, and never do.
struct UnseenLayers {
    private struct Verdict {
        var isNeeded: Bool = false
        /// Whether any of it showed, or might where it was not looked for.
        var mayShow: Bool = false
        var hasContent: Bool = false
    }

    private(set) var subtrees: [CALayer] = []
    private let cast: Cast
    private let study: Study

    init(in cast: Cast, by study: Study) {
        self.cast = cast
        self.study = study
        var order: [CALayer] = []
        for root in cast.document.rootLayers { root.forEachLayer { layer, _ in order.append(layer) } }
        var verdicts: [CALayer: Verdict] = [:]
        for layer in order.reversed() { verdicts[layer] = verdict(on: layer, below: verdicts) }
        var waiting: [CALayer] = cast.document.rootLayers.flatMap(\.children).reversed()
        while let layer = waiting.popLast() {
            guard let verdict = verdicts[layer] else { continue }
            if verdict.isNeeded || verdict.mayShow {
                waiting += layer.children.reversed()
            } else if verdict.hasContent {
                subtrees.append(layer)
            }
        }
    }

    private func verdict(on layer: CALayer, below: [CALayer: Verdict]) -> Verdict {
        guard let place = cast.places[layer] else { return Verdict(isNeeded: true) }
        let values: LayerValues = layer.values
        var verdict: Verdict = Verdict(isNeeded: cast.isProtected(layer) || cast.protections.needed.contains(place))
        verdict.hasContent =
            values.contents != nil || values.backgroundColor?.rgba.alpha ?? 0 > 0 || values.details.borderWidth > 0
            || ![.plain, .transform, .replicator].contains(values.kind) || layer is CATextLayer
            || cast.changes(["contents", "backgroundColor"], of: layer)
        // Particles go by chance, and some blend modes act where their layer is clear.
        let isUncertain: Bool =
            study.irregularLayers.contains(place) || cast.reachesBeyondItsPlace(layer) || values.kind == .emitter
            || values.details.compositing != .blend(.normal)
        let history: LayerHistory = study.observations.histories[place] ?? LayerHistory()
        // Text is blank where its font is missing.
        verdict.mayShow = history.isShown || isUncertain || layer is CATextLayer
        for held in layer.children.compactMap({ below[$0] }) {
            verdict.isNeeded = verdict.isNeeded || held.isNeeded
            verdict.mayShow = verdict.mayShow || held.mayShow
            verdict.hasContent = verdict.hasContent || held.hasContent
        }
        if layer.mask.flatMap({ below[$0] })?.isNeeded == true { verdict.isNeeded = true }
        if isAlwaysHidden(layer) { verdict.mayShow = false }
        return verdict
    }

    private func isAlwaysHidden(_ layer: CALayer) -> Bool {
        layer.isHidden && !cast.changes(["hidden"], of: layer)
            || layer.opacity == 0 && !cast.changes(["opacity"], of: layer)
    }
}
