import AcetateCodecs
import Foundation

/// One CAML tree, and the place where its assets are.
struct CAMLBundle {
    /// What messages call the file.
    var file: String
    /// The `caml` element.
    var caml: Element
    /// The entries of `index.xml`.
    var index: [String: PropertyList] = [:]
    /// Nil for a document that came from memory, alone.
    var tree: (any FileTree)?
    var folder: TreePath = []

    var home: AssetHome { AssetHome(file: file, tree: tree, folder: folder) }
}

/// Whatever a document came in, opened as far as its bundles. The kind is told from the contents, never the name.
struct Container {
    private static let wallpaperRoles: [String] = [
        "backgroundAnimationFileName", "assetFileName", "floatingAnimationFileNameKey", "floatingAnimationFileName",
        "foregroundAnimationFileName",
    ]

    /// From back to front.
    private(set) var bundles: [CAMLBundle] = []
    /// Set in place of `bundles`.
    private(set) var lottie: LottieSource?
    private(set) var isWallpaper: Bool = false
    private(set) var warnings: [String] = []
    private let limits: DocumentLimits
    /// The one to take from a dotLottie archive.
    let animation: String?
    private var namedFile: InputFiles = InputFiles()
    private var disk: FolderTree?

    /// The files on disk that have been read so far, assets among them.
    var inputFiles: InputFiles {
        var files: InputFiles = namedFile
        if let disk { files.add(disk.inputFiles) }
        return files
    }

    /// The real path of the folder that holds the first tree, unless that is in an archive or in memory.
    var bundlePath: String? {
        guard let disk, let first = bundles.first, first.tree === disk else { return nil }
        return AtomicFile.destination(of: URL(filePath: disk.diskPath(of: first.folder)))
    }

    init(_ url: URL, animation: String? = nil, limits: DocumentLimits) throws {
        self.limits = limits
        self.animation = animation
        guard url.isFileURL else { throw DocumentError(url.absoluteString, "not a file") }
        if FolderTree.isFolder(url.path) {
            let folder: FolderTree = FolderTree(url, limits: limits)
            disk = folder
            try add(folder)
        } else {
            var allowance: ByteAllowance = ByteAllowance(limits: limits)
            let data: Data = try FolderTree.read(url.path, called: url.relativePath, from: &allowance)
            let folder: FolderTree = FolderTree(url.deletingLastPathComponent(), limits: limits)
            namedFile = InputFiles([url])
            disk = folder
            try add(LoadedFile(name: url.relativePath, data: data), beside: folder)
        }
    }

    init(_ file: LoadedFile, animation: String? = nil, limits: DocumentLimits) throws {
        self.limits = limits
        self.animation = animation
        var allowance: ByteAllowance = ByteAllowance(limits: limits)
        try allowance.spend(file.data.count, on: file.name)
        try add(file, beside: nil)
    }

    private mutating func add(_ file: LoadedFile, beside folder: FolderTree?) throws {
        guard !file.data.isEmpty else { throw DocumentError(file.name, "the file is empty") }
        if ZipTree.recognizes(file.data) {
            try add(ZipTree(file, limits: limits))
        } else if BinaryPropertyList.recognizes(file.data) {
            bundles.append(try LayerArchive(file, limits: limits).bundle())
        } else if LottieSource.recognizes(file.data) {
            lottie = try LottieSource(file, beside: folder, limits: limits)
        } else {
            guard Element.recognizes(file.data) else {
                throw DocumentError(file.name, "not CAML, Lottie, a zip archive or a .caar archive")
            }
            bundles.append(CAMLBundle(file: file.name, caml: try caml(in: file), tree: folder))
        }
    }

    private mutating func add(_ tree: any FileTree) throws {
        let wallpapers: [TreePath] = try tree.folders(holding: ["wallpaper.plist"])
        var folders: [TreePath] = []
        for wallpaper in wallpapers where folders.isEmpty {
            folders = try bundleFolders(ofWallpaper: wallpaper, in: tree)
            // Several versions of one wallpaper share its name.
            if !folders.isEmpty, wallpapers.contains(where: { $0.last != wallpaper.last }) {
                warnings.append("\(tree.name): holds several wallpapers, of which \(tree.name(of: wallpaper)) is used")
            }
        }
        isWallpaper = !folders.isEmpty
        if folders.isEmpty { folders = try looseBundleFolders(in: tree) }
        if folders.isEmpty { lottie = try LottieSource(in: tree, animation: animation, limits: limits) }
        guard !folders.isEmpty || lottie != nil else {
            throw DocumentError(
                tree.name.isEmpty ? "." : tree.name,
                "holds no CAML document or Lottie animation: there is no main.caml in it" + tree.unreadableNameHint)
        }
        bundles = try folders.map { try bundle(at: $0, in: tree) }
        for index in bundles.indices.dropFirst() {
            bundles[index].caml = bundles[index].caml.addingToIDs("-tree\(index + 1)")
        }
    }

    private mutating func bundleFolders(ofWallpaper folder: TreePath, in tree: any FileTree) throws -> [TreePath] {
        guard let file = try tree.file("Wallpaper.plist", in: folder) else { return [] }
        let roles: PropertyList? = try PropertyList(file, limits: limits)["assets"]?["lockAndHome"]?["default"]
        var folders: [TreePath] = []
        for name in Self.wallpaperRoles.compactMap({ roles?[$0]?.string }) where !name.isEmpty {
            if let (path, isFolder) = try tree.locate(name, in: folder), isFolder {
                folders.append(path)
            } else {
                warnings.append("\(file.name): the bundle '\(name)' is missing\(tree.unreadableNameHint)")
            }
        }
        return folders
    }

    /// Bundles without a wallpaper's list: those that share a folder are stacked by the roles in their names.
    private mutating func looseBundleFolders(in tree: any FileTree) throws -> [TreePath] {
        let all: [TreePath] = try tree.folders(holding: ["index.xml", "main.caml"])
        guard all.count > 1 else { return all }
        let stack: [TreePath] = ["background", "floating", "foreground"].compactMap { role in
            all.first { $0.dropLast() == all[0].dropLast() && $0[$0.count - 1].lowercased().contains(role) }
        }
        let used: [TreePath] = stack.isEmpty ? [all[0]] : stack
        isWallpaper = !stack.isEmpty
        if let unused = all.first(where: { !used.contains($0) }) {
            warnings.append("\(tree.name): holds several documents, of which \(tree.name(of: unused)) is not used")
        }
        return used
    }

    private func bundle(at folder: TreePath, in tree: any FileTree) throws -> CAMLBundle {
        let index: PropertyList? = try tree.file("index.xml", in: folder).map { try PropertyList($0, limits: limits) }
        let rootName: String = index?["rootDocument"]?.string ?? "main.caml"
        guard let file = try tree.file(rootName, in: folder) else {
            let cause: String = try tree.absence(of: rootName, in: folder)
            throw DocumentError(tree.name(of: folder), "the root document '\(rootName)' \(cause)")
        }
        return CAMLBundle(
            file: file.name, caml: try caml(in: file), index: index?.dictionary ?? [:], tree: tree, folder: folder)
    }

    private func caml(in file: LoadedFile) throws -> Element {
        try Element(xml: file.data, file: file.name, as: XMLFormat(name: "CAML", root: "caml"), limits: limits)
    }
}
