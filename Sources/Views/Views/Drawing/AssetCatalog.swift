/// Reads the `.xcassets` folders among a bundle's resources as they are, with no compiling.
final class AssetCatalog: Sendable {
    /// One version of an asset.
    struct Variant: Decodable {
        struct Appearance: Decodable {
            let value: String
        }

        struct Color: Decodable {
            enum CodingKeys: String, CodingKey {
                case components
                case space = "color-space"
            }

            let space: String?
            let components: [String: String]?
        }

        let idiom: String?
        let filename: String?
        let scale: String?
        let appearances: [Appearance]?
        let color: Color?

        var pixelsToAPoint: CGFloat { scale.flatMap { Double($0.dropLast()) }.map { CGFloat($0) } ?? 1 }
    }

    /// The contents of an asset's folder.
    struct Asset {
        let folder: URL
        let isTemplate: Bool
        fileprivate let variants: [Variant]

        /// Those for this device and appearance, or failing that for any.
        func variants(isDark: Bool) -> [Variant] {
            let idiom: String = UIScreen.device?.isPad == true ? "ipad" : "iphone"
            let wishes: [(String, [String])] = (isDark ? [["dark"], []] : [["light"], []]).flatMap {
                [(idiom, $0), ("universal", $0)]
            }
            let matches: [[Variant]] = wishes.map { idiom, appearances in
                variants.filter {
                    $0.idiom ?? "universal" == idiom && $0.appearances?.map(\.value) ?? [] == appearances
                }
            }
            return matches.first { !$0.isEmpty } ?? []
        }
    }

    private struct Contents: Decodable {
        struct Properties: Decodable {
            enum CodingKeys: String, CodingKey {
                case providesNamespace = "provides-namespace"
                case renderingIntent = "template-rendering-intent"
            }

            let providesNamespace: Bool?
            let renderingIntent: String?
        }

        let images: [Variant]?
        let colors: [Variant]?
        let data: [Variant]?
        let properties: Properties?

        init?(in folder: URL) {
            let file: URL = folder.appending(path: "Contents.json")
            guard let bytes = try? Data(contentsOf: file) else { return nil }
            do { self = try JSONDecoder().decode(Contents.self, from: bytes) } catch {
                warn("\(file.path) is not an asset's description: \(error)")
                return nil
            }
        }
    }

    private static let known: Locked<[URL: AssetCatalog]> = Locked([:])

    /// By name and kind, such as `Icons/star.imageset`.
    private let folders: [String: URL]

    private init(resources: [URL]) {
        var found: [String: URL] = [:]
        func search(_ group: URL, prefix: String) {
            for item in Self.items(in: group) {
                if item.pathExtension.hasSuffix("set") {
                    found[prefix + item.lastPathComponent] = item
                } else if item.lastPathComponent != "Contents.json" {
                    let isNamespace: Bool = Contents(in: item)?.properties?.providesNamespace ?? false
                    search(item, prefix: isNamespace ? "\(prefix)\(item.lastPathComponent)/" : prefix)
                }
            }
        }
        for catalog in resources.flatMap(Self.items) where catalog.pathExtension == "xcassets" {
            search(catalog, prefix: "")
        }
        folders = found
    }

    /// - Parameter bundle: Nil for the main one. SwiftPM gives a program's resources a bundle of their own beside it, so
    ///   those count as the main bundle's too.
    static func of(_ bundle: Bundle?) -> AssetCatalog {
        let root: URL = (bundle ?? .main).resourceURL ?? (bundle ?? .main).bundleURL
        if let catalog = known.withLock({ $0[root] }) { return catalog }
        let catalog: AssetCatalog = AssetCatalog(
            resources: [root] + items(in: root).filter { $0.pathExtension == "resources" })
        known.withLock { $0[root] = catalog }
        return catalog
    }

    func asset(named name: String, kind: String) -> Asset? {
        guard let folder = folders["\(name).\(kind)"], let contents = Contents(in: folder) else { return nil }
        let variants: [Variant] = contents.images ?? contents.colors ?? contents.data ?? []
        return Asset(
            folder: folder, isTemplate: contents.properties?.renderingIntent == "template",
            variants: variants.filter { $0.filename != nil || $0.color != nil })
    }

    private static func items(in folder: URL) -> [URL] {
        ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []).sorted().map {
            folder.appending(path: $0)
        }
    }
}
