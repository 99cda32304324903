import AcetateCodecs
import AcetateLayers

/// Writes a `.ca` folder, which appears whole or not at all.
enum BundleFolder {
    private static let namespace: String = "http://www.apple.com/CoreAnimation/1.0"

    static func write(
        _ root: Element, assets: AssetFolder, size: CGSize, index original: [String: PropertyList], to url: URL
    ) throws {
        var index: [String: PropertyList] = original
        index["rootDocument"] = .string("main.caml")
        index["assetManifest"] = nil
        (index["documentWidth"], index["documentHeight"]) = (.number(size.width), .number(size.height))
        let caml: Element = Element("caml", [("xmlns", namespace)], children: [root])
        let files: [(path: String, data: Data)] =
            [("main.caml", caml.xml()), ("index.xml", PropertyList.dictionary(index).xml)]
            + assets.files.map { ("\(AssetFolder.name)/\($0.name)", $0.data) }
        try replace(url) { folder in
            if !assets.files.isEmpty { try check(mkdir("\(folder.path)/\(AssetFolder.name)", 0o777), url) }
            for file in files { try AtomicFile.write(file.data, to: folder.appending(path: file.path)) }
        }
    }

    /// Has `fill` write into a hidden folder, which then takes the place of `url`.
    private static func replace(_ url: URL, fill: (URL) throws -> Void) throws {
        let destination: URL = url.resolvingSymlinksInPath()
        let present: [String]? = try? FileManager.default.contentsOfDirectory(atPath: destination.path)
        let exists: Bool = FileManager.default.fileExists(atPath: destination.path)
        guard
            !exists || present == []
                || (present?.contains("main.caml") == true && destination.pathExtension.lowercased() == "ca")
        else {
            throw DocumentError(url.relativePath, "exists and is not a .ca bundle, so it is not replaced")
        }
        let hidden: URL = destination.deletingLastPathComponent().appending(
            path: AtomicFile.temporaryPrefix + UUID().uuidString)
        let (new, old): (URL, URL) = (hidden.appending(path: "new"), hidden.appending(path: "old"))
        try check(mkdir(hidden.path, 0o700), url)
        defer { try? FileManager.default.removeItem(at: hidden) }
        try check(mkdir(new.path, 0o777), url)
        do {
            try fill(new)
        } catch let failure as AtomicFile.Failure {
            throw DocumentError(url.relativePath, "cannot be written: \(failure.reason)")
        }
        if exists { try check(rename(destination.path, old.path), url) }
        do {
            try check(rename(new.path, destination.path), url)
        } catch {
            rename(old.path, destination.path)
            throw error
        }
    }

    private static func check(_ status: Int32, _ url: URL) throws {
        guard status == 0 else { throw DocumentError(url.relativePath, "cannot be written: \(systemMessage())") }
    }
}
