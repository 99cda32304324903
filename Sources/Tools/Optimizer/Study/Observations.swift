/// What surveys of a document's frames have shown. Images are known by their files' contents.
struct Observations {
    private(set) var histories: [SourcePlace: LayerHistory] = [:]
    private(set) var witnesses: [Data: Witnesses] = [:]
    /// For the pictures of particles, the most pixels on screen that one of theirs can come to.
    private(set) var spriteScales: [Data: Double] = [:]
    /// The layers that may be trusted to hide what is behind them.
    private let covers: Set<SourcePlace>
    private var places: [LayerID: SourcePlace] = [:]
    private var files: [CGImage: Data?] = [:]

    init(covers: Set<SourcePlace>) { self.covers = covers }

    /// To be called after each change of state, which may put other layers on the stage.
    mutating func follow(_ performance: Performance) {
        places = [:]
        files = [:]
        for (layer, place) in performance.places where layer.id >= 0 { places[layer.id] = place }
    }

    mutating func add(_ survey: Survey, of document: Document, at moment: Moment) {
        let known: [SourcePlace?] = survey.layers.map { places[$0.id] }
        let uncovered: Set<Int> = uncoveredLayers(in: survey, at: known)
        var opacities: [Double] = []
        for (index, layer) in survey.layers.enumerated() {
            opacities.append(Double(layer.values.opacity) * (layer.parent.map { opacities[$0] } ?? 1))
            guard let place = known[index] else { continue }
            var history: LayerHistory = histories[place] ?? LayerHistory()
            history.firstMoment = history.firstMoment ?? moment
            history.isShown = history.isShown || uncovered.contains(index) || layer.values.details.borderWidth > 0
            if let contents = layer.contents, let image = layer.values.contents {
                history.note(contents, of: image)
                if let file = file(of: image, in: document) {
                    let pixels: Double = Double(contents.quad.bounds.area) * opacities[index]
                    witnesses[file, default: Witnesses()].note(
                        moment, scale: contents.quad.largestScale, pixels: pixels)
                }
            }
            histories[place] = history
            if layer.values.kind == .emitter { addSprites(of: layer, in: document, at: moment) }
            if let parent = layer.parent, let holder = known[parent], Self.overflows(survey.layers[parent], by: layer) {
                histories[holder]?.overflows = true
            }
        }
    }

    /// The trees of a wallpaper shift apart on a phone, so a layer covers only those of its own.
    private func uncoveredLayers(in survey: Survey, at known: [SourcePlace?]) -> Set<Int> {
        var uncovered: Set<Int> = []
        var largest: [Int: IntRect] = [:]
        for paint in survey.paint.reversed() {
            guard let place = known[paint.layer] else { continue }
            let cover: IntRect = largest[place.tree] ?? .empty
            let reach: IntRect = paint.quad.placement.apply(to: paint.quad.box).touchedPixels.intersection(survey.frame)
            if !cover.contains(reach) { uncovered.insert(paint.layer) }
            guard paint.quad.placement.isAxisAligned, paint.quad.bounds.area > cover.area, covers.contains(place),
                paint.isOpaque || Self.isOpaqueImage(paint, of: survey.layers[paint.layer])
            else { continue }
            largest[place.tree] = paint.quad.placement.apply(to: paint.quad.box).coveredPixels.intersection(
                paint.quad.bounds)
        }
        return uncovered
    }

    /// One whose alpha channel is unused.
    private static func isOpaqueImage(_ paint: SurveyedPaint, of layer: SurveyedLayer) -> Bool {
        guard !layer.isBlended, layer.contents?.quad.box == paint.quad.box, let image = layer.values.contents else {
            return false
        }
        return image.isDecoded && image.bitmap?.isOpaque == true
    }

    private static func overflows(_ holder: SurveyedLayer, by layer: SurveyedLayer) -> Bool {
        guard holder.values.details.shadowOpacity > 0 else { return false }
        guard let toHolder = holder.picture.placement.inverse else { return true }
        let reach: Box = layer.picture.placement.then(toHolder).apply(to: layer.picture.box)
        return !Box(holder.values.bounds).outset(by: 0.01).contains(reach)
    }

    /// Chance decides which particles a frame has, so their sizes are taken from what the cells allow.
    private mutating func addSprites(of layer: SurveyedLayer, in document: Document, at moment: Moment) {
        let emitter: EmitterValues = layer.values.special.emitter
        var waiting: [(cell: EmitterCellValues, scale: Double)] = emitter.cells.map {
            ($0, layer.picture.largestScale * abs(Double(emitter.scale)))
        }
        while let (cell, inherited) = waiting.popLast() {
            let life: Double = Double((cell.lifetime + abs(cell.lifetimeRange) / 2) * max(emitter.lifetime, 1))
            let own: Double = max(abs(cell.scale), abs(cell.scale + cell.scaleSpeed * life)) + abs(cell.scaleRange) / 2
            let isSteered: Bool =
                (emitter.behaviors + cell.behaviors).contains { $0.type == "valueOverLife" }
                || layer.values.flags.contains(.preservesDepth)
            let scale: Double = isSteered ? .infinity : inherited * own
            waiting += cell.cells.map { ($0, scale) }
            guard let image = cell.contents, let file = file(of: image, in: document) else { continue }
            let pixels: Double = scale / (cell.contentsScale > 0 ? cell.contentsScale : 1)
            spriteScales[file] = max(spriteScales[file] ?? 0, pixels.isNaN ? .infinity : pixels)
            if let shown = layer.sprites.first(where: { $0.image === image }) {
                witnesses[file, default: Witnesses()].note(
                    moment, scale: shown.scale, pixels: Double(layer.picture.bounds.area))
            }
        }
    }

    private mutating func file(of image: CGImage, in document: Document) -> Data? {
        if let known = files[image] { return known }
        let data: Data? = document.asset(of: image)?.data
        files.updateValue(data, forKey: image)
        return data
    }
}
