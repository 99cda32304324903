import AcetateCodecs
import Foundation

/// Where a document's files are to go, in the form that the name and their own form call for.
///
/// Making one refuses a name of another kind, and any that would touch the input, so make it before long work.
package struct FilesDestination {
    private enum Form {
        case archive, wallpaper, folder
        case loose(main: String)
        case layerArchive
    }

    private static let wallpaperExtensions: Set<String> = ["tendies", "batter"]
    private static let singleFileExtensions: Set<String> = ["caml", "caar", "json", "tgs"]

    private let url: URL
    private let form: Form
    private let limits: DocumentLimits

    package init(_ url: URL, for files: DocumentFiles, limits: DocumentLimits) throws {
        self.url = url
        self.limits = limits.afresh(files.name)
        let suffix: String = url.pathExtension.lowercased()
        let container: Container = try Container(files, choice: DocumentChoice(wallpaper: 0), limits: self.limits)
        func refusal(_ cure: String) -> DocumentError {
            DocumentError(url.relativePath, "cannot hold \(files.name), which is saved as its own kind; \(cure)")
        }
        switch files.form {
        case _ where Self.wallpaperExtensions.contains(suffix):
            guard container.isWallpaper else { throw refusal("'acetate convert' makes a wallpaper of it") }
            form = .wallpaper
        case .loose where suffix == "ca" && container.lottie == nil, .layerArchive where suffix == "ca": form = .folder
        case .loose(let main):
            let own: String = (main as NSString).pathExtension.lowercased()
            guard suffix == own else { throw refusal("end the name in .\(own)") }
            form = .loose(main: main)
        case .layerArchive:
            guard suffix == "caar" else { throw refusal("end the name in .caar or .ca") }
            form = .layerArchive
        case .archive, .folder:
            guard !Self.singleFileExtensions.contains(suffix), suffix != "lottie" || container.lottie != nil,
                suffix != "ca" || container.lottie == nil && !container.isWallpaper
            else { throw refusal("give it the ending of the input") }
            form = files.form == .archive || ["zip", "lottie"].contains(suffix) ? .archive : .folder
        }
        let place: String = AtomicFile.destination(of: url)
        if let input = files.folderPath, (place + "/").hasPrefix(input + "/") {
            throw DocumentError(url.relativePath, "cannot be written: that would change the input \(files.name)")
        }
        try files.inputFiles.check(output: url)
        if case .folder = form { try checkFolder(for: files) } else { _ = try AtomicFile(url) }
    }

    /// A failure leaves the destination as it was.
    package func write(_ files: DocumentFiles) throws {
        switch form {
        case .archive: try AtomicFile.write(try files.zipped(), to: url)
        case .wallpaper: try AtomicFile.write(try WallpaperLayout.completing(files, limits: limits).zipped(), to: url)
        case .layerArchive:
            guard let archive = files.unchangedArchive else {
                throw DocumentError(url.relativePath, "a changed .caar cannot be written; end the name in .ca")
            }
            try AtomicFile.write(archive, to: url)
        case .folder:
            try FolderWriter(url, shownAs: url).write(folderEntries(of: files), folders: files.folders)
        case .loose(let main):
            let assets: [(path: TreePath, data: Data)] = try newAssets(of: files, besides: main)
            let file: AtomicFile = try AtomicFile(url)
            try file.append(files[[main]] ?? Data())
            if !assets.isEmpty { try FolderWriter(url.deletingLastPathComponent(), shownAs: url).write(assets) }
            try file.commit()
        }
    }

    private func folderEntries(of files: DocumentFiles) -> [(path: TreePath, data: Data)] {
        var entries: [(path: TreePath, data: Data)] = files.paths.map { ($0, files[$0] ?? Data()) }
        guard case .loose(let main) = files.form else { return entries }
        for index in entries.indices where entries[index].path == [main] {
            entries[index].path = [BundleFolder.rootName]
        }
        let index: PropertyList = .dictionary(["rootDocument": .string(BundleFolder.rootName)])
        return entries + [([BundleFolder.indexName], index.xml)]
    }

    /// A folder that exists is written to only if it is empty, or holds an earlier save of such a document.
    private func checkFolder(for files: DocumentFiles) throws {
        let entries: [TreePath] = folderEntries(of: files).map(\.path)
        try files.inputFiles.check(outputs: entries.map(url.appending(parts:)))
        guard FileManager.default.fileExists(atPath: url.path) else {
            guard FolderTree.isFolder(url.absoluteURL.deletingLastPathComponent().path) else {
                throw DocumentError(url.relativePath, "cannot be written: its folder does not exist")
            }
            return
        }
        let isEmpty: Bool = (try? FileManager.default.contentsOfDirectory(atPath: url.path)) == []
        let documents: [TreePath] = entries.filter {
            $0.last?.hasSuffix(".caml") ?? false || $0.last?.hasSuffix(".json") ?? false
        }
        guard isEmpty || documents.contains(where: { BundleFolder.kind(of: url.appending(parts: $0)) == S_IFREG })
        else {
            throw DocumentError(url.relativePath, "exists and is not such a document, so it is not replaced")
        }
    }

    /// The folder of a loose file is not the document's own, so nothing in it is replaced.
    private func newAssets(of files: DocumentFiles, besides main: String) throws -> [(path: TreePath, data: Data)] {
        try files.paths.filter { $0 != [main] }.compactMap { path in
            let place: URL = url.deletingLastPathComponent().appending(parts: path)
            guard BundleFolder.kind(of: place) != nil else { return (path, files[path] ?? Data()) }
            guard FolderTree.contents(of: place) == files[path] else {
                throw DocumentError(
                    place.relativePath, "is another file than the asset of that name, and is not replaced")
            }
            return nil
        }
    }
}

extension URL {
    func appending(parts: TreePath) -> URL { parts.reduce(self) { $0.appending(component: $1) } }
}
