extension ImageRewrite {
    /// Makes the new files, and keeps each layer's picture where it was.
    ///
    /// - Parameter sample: The only pictures to make, for a trial at the moments that show them.
    func edit(sample: [Picture]? = nil, progress: (Int, Int) throws -> Void = { _, _ in }) throws -> Edit {
        let kept: [Picture] = sample ?? keptPictures
        let changed: [Picture] = kept.filter { size(of: $0) != $0.size || $0.hasUnusedAlpha }
        let orders: [PictureOrder] = changed.map { picture in
            let area: IntRect = area(of: picture)
            let shown: Point =
                (group.need?.span ?? .zero) / picture.size.point * Point(Double(area.width), Double(area.height))
            return PictureOrder(
                file: picture.file, area: area, size: size(of: picture),
                fittedScale: (shown / size(of: picture).point).max())
        }
        let files: [Picture: EncodedPicture] = Dictionary(
            uniqueKeysWithValues: zip(
                changed, try PictureOrder.fill(orders, isTrade: reduction < 1, progress: progress)))
        var steps: [SourceStep] = shownPictures.compactMap { place, picture in
            files[picture] == nil && frameStep == 1
                ? nil : .show(Replacement(picture: picture, file: files[picture]), at: place)
        }
        steps += geometrySteps
        var edit: Edit = Edit(
            changes: [change(rewriting: changed)], steps: steps,
            witnesses: (sample ?? group.pictures).flatMap(group.moments), rewrite: self)
        let isNewlyOpaque: Bool =
            !group.pictures.allSatisfy(\.facts.isOpaque) && kept.allSatisfy { files[$0]?.isOpaque ?? $0.facts.isOpaque }
        if isNewlyOpaque, sample == nil, let marking = group.markingOpaque() {
            edit.changes += marking.changes
            edit.steps += marking.steps
        }
        return edit
    }

    private var geometrySteps: [SourceStep] {
        let first: Picture = group.pictures[0]
        let scale: Double = Double(size(of: first).width) / Double(area(of: first).width)
        var steps: [SourceStep] = []
        for case .cell(let place, _, let contentsScale) in group.holders where scale != 1 {
            steps.append(
                .set("contentsScale", to: Self.text(scale * (contentsScale > 0 ? contentsScale : 1)), at: place))
        }
        for (place, layer) in group.layers {
            if group.showsNaturalSize(layer), scale != 1 {
                steps.append(.set("contentsScale", to: Self.text(scale * layer.contentsScale), at: place))
            }
            guard let crop else { continue }
            let part: Box = Projection(a: 1 / Double(first.size.width), d: 1 / Double(first.size.height)).apply(
                to: Box(crop))
            steps +=
                group.canTrimBounds(of: layer)
                ? trim(layer, to: part, at: place) : [widenContentsRect(of: layer, around: part, at: place)]
        }
        return steps
    }

    /// The anchor stays at the same point of the picture, so positions and transforms mean what they did.
    private func trim(_ layer: CALayer, to fromTop: Box, at place: SourcePlace) -> [SourceStep] {
        let isYDown: Bool = group.cast.lineage(of: layer).count(where: \.isGeometryFlipped) % 2 == 1
        let minY: Double = isYDown ? fromTop.minY : 1 - fromTop.maxY
        let bounds: Box = Box(layer.bounds)
        let anchor: String = Self.text(
            (layer.anchorPoint.x - fromTop.minX) / fromTop.width, (layer.anchorPoint.y - minY) / fromTop.height)
        let size: String = Self.text(
            bounds.minX, bounds.minY, bounds.width * fromTop.width, bounds.height * fromTop.height)
        return [.set("bounds", to: size, at: place), .set("anchorPoint", to: anchor, at: place)]
    }

    /// Apple documents that the edge pixels go on outside the image. Those are clear, or never on screen.
    private func widenContentsRect(of layer: CALayer, around part: Box, at place: SourcePlace) -> SourceStep {
        let rect: Box = Projection(from: part, to: .unit).apply(to: Box(layer.contentsRect))
        return .set("contentsRect", to: Self.text(rect.minX, rect.minY, rect.width, rect.height), at: place)
    }

    private func change(rewriting changed: [Picture]) -> Optimization.Change {
        let first: Picture = changed.max { $0.size.pixelCount < $1.size.pixelCount } ?? group.pictures[0]
        let area: IntRect = area(of: first)
        let isShrunk: Bool = size(of: first) != ImageSize(width: area.width, height: area.height)
        var facts: [String] = []
        if let crop { facts.append("cropped from \(first.size) to \(crop.width)×\(crop.height)") }
        if isShrunk { facts.append("shrunk \(crop == nil ? "from \(first.size) " : "")to \(size(of: first))") }
        if frameStep > 1, let (book, frames) = books.first {
            let rate: Double = Double(frames.count) / book.seconds
            facts.append("from \(rate.brief) to \((rate / Double(frameStep)).brief) frames a second")
        }
        if changed.contains(where: \.hasUnusedAlpha) { facts.append("unused alpha dropped") }
        let kind: Optimization.Change.Kind =
            frameStep > 1 ? .fewerFrames : isShrunk ? .shrunk : crop != nil ? .cropped : .unusedAlpha
        let before: Int = group.pictures.reduce(0) { $0 + $1.size.decodedBytes }
        return Optimization.Change(
            kind, (frameStep > 1 || changed.isEmpty ? group.pictures : changed).label, facts.joined(separator: ", "),
            savedBytes: before - bytes)
    }

    private static func text(_ numbers: Double...) -> String {
        numbers.map { String(format: "%.10g", $0) }.joined(separator: " ")
    }
}

extension ImageGroup {
    /// For images that have no clear pixel. Nil if no layer gains by it.
    func markingOpaque() -> Edit? {
        let layers: [(place: SourcePlace, layer: CALayer)] = coveredLayers.filter {
            !$0.layer.isOpaque && !cast.isProtected($0.layer)
        }
        guard !layers.isEmpty else { return nil }
        return Edit(
            changes: layers.map {
                Optimization.Change(.opaque, $0.layer.label, "marked opaque, since its image covers it")
            },
            steps: layers.map { .set("opaque", to: "1", at: $0.place) })
    }
}
