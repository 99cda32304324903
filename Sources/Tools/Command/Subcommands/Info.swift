import AcetateCodecs
import AcetateTemplates

extension Subcommand {
    static let info: Subcommand = Subcommand(
        "info", summary: "Print a document's layers, animations, states, assets and what can be set.",
        discussion: DocumentOptions.kinds,
        operands: [DocumentOptions.operand],
        options: [DocumentOptions.state.syntax, DocumentOptions.appearance.syntax] + DocumentOptions.reading,
        examples: ["Waves.tendies"]
    ) { arguments, console in
        if let recording = try OpenedRecording(arguments, allowing: [], announcesStage: false, console: console) {
            return try console.print(recording.outline.map(\.asOneLine).joined(separator: "\n"))
        }
        let document: Document = try DocumentOptions.read(arguments, console: console)
        try DocumentOptions.setState(of: document, arguments)
        try console.print(DocumentOutline(document).lines.map(\.asOneLine).joined(separator: "\n"))
    }
}

/// A document in words, a line for each layer, animation, state and asset.
private struct DocumentOutline {
    private(set) var lines: [String] = []
    private let document: Document

    init(_ document: Document) {
        self.document = document
        let loop: String =
            document.loopDuration.map { "\(text($0)) s" } ?? (document.isEndless ? "endless" : "nothing moves")
        lines = [
            "Size: \(text(document.size))" + (document.isWallpaper ? " (wallpaper)" : ""), "Loop: \(loop)",
        ]
        if let rate = document.framesPerSecond { lines.append("Rate: \(text(rate)) frames a second") }
        if document.wallpaperNames.count > 1 {
            addSection(
                "\(document.wallpaperNames.count) wallpapers, of which --wallpaper N picks one",
                document.wallpaperNames.enumerated().map { "\($0 + 1): \($1)" })
        }
        addSection("Animations", document.animationIDs)
        addSection("Markers", document.markers.map { "\($0.name): at \(text($0.start)) s, for \(text($0.duration)) s" })
        lines += ["", "Layers:"]
        for root in document.rootLayers { root.forEachLayer { add($0, depth: $1 + 1) } }
        addSection(
            "States",
            document.stateSummaries.map { name, changes, animations in
                let shown: String = name == document.state ? ", shown" : ""
                return "\(name): \(counted(changes, "change")), \(counted(animations, "animation")) on entry\(shown)"
            })
        addSection(
            "Assets",
            document.assets.map { asset in
                let size: String = asset.image.map { "\($0.width)x\($0.height) pixels, " } ?? ""
                return "\(asset.path): \(size)\(asset.data.map { counted($0.count, "byte") } ?? "missing")"
            })
        let fields: [String] = Template(document).fields.map { field in
            "\(field.name) (\(field.kind))" + (field.value.map { " = \($0)" } ?? "")
        }
        let named: String? = document.layer.firstName
        addSection(
            "Can be set",
            fields
                + (named.map { ["Any other property of a named layer, such as \($0).opacity or \($0).position"] } ?? [])
        )
    }

    private mutating func addSection(_ title: String, _ rows: [String]) {
        if !rows.isEmpty { lines += ["", "\(title):"] + rows.map { "  \($0)" } }
    }

    private mutating func add(_ layer: CALayer, depth: Int) {
        let facts: [String?] = [
            layer.superlayer?.mask === layer ? "mask:" : nil, ObjectClass.name(of: layer),
            layer.name.map { "\"\($0)\"" },
            "\(text(layer.bounds.size)) at \(text(layer.position.x)),\(text(layer.position.y))",
            (layer.contents as? CGImage).flatMap(document.asset(of:))?.path, layer.isHidden ? "hidden" : nil,
            layer.opacity < 1 ? "opacity \(text(Double(layer.opacity)))" : nil,
        ]
        let filters: [String] = ((layer.filters ?? []) + [layer.compositingFilter as Any]).compactMap {
            ($0 as? CAFilter)?.type
        }
        let cells: [String] = (layer as? CAEmitterLayer)?.emitterCells.map { [counted($0.count, "cell")] } ?? []
        lines.append(
            String(repeating: "  ", count: depth) + (facts.compactMap { $0 } + filters + cells).joined(separator: " "))
        for attached in layer.attachedAnimations { add(attached.animation, depth: depth + 1) }
    }

    private mutating func add(_ animation: CAAnimation, depth: Int) {
        let facts: [String?] = [
            (animation as? CAPropertyAnimation)?.keyPath,
            (animation as? CAKeyframeAnimation)?.values.map { counted($0.count, "value") },
            (animation as? PreparedKeyframeAnimation).map { counted($0.frames.values.count, "value") },
            "\(text(animation.duration)) s", animation.speed == 1 ? nil : "speed \(text(Double(animation.speed)))",
            animation.autoreverses ? "and back" : nil,
            animation.repeatCount.isInfinite || animation.repeatDuration.isInfinite ? "for ever" : nil,
        ]
        let indent: String = String(repeating: "  ", count: depth)
        lines.append("\(indent)~ \(ObjectClass.name(of: animation)) \(facts.compactMap { $0 }.joined(separator: ", "))")
        for child in (animation as? CAAnimationGroup)?.animations ?? [] { add(child, depth: depth + 1) }
    }

    private func text(_ number: Double) -> String { String(format: "%g", number) }
    private func text(_ size: CGSize) -> String { "\(text(size.width))x\(text(size.height))" }
    private func counted(_ count: Int, _ noun: String) -> String { "\(count) \(noun)\(count == 1 ? "" : "s")" }
}

extension CALayer {
    fileprivate var firstName: String? {
        var found: String?
        forEachLayer { layer, _ in if found == nil, layer.name?.isEmpty == false { found = layer.name } }
        return found
    }
}
