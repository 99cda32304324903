/// Finds what a name such as `title.string` stands for in a document.
struct FieldIndex {
    /// Listed for a layer that has a value for them. Any other property can be set too.
    private static let usualKeys: [String] = [
        "string", "font", "fontSize", "foregroundColor", "contents", "fillColor", "strokeColor", "colors",
        "backgroundColor",
    ]

    private let readerFields: [DocumentField]
    private let readerFieldsByName: [String: [DocumentField]]
    private let readerFieldsByFoldedName: [String: [String]]
    private var layerNamesByFoldedName: [String: [String]] = [:]
    private var layers: [String: [CALayer]] = [:]
    private var layerNames: [String] = []

    init(_ document: Document) {
        readerFields = document.fields
        readerFieldsByName = Dictionary(grouping: readerFields, by: \.name)
        readerFieldsByFoldedName = Dictionary(grouping: readerFieldsByName.keys, by: \.folded)
        document.layer.forEachLayer { layer, _ in
            guard let name = layer.name, !name.isEmpty else { return }
            if layers[name] == nil { layerNames.append(name) }
            layers[name, default: []].append(layer)
        }
        layerNamesByFoldedName = Dictionary(grouping: layerNames, by: \.folded)
    }

    /// The fields that people most likely want, each name once.
    var usual: [DocumentField] {
        let ofLayers: [DocumentField] = layerNames.flatMap { name in
            Self.usualKeys.compactMap { key in self["\(name).\(key)"].first { $0.original != nil } }
        }
        var seen: Set<String> = []
        return (readerFields + ofLayers).filter { seen.insert($0.name).inserted }
    }

    /// One for each layer of that name that has the property. Those of layers hold the values of this moment.
    subscript(name: String) -> [DocumentField] {
        if let known = readerFieldsByName[name] { return known }
        for (owner, keyPath) in splits(of: name) {
            let found: [DocumentField] = layers[owner]?.compactMap { DocumentField(name, keyPath, of: $0) } ?? []
            if !found.isEmpty { return found }
        }
        return []
    }

    /// The one name that `heading` spells with other capitals or spaces, as in `Title.Font Size`.
    func name(spelledLike heading: String) -> String? {
        let wanted: String = heading.folded
        var names: [String] = readerFieldsByFoldedName[wanted] ?? []
        for (owner, keyPath) in splits(of: wanted) {
            for name in layerNamesByFoldedName[owner] ?? [] {
                let keys: [String] = layers[name]?.first?.declaredProperties.map(\.name) ?? []
                names += keys.filter { $0.folded == keyPath }.map { "\(name).\($0)" }
            }
        }
        return Set(names).count == 1 ? names.first { !self[$0].isEmpty } : nil
    }

    func startsWithLayer(_ name: String) -> Bool { splits(of: name).contains { layers[$0.owner] != nil } }

    /// Whether an unknown heading seems meant to set something, unlike `No.` or `user.email`.
    func resemblesField(_ heading: String) -> Bool {
        splits(of: heading).contains { owner, keyPath in
            layers[owner] != nil || Self.usualKeys.contains(keyPath)
                || CALayer().propertyType(forKeyPath: keyPath) != nil
        } || heading.contains(".") && heading.nearest(in: usual.map(\.name))?.distance ?? .max <= 2
    }

    func failure(unknown name: String) -> TemplateError {
        var known: [String] = usual.map(\.name)
        for (owner, keyPath) in splits(of: name) {
            guard let layer = layers[owner]?.first else {
                known += layerNames.map { "\($0).\(keyPath)" }.filter { !self[$0].isEmpty }
                continue
            }
            known += layer.declaredProperties.map { "\(owner).\($0.name)" }.filter { !self[$0].isEmpty }
        }
        if known.isEmpty { known = layerNames.map { "\($0).opacity" } }
        let hint: String = known.isEmpty ? "; the document has no named layers" : name.suggestion(from: known)
        return TemplateError("there is no \(name.quoted) to set" + hint)
    }

    /// A layer's name may have dots of its own, so each dot is tried, the last first.
    private func splits(of name: String) -> [(owner: String, keyPath: String)] {
        name.indices.filter { name[$0] == "." }.suffix(8).reversed().map {
            (String(name[..<$0]), String(name[name.index(after: $0)...]))
        }
    }
}
