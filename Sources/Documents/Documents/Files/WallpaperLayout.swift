import AcetateCodecs
import Foundation

/// The folders and property lists that stand around a wallpaper's bundles in a `.tendies`.
///
/// It has the files that the smallest published wallpapers have, and no phone has checked it.
struct WallpaperLayout {
    /// From back to front.
    enum Role: String, CaseIterable {
        case background, foreground, floating

        fileprivate var key: String {
            self == .floating ? "floatingAnimationFileNameKey" : "\(rawValue)AnimationFileName"
        }
    }

    private static let screenClass: String = "390w-844h@3x~iphone"
    private static let identifiers: Range<Int> = 10_000..<100_000

    private let title: String
    private let identifier: Int
    private let descriptor: TreePath = ["descriptors", UUID().uuidString]
    private let wallpaperName: String
    private var files: DocumentFiles

    private var contentsFolder: TreePath { descriptor + ["versions", "1", "contents"] }
    private var wallpaperFolder: TreePath { contentsFolder + [wallpaperName] }

    private init(name: String, identifier: Int = .random(in: identifiers)) {
        let stem: String = ((name as NSString).lastPathComponent as NSString).deletingPathExtension
        let plain: String = String(stem.filter { $0.isASCII && ($0.isLetter || $0.isNumber) }.prefix(40))
        title = plain.isEmpty ? "Wallpaper" : plain
        self.identifier = identifier
        wallpaperName = "\(identifier).\(title)-\(Self.screenClass).wallpaper"
        files = DocumentFiles(name: name, form: .archive)
    }

    /// `files` as they are if they have descriptors, and otherwise their wallpaper inside a new one.
    static func completing(_ files: DocumentFiles, limits: DocumentLimits) throws -> DocumentFiles {
        let container: Container = try Container(files, choice: DocumentChoice(wallpaper: 0), limits: limits)
        guard let wallpaper = container.wallpapers.first else {
            let bundles: [(Role, TreePath)] = container.bundles.map { bundle in
                let name: String = bundle.folder.last?.lowercased() ?? ""
                return (Role.allCases.first { name.contains($0.rawValue) } ?? .background, bundle.folder)
            }
            return try around(Dictionary(bundles) { first, _ in first }, of: files)
        }
        guard !wallpaper.contains("versions") else { return files }
        var whole: DocumentFiles = DocumentFiles(name: files.name, form: .archive)
        for folder in container.wallpapers {
            let list: PropertyList? = try MemoryTree(files).file("Wallpaper.plist", in: folder).map {
                try PropertyList($0, limits: limits)
            }
            var layout: WallpaperLayout = WallpaperLayout(
                name: folder.last ?? files.name,
                identifier: list?["identifier"]?.number.flatMap(Int.init(exactly:)) ?? .random(in: identifiers))
            layout.files.add(folder, of: files, at: layout.wallpaperFolder)
            try layout.addDescriptor()
            whole.add([], of: layout.files, at: [])
        }
        return whole
    }

    /// A new wallpaper of the bundles in these folders of `source`.
    static func around(_ bundles: [Role: TreePath], of source: DocumentFiles) throws -> DocumentFiles {
        var layout: WallpaperLayout = WallpaperLayout(name: source.name)
        var roles: [String: Any] = ["type": "LayeredAnimation", "identifier": layout.identifier, "name": layout.title]
        // Published wallpapers have both a background and a floating tree, even if one is empty.
        for role in Role.allCases where role != .foreground || bundles[role] != nil {
            let name: String = "\(layout.identifier).\(layout.title)_\(role.rawValue.capitalized)-\(screenClass).ca"
            let folder: TreePath = layout.wallpaperFolder + [name]
            roles[role.key] = name
            if let bundle = bundles[role] {
                layout.files.add(bundle, of: source, at: folder)
            } else {
                layout.addEmptyBundle(at: folder)
            }
        }
        layout.files[layout.wallpaperFolder + ["Wallpaper.plist"]] = try xml([
            "appearanceAware": true, "assets": ["lockAndHome": ["default": roles]], "family": layout.title,
            "identifier": layout.identifier, "logicalScreenClass": screenClass, "name": layout.title, "version": 1,
        ])
        try layout.addDescriptor()
        return layout.files
    }

    private mutating func addEmptyBundle(at folder: TreePath) {
        let size: CGSize = Device.standard.size
        let root: Element = Element(
            "CALayer",
            [
                ("bounds", [0, 0, size.width.native, size.height.native].camlText),
                ("position", [size.width.native / 2, size.height.native / 2].camlText),
            ])
        files[folder + [BundleFolder.rootName]] = BundleFolder.caml(around: [root])
        files[folder + [BundleFolder.indexName]] = BundleFolder.index([:], size: size).xml
    }

    private mutating func addDescriptor() throws {
        let prefix: String = "com.apple.posterkit."
        files[descriptor + [prefix + "provider.descriptor.identifier"]] = Data("\(identifier)".utf8)
        files[descriptor + [prefix + "role.identifier"]] = Data("PRPosterRoleLockScreen".utf8)
        let info: NSMutableDictionary = NSMutableDictionary()
        info[NSString(string: "kConfigurationLastUseDateKey")] = NSDate()
        files[descriptor + ["providerInfo.plist"]] = try NSKeyedArchiver.archivedData(
            withRootObject: info, requiringSecureCoding: false)
        files[contentsFolder + [prefix + "provider.contents.userInfo"]] = try Self.xml([
            "posterEnvironmentOverrides": Data("{}".utf8), "wallpaperRepresentingFileName": wallpaperName,
            "wallpaperRepresentingIdentifier": "\(identifier)",
        ])
    }

    private static func xml(_ list: [String: Any]) throws -> Data {
        try PropertyListSerialization.data(fromPropertyList: list, format: .xml, options: 0)
    }
}
