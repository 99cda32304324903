import AcetateCodecs
import AcetateLayers

/// Writes a `.ca` folder. In one that exists, it replaces `main.caml`, `index.xml` and the assets that it wrote before.
///
/// Everything is written aside first, so a failure leaves the folder as it was.
struct BundleFolder {
    private static let namespace: String = "http://www.apple.com/CoreAnimation/1.0"
    static let rootName: String = "main.caml"
    static let indexName: String = "index.xml"
    /// The entry of the index that gives a fingerprint for each asset that was written with it.
    private static let ownAssetsKey: String = "acetateAssets"

    /// Knows which names are taken by files that are not ours to replace.
    private(set) var emptyAssets: AssetFolder = AssetFolder()
    private let url: URL
    private let folder: URL
    private let exists: Bool
    /// Written by an earlier save, and unchanged since.
    private var ownAssets: [URL] = []

    private var assetFolder: URL { folder.appending(path: AssetFolder.name) }

    /// Looks at what is there, and changes nothing.
    init(_ url: URL, sparing inputs: InputFiles) throws {
        self.url = url
        folder = URL(filePath: AtomicFile.destination(of: url))
        exists = FileManager.default.fileExists(atPath: folder.path)
        guard exists else { return }
        let present: [String]? = try? FileManager.default.contentsOfDirectory(atPath: folder.path)
        let isBundle: Bool = present?.contains(Self.rootName) == true && folder.pathExtension.lowercased() == "ca"
        guard isBundle || present == [] else {
            throw DocumentError(url.relativePath, "exists and is not a .ca bundle, so it is not replaced")
        }
        try inputs.check(outputs: Self.replacedFiles(in: url))
        let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: assetFolder.path)) ?? []
        let assets: [URL] = names.map { assetFolder.appending(path: $0) }
        let recorded: PropertyList? = try? PropertyList(contentsOf: folder.appending(path: Self.indexName))
        ownAssets = inputs.excluded(from: assets).filter { asset in
            guard let fingerprint = recorded?[Self.ownAssetsKey]?[asset.lastPathComponent]?.string else { return false }
            return Self.kind(of: asset) == S_IFREG && FolderTree.contents(of: asset)?.fingerprint == fingerprint
        }
        emptyAssets = AssetFolder(around: Set(assets).subtracting(ownAssets))
    }

    /// The files of a bundle that any save replaces.
    static func replacedFiles(in bundle: URL) -> [URL] { [indexName, rootName].map { bundle.appending(path: $0) } }

    static func caml(around root: [Element], comments: [String] = []) -> Data {
        var caml: Element = Element("caml", [("xmlns", namespace)], children: root)
        caml.comments = comments
        return caml.xml()
    }

    static func index(_ original: [String: PropertyList], size: CGSize) -> PropertyList {
        var index: [String: PropertyList] = original
        index["rootDocument"] = .string(rootName)
        index["assetManifest"] = nil
        index["documentWidth"] = .number(size.width)
        index["documentHeight"] = .number(size.height)
        return .dictionary(index)
    }

    /// - Parameter assets: `emptyAssets`, filled.
    func write(_ root: Element, assets: AssetFolder, size: CGSize, index original: [String: PropertyList]) throws {
        var index: [String: PropertyList] = original
        let fingerprints: [(String, PropertyList)] = assets.files.map { ($0.name, .string($0.data.fingerprint)) }
        index[Self.ownAssetsKey] =
            assets.files.isEmpty ? nil : .dictionary(Dictionary(fingerprints) { first, _ in first })
        // The root comes last, since it names the rest.
        let files: [(path: String, data: Data)] =
            assets.files.map { ("\(AssetFolder.name)/\($0.name)", $0.data) }
            + [(Self.indexName, Self.index(index, size: size).xml), (Self.rootName, Self.caml(around: [root]))]

        let aside: TemporaryPath = TemporaryPath(in: exists ? folder.path : folder.deletingLastPathComponent().path)
        defer { withExtendedLifetime(aside) {} }
        try TemporaryPath.inOneStep {
            try check(mkdir(aside.path, 0o777))
            if !assets.files.isEmpty { try check(mkdir("\(aside.path)/\(AssetFolder.name)", 0o777)) }
        }
        do {
            for file in files { try AtomicFile.write(file.data, to: URL(filePath: "\(aside.path)/\(file.path)")) }
        } catch let failure as AtomicFile.Failure {
            throw DocumentError(url.relativePath, "cannot be written: \(failure.reason)")
        }
        try TemporaryPath.inOneStep {
            guard exists else { return try check(rename(aside.path, folder.path)) }
            try makeRoom(forAssets: !assets.files.isEmpty)
            for file in files { try check(rename("\(aside.path)/\(file.path)", "\(folder.path)/\(file.path)")) }
            let written: Set<String> = Set(assets.files.map(\.name))
            for stale in ownAssets where !written.contains(stale.lastPathComponent) { unlink(stale.path) }
        }
    }

    /// Refuses, before any file is moved, whatever would make a later move fail or leave the bundle.
    private func makeRoom(forAssets hasAssets: Bool) throws {
        for file in Self.replacedFiles(in: folder) where Self.kind(of: file) == S_IFDIR {
            throw DocumentError(url.relativePath, "cannot be written: its \(file.lastPathComponent) is a folder")
        }
        guard hasAssets else { return }
        switch Self.kind(of: assetFolder) {
        case nil: try check(mkdir(assetFolder.path, 0o777))
        case S_IFDIR: try check(access(assetFolder.path, W_OK | X_OK))
        default: throw DocumentError(url.relativePath, "cannot be written: its \(AssetFolder.name) is not a folder")
        }
    }

    /// A symbolic link is not followed.
    static func kind(of url: URL) -> mode_t? {
        var status: stat = stat()
        return lstat(url.path, &status) == 0 ? status.st_mode & S_IFMT : nil
    }

    private func check(_ status: Int32) throws {
        guard status == 0 else { throw DocumentError(url.relativePath, "cannot be written: \(systemMessage())") }
    }
}

extension Data {
    fileprivate var fingerprint: String { "\(count)-\(String(Deflate.checksum(self), radix: 16))" }
}

extension PropertyList {
    fileprivate init?(contentsOf url: URL) throws {
        guard let data = FolderTree.contents(of: url) else { return nil }
        try self.init(LoadedFile(name: url.relativePath, data: data), limits: DocumentLimits())
    }
}
