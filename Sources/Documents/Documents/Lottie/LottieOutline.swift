import AcetateCodecs
import Foundation

/// What a Lottie file names and does not need, and a way to write it again with a few values changed.
///
/// Values are known by their places in the JSON. Keys keep their order, which some players depend on.
package struct LottieOutline {
    package struct Image {
        package let place: Int
        package let id: String
        /// Nil if it is embedded or missing.
        package let path: TreePath?
        package let data: Data?
        /// The size that its layers have; nil if that is left to the image.
        package let statedSize: ImageSize?
        /// Whether a slot may put another in its place.
        package let isSlot: Bool
    }

    /// A layer or an asset.
    package struct Part {
        package let place: Int
        package let name: String
    }

    private static let precomposition: Int = 0
    private static let sound: Int = 6
    private static let camera: Int = 13

    /// The file of the JSON; nil if it came by itself.
    package let path: TreePath?
    /// Where the paths of images start from.
    package let folder: TreePath
    package private(set) var images: [Image] = []
    /// Hidden or never in range, and neither a parent nor a matte.
    package private(set) var deadLayers: [Part] = []
    /// Those that no other layer leads to.
    package private(set) var unusedAssets: [Part] = []
    /// Whether expressions or a camera, which are not run here, may show more than Acetate does.
    package private(set) var hasUnknownMotion: Bool = false
    private let source: LottieSource

    init(_ source: LottieSource) throws {
        self.source = source
        path = source.path
        folder = source.folder
        try source.json.reading { json in
            let assets: [JSON] = try json.objects("assets")
            for asset in assets where asset["layers"] == nil { try addImage(asset) }
            hasUnknownMotion = Self.hasExpression(json)
            // An expression can name any layer, and a slot any asset.
            guard !hasUnknownMotion else { return }
            let used: Set<String> = try followLayers(of: json, assets: assets)
            for asset in assets where asset["sid"] == nil {
                guard let id = try asset.text("id"), !used.contains(id) else { continue }
                unusedAssets.append(Part(place: asset.index, name: id))
            }
        }
    }

    /// The file's contents, packed as they came.
    ///
    /// - Parameter sources: For some images, a new path from `folder` or a `data:` URL. Where that makes several
    ///   embedded ones the same, they become one.
    package func rewritten(sources: [Int: String], removing removed: Set<Int>) throws -> Data {
        var printer: JSONPrinter = JSONPrinter(omitted: removed)
        var kept: [[String]: String] = [:]
        var aliases: [String: String] = [:]
        for image in images where !removed.contains(image.place) {
            guard let text = sources[image.place] else { continue }
            if text.hasPrefix("data:"), let size = image.statedSize {
                aliases[image.id] = kept[[text, "\(size)"]]
                guard aliases[image.id] == nil else {
                    printer.omitted.insert(image.place)
                    continue
                }
                kept[[text, "\(size)"]] = image.id
            }
            let asset: JSON = JSON(words: source.json.root.words, strings: source.json.root.strings, index: image.place)
            try replaceSource(of: asset, with: text, in: &printer)
        }
        let root: JSON = source.json.root
        // The glyphs of some fonts are precompositions too.
        for composition in try [root] + root.objects("assets") + root.objects("chars").compactMap({ $0["data"] }) {
            for layer in try composition.objects("layers") {
                guard let reference = layer["refId"], let alias = try aliases[layer.text("refId") ?? ""] else {
                    continue
                }
                printer.strings[reference.index] = alias
            }
        }
        let text: Data = printer.text(of: root)
        return source.isPacked ? try Deflate.gzip(text) : text
    }

    /// A file in its old folder changes only its name, since players find dotLottie's images by that alone.
    private func replaceSource(of asset: JSON, with text: String, in printer: inout JSONPrinter) throws {
        guard let file = asset["p"] else { return }
        let old: TreePath? = images.first { $0.place == asset.index }?.path
        let parts: [String] = text.hasPrefix("data:") ? [text] : text.pathParts
        if old == nil || old?.dropLast() == (folder + parts).dropLast() {
            let stated: String = file.string ?? ""
            let start: Substring = old == nil ? "" : stated.lastIndex(of: "/").map { stated[...$0] } ?? ""
            printer.strings[file.index] = start + (parts.last ?? "")
        } else {
            printer.strings[file.index] = text
            if let start = asset["u"] { printer.strings[start.index] = "" }
        }
    }

    private mutating func addImage(_ asset: JSON) throws {
        guard let file = try asset.text("p") else { return }
        var path: TreePath?
        if !file.hasPrefix("data:"), !file.contains("://") {
            let place: String = try source.place(ofAsset: "\(asset.text("u") ?? "")\(file)", folders: ["images", "i"])
            path = try source.tree?.path(ofSource: place, in: folder)
        }
        let size: ImageSize = ImageSize(width: try asset.integer("w") ?? 0, height: try asset.integer("h") ?? 0)
        images.append(
            Image(
                place: asset.index, id: try asset.text("id") ?? "", path: path,
                data: try path.flatMap { try source.tree?.contents(of: $0, within: folder) } ?? Data(dataURL: file),
                statedSize: size.width > 0 && size.height > 0 ? size : nil, isSlot: asset["sid"] != nil))
    }

    /// Notes the dead layers, and returns the IDs of the assets that the others lead to.
    private mutating func followLayers(of root: JSON, assets: [JSON]) throws -> Set<String> {
        let byID: [String: [JSON]] = try Dictionary(grouping: assets) { try $0.text("id") ?? "" }
        let shown: ClosedRange<Double> =
            try root.number(
                "ip", or: 0)...max(
                root.number("op", or: .infinity), root.number("ip", or: 0))
        var used: Set<String> = []
        var waiting: [JSON] = try [root] + root.objects("chars").compactMap { $0["data"] }
        func use(_ holder: JSON) throws {
            if let id = try holder.text("refId"), used.insert(id).inserted { waiting += byID[id] ?? [] }
        }
        while let composition = waiting.popLast() {
            try use(composition)
            let layers: [JSON] = try composition.objects("layers")
            let dead: Set<Int> = try Self.dead(among: layers, shown: composition.index == root.index ? shown : nil)
            for layer in layers {
                if try layer.integer("ty") == Self.camera { hasUnknownMotion = true }
                guard !dead.contains(layer.index) else {
                    deadLayers.append(Part(place: layer.index, name: try layer.text("nm") ?? "a layer"))
                    continue
                }
                if layer["layers"] == nil { try use(layer) } else { waiting.append(layer) }
            }
        }
        return used
    }

    private static func dead(among layers: [JSON], shown: ClosedRange<Double>?) throws -> Set<Int> {
        // An effect can take another layer as its input, by a number that depends on the effect.
        guard layers.allSatisfy({ $0["ef"]?.elements.first == nil }) else { return [] }
        let needed: Set<Int> = Set(
            try layers.flatMap { [try $0.integer("parent"), try $0.integer("tp")] }.compactMap { $0 })
        var dead: Set<Int> = []
        for (place, layer) in layers.enumerated() {
            let start: Double = try layer.number("ip", or: -.infinity)
            let end: Double = try layer.number("op", or: .infinity)
            let isOutside: Bool = shown.map { end < $0.lowerBound || start > $0.upperBound } ?? false
            // A layer with a matte takes the one before it.
            let isTied: Bool =
                try layer.flag("td") || layer.flag("tt") || layers.dropFirst(place + 1).first?.flag("tt") ?? false
                || layer.integer("ind").map(needed.contains) ?? false
            guard try layer.flag("hd") || isOutside || start == end, !isTied,
                ![sound, camera].contains(try layer.integer("ty") ?? precomposition)
            else { continue }
            dead.insert(layer.index)
        }
        return dead
    }

    private static func hasExpression(_ root: JSON) -> Bool {
        var waiting: [JSON] = [root]
        while let value = waiting.popLast() {
            if value["x"]?.kind == .string { return true }
            waiting += (value.members.map(\.value) + value.elements).filter { $0.kind == .object || $0.kind == .list }
        }
        return false
    }
}

extension Deflate {
    /// Gzip holds the same stream as zlib does, between another header and another checksum.
    fileprivate static func gzip(_ data: Data) throws -> Data {
        var file: Data = Data([0x1F, 0x8B, 8, 0, 0, 0, 0, 0, 0, 0xFF])
        file.append(try compress(Bytes(data), level: 9).data.dropFirst(2).dropLast(4))
        file.appendLittle(4, checksum(data), data.count)
        return file
    }
}
