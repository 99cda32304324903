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
        let root: URL = URL(filePath: "/" + common.joined(separator: "/"))
        try mirror(root, in: products)
        for group in try entries(of: root).filter(isGroup) { try flatten(group) }
    }

    /// Each file is linked by itself, since a walk through the bundle would not follow a link to a folder.
    private func mirror(_ folder: URL, in copy: URL) throws {
        try copy.makeFolder()
        for item in try entries(of: folder) {
            let place: URL = copy.appending(path: item.lastPathComponent)
            if try isGroup(item) { try mirror(item, in: place) } else if !place.exists { try place.link(to: item) }
        }
    }

    /// A project may keep a folder whole or take the files out of it, so both are offered.
    private func flatten(_ folder: URL) throws {
        guard !folder.lastPathComponent.hasPrefix("__") else { return }
        for item in try entries(of: folder) {
            let place: URL = products.appending(path: item.lastPathComponent)
            if try isGroup(item) { try flatten(item) } else if !place.exists { try place.link(to: item) }
        }
    }

    private func entries(of folder: URL) throws -> [URL] {
        try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted()
            .filter { !$0.hasPrefix(".") && !$0.hasSuffix(".swift") && $0 != "Info.plist" }
            .map { folder.appending(path: $0) }
    }

    private func isGroup(_ item: URL) throws -> Bool {
        let kind: Any? = try FileManager.default.attributesOfItem(atPath: item.path)[.type]
        return kind as? FileAttributeType == .typeDirectory && item.pathExtension.isEmpty
    }
}
