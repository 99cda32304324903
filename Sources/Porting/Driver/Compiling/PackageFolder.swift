/// What a package's files show, without its manifest.
struct PackageFolder {
    private static let resourceKinds: Set<String> = ["xcassets", "xib", "storyboard"]

    /// Xcode takes these as resources though no manifest declares them. The paths are within the package.
    private(set) var resources: [String] = []
    private var sources: [URL] = []

    init(_ root: URL) { search(root, at: "") }

    var isWrittenForIOS: Bool {
        sources.contains { source in
            let text: String = source.text ?? ""
            return ["UIKit", "QuartzCore", "CoreGraphics", "SwiftUI"].contains { text.contains("import \($0)") }
        }
    }

    private mutating func search(_ folder: URL, at path: String) {
        for name in ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []).sorted()
        where !name.hasPrefix(".") {
            let item: URL = folder.appending(path: name)
            if Self.resourceKinds.contains(item.pathExtension) {
                resources.append(path + name)
            } else if item.pathExtension == "swift" {
                sources.append(item)
            } else if (try? FileManager.default.destinationOfSymbolicLink(atPath: item.path)) == nil {
                search(item, at: "\(path)\(name)/")
            }
        }
    }
}
