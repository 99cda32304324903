import AcetateCodecs
import Foundation

/// The JSON of one Lottie animation, out of whatever it came in, and the place where its assets are.
struct LottieSource {
    private static let gzipSignature: [UInt8] = [0x1F, 0x8B]

    let json: JSONDocument
    /// Nil for a document that came from memory, alone.
    let tree: (any FileTree)?
    private(set) var folder: TreePath = []
    /// Where in `tree` the JSON is; nil if it came by itself.
    private(set) var path: TreePath?
    /// Whether it came in gzip.
    let isPacked: Bool
    /// All that a dotLottie archive holds.
    private(set) var animationIDs: [String] = []
    /// The theme that its manifest has it start with.
    private(set) var theme: String?

    static func recognizes(_ data: Data) -> Bool { data.starts(with: gzipSignature) || JSONDocument.recognizes(data) }

    /// Reads JSON, or a Telegram sticker, which is JSON in gzip.
    init(_ file: LoadedFile, beside tree: (any FileTree)?, limits: DocumentLimits) throws {
        isPacked = file.data.starts(with: Self.gzipSignature)
        json = try JSONDocument(isPacked ? try Self.unpacked(file, limits: limits) : file, limits: limits)
        self.tree = tree
    }

    /// Reads a dotLottie archive, or one JSON file zipped with its images. Nil if `tree` is neither.
    ///
    /// - Parameter animation: The ID of the one to read; by default, the one that the manifest starts with.
    init?(in tree: any FileTree, animation: String?, limits: DocumentLimits) throws {
        var top: TreePath = []
        var names: [String] = try Self.names(in: top, of: tree)
        if names.count == 1, try tree.entries(in: top).isFolder[names[0]] == true {
            top = names
            names = try Self.names(in: top, of: tree)
        }
        guard let manifestFile = try tree.file("manifest.json", in: top) else {
            let candidates: [String] = names.filter { $0.lowercased().hasSuffix(".json") }
            guard candidates.count == 1, let file = try tree.file(candidates[0], in: top) else { return nil }
            try self.init(file, beside: tree, limits: limits)
            folder = top
            path = top + candidates
            return
        }
        let manifest: Manifest = try JSONDocument(manifestFile, limits: limits).reading(Manifest.init)
        let id: String = animation ?? manifest.initial
        guard manifest.ids.contains(id) else {
            throw DocumentError(tree.name, "has no animation '\(id)'; it has \(manifest.ids.joined(separator: ", "))")
        }
        let place: String? = try ["a/\(id).json", "animations/\(id).json"].first { try tree.locate($0, in: top) != nil }
        guard let place, let file = try tree.file(place, in: top) else {
            throw DocumentError(manifestFile.name, "the file of the animation '\(id)' is missing")
        }
        try self.init(file, beside: tree, limits: limits)
        folder = top
        path = try tree.locate(place, in: top)?.path
        animationIDs = manifest.ids
        theme = manifest.themes[id]
    }

    /// The first of the places where exporters put an asset that holds it, or else `path` itself.
    ///
    /// - Parameter folders: Where dotLottie keeps this kind of asset, whatever its path says.
    func place(ofAsset path: String, folders: [String]) throws -> String {
        guard let tree, !path.contains("://"), !path.pathParts.contains(".."), let name = path.pathParts.last else {
            return path
        }
        let places: [String] = [path, name] + folders.map { "\($0)/\(name)" }
        return try places.first { try tree.locate($0, in: folder) != nil } ?? path
    }

    private struct Manifest {
        let ids: [String]
        let initial: String
        /// By the ID of the animation.
        private(set) var themes: [String: String] = [:]

        init(_ json: JSON) throws {
            let ids: [String] = try json.objects("animations").compactMap { try $0.text("id") }
            guard let first = ids.first else { throw JSONFault(json, "lists no animations") }
            let chosen: String? = try json["initial"]?.text("animation") ?? json.text("activeAnimationId")
            initial = ids.first { $0 == chosen } ?? first
            self.ids = ids
            for animation in try json.objects("animations") {
                guard let id = try animation.text("id"),
                    let theme = (animation["initialTheme"] ?? animation["defaultTheme"])?.string, !theme.isEmpty
                else { continue }
                themes[id] = theme
            }
        }
    }

    private static func names(in folder: TreePath, of tree: any FileTree) throws -> [String] {
        try tree.entries(in: folder).isFolder.keys.filter { $0 != "__MACOSX" && !$0.hasPrefix(".") }
    }

    /// Gzip ends with the size of its contents. No more than that is unpacked.
    private static func unpacked(_ file: LoadedFile, limits: DocumentLimits) throws -> LoadedFile {
        let size: Int = file.data.suffix(4).reversed().reduce(0) { $0 << 8 | Int($1) }
        let isPossible: Bool = size / Deflate.bestRatio <= file.data.count
        var allowance: ByteAllowance = ByteAllowance(limits: limits)
        if isPossible { try allowance.spend(size, on: file.name) }
        guard isPossible, let bytes = try? Deflate.decompress(Bytes(file.data), wrapper: .gzip, limit: size) else {
            throw DocumentError(file.name, "the gzip data is damaged or cut short")
        }
        return LoadedFile(name: file.name, data: bytes.data)
    }
}
