import AcetateCodecs
import Foundation

/// A file that a document refers to.
public struct DocumentAsset: Sendable {
    /// The path in its bundle, or `data:` for an image inside the document.
    public let path: String
    /// The file's contents; nil if it is missing.
    public let data: Data?
    /// Nil for a file that is missing, is damaged or is not a picture.
    public let image: CGImage?
}

/// Where the files that one part of a document names are looked for. Nothing outside `folder` is found.
struct AssetHome {
    /// What messages call the place that names them.
    let file: String
    /// Nil for a document that came from memory, alone.
    let tree: (any FileTree)?
    let folder: TreePath
}

/// Loads each of a document's files once, and decides which images are decoded before the first frame.
final class AssetLibrary {
    private struct Key: Hashable {
        let folder: TreePath
        let source: String
    }

    private(set) var assets: [DocumentAsset] = []
    private(set) var flipBooks: [FlipBook] = []
    let limits: DocumentLimits
    private let warnings: Warnings
    private let shared: SharedImages?
    private var bySource: [Key: Int] = [:]
    /// By the name of the file that was found, which several spellings may lead to.
    private var byFile: [String: Int] = [:]
    /// For each asset, its image or else a transparent one, so that the reference survives and keyframes keep time.
    private var pictures: [CGImage] = []
    private var byPicture: [CGImage: Int] = [:]
    private var books: [[CGImage]: (book: FlipBook, standIns: [CGImage], viewers: Int)] = [:]
    /// How often each picture is named other than as a frame of a flip-book.
    private var stillUses: [CGImage: Int] = [:]

    init(limits: DocumentLimits, warnings: Warnings, sharing shared: SharedImages? = nil) {
        self.shared = shared
        self.limits = limits
        self.warnings = warnings
    }

    func asset(of image: CGImage) -> DocumentAsset? { byPicture[FlipBook.original(of: image)].map { assets[$0] } }

    func image(at source: String, in bundle: AssetHome, line: Int) throws -> CGImage {
        let picture: CGImage = pictures[try index(of: source, in: bundle, imageLine: line)]
        stillUses[picture, default: 0] += 1
        return picture
    }

    /// A file that is only kept for writing, such as a script. It may be missing without a warning.
    func file(at source: String, in bundle: AssetHome) throws -> DocumentAsset {
        assets[try index(of: source, in: bundle, imageLine: nil)]
    }

    /// Stand-ins for the frames of a `contents` animation.
    func flipBook(of frames: [CGImage]) -> [CGImage] {
        for frame in frames { stillUses[frame]? -= 1 }
        books[frames]?.viewers += 1
        if let known = books[frames] { return known.standIns }
        var seen: Set<CGImage> = []
        let book: FlipBook = FlipBook(frames: frames.filter { seen.insert($0).inserted })
        let replacements: [CGImage: CGImage] = Dictionary(uniqueKeysWithValues: zip(book.frames, book.makeStandIns()))
        flipBooks.append(book)
        let standIns: [CGImage] = frames.compactMap { replacements[$0] }
        books[frames] = (book, standIns, 1)
        return standIns
    }

    /// What `decode(document:textPixels:)` counted for the images.
    private(set) var imagePixels: Int = 0

    /// Decodes every image but the frames of flip-books that are over their budget.
    ///
    /// - Parameter textPixels: What the document's text layers will draw, which counts against the same limit.
    func decode(document: String, textPixels: Int) throws {
        let bookFrames: Set<CGImage> = Set(flipBooks.flatMap(\.frames))
        let streams: Bool = bookFrames.reduce(0) { $0 + $1.decodedBytes } > limits.flipBookBytes
        if streams { for book in flipBooks { book.stream(within: limits.flipBookBytes / flipBooks.count) } }
        let images: [CGImage] = assets.compactMap(\.image)
        let stillPixels: Int = images.filter { stillUses[$0, default: 0] > 0 }.reduce(0) { $0 + $1.pixelCount }
        // Each book holds a few frames however small its share of the budget is.
        let heldPixels: Int = streams ? books.values.reduce(0) { $0 + $1.book.mostHeldPixels(viewers: $1.viewers) } : 0
        let framePixels: Int = max(
            bookFrames.map(\.pixelCount).max() ?? 0,
            heldPixels - max(limits.flipBookBytes, 0) / MemoryLayout<Pixel>.stride)
        guard stillPixels + framePixels + textPixels <= limits.imagePixels else {
            throw DocumentError(
                document, DocumentLimits.excess(of: "pixels of images and text", limits.imagePixels, "imagePixels"))
        }
        imagePixels = stillPixels + framePixels
        let eager: [CGImage] = images.filter { !streams || !bookFrames.contains($0) }
        if !eager.isEmpty {
            let watch: ReadingWatch = limits.watch
            for failure in try watch.waiting(for: { try Self.decode(eager, watch: watch) }) { warnings.add(failure) }
        }
        books = [:]
        stillUses = [:]
    }

    /// Returns why those that could not be decoded failed.
    private static func decode(_ images: [CGImage], watch: ReadingWatch) throws -> [String] {
        WorkerPool.shared.parallel(count: images.count, threads: WorkerPool.shared.width) { index in
            if (try? watch.check()) != nil { _ = images[index].bitmap }
        }
        var failures: [String] = []
        for image in images where !image.isDecoded {
            try watch.check()
            do { _ = try image.deferred?.decode() } catch { failures.append("\(error)") }
        }
        return failures
    }

    private func index(of source: String, in bundle: AssetHome, imageLine: Int?) throws -> Int {
        let key: Key = Key(folder: bundle.folder, source: source)
        if let known = bySource[key] { return known }
        let (path, file): (String, LoadedFile?) = try limits.watch.waiting(forBytes: source.utf8.count) {
            try Self.load(source, in: bundle)
        }
        let index: Int = file.flatMap { path == "data:" ? nil : byFile[$0.name] } ?? assets.count
        bySource[key] = index
        guard index == assets.count else { return index }
        var image: CGImage?
        if let file {
            byFile[file.name] = index
            if imageLine != nil { image = deferredImage(from: file) }
        } else if let imageLine {
            warnings.add(try Self.absence(ofImage: path, in: bundle), file: bundle.file, line: imageLine)
        }
        guard let picture = image ?? Bitmap(width: 1, height: 1).map(CGImage.init(bitmap:)) else {
            throw DocumentError(bundle.file, "out of memory")
        }
        assets.append(DocumentAsset(path: path, data: file?.data, image: image))
        pictures.append(picture)
        byPicture[picture] = index
        return index
    }

    private func deferredImage(from file: LoadedFile) -> CGImage? {
        do {
            // The document's own limit is applied to all images together, before any is decoded.
            let options: ImageDecodingOptions = ImageDecodingOptions(timing: .deferred, pixelLimit: .max)
            let image: CGImage = try shared?[file] ?? CGImage.load(data: file.data, name: file.name, options: options)
            shared?[file] = image
            return image
        } catch {
            warnings.add("\(error)")
            return nil
        }
    }

    private static func absence(ofImage path: String, in bundle: AssetHome) throws -> String {
        if path == "data:" { return "an embedded image is not valid base64" }
        if path.hasPrefix("/") || path.contains("://") || path.pathParts.contains("..") {
            return "the image '\(path)' is outside the bundle"
        }
        return "the image '\(path)' \(try bundle.tree?.absence(of: path, in: bundle.folder) ?? "is missing")"
    }

    private static func load(_ source: String, in bundle: AssetHome) throws -> (path: String, file: LoadedFile?) {
        if source.hasPrefix("data:"), source.utf8.contains(UInt8(ascii: ",")) {
            return (
                "data:", Data(dataURL: source).map { LoadedFile(name: "\(bundle.file), an embedded image", data: $0) }
            )
        }
        // Most sources are percent-encoded, but some are plain names, which may hold a percent sign.
        let spellings: [String] = [source.removingPercentEncoding, source].compactMap { $0 }
        for path in spellings {
            if let file = try bundle.tree?.file(path, in: bundle.folder) { return (path, file) }
        }
        return (spellings[0], nil)
    }
}

extension Data {
    /// The contents of a `data:` URL in base64; nil if `source` is none.
    init?(dataURL source: String) {
        guard source.hasPrefix("data:"), let comma = source.utf8.firstIndex(of: UInt8(ascii: ",")) else { return nil }
        let encoded: String = String(source[comma...].dropFirst())
        // Looking for escapes is many times as quick as removing none.
        let isEscaped: Bool = encoded.utf8.contains(UInt8(ascii: "%"))
        self.init(
            base64Encoded: isEscaped ? encoded.removingPercentEncoding ?? encoded : encoded,
            options: .ignoreUnknownCharacters)
    }
}
