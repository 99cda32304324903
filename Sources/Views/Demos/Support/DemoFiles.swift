/// The files that demos read. Those that the user does not supply are made on first use, and kept.
package struct DemoFiles: Sendable {
    package struct Failure: Error, CustomStringConvertible {
        package let description: String
    }

    package static let photoSize: CGSize = CGSize(width: 2048, height: 1536)
    private static let photoCount: Int = 2000
    /// The rest are links to these. Each is still decoded and cached by itself, since its name differs.
    private static let distinctPhotoCount: Int = 23

    private let folder: URL
    private let photoFolder: URL?

    /// - Parameter folder: For what is made; by default `acetate/demos` in the user's cache folder.
    package init(folder: URL? = nil, photoFolder: URL? = nil) {
        self.folder = folder ?? ImageDiskCache.defaultFolder.deletingLastPathComponent().appending(path: "demos")
        self.photoFolder = photoFolder
    }

    package var thumbnails: ImageDiskCache { ImageDiskCache(folder: folder.appending(path: "thumbnails")) }

    /// The pictures in the user's folder and below it, by name, or else made-up ones.
    package func photos() throws -> [URL] {
        guard let photoFolder else { return try madeUpPhotos() }
        let found: [Any] =
            FileManager.default.enumerator(
                at: photoFolder.resolvingSymlinksInPath(), includingPropertiesForKeys: nil, options: .skipsHiddenFiles)?
            .allObjects ?? []
        let photos: [URL] = found.compactMap { $0 as? URL }.filter {
            ImageFormat(pathExtension: $0.pathExtension) != nil
        }
        guard !photos.isEmpty else {
            throw Failure(description: "\(photoFolder.relativePath): not a folder with pictures")
        }
        return photos.sorted { $0.path < $1.path }
    }

    /// A picture as a designer would have exported it for the screen's scale. `draw` makes it if it is not there.
    func asset(_ name: String, draw: () -> UIImage) throws -> UIImage {
        let assets: ImageAssets = ImageAssets(folders: [folder], cache: ImageAssets.main.cache)
        let scale: CGFloat = UIScreen.main.scale
        let file: String = "\(name)-\(Int(scale * 100)).png"
        try makeIfAbsent(file) { try draw().cgImage?.write(to: $0) }
        return UIImage(cgImage: try assets.asset(named: file).image, scale: scale, orientation: .up)
    }

    private func madeUpPhotos() throws -> [URL] {
        try (0..<Self.photoCount).map { number in
            try makeIfAbsent("photos/\(number).jpg") { url in
                guard number < Self.distinctPhotoCount else {
                    _ = symlink("\(number % Self.distinctPhotoCount).jpg", url.path)
                    return
                }
                try Landscape.image(number: number, size: Self.photoSize, hasGrain: true).cgImage?.write(to: url)
            }
        }
    }

    @discardableResult private func makeIfAbsent(_ name: String, make: (URL) throws -> Void) throws -> URL {
        let url: URL = folder.appending(path: name)
        guard access(url.path, F_OK) != 0 else { return url }
        do {
            try FileManager.default.createDirectory(
                at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
        } catch {
            throw Failure(description: "\(folder.path): cannot make a folder for the demo's files; set XDG_CACHE_HOME")
        }
        try make(url)
        return url
    }
}
