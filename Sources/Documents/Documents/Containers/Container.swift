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
    /// Where in `tree` the CAML is; nil if it came by itself.
    var path: TreePath?
    /// Is added to every id when it is read, so that several trees can be saved in one file.
    var idSuffix: String = ""

    var home: AssetHome { AssetHome(file: file, tree: tree, folder: folder) }
}

/// Which of the documents in one file to read.
package struct DocumentChoice: Sendable {
    /// The ID of one of a dotLottie archive's.
    package var animation: String?
    /// A place among the file's wallpapers, from 0.
    package var wallpaper: Int?

    package init(animation: String? = nil, wallpaper: Int? = nil) {
        self.animation = animation
        self.wallpaper = wallpaper
    }
}

/// Whatever a document came in, opened as far as its bundles. The kind is told from the contents, never the name.
struct Container {
    /// From back to front.
    private static let wallpaperRoles: [String] = [
        "backgroundAnimationFileName", "assetFileName", "foregroundAnimationFileName", "floatingAnimationFileNameKey",
        "floatingAnimationFileName",
    ]

    /// From back to front.
    private(set) var bundles: [CAMLBundle] = []
    /// Set in place of `bundles`.
    private(set) var lottie: LottieSource?
    private(set) var isWallpaper: Bool = false
    /// The folders of all the wallpapers that a `Wallpaper.plist` describes.
    private(set) var wallpapers: [TreePath] = []
    private(set) var warnings: [String] = []
    /// Gives all of a wallpaper's files again, for saving it.
    private(set) var allFiles: (() throws -> DocumentFiles)?
    private(set) var disk: FolderTree?
    let choice: DocumentChoice
    private let limits: DocumentLimits
    private var namedFile: InputFiles = InputFiles()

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

    init(_ url: URL, choice: DocumentChoice = DocumentChoice(), limits: DocumentLimits) throws {
        self.limits = limits
        self.choice = choice
        guard url.isFileURL else { throw DocumentError(url.absoluteString, "not a file") }
        if FolderTree.isFolder(url.path) {
            let folder: FolderTree = FolderTree(url, limits: limits)
            disk = folder
            try add(folder)
            let place: URL = url.absoluteURL
            if isWallpaper { allFiles = { try DocumentFiles(contentsOf: place, limits: limits.afresh(place.path)) } }
        } else {
            var allowance: ByteAllowance = ByteAllowance(limits: limits)
            let data: Data = try FolderTree.read(url.path, called: url.relativePath, from: &allowance)
            let folder: FolderTree = FolderTree(url.deletingLastPathComponent(), limits: limits)
            namedFile = InputFiles([url])
            disk = folder
            try add(LoadedFile(name: url.relativePath, data: data), beside: folder)
        }
    }

    init(_ file: LoadedFile, choice: DocumentChoice = DocumentChoice(), limits: DocumentLimits) throws {
        self.limits = limits
        self.choice = choice
        var allowance: ByteAllowance = ByteAllowance(limits: limits)
        try allowance.spend(file.data.count, on: file.name)
        try add(file, beside: nil)
    }

    init(_ files: DocumentFiles, choice: DocumentChoice, limits: DocumentLimits) throws {
        self.limits = limits
        self.choice = choice
        let tree: MemoryTree = MemoryTree(files)
        guard case .loose(let main) = files.form else {
            try add(tree)
            return
        }
        try add(LoadedFile(name: files.name, data: files[[main]] ?? Data()), beside: tree)
        for index in bundles.indices { bundles[index].path = [main] }
    }

    private mutating func add(_ file: LoadedFile, beside folder: (any FileTree)?) throws {
        guard !file.data.isEmpty else { throw DocumentError(file.name, "the file is empty") }
        if ZipTree.recognizes(file.data) {
            try add(ZipTree(file, limits: limits))
            if isWallpaper {
                allFiles = { [limits] in try DocumentFiles(archive: file, limits: limits.afresh(file.name)) }
            }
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
        var folders: [TreePath] = try chooseWallpaper(in: tree)
        isWallpaper = !folders.isEmpty
        if folders.isEmpty { folders = try looseBundleFolders(in: tree) }
        if folders.isEmpty { lottie = try LottieSource(in: tree, animation: choice.animation, limits: limits) }
        guard !folders.isEmpty || lottie != nil else {
            throw DocumentError(
                tree.name.isEmpty ? "." : tree.name,
                "holds no CAML document or Lottie animation: there is no main.caml in it" + tree.unreadableNameHint)
        }
        bundles = try folders.map { try bundle(at: $0, in: tree) }
        for index in bundles.indices.dropFirst() { bundles[index].idSuffix = "-tree\(index + 1)" }
    }

    /// Lists the wallpapers, and returns the bundles of the chosen one.
    private mutating func chooseWallpaper(in tree: any FileTree) throws -> [TreePath] {
        var chosen: [TreePath] = []
        var seen: Set<TreePath> = []
        for wallpaper in try tree.folders(holding: ["wallpaper.plist"]) {
            // Several versions of one wallpaper share its descriptor and its name.
            let identity: TreePath = wallpaper.prefix { $0 != "versions" } + wallpaper.suffix(1)
            guard !seen.contains(identity) else { continue }
            let isChosen: Bool = wallpapers.count == choice.wallpaper ?? 0
            let listed: (folders: [TreePath], warnings: [String])
            do {
                listed = try bundleFolders(ofWallpaper: wallpaper, in: tree)
            } catch is DocumentError where !isChosen {
                // One that is damaged is refused when it is asked for, and must not keep the others from opening.
                seen.insert(identity)
                wallpapers.append(wallpaper)
                continue
            }
            if isChosen { warnings += listed.warnings }
            guard !listed.folders.isEmpty else { continue }
            if isChosen { chosen = listed.folders }
            seen.insert(identity)
            wallpapers.append(wallpaper)
        }
        if let number = choice.wallpaper, chosen.isEmpty, !wallpapers.isEmpty {
            throw DocumentError(tree.name, "has no wallpaper \(number &+ 1); it holds \(wallpapers.count)")
        }
        if wallpapers.count > 1, choice.wallpaper == nil {
            warnings.append("\(tree.name): holds several wallpapers, of which \(tree.name(of: wallpapers[0])) is used")
        }
        return chosen
    }

    private func bundleFolders(ofWallpaper folder: TreePath, in tree: any FileTree) throws
        -> (folders: [TreePath], warnings: [String])
    {
        guard let file = try tree.file("Wallpaper.plist", in: folder) else { return ([], []) }
        let roles: PropertyList? = try PropertyList(file, limits: limits)["assets"]?["lockAndHome"]?["default"]
        var folders: [TreePath] = []
        var warnings: [String] = []
        for name in Self.wallpaperRoles.compactMap({ roles?[$0]?.string }) where !name.isEmpty {
            if let (path, isFolder) = try tree.locate(name, in: folder), isFolder {
                folders.append(path)
            } else {
                warnings.append("\(file.name): the bundle '\(name)' is missing\(tree.unreadableNameHint)")
            }
        }
        return (folders, warnings)
    }

    /// Bundles without a wallpaper's list: those that share a folder are stacked by the roles in their names.
    private mutating func looseBundleFolders(in tree: any FileTree) throws -> [TreePath] {
        let all: [TreePath] = try tree.folders(holding: ["index.xml", "main.caml"])
        guard all.count > 1 else { return all }
        let stack: [TreePath] = WallpaperLayout.Role.allCases.map(\.rawValue).compactMap { role in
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
            file: file.name, caml: try caml(in: file), index: index?.dictionary ?? [:], tree: tree, folder: folder,
            path: try tree.locate(rootName, in: folder)?.path)
    }

    private func caml(in file: LoadedFile) throws -> Element {
        try Element(xml: file.data, file: file.name, as: XMLFormat(name: "CAML", root: "caml"), limits: limits)
    }
}
