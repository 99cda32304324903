import AcetateLayers

/// Where a layer, or anything else, stands in a document's files.
package struct SourcePlace: Hashable, Comparable, Sendable {
    /// A place in `ParsedDocument.trees`; 0 for Lottie.
    package let tree: Int
    /// The serial of an element. In Lottie, it is a value's place in the JSON, or a layer's in a walk of the tree.
    package let number: Int

    package init(tree: Int, number: Int) {
        self.tree = tree
        self.number = number
    }

    package static func < (first: SourcePlace, second: SourcePlace) -> Bool {
        (first.tree, first.number) < (second.tree, second.number)
    }
}

/// A document's files, parsed once. Any number of fresh documents can be made from it, and they share their images.
package final class ParsedDocument {
    /// One CAML file, as it was written.
    package struct Tree {
        package let path: TreePath
        package let folder: TreePath
        package let caml: Element
        /// The ids and names that its host may look up.
        package let publishedNames: Set<String>
    }

    package let files: DocumentFiles
    package let choice: DocumentChoice
    package let limits: DocumentLimits
    /// Each once, even if a wallpaper shows it twice.
    package private(set) var trees: [Tree] = []
    private let container: Container
    private let images: SharedImages

    /// - Parameter earlier: Lends the images that it has decoded, where the files are the same.
    package init(_ files: DocumentFiles, choice: DocumentChoice, limits: DocumentLimits, after earlier: ParsedDocument?)
        throws
    {
        self.files = files
        self.choice = choice
        self.limits = limits.watching(files.name)
        images = SharedImages(parent: earlier?.images)
        container = try self.limits.watch.waiting { [limits = self.limits] in
            try Container(files, choice: choice, limits: limits)
        }
        for bundle in container.bundles {
            guard let path = bundle.path, !trees.contains(where: { $0.path == path }) else { continue }
            let names: [String] = bundle.index["publishedObjectNames"]?.array?.compactMap(\.string) ?? []
            trees.append(Tree(path: path, folder: bundle.folder, caml: bundle.caml, publishedNames: Set(names)))
        }
    }

    /// Every document that the same file holds, this one included.
    package var allChoices: [DocumentChoice] {
        if let ids = container.lottie?.animationIDs, ids.count > 1 { return ids.map { DocumentChoice(animation: $0) } }
        return container.wallpapers.count > 1
            ? container.wallpapers.indices.map { DocumentChoice(wallpaper: $0) } : [choice]
    }

    /// Nil for CAML.
    package func lottieOutline() throws -> LottieOutline? { try container.lottie.map(LottieOutline.init) }

    /// The file that a `src` in `tree` names, or its own data.
    package func asset(at source: String, in tree: Tree) throws -> (path: TreePath?, data: Data?) {
        guard !source.hasPrefix("data:") else { return (nil, Data(dataURL: source)) }
        let path: TreePath? = try container.bundles[0].tree?.path(ofSource: source, in: tree.folder)
        return (path, path.flatMap { files[$0] })
    }

    /// - Returns: With the place of every layer in it, also of those that only a state adds.
    package func makeDocument() throws -> (document: Document, places: [CALayer: SourcePlace]) {
        var places: [CALayer: SourcePlace] = [:]
        let document: Document = try Document(container, name: files.name, limits: limits, sharing: images) {
            [trees] layer, bundle, element in
            guard let tree = trees.firstIndex(where: { $0.path == bundle.path }) else { return }
            places[layer] = SourcePlace(tree: tree, number: element.serial)
        }
        if container.lottie != nil {
            document.layer.forEachLayer { layer, _ in places[layer] = SourcePlace(tree: 0, number: places.count) }
        }
        return (document, places)
    }
}

/// Images by the files that they came from, so that reading a document again decodes nothing.
final class SharedImages {
    private struct Key: Hashable {
        let name: String
        let data: Data
    }

    private let parent: SharedImages?
    private var images: [Key: CGImage] = [:]

    init(parent: SharedImages?) { self.parent = parent }

    subscript(file: LoadedFile) -> CGImage? {
        get { images[Key(name: file.name, data: file.data)] ?? parent?[file] }
        set { images[Key(name: file.name, data: file.data)] = newValue }
    }
}
