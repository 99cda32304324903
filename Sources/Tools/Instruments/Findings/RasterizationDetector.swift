/// Finds layers on which `shouldRasterize` does harm.
struct RasterizationDetector: Detector {
    private struct History {
        var frames: Int = 0
        var misses: Tally = Tally()
        var area: Int = 0
        var scale: Double = 1
        /// Pixels on screen to a point.
        var shownScales: (least: Double, most: Double) = (.infinity, 0)
    }

    private var histories: [LayerKey: History] = [:]

    mutating func observe(_ frame: ObservedFrame) {
        let missed: Set<LayerID> = frame.record.rasterizedLayers
        var seen: Set<LayerID> = []
        for shown in frame.shownLayers where shown.layer.isRasterized && seen.insert(shown.layer.id).inserted {
            let layer: SurveyedLayer = shown.layer
            let picture: PlacedQuad = shown.layer.picture
            var history: History = histories[shown.note.key] ?? History()
            let scale: Double = picture.placement.largestScale(at: picture.box.center)
            history.shownScales = (min(history.shownScales.least, scale), max(history.shownScales.most, scale))
            history.scale = layer.values.details.rasterizationScale > 0 ? layer.values.details.rasterizationScale : 1
            history.area = max(history.area, picture.area)
            if history.frames > 0, missed.contains(layer.id) { history.misses.add(picture.area) }
            history.frames += 1
            histories[shown.note.key] = history
        }
    }

    func suspects(in run: Run) -> [Suspect] {
        histories.compactMap { key, history in
            let misses: Tally = history.misses
            let shown: (least: Double, most: Double) = history.shownScales
            // The scale of a cache that should go does not matter.
            if misses.count >= 3, 4 * misses.count >= history.frames {
                let detail: String = "missed in \(misses.count) of \(history.frames) frames"
                return Suspect(.rasterizationMisses, key, pixels: run.perFrame(misses.pixels), detail)
            }
            guard shown.least > 1.25 * history.scale || 1.5 * shown.most < history.scale else { return nil }
            let ratio: Double = min(history.scale / shown.most, 100)
            return Suspect(
                .rasterizationScale, key, pixels: Double(history.area) * abs(ratio * ratio - 1),
                "rasterised at \(history.scale.brief)×, and shown at \(shown.most.brief)×")
        }
    }
}
