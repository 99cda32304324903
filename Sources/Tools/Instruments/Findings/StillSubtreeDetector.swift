/// Finds costly subtrees that never change inside while the picture around them does.
struct StillSubtreeDetector: Detector {
    private struct Load {
        var layers: Int = 1
        var passes: Int = 0
        var pixels: Double
    }

    private struct History {
        let version: UInt32
        var isStill: Bool = true
        var frames: Int = 0
        /// What a cached picture would have saved, in all.
        var saving: Double = 0
        var load: Load
    }

    /// Apple gave the cache 2.5 screens in all, so one picture should not take more than half.
    private static let largestShare: Double = 1.25

    private var histories: [LayerKey: History] = [:]
    private var changedFrames: Int = 0

    mutating func observe(_ frame: ObservedFrame) {
        if frame.number > 0, !frame.inspection.changed.isEmpty { changedFrames += 1 }
        let layers: [SurveyedLayer] = frame.survey.layers
        let loads: [Load] = Self.loads(in: frame)
        for shown in frame.shownLayers where loads[shown.index].layers > 1 || histories[shown.note.key] != nil {
            let layer: SurveyedLayer = layers[shown.index]
            let load: Load = loads[shown.index]
            var history: History = histories[shown.note.key] ?? History(version: layer.version, load: load)
            let whole: Box = layer.picture.placement.apply(to: layer.picture.box)
            let area: Double = Double(layer.picture.area)
            history.isStill =
                history.isStill && history.version == layer.version && !layer.readsBackdrop && !layer.isCached
                && whole.width * whole.height <= Self.largestShare * Double(frame.survey.frame.area)
            // A single pass has a finding of its own, with a better fix.
            if load.passes >= 2 || load.layers >= 16, load.pixels >= 3 * area {
                history.saving = history.saving + load.pixels - area
                history.frames = history.frames + 1
                history.load = load
            }
            histories[shown.note.key] = history
        }
    }

    func suspects(in run: Run) -> [Suspect] {
        guard changedFrames >= Run.leastFrames else { return [] }
        let still: [LayerKey: History] = histories.filter { $1.isStill && $1.frames >= Run.leastFrames }
        return still.filter { key, _ in !run.catalog.lineage(of: key).dropFirst().contains { still[$0] != nil } }.map {
            Suspect(
                .stillSubtree, $0, pixels: $1.saving / Double(run.frameCount), costsAcetate: false,
                "holds \($1.load.layers) layers" + ($1.load.passes > 0 ? ", \($1.load.passes) of them offscreen" : ""))
        }
    }

    /// What each layer of the survey costs with its sublayers.
    private static func loads(in frame: ObservedFrame) -> [Load] {
        var loads: [Load] = frame.paintedAreas.map { Load(pixels: Double($0)) }
        for (index, layer) in frame.survey.layers.enumerated().reversed() {
            if layer.isRasterized { loads[index] = Load(pixels: Double(layer.picture.area)) }
            if !layer.documentedPasses.isEmpty {
                loads[index].passes += 1
                loads[index].pixels += layer.documentedPasses.reduce(0) { $0 + $1.touches } * Double(layer.picture.area)
            }
            guard let parent = layer.parent else { continue }
            loads[parent].layers += loads[index].layers
            loads[parent].passes += loads[index].passes
            loads[parent].pixels += loads[index].pixels
        }
        return loads
    }
}
