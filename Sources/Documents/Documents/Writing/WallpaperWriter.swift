import AcetateCodecs
import AcetateLayers

/// Gathers the files of a document that is saved as a wallpaper. The document must be in no state.
struct WallpaperWriter {
    let document: Document
    let destination: URL

    func files() throws -> DocumentFiles {
        guard let origin = document.origin else { return try newWallpaper() }
        var files: DocumentFiles = try origin.files()
        let limits: DocumentLimits = document.library.limits.afresh(document.name)
        let container: Container = try Container(files, choice: origin.choice, limits: limits)
        let unchanged: Document = try Document(container, name: document.name, limits: limits)
        guard unchanged.trees.count == document.trees.count else {
            throw DocumentError(document.name, "has changed since it was read")
        }
        try unchanged.setState(nil, animated: false)
        // The first commit gives animations their begin times, which is no change by the user.
        if document.hasMadeStage { _ = try unchanged.makeStage(scale: 1 / unchanged.size.height) }
        for (index, bundle) in container.bundles.enumerated() {
            guard let path = bundle.path else { continue }
            let assetFolder: TreePath = bundle.folder + [AssetFolder.name]
            let present: AssetFolder = AssetFolder(
                holding: files.paths.filter { $0.dropLast() == assetFolder[...] }.map {
                    ($0[$0.count - 1], files[$0] ?? Data())
                })
            let old: Bundle = try self.bundle(ofTree: index, in: unchanged, around: present)
            let new: Bundle = try self.bundle(ofTree: index, in: document, around: present)
            guard new.root.xml() != old.root.xml() || !new.assets.elementsEqual(old.assets, by: ==) else { continue }
            let suffix: String = bundle.idSuffix
            let root: Element = new.root.renamingIDs { $0.hasSuffix(suffix) ? String($0.dropLast(suffix.count)) : $0 }
            files[path] = BundleFolder.caml(
                around: [root], comments: bundle.caml.comments + bundle.caml.children.flatMap(\.comments))
            for asset in new.assets { files[assetFolder + [asset.name]] = asset.data }
        }
        return files
    }

    private struct Bundle {
        let root: Element
        /// Those that were not there before.
        let assets: [(name: String, data: Data)]
    }

    private func bundle(ofTree index: Int, in document: Document, around assets: AssetFolder) throws -> Bundle {
        let writer: CAMLWriter = CAMLWriter(
            destination: destination.relativePath, library: document.library, assets: assets,
            framesPerSecond: document.framesPerSecond)
        let root: Element = try writer.element(for: document.trees[index].root)
        return Bundle(root: root, assets: writer.assets.files)
    }

    private func newWallpaper() throws -> DocumentFiles {
        let tree: DocumentTree = document.trees[0]
        let bundle: Bundle = try bundle(ofTree: 0, in: document, around: AssetFolder())
        var files: DocumentFiles = DocumentFiles(name: destination.relativePath, form: .folder)
        files[[BundleFolder.rootName]] = BundleFolder.caml(around: [bundle.root])
        files[[BundleFolder.indexName]] = BundleFolder.index(tree.index, size: tree.size).xml
        for asset in bundle.assets { files[[AssetFolder.name, asset.name]] = asset.data }
        return try WallpaperLayout.around([.background: []], of: files)
    }
}
