import AcetateCodecs
import Foundation

/// Every file of a document, in memory, so that a few can be changed and all the rest saved as they came.
package struct DocumentFiles {
    /// How the files came.
    package enum Form: Equatable {
        case archive, folder
        /// One file, with the assets that it names in and below its folder.
        case loose(main: String)
        /// A `.caar`, which is held as the bundle that it stands for.
        case layerArchive
    }

    /// What messages call the document.
    package let name: String
    package let form: Form
    package private(set) var inputFiles: InputFiles = InputFiles()
    /// The real path of the folder that was read, if the document is one.
    private(set) var folderPath: String?
    private(set) var contents: [TreePath: Data] = [:]
    /// Folders that are kept even if they are empty.
    private(set) var folders: [TreePath] = []
    /// The archive that the files came from, until one of them is changed.
    private(set) var unchangedArchive: Data?

    init(name: String, form: Form) {
        self.name = name
        self.form = form
    }

    package init(contentsOf url: URL, limits unwatched: DocumentLimits) throws {
        let name: String = url.relativePath
        let limits: DocumentLimits = unwatched.watching(name)
        guard url.isFileURL else { throw DocumentError(url.absoluteString, "not a file") }
        if FolderTree.isFolder(url.path) {
            let tree: FolderTree = FolderTree(url, limits: limits)
            self.init(name: name, form: .folder)
            try addAll(in: [], of: tree)
            inputFiles = tree.inputFiles
            folderPath = AtomicFile.destination(of: url)
            return
        }
        var allowance: ByteAllowance = ByteAllowance(limits: limits)
        let file: LoadedFile = LoadedFile(
            name: name, data: try FolderTree.read(url.path, called: name, from: &allowance))
        if ZipTree.recognizes(file.data) {
            try self.init(archive: file, limits: limits)
        } else if BinaryPropertyList.recognizes(file.data) {
            try self.init(layerArchive: file, limits: limits)
        } else {
            self.init(name: name, form: .loose(main: url.lastPathComponent))
            try addAssets(ofLoose: url, limits: limits)
            contents[[url.lastPathComponent]] = file.data
        }
        inputFiles.add(InputFiles([url]))
    }

    init(archive file: LoadedFile, limits: DocumentLimits) throws {
        let tree: ZipTree = try ZipTree(file, limits: limits)
        self.init(name: file.name, form: .archive)
        try addAll(in: [], of: tree)
        folders += tree.statedFolders.filter { !$0.isEmpty }
        unchangedArchive = file.data
    }

    private init(layerArchive file: LoadedFile, limits: DocumentLimits) throws {
        var bundle: CAMLBundle = try LayerArchive(file, limits: limits).bundle()
        bundle.index["rootDocument"] = .string(BundleFolder.rootName)
        self.init(name: file.name, form: .layerArchive)
        contents[[BundleFolder.rootName]] = BundleFolder.caml(around: bundle.caml.children)
        contents[[BundleFolder.indexName]] = PropertyList.dictionary(bundle.index).xml
        unchangedArchive = file.data
    }

    package subscript(path: TreePath) -> Data? {
        get { contents[path] }
        set {
            guard contents[path] != newValue else { return }
            contents[path] = newValue
            unchangedArchive = nil
        }
    }

    /// In order of name.
    package var paths: [TreePath] { contents.keys.sorted { $0.lexicographicallyPrecedes($1) } }

    /// The size on disk, in the form in which the files came. It compresses an archive that has changed.
    package func byteCount() throws -> Int {
        if let unchangedArchive { return unchangedArchive.count }
        return form == .archive ? try zipped().count : contents.values.reduce(0) { $0 + $1.count }
    }

    func zipped() throws -> Data {
        if form == .archive, let unchangedArchive { return unchangedArchive }
        return try ZipWriter.archive(of: self)
    }

    /// Adds all that `other` has in `source`, at `destination`.
    mutating func add(_ source: TreePath, of other: DocumentFiles, at destination: TreePath) {
        for (path, data) in other.contents where path.starts(with: source) {
            self[destination + path.dropFirst(source.count)] = data
        }
    }

    private mutating func addAll(in folder: TreePath, of tree: any FileTree) throws {
        guard folder.count <= ZipTree.deepestEntry else {
            throw DocumentError(tree.name(of: folder), "folders nest more than \(ZipTree.deepestEntry) deep")
        }
        let entries: [String: Bool] = try tree.entries(in: folder).isFolder
        if entries.isEmpty, !folder.isEmpty { folders.append(folder) }
        for (entry, isFolder) in entries {
            if isFolder {
                try addAll(in: folder + [entry], of: tree)
            } else {
                // A link that leaves its bundle is not read, and copying must not bring its file inside.
                let bundle: TreePath = folder.lastIndex { $0.hasSuffix(".ca") }.map { Array(folder[...$0]) } ?? []
                contents[folder + [entry]] = try tree.contents(of: folder + [entry], within: bundle)
            }
        }
    }

    private mutating func addAssets(ofLoose url: URL, limits: DocumentLimits) throws {
        let container: Container = try Container(url, limits: limits)
        _ = try Document(container, name: name, limits: limits)
        guard let disk = container.disk else { return }
        let unshown: [TreePath] = try container.lottie.map(LottieOutline.init)?.images.compactMap(\.path) ?? []
        for path in Set(disk.readPaths + unshown) { contents[path] = try disk.contents(of: path, within: []) }
        inputFiles = disk.inputFiles
    }
}
