/// What one CAML file says of its images, and what refers to its layers, from one walk of its elements.
struct CAMLIndex {
    /// Where in the grammar an element stands.
    private enum Position {
        case layer, animations, cells, elsewhere
        case cell(Picture.Holder)
        case contents(Picture.Holder, seconds: Double, book: Picture.Book?)
    }

    /// Every `src`, of images or not.
    private(set) var sources: [(text: String, site: Picture.Site)] = []
    /// For each layer, the elements of states and transitions that are about it.
    private(set) var dependents: [SourcePlace: [SourcePlace]] = [:]
    /// Every word of its styles.
    private(set) var styleTexts: [String] = []
    /// The code of the scripts that have any.
    private(set) var scripts: [String] = []
    private(set) var protections: Protections = Protections()

    private let tree: Int
    private var layerElements: [SourcePlace: (name: String?, id: String?)] = [:]
    private var layersByID: [String: [SourcePlace]] = [:]
    /// For each id, the elements that stand for its object.
    private var users: [String: [SourcePlace]] = [:]

    /// - Parameter script: Gives the contents of the file at a `src`.
    init(_ source: ParsedDocument.Tree, number: Int, layers: Set<SourcePlace>, script: (String) throws -> Data?) throws
    {
        tree = number
        source.caml.visit { element in
            let place: SourcePlace = place(of: element)
            if let id = element["object"] ?? element["objectId"] { users[id, default: []].append(place) }
            guard layers.contains(place) else { return }
            layerElements[place] = (element.text(of: "name"), element["id"])
            if let id = element["id"] { layersByID[id, default: []].append(place) }
        }
        try visit(source.caml, script: script)
        // A host looks up its trees' main layers by these names.
        let hostNames: Set<String> = source.publishedNames.union(["background", "floating", "foreground"])
        protections.needed.formUnion(self.layers(calledAnyOf: hostNames))
    }

    private func place(of element: Element) -> SourcePlace { SourcePlace(tree: tree, number: element.serial) }

    private func layers(calledAnyOf names: Set<String>) -> [SourcePlace] {
        let wanted: Set<String> = Set(names.map { $0.lowercased() })
        return layerElements.filter {
            [$1.name, $1.id].contains { $0.map { wanted.contains($0.lowercased()) } ?? false }
        }.map(\.key)
    }

    private mutating func visit(
        _ element: Element, script: (String) throws -> Data?
    ) throws {
        var waiting: [(element: Element, outer: Position, owner: SourcePlace?)] = [(element, .elsewhere, nil)]
        while let (next, outer, outerOwner) = waiting.popLast() {
            let (position, owner) = try note(next, inside: outer, owner: outerOwner, script: script)
            waiting += next.children.reversed().map { ($0, position, owner) }
        }
    }

    /// - Returns: Where its children stand, and the layer that they are about.
    private mutating func note(
        _ element: Element, inside outer: Position, owner outerOwner: SourcePlace?, script: (String) throws -> Data?
    ) throws -> (Position, SourcePlace?) {
        let place: SourcePlace = place(of: element)
        var owner: SourcePlace? = outerOwner
        var position: Position
        if layerElements[place] != nil {
            owner = place
            position = .layer
        } else if let id = element["targetId"] {
            owner = noteTarget(id, of: element)
            position = self.position(of: element, inside: .animations, owner: owner)
        } else {
            position = self.position(of: element, inside: outer, owner: owner)
        }
        if let id = element["id"], let others = users[id] {
            noteSharing(of: element, by: others, owner: owner)
            if owner != place { position = .elsewhere }
        }
        if let owner { try protect(owner, for: element, script: script) }
        if let text = element["src"] {
            var site: Picture.Site = Picture.Site(place: place, holder: .unknown)
            if case .contents(let holder, _, let book) = position {
                site = Picture.Site(place: place, holder: holder, book: book)
            }
            sources.append((text, site))
        }
        return (position, owner)
    }

    private func position(of element: Element, inside outer: Position, owner: SourcePlace?) -> Position {
        guard let owner else { return .elsewhere }
        switch (outer, element.key) {
        case (.layer, "contents"): return .contents(.layer(owner), seconds: 0, book: nil)
        case (.layer, "animations"): return .animations
        case (.layer, "emitterCells"), (.cell, "emitterCells"): return .cells
        case (.cell(let holder), "contents"): return .contents(holder, seconds: 0, book: nil)
        case (.cells, _):
            return .cell(
                .cell(place(of: element), emitter: owner, contentsScale: element.number(of: "contentsScale") ?? 1))
        case (.animations, _):
            guard let keyPath = element.text(of: "keyPath") else { return .animations }
            let seconds: Double = (element.number(of: "duration") ?? 0) / abs(element.number(of: "speed") ?? 1)
            return keyPath == "contents" ? .contents(.layer(owner), seconds: seconds, book: nil) : .elsewhere
        case (.contents(let holder, let seconds, _), "values"):
            return .contents(holder, seconds: seconds, book: Picture.Book(place: place(of: element), seconds: seconds))
        case (.contents, _): return outer
        default: return .elsewhere
        }
    }

    /// - Returns: The layer that `element` is about, if that is certain.
    private mutating func noteTarget(_ id: String, of element: Element) -> SourcePlace? {
        let layers: [SourcePlace] = layersByID[id] ?? []
        // Which of two layers with one id a phone takes is not known.
        guard layers.count == 1 else {
            protections.unpredictable.formUnion(layers)
            return nil
        }
        dependents[layers[0], default: []].append(place(of: element))
        if element["keyPath"] == "sublayers" { protections.needed.insert(layers[0]) }
        return layers[0]
    }

    private mutating func noteSharing(of element: Element, by others: [SourcePlace], owner: SourcePlace?) {
        guard let owner else { return }
        if element.name == "LKStateTransitionElement" {
            dependents[owner, default: []] += others
        } else {
            protections.needed.insert(owner)
            if owner == place(of: element) { protections.shared.insert(owner) }
        }
    }

    private mutating func protect(_ layer: SourcePlace, for element: Element, script: (String) throws -> Data?) throws {
        let kind: String = element["type"] ?? element.name
        if element["nuggetId"] != nil || kind.hasPrefix("CASDF") || kind == "CAMatchMoveAnimation" {
            protections.unpredictable.insert(layer)
        }
        if element.text(of: "contentsTransform") != nil {
            protections.named.insert(layer)
        }
        switch element.key {
        case "states" where !element.children.isEmpty: protections.needed.insert(layer)
        case "style": protectLayers(inStyle: element, of: layer)
        case "scriptObject", "scriptComponents":
            try element.visit { part in
                guard let data = try part["src"].flatMap(script) else { return }
                protectLayers(inScript: Self.code(of: data), of: layer)
            }
        default: break
        }
    }

    private mutating func protectLayers(inStyle style: Element, of layer: SourcePlace) {
        if !style.children.isEmpty { protections.needed.insert(layer) }
        var texts: [String] = []
        style.visit { texts += [$0["value"] ?? $0.text].filter { !$0.isEmpty } }
        styleTexts += texts
        protections.named.formUnion(layers(calledAnyOf: Set(texts)))
        for group in style.children.filter({ $0.key == "wallpaperParallaxGroups" }).flatMap(\.children) {
            let moved: [SourcePlace] = layers(calledAnyOf: [group.text(of: "layerName") ?? ""])
            let keyPath: String = group.text(of: "keyPath") ?? ""
            if ["position", "transform.translation", "transform.rotation.z"].contains(where: keyPath.hasPrefix) {
                protections.tilted.formUnion(moved)
            } else {
                protections.unpredictable.formUnion(moved)
            }
        }
    }

    private mutating func protectLayers(inScript code: String, of layer: SourcePlace) {
        guard !code.isEmpty else { return }
        scripts.append(code)
        // It may move its own layer, and reach those below by their order.
        protections.named.insert(layer)
        protections.needed.insert(layer)
        if code.contains("sublayers") || code.contains(/\blayer\s*\.\s*[\w.]+\s*[-+*\/]?=[^=]/) {
            protections.unpredictable.insert(layer)
        }
        for (place, names) in layerElements {
            guard [names.name, names.id].contains(where: { $0.map { !$0.isEmpty && code.contains($0) } ?? false })
            else { continue }
            protections.unpredictable.insert(place)
        }
    }

    /// Editors give every document a script that has only comments, for which this is empty.
    private static func code(of script: Data) -> String {
        String(decoding: script, as: UTF8.self)
            .replacing(
                /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/[^\n]*|\/\*[\s\S]*?\*\//.matchingSemantics(.unicodeScalar)
            ) {
                $0.output.hasPrefix("/") || $0.output.dropFirst().dropLast() == "use strict" ? "" : $0.output
            }
            .trimmingCharacters(in: .whitespacesAndNewlines.union(CharacterSet(charactersIn: ";\u{FEFF}")))
    }
}

extension Element {
    /// A property that is one string, as an attribute or as a child.
    func text(of key: String) -> String? {
        self[key] ?? children.first { $0.key == key }.map { $0["value"] ?? $0.text }
    }

    func number(of key: String) -> Double? { text(of: key).flatMap { Double($0) } }
}
