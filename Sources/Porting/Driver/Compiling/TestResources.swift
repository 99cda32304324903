/// Puts the files that lie among a test target's sources where `Bundle(for:)` finds them.
///
/// An Xcode project copies such files into the test bundle, and its manifest rarely declares them. On Linux that bundle
/// is the folder of products.
struct TestResources {
    let sources: [String]
    let products: URL

    func link() throws {
        let folders: [[Substring]] = sources.filter { !$0.hasPrefix(products.path) }.map {
            $0.split(separator: "/").dropLast()
        }
        guard let first = folders.first else { return }
        let common: [Substring] = folders.reduce(first) { zip($0, $1).prefix(while: ==).map(\.0) }
        try link(from: URL(filePath: "/" + common.joined(separator: "/")), isTop: true)
    }

    /// A project may keep a folder whole or take the files out of it, so both are offered.
    private func link(from folder: URL, isTop: Bool) throws {
        for name in try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted()
        where !name.hasPrefix(".") && !name.hasSuffix(".swift") && name != "Info.plist" {
            let item: URL = folder.appending(path: name)
            let kind: Any? = try FileManager.default.attributesOfItem(atPath: item.path)[.type]
            let isGroup: Bool = kind as? FileAttributeType == .typeDirectory && item.pathExtension.isEmpty
            let place: URL = products.appending(path: name)
            if isTop || !isGroup, !place.exists { try place.link(to: item) }
            if isGroup, !name.hasPrefix("__") { try link(from: item, isTop: false) }
        }
    }
}
