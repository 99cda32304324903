/// Puts new images among a document's files, and takes out those that nothing names any more.
struct AssetStore {
    /// How a site is to name its image.
    enum Reference {
        case file(TreePath)
        case embedded(String)
    }

    private struct Stored: Hashable {
        let home: String
        let data: Data
    }

    private(set) var files: DocumentFiles
    /// For each site that changes.
    private(set) var references: [SourcePlace: Reference] = [:]
    private var stored: [Stored: TreePath] = [:]
    /// In lower case, since the files may be unpacked on a disk that ignores case.
    private var taken: Set<TreePath> = []

    /// - Parameter gone: The sites that are no longer in the document.
    init(_ original: DocumentFiles, pictures: [Picture], steps: [SourceStep], gone: Set<SourcePlace>) {
        files = original
        let replacements: [SourcePlace: Replacement] = steps.replacements.filter { !gone.contains($0.key) }
        let untouched: [Picture] = pictures.filter { picture in
            picture.isMentioned || picture.sites.contains { replacements[$0.place] == nil && !gone.contains($0.place) }
        }
        let needed: Set<TreePath> = Set(
            (untouched + replacements.values.filter { $0.file == nil }.map(\.picture)).compactMap(\.path))
        for path in pictures.compactMap(\.path) where !needed.contains(path) { files[path] = nil }
        for case .delete(let path) in steps { files[path] = nil }
        taken = Set(files.paths.map { $0.map { $0.lowercased() } })
        for (place, replacement) in replacements.sorted(by: { $0.key < $1.key }) {
            references[place] = reference(to: replacement)
        }
    }

    private mutating func reference(to replacement: Replacement) -> Reference {
        let picture: Picture = replacement.picture
        guard let old = picture.path else {
            let format: ImageFormat = replacement.file?.format ?? picture.file.properties.format
            return .embedded(
                "data:image/\(format.rawValue);base64," + (replacement.file?.data ?? picture.data).base64EncodedString()
            )
        }
        guard let file = replacement.file else { return .file(old) }
        let key: Stored = Stored(home: picture.home, data: file.data)
        if let known = stored[key] { return .file(known) }
        let path: TreePath = freePath(for: file, inPlaceOf: picture, at: old)
        files[path] = file.data
        stored[key] = path
        taken.insert(path.map { $0.lowercased() })
        return .file(path)
    }

    private func freePath(for file: EncodedPicture, inPlaceOf picture: Picture, at old: TreePath) -> TreePath {
        let name: NSString = NSString(string: old[old.count - 1])
        var stem: String = name.deletingPathExtension
        let isSameFormat: Bool = file.format == picture.file.properties.format && !name.pathExtension.isEmpty
        let suffix: String = isSameFormat ? name.pathExtension : file.format.pathExtensions[0]
        // A loose file may be saved beside its original, whose images must stay.
        if case .loose = files.form { stem += "-" + String(Deflate.checksum(file.data), radix: 16) }
        var path: TreePath = old.dropLast() + ["\(stem).\(suffix)"]
        var number: Int = 1
        while taken.contains(path.map { $0.lowercased() }) {
            number += 1
            path[path.count - 1] = "\(stem)-\(number).\(suffix)"
        }
        return path
    }
}

/// The texts beside a document that may name its files: scripts, a template's options, manifests and other animations.
struct Mentions {
    private static let textExtensions: Set<String> = ["js", "json", "caml", "xml", "plist"]

    private var texts: [Data]

    /// - Parameter isRelevant: Says which of the files can refer to the document's.
    init(in files: DocumentFiles, and more: [String] = [], isRelevant: (TreePath) -> Bool) {
        texts = files.paths.filter { path in
            Self.textExtensions.contains(NSString(string: path[path.count - 1]).pathExtension.lowercased())
                && path[0] != "__MACOSX" && isRelevant(path)
        }.compactMap { files[$0] }
        texts += more.map { Data($0.utf8) }
    }

    func contains(_ path: TreePath) -> Bool {
        let name: String = path[path.count - 1]
        return Set([name, AssetFolder.source(for: [name])]).contains { spelling in
            texts.contains { $0.range(of: Data(spelling.utf8)) != nil }
        }
    }
}
