/// One frame, with the commits that it is the first to show.
struct ObservedFrame {
    /// A layer on the frame, or one of a replicator's copies of it.
    struct ShownLayer {
        let note: LayerNote
        let layer: SurveyedLayer
        /// Its place in the survey.
        let index: Int
    }

    /// From 0.
    let number: Int
    let inspection: Inspection
    let commits: [CommitNote]
    let made: [LayerKey]
    let dropped: [LayerKey]
    let catalog: Catalog
    /// In the survey's order.
    let shownLayers: [ShownLayer]
    /// The pixels that each layer of the survey paints itself.
    let paintedAreas: [Int]

    init(number: Int, _ inspection: Inspection, commits: [CommitNote], updating catalog: inout Catalog) {
        let changes: [(made: [LayerKey], dropped: [LayerKey])] = commits.map { catalog.apply($0) }
        self.number = number
        self.inspection = inspection
        self.commits = commits
        made = changes.flatMap(\.made)
        dropped = changes.flatMap(\.dropped)
        self.catalog = catalog
        shownLayers = inspection.survey.layers.enumerated().compactMap { [catalog] index, layer in
            catalog.keys[layer.id].flatMap { catalog.notes[$0] }.map {
                ShownLayer(note: $0, layer: layer, index: index)
            }
        }
        var areas: [Int] = Array(repeating: 0, count: inspection.survey.layers.count)
        for paint in inspection.survey.paint { areas[paint.layer] += paint.quad.area }
        paintedAreas = areas
    }

    var survey: Survey { inspection.survey }
    var record: FrameRecord { inspection.record }
}
