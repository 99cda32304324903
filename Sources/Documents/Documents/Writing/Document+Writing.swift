import AcetateCodecs
import AcetateLayers

extension Document {
    /// What `writeBundle(to:)` would lose or only approximate, since CAML cannot express all of Lottie.
    public var bundleWarnings: [String] { CAMLTranslator.losses(in: layer).map(\.asOneLine) }

    /// Saves the document as a `.ca` bundle, with its states and everything that was not understood.
    ///
    /// A wallpaper's trees become sublayers of one root, of the current size. A failure leaves `url` as it was. In a
    /// bundle that is already there, files that Acetate did not write stay, apart from `main.caml` and `index.xml`.
    /// A bundle may be saved in its own place, but no other file that the document was read from is replaced.
    public func writeBundle(to url: URL) throws {
        let isSavedInPlace: Bool = !isWallpaper && bundlePath == AtomicFile.destination(of: url)
        let folder: BundleFolder = try BundleFolder(url, sparing: isSavedInPlace ? InputFiles() : inputFiles)
        let writer: CAMLWriter = CAMLWriter(
            destination: url.relativePath, library: library, assets: folder.emptyAssets,
            framesPerSecond: framesPerSecond)
        try asWritten { try write(to: folder, with: writer) }
    }

    /// Saves the document as a `.tendies`, with each tree as its own bundle. No phone has checked what this writes.
    ///
    /// A wallpaper keeps every file that it came with, and a tree is written again only if its layers were changed. One
    /// that came from a folder reads that folder again. Any other document becomes the background of a new wallpaper,
    /// and so fills the screen. A failure leaves `url` as it was, and no file that the document was read from is replaced.
    public func writeWallpaper(to url: URL) throws {
        try inputFiles.check(output: url)
        let output: AtomicFile = try AtomicFile(url)
        let writer: WallpaperWriter = WallpaperWriter(document: self, destination: url)
        let files: DocumentFiles = try asWritten(writer.files)
        try files.inputFiles.check(output: url)
        try output.append(try WallpaperLayout.completing(files, limits: library.limits.afresh(name)).zipped())
        try output.commit()
    }

    /// States are changes to the tree as written, so that is what is saved.
    func asWritten<Result>(_ body: () throws -> Result) throws -> Result {
        let shown: String? = state
        let look: DocumentAppearance = appearance
        try setState(nil, animated: false)
        defer {
            try? setState(shown, animated: false)
            currentAppearance = look
        }
        return try body()
    }

    private func write(to folder: BundleFolder, with writer: CAMLWriter) throws {
        guard isWallpaper else {
            let root: Element = try writer.element(for: trees[0].root)
            return try folder.write(root, assets: writer.assets, size: trees[0].size, index: trees[0].index)
        }
        let screen: CALayer = CALayer()
        screen.frame = layer.bounds
        screen.backgroundColor = layer.backgroundColor
        var root: Element = try writer.element(for: screen)
        root.children.append(Element("sublayers", children: try trees.map { try writer.element(for: $0.holder) }))
        try folder.write(root, assets: writer.assets, size: size, index: [:])
    }

    /// Throws if `writeBundle(to:)` would replace a file that was read, even by saving a bundle in its own place.
    package func checkIsNoInput(bundle url: URL) throws {
        try inputFiles.check(outputs: BundleFolder.replacedFiles(in: url))
    }
}
