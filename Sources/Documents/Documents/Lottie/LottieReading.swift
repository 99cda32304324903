import AcetateLayers

/// What all parts of the reader share while they read one file.
final class LottieReading {
    /// Warnings beyond this many would be left out, so their paths are not worked out.
    private static let mostWarnings: Int = 200

    let source: LottieSource
    let framesPerSecond: Double
    /// Whether the exporter is from before colours ran from 0 to 1.
    let hasOldColors: Bool
    let budget: LottieBudget
    let replaceables: Replaceables = Replaceables()
    let fonts: FontList
    /// By ID: precompositions and images.
    private(set) var assets: [String: JSON] = [:]
    /// By ID: the property or the asset that each slot holds.
    private(set) var slots: [String: JSON] = [:]
    /// The IDs of the precompositions being read.
    var openCompositions: Set<String> = []
    var hasMotion: Bool = false

    private let library: AssetLibrary
    private let warnings: Warnings
    private var warnedPlaces: Set<Int> = []
    private var images: [Int: CGImage] = [:]

    init(_ json: JSON, _ source: LottieSource, framesPerSecond: Double, library: AssetLibrary, warnings: Warnings)
        throws
    {
        self.source = source
        self.framesPerSecond = framesPerSecond
        self.library = library
        self.warnings = warnings
        let version: [Int] = json["v"]?.string?.split(separator: ".").compactMap { Int($0) } ?? []
        hasOldColors = !version.isEmpty && version.lexicographicallyPrecedes([4, 1, 9])
        budget = LottieBudget(limits: library.limits)
        fonts = try FontList(json)
        for asset in try json.objects("assets") {
            if let id = try asset.text("id"), assets[id] == nil { assets[id] = asset }
        }
        for (id, slot) in json["slots"]?.members ?? [] { slots[id] = slot["p"] }
    }

    /// Gives one warning for a place in the file, however often a precomposition shows it.
    func warn(at place: JSON, _ cause: @autoclosure () -> String) {
        guard warnedPlaces.count < Self.mostWarnings, warnedPlaces.insert(place.index).inserted else { return }
        warnings.add("\(source.json.path(to: place.index)): \(cause())", file: source.json.name)
    }

    /// A missing image gives a warning, and a transparent one.
    func image(of asset: JSON) throws -> CGImage {
        if let known = images[asset.index] { return known }
        let file: String = try asset.text("p") ?? ""
        let isWhole: Bool = file.hasPrefix("data:") || file.contains("://")
        let path: String =
            try isWhole ? file : source.place(ofAsset: "\(asset.text("u") ?? "")\(file)", folders: ["images", "i"])
        let image: CGImage = try library.image(at: path, in: home(of: asset), line: 0)
        images[asset.index] = image
        return image
    }

    /// The contents of a font's file; nil unless it is embedded or comes with the animation.
    func data(ofFont font: JSON) throws -> Data? {
        let stated: String = try font.text("fPath") ?? ""
        guard !stated.hasPrefix("data:") else { return try library.file(at: stated, in: home(of: font)).data }
        guard let tree = source.tree else { return nil }
        // An archive may just hold a file that is named for the font.
        let names: [String] = try tree.isArchive ? [font.text("fName"), font.text("fFamily")].compactMap { $0 } : []
        for file in [stated] + names.flatMap({ ["\($0).ttf", "\($0).otf"] })
        where !file.isEmpty && !file.contains("://") {
            let path: String = try source.place(ofAsset: file, folders: ["fonts", "f"])
            if try tree.locate(path, in: source.folder) != nil {
                return try library.file(at: path, in: home(of: font)).data
            }
        }
        return nil
    }

    private func home(of asset: JSON) -> AssetHome {
        AssetHome(
            file: "\(source.json.name): \(source.json.path(to: asset.index))", tree: source.tree, folder: source.folder)
    }
}
