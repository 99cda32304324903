import AcetateCodecs
import Foundation

/// The files of a bundle's `assets` folder, each under a name of its own.
package struct AssetFolder {
    package static let name: String = "assets"
    private static let longestName: Int = 200
    private static let unescaped: CharacterSet = CharacterSet(
        charactersIn: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~@")

    private(set) var files: [(name: String, data: Data)] = []
    /// By name in lower case, since the bundle may be copied to a disk that ignores case. Nil for a missing file.
    private var taken: [String: Data?] = [:]
    private var sources: [CGImage: String] = [:]
    /// The files that are already in the folder and must stay, by name in lower case.
    private let residents: [String: [URL]]

    init(around residents: Set<URL> = []) {
        self.residents = Dictionary(grouping: residents) { $0.lastPathComponent.lowercased() }
    }

    /// Around files that are in memory, which are used again where they are what is wanted.
    init(holding present: [(name: String, data: Data)]) {
        residents = [:]
        for file in present { taken[file.name.lowercased()] = file.data }
    }

    /// `path` as CAML spells it in a `src`.
    package static func source(for path: TreePath) -> String {
        path.map { $0.addingPercentEncoding(withAllowedCharacters: unescaped) ?? $0 }.joined(separator: "/")
    }

    /// The `src` of an image. Its original file is used where there is one, and otherwise it becomes a PNG.
    mutating func source(of shown: CGImage, known: DocumentAsset?) throws -> String {
        let image: CGImage = FlipBook.original(of: shown)
        if let source = sources[image] { return source }
        let suffix: String = image.originalFile?.properties.format.pathExtensions.first ?? "png"
        let name: String =
            known.flatMap { $0.path == "data:" ? nil : $0.path } ?? "image-\(sources.count + 1).\(suffix)"
        let data: Data? = try known != nil ? known?.data : image.originalFile?.bytes.data ?? image.encoded(as: .png)
        let source: String = source(of: DocumentAsset(path: name, data: data, image: image))
        sources[image] = source
        return source
    }

    mutating func source(of asset: DocumentAsset) -> String {
        let wanted: String =
            asset.path.pathParts.last.flatMap { $0 == ".." || $0.utf8.count > Self.longestName ? nil : $0 } ?? "file"
        var name: String = wanted
        var number: Int = 1
        while !isFree(name, for: asset.data) {
            number += 1
            name = "\(number)-\(wanted)"
        }
        if taken.updateValue(asset.data, forKey: name.lowercased()) == nil, let data = asset.data,
            residents[name.lowercased()] == nil
        {
            files.append((name, data))
        }
        return Self.source(for: [Self.name, name])
    }

    /// A name is shared only by files with the same contents.
    private func isFree(_ name: String, for data: Data?) -> Bool {
        if let holder = taken[name.lowercased()] { return holder == data }
        guard let files = residents[name.lowercased()] else { return true }
        return files.allSatisfy {
            $0.lastPathComponent == name && BundleFolder.kind(of: $0) == S_IFREG && data != nil
                && FolderTree.contents(of: $0) == data
        }
    }
}
