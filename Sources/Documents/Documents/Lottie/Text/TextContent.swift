import AcetateLayers

/// A text layer's sublayers, which are made again whenever a template changes the text.
///
/// Each keyframe of the text is one sublayer. Without animators its letters are one path, and with them a layer each.
final class TextContent {
    private struct Page {
        let document: TextDocument
        let frames: Range<Double>
        let animators: [TextAnimator]
    }

    let layer: CALayer
    private let json: JSON
    /// Holding the reading would keep both alive for ever, and nothing calls on this object once that has gone.
    private unowned let reading: LottieReading
    private let clock: FrameClock
    private var pages: [Page] = []
    /// What letters turn and scale about: their own middles, or those of their words, their lines or the whole text.
    private let grouping: Int
    /// Moves that pivot, by shares of half the group's width and of the ascent.
    private let alignment: Point

    private var text: String?
    private var size: Double?
    private var color: LayerColor?

    init(_ layerJSON: JSON, named name: String?, in scope: Scope) throws {
        json = try layerJSON.required("t")
        layer = try scope.makeLayer(at: json)
        reading = scope.reading
        clock = scope.clock
        grouping = try json["m"]?.integer("g") ?? 1
        alignment = Point(try scope.point(json["m"]?["a"]).first) / 100
        if let path = json["p"]?["m"] { scope.warn(at: path, "text on a path is drawn straight") }

        let stated: JSON = try json.required("d")
        let slot: String? = try stated.text("sid")
        try readPages(slot.flatMap { reading.slots[$0] } ?? stated, in: scope)
        try build()
        addFields(named: name, slot: slot)
    }

    private func readPages(_ property: JSON, in scope: Scope) throws {
        if let expression = property["x"], expression.kind == .string {
            scope.warn(at: expression, "an expression is not run")
        }
        // Old exporters wrote one text, without keyframes.
        let keys: [JSON] = property["k"] == nil ? [property] : try property.objects("k")
        for (index, key) in keys.enumerated() {
            let start: Double = index == 0 ? -.infinity : try key.number("t", or: 0)
            let end: Double = index + 1 == keys.count ? .infinity : try keys[index + 1].number("t", or: 0)
            guard let frames = scope.shownFrames(from: start, to: end) else { continue }
            let source: JSON = property["k"] == nil ? key : try key.required("s")
            let document: TextDocument = try TextDocument(source, in: scope)
            // Shaping a character takes about as long as reading this many values.
            let cost: Int = 64 * document.text.utf8.count + (json["a"].map { $0.end - $0.index } ?? 0)
            try scope.budget.spend(LottieBudget.Usage(values: Double(cost)), at: source)
            if !document.text.allSatisfy(\.isWhitespace), !document.usesGlyphs, let lack = document.typeface.lack {
                scope.warn(at: property, lack)
            }
            let animators: [TextAnimator] = try json.objects("a").compactMap {
                try TextAnimator($0, in: scope.during(frames))
            }
            pages.append(Page(document: document, frames: frames, animators: animators))
        }
    }

    private func addFields(named name: String?, slot: String?) {
        guard let first = pages.first?.document else { return }
        func add(_ name: String?, _ type: PropertyType, _ original: Any?, _ change: @escaping (PropertyValue) -> Void) {
            guard let name else { return }
            var field: DocumentField = DocumentField(
                name, type: type, original: original,
                overflows: { self.pages.contains { TextLayout(self.shown($0.document)).overflows } },
                set: { value in
                    change(PropertyValue(value) ?? .none)
                    // Only the limits throw, and they end with the reading.
                    try? self.build()
                })
            field.fontSize = {
                DocumentField(name, type: .double, original: self.size ?? first.size) { value in
                    self.size = value as? Double
                    try? self.build()
                }
            }
            reading.replaceables.add(field)
        }
        let text: String = first.text.replacingOccurrences(of: "\r", with: "\n")
        for field in [slot, name.map { "\($0).string" }] {
            add(field, .string, text) { self.text = String(propertyValue: $0) }
        }
        add(name.map { "\($0).fontSize" }, .cgFloat, CGFloat(first.size)) { self.size = Double(propertyValue: $0) }
        add(name.map { "\($0).foregroundColor" }, .color, first.fillColor?.cgColor) {
            self.color = LayerColor(propertyValue: $0)
        }
    }

    private func shown(_ original: TextDocument) -> TextDocument {
        var document: TextDocument = original
        document.text = text ?? original.text
        document.size = size ?? original.size
        document.fillColor = color ?? original.fillColor
        return document
    }

    private func build() throws {
        let scope: Scope = Scope(reading: reading, clock: clock)
        layer.sublayers = try pages.map { page in
            let builder: LetterBuilder = LetterBuilder(shown(page.document), at: json, in: scope.during(page.frames))
            let parts: [CALayer] =
                try page.animators.isEmpty
                ? builder.plainLayers()
                : builder.layers(animatedBy: page.animators, grouping: grouping, alignment: alignment)
            let holder: CALayer = try scope.makeLayer(at: json, holding: parts)
            scope.show(holder, during: page.frames)
            return holder
        }
    }
}
