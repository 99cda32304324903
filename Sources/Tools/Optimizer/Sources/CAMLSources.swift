/// The CAML files of a bundle or a wallpaper. They are edited as XML, so all that is not understood stays.
struct CAMLSources: Sources {
    private(set) var pictures: [Picture] = []
    private(set) var unusedAssets: [Edit] = []
    private(set) var protections: Protections = Protections()
    private let parsed: ParsedDocument
    private var dependents: [SourcePlace: [SourcePlace]] = [:]

    init(_ parsed: ParsedDocument, layers: Set<SourcePlace>) throws {
        self.parsed = parsed
        for (number, tree) in parsed.trees.enumerated() {
            let index: CAMLIndex = try CAMLIndex(tree, number: number, layers: layers) {
                try parsed.asset(at: $0, in: tree).data
            }
            dependents.merge(index.dependents, uniquingKeysWith: +)
            protections.named.formUnion(index.protections.named)
            protections.unpredictable.formUnion(index.protections.unpredictable)
            protections.tilted.formUnion(index.protections.tilted)
            protections.shared.formUnion(index.protections.shared)
            protections.needed.formUnion(index.protections.needed)
            try addAssets(of: tree, index)
        }
    }

    func unseenLayers(in cast: Cast, by study: Study) -> [Edit] {
        UnseenLayers(in: cast, by: study).subtrees.compactMap { top in
            guard let place = cast.places[top] else { return nil }
            var removed: [SourcePlace] = [place]
            top.forEachLayer { layer, _ in removed += cast.places[layer].flatMap { dependents[$0] } ?? [] }
            let change: Optimization.Change = Optimization.Change(
                .unseenLayer, top.label, "removed, since it never shows",
                savedBytes: savedBytes(byRemoving: Set(removed)))
            return Edit(changes: [change], steps: removed.map(SourceStep.remove))
        }
    }

    func sites(within removed: Set<SourcePlace>) -> Set<SourcePlace> {
        guard !removed.isEmpty else { return [] }
        var gone: Set<SourcePlace> = []
        for (number, tree) in parsed.trees.enumerated() where removed.contains(where: { $0.tree == number }) {
            tree.caml.visit { element in
                guard removed.contains(SourcePlace(tree: number, number: element.serial)) else { return }
                element.visit { if $0["src"] != nil { gone.insert(SourcePlace(tree: number, number: $0.serial)) } }
            }
        }
        return gone
    }

    func files(after steps: [SourceStep]) throws -> DocumentFiles {
        let removed: Set<SourcePlace> = steps.removedPlaces
        let store: AssetStore = AssetStore(parsed.files, pictures: pictures, steps: steps, gone: sites(within: removed))
        var properties: [SourcePlace: [Element.Attribute]] = [:]
        for case .set(let key, let text, let place) in steps { properties[place, default: []].append((key, text)) }
        var files: DocumentFiles = store.files
        for (number, tree) in parsed.trees.enumerated() {
            var isChanged: Bool = false
            func edit(_ element: inout Element) throws {
                let place: SourcePlace = SourcePlace(tree: number, number: element.serial)
                if let reference = store.references[place],
                    let text = try source(for: reference, old: element["src"], in: tree)
                {
                    element.set("src", to: text)
                    isChanged = true
                }
                for (key, text) in properties[place] ?? [] { element.set(key, to: text) }
                let count: Int = element.children.count
                element.children.removeAll { removed.contains(SourcePlace(tree: number, number: $0.serial)) }
                isChanged = isChanged || properties[place] != nil || element.children.count < count
                for index in element.children.indices { try edit(&element.children[index]) }
            }
            var caml: Element = tree.caml
            try edit(&caml)
            if isChanged { files[tree.path] = caml.xml() }
        }
        return files
    }

    /// Nil if the old one still leads there.
    private func source(for reference: AssetStore.Reference, old: String?, in tree: ParsedDocument.Tree) throws
        -> String?
    {
        switch reference {
        case .embedded(let text): return text
        case .file(let path):
            let isSame: Bool =
                try old.flatMap { $0.hasPrefix("data:") ? nil : try parsed.asset(at: $0, in: tree).path } == path
            return isSame ? nil : AssetFolder.source(for: Array(path.dropFirst(tree.folder.count)))
        }
    }

    private func savedBytes(byRemoving removed: Set<SourcePlace>) -> Int {
        let gone: Set<SourcePlace> = sites(within: removed)
        return pictures.filter { $0.sites.allSatisfy { gone.contains($0.place) } }.reduce(0) {
            $0 + $1.size.decodedBytes
        }
    }

    private mutating func addAssets(of tree: ParsedDocument.Tree, _ index: CAMLIndex) throws {
        let home: String = tree.folder.joined(separator: "/")
        let mentions: Mentions = Mentions(in: parsed.files, and: index.styleTexts + index.scripts) { path in
            // Scripts count by their code alone, and other bundles have files of the same names.
            path != tree.path && !path[path.count - 1].hasSuffix(".js")
                && (path.starts(with: tree.folder) || !path.contains { $0.hasSuffix(".ca") })
        }
        var named: Set<TreePath> = []
        var byPath: [TreePath: Picture] = [:]
        var byData: [Data: Picture] = [:]
        for (text, site) in index.sources {
            guard case (let path, let data?) = try parsed.asset(at: text, in: tree) else { continue }
            if let path { named.insert(path) }
            if let known = path.map({ byPath[$0] }) ?? byData[data] {
                known.sites.append(site)
            } else if let picture = Picture(home: home, path: path, name: path?.last ?? "an embedded image", data: data)
            {
                picture.sites = [site]
                picture.isMentioned = path.map(mentions.contains) ?? false
                if let path { byPath[path] = picture } else { byData[data] = picture }
                pictures.append(picture)
            }
        }
        // A script can work out a file's name.
        guard index.scripts.isEmpty else { return }
        for path in parsed.files.paths where path.count > tree.folder.count + 1 && path.starts(with: tree.folder) {
            guard path[tree.folder.count].lowercased() == AssetFolder.name, !named.contains(path),
                !mentions.contains(path)
            else { continue }
            unusedAssets.append(Edit(deleting: path, from: parsed.files))
        }
    }
}

extension Edit {
    init(deleting path: TreePath, from files: DocumentFiles) {
        let count: Int = files[path]?.count ?? 0
        let detail: String =
            "removed, since nothing names this file of \(count < 1_024 ? count.counting("byte") : count.asBytes)"
        self.init(changes: [Optimization.Change(.unusedAsset, path[path.count - 1], detail)], steps: [.delete(path)])
    }
}

extension Element {
    /// An attribute keeps its place.
    fileprivate mutating func set(_ key: String, to text: String) {
        children.removeAll { $0.key == key }
        if let index = attributes.firstIndex(where: { $0.name == key }) {
            attributes[index].text = text
        } else {
            attributes.append((key, text))
        }
    }
}

extension CALayer {
    /// What a report calls it.
    var label: String {
        let line: String = source.flatMap { $0.line > 0 ? " at line \($0.line)" : nil } ?? ""
        return name.flatMap { $0.isEmpty ? nil : "layer '\($0)'" } ?? "the \(ObjectClass.name(of: self))\(line)"
    }
}
