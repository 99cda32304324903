/// One Lottie animation's JSON and its images.
struct LottieSources: Sources {
    private(set) var pictures: [Picture] = []
    private(set) var unusedAssets: [Edit] = []
    private let outline: LottieOutline
    private let original: DocumentFiles
    private let path: TreePath

    /// - Parameter hasUndrawnFeatures: Another player may then show the images larger than they were seen.
    init(_ outline: LottieOutline, in files: DocumentFiles, hasUndrawnFeatures: Bool) {
        self.outline = outline
        original = files
        if case .loose(let main) = files.form { path = [main] } else { path = outline.path ?? [] }
        let mentions: Mentions = Mentions(in: files) { [path] in $0 != path }
        var byPath: [TreePath: Picture] = [:]
        for image in outline.images {
            let isFree: Bool =
                image.statedSize != nil && !image.isSlot && !outline.hasUnknownMotion && !hasUndrawnFeatures
            let site: Picture.Site = Picture.Site(
                place: Self.place(image.place), holder: isFree ? .lottieAsset : .unknown)
            if let known = image.path.flatMap({ byPath[$0] }) {
                known.sites.append(site)
                continue
            }
            // Embedded images become one only by their assets doing so, which state a size.
            let size: String = image.statedSize.flatMap { image.isSlot ? nil : "\($0)" } ?? image.id
            let home: String = image.path.map { "/" + $0.dropLast().joined(separator: "/") } ?? size
            guard let data = image.data,
                let picture = Picture(home: home, path: image.path, name: image.path?.last ?? image.id, data: data)
            else { continue }
            picture.sites = [site]
            picture.isMentioned = image.path.map(mentions.contains) ?? false
            if let path = image.path { byPath[path] = picture }
            pictures.append(picture)
        }
        unusedAssets = outline.unusedAssets.map { asset in
            Edit(
                changes: [Optimization.Change(.unusedAsset, asset.name, "removed, since no layer shows it")],
                steps: [.remove(Self.place(asset.place))])
        }
        let named: Set<TreePath> = Set(outline.images.compactMap(\.path))
        for path in files.paths
        where ["images", "i"].contains(where: { path.dropLast() == (outline.folder + [$0])[...] }) {
            if !named.contains(path), !mentions.contains(path),
                !Mentions(in: files, isRelevant: { $0 == self.path }).contains(path)
            {
                unusedAssets.append(Edit(deleting: path, from: files))
            }
        }
    }

    func unseenLayers(in cast: Cast, by study: Study) -> [Edit] {
        outline.deadLayers.map { layer in
            Edit(
                changes: [
                    Optimization.Change(
                        .unseenLayer, "layer '\(layer.name)'", "removed, since it is hidden or never in range")
                ],
                steps: [.remove(Self.place(layer.place))])
        }
    }

    func sites(within removed: Set<SourcePlace>) -> Set<SourcePlace> { removed }

    func files(after steps: [SourceStep]) throws -> DocumentFiles {
        let removed: Set<SourcePlace> = steps.removedPlaces
        let store: AssetStore = AssetStore(original, pictures: pictures, steps: steps, gone: removed)
        var sources: [Int: String] = [:]
        for (place, reference) in store.references {
            switch reference {
            case .embedded(let text): sources[place.number] = text
            case .file(let path): sources[place.number] = path.dropFirst(outline.folder.count).joined(separator: "/")
            }
        }
        var files: DocumentFiles = store.files
        if !sources.isEmpty || !removed.isEmpty {
            files[path] = try outline.rewritten(sources: sources, removing: Set(removed.map(\.number)))
        }
        return files
    }

    private static func place(_ number: Int) -> SourcePlace { SourcePlace(tree: 0, number: number) }
}
