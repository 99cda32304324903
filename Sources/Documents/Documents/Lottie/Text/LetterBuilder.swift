import AcetateLayers

/// Makes shape layers of a text's letters.
struct LetterBuilder {
    /// What one layer of a letter paints.
    private struct Coat {
        let fills: Bool
        let strokes: Bool
    }

    private let document: TextDocument
    private let layout: TextLayout
    private let place: JSON
    private let scope: Scope

    init(_ document: TextDocument, at place: JSON, in scope: Scope) {
        self.document = document
        self.place = place
        self.scope = scope
        layout = TextLayout(document)
    }

    /// From back to front. A shape layer strokes over its fill, so a stroke beneath takes a layer of its own.
    private var coats: [Coat] {
        let strokesBeneath: Bool = document.strokeColor != nil && document.fillColor != nil && !document.strokesOverFill
        return strokesBeneath
            ? [Coat(fills: false, strokes: true), Coat(fills: true, strokes: false)]
            : [Coat(fills: true, strokes: true)]
    }

    func plainLayers() throws -> [CALayer] {
        try spendOnOutlines()
        var outline: PathData = PathData()
        for letter in layout.letters { outline.append(layout.outline(of: letter)) }
        let path: CGPath = CGPath(outline)
        return try coats.map { coat in
            let layer: CALayer = try layer(of: path)
            layer.draft.special.shape.fillColor = coat.fills ? document.fillColor : nil
            layer.draft.special.shape.strokeColor = coat.strokes ? document.strokeColor : nil
            layer.draft.special.shape.lineWidth = document.strokeWidth
            return layer
        }
    }

    func layers(animatedBy animators: [TextAnimator], grouping: Int, alignment: Point) throws -> [CALayer] {
        let count: Double = Double(layout.letters.count)
        let cost: Double = animators.reduce(0) { $0 + count * (32 + ($1.spacesLetters ? count : 0)) }
        try scope.budget.spend(LottieBudget.Usage(values: cost), at: place)
        try spendOnOutlines()
        let effects: [[Parameterized<RangeEffect>]] = animators.map {
            $0.effects(on: layout.letters, flush: document.flush)
        }
        let pivots: [Point] = pivots(grouping: grouping, alignment: alignment)
        return try coats.flatMap { coat in
            var base: RangeEffect = RangeEffect(.everything)
            base.fillColor = document.fillColor
            base.strokeColor = document.strokeColor
            base.lineWidth = document.strokeWidth
            base.fillOpacity = coat.fills ? 1 : 0
            base.strokeOpacity = coat.strokes ? 1 : 0
            return try layout.letters.enumerated().filter { !$1.cluster.outline.isEmpty }.map { index, letter in
                let layer: CALayer = try layer(of: CGPath(layout.outline(of: letter, from: pivots[index])))
                let own: [Parameterized<RangeEffect>] = [Parameterized(base)] + effects.map { $0[index] }
                layer.draft.position = pivots[index].cgPoint
                layer.draft.setRangeEffects(own.map(\.element))
                try scope.add(own, to: layer, key: "rangeEffects", at: place)
                return layer
            }
        }
    }

    private func spendOnOutlines() throws {
        let count: Int = layout.letters.reduce(0) { $0 + $1.cluster.outline.verbs.count }
        try scope.budget.spend(LottieBudget.Usage(pathSegments: Double(count)), at: place)
    }

    private func layer(of path: CGPath) throws -> CALayer {
        let layer: CALayer = try scope.makeShapeLayer(at: place)
        layer.draft.special.shape.path = path
        layer.draft.special.shape.miterLimit = 4
        return layer
    }

    private func pivots(grouping: Int, alignment: Point) -> [Point] {
        let groups: [Int] = layout.letters.enumerated().map { index, letter in
            grouping == 2 ? letter.word : grouping == 3 ? letter.line : grouping == 4 ? 0 : index
        }
        var spans: [Int: Box] = [:]
        for (group, letter) in zip(groups, layout.letters) where !letter.cluster.isSpace {
            spans[group, default: .null].include(letter.origin)
            spans[group, default: .null].include(letter.origin + Point(letter.advance, 0))
        }
        let ascent: Double = alignment.y == 0 ? 0 : document.typeface.ascent * layout.scale
        return groups.map { group in spans[group].map { $0.center + alignment * Point($0.width / 2, ascent) } ?? .zero }
    }
}
