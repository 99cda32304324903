import Foundation

/// A program's own images, by name. They have a cache of their own, so that a stream of photos cannot evict them.
public final class ImageAssets: Sendable {
    /// An image and how many of its pixels make a point.
    public struct Asset: Sendable {
        /// The decoded image.
        public let image: CGImage
        /// 2 for a file named `@2x`. Use it as a layer's `contentsScale`.
        public let scale: CGFloat
    }

    /// Looks among the main bundle's resources, and then in the working folder.
    public static let main: ImageAssets = ImageAssets(
        folders: [Bundle.main.resourceURL ?? Bundle.main.bundleURL, URL.currentDirectory()])

    /// Where to look, in order.
    public let folders: [URL]
    /// Holds the decoded assets.
    public let cache: ImageMemoryCache

    /// Makes a collection of the images in `folders`.
    public init(folders: [URL], cache: ImageMemoryCache = ImageMemoryCache(costLimit: 64 << 20)) {
        self.folders = folders
        self.cache = cache
    }

    /// The variant of `name` for a screen of `scale`: the first that exists of that scale, the larger ones and the
    /// smaller ones. The extension may be left out. The first call decodes the image, on the caller's thread.
    public func asset(named name: String, scale: CGFloat = 1) throws -> Asset {
        guard let (url, fileScale) = locate(name, scale: scale) else {
            let places: String = folders.map(\.path).joined(separator: ", ")
            throw ImageError(.unreadable, "there is no such image in \(places)", source: name)
        }
        let key: ImageKey = ImageKey(ImageRequest(url: url))
        if let cached = cache.value(for: key) { return Asset(image: cached.image.image, scale: fileScale) }
        let image: CGImage = try CGImage.load(contentsOf: url)
        cache.insert(ImageMemoryCache.Value(image: LoadedImage(image: image, animation: nil)), for: key)
        return Asset(image: image, scale: fileScale)
    }

    private func locate(_ name: String, scale: CGFloat) -> (URL, CGFloat)? {
        var stem: String = name
        var suffixes: [String] = ImageFormat.allCases.flatMap(\.pathExtensions)
        if let dot = name.lastIndex(of: "."), case let suffix = String(name[dot...].dropFirst()),
            ImageFormat(pathExtension: suffix) != nil
        {
            stem = String(name[..<dot])
            suffixes = [suffix]
        }
        let marks: [(text: String, scale: CGFloat)] = [("", 1), ("@2x", 2), ("@3x", 3)]
        var variants: [(text: String, scale: CGFloat)] =
            marks.filter { $0.scale >= scale } + marks.filter { !($0.scale >= scale) }.reversed()
        if let given = marks.dropFirst().first(where: { stem.hasSuffix($0.text) }) { variants = [("", given.scale)] }
        for folder in folders.map(\.path) {
            for variant in variants {
                let paths = suffixes.lazy.map { "\(folder)/\(stem)\(variant.text).\($0)" }
                if let path = paths.first(where: { access($0, F_OK) == 0 }) {
                    return (URL(filePath: path), variant.scale)
                }
            }
        }
        return nil
    }
}
