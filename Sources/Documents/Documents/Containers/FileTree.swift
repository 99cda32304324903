import Foundation

/// The names of folders from the top of a ``FileTree``, then perhaps a file's.
package typealias TreePath = [String]

/// Files in folders, on disk or in an archive. Nothing outside the tree can be reached through it.
protocol FileTree: AnyObject {
    /// What messages call the top of the tree.
    var name: String { get }
    /// To follow a message that something is missing: names a listed file that could not be looked at, if there is one.
    var unreadableNameHint: String { get }
    var isArchive: Bool { get }
    func entries(in folder: TreePath) throws -> FolderListing
    /// The contents of a file that `entries` has listed, or nil if it is a link that leaves `boundary`.
    func contents(of file: TreePath, within boundary: TreePath) throws -> Data?
}

extension FileTree {
    func name(of path: TreePath) -> String { ([name] + path).filter { !$0.isEmpty }.joined(separator: "/") }

    /// Finds what a document means by `relativePath`, as the case-insensitive disk that it was made on would.
    /// Nil if there is no such entry, or the path leaves `folder`.
    func locate(_ relativePath: String, in folder: TreePath) throws -> (path: TreePath, isFolder: Bool)? {
        var path: TreePath = folder
        var isFolder: Bool = true
        for part in relativePath.pathParts {
            guard isFolder else { return nil }
            if part == ".." {
                guard path.count > folder.count else { return nil }
                path.removeLast()
                continue
            }
            guard let entry = try entries(in: path).entry(meantBy: part) else { return nil }
            path.append(entry.name)
            isFolder = entry.isFolder
        }
        return (path, isFolder)
    }

    /// The file at `relativePath`, if there is one inside `folder`.
    func file(_ relativePath: String, in folder: TreePath) throws -> LoadedFile? {
        guard let (path, isFolder) = try locate(relativePath, in: folder), !isFolder else { return nil }
        return try contents(of: path, within: folder).map { LoadedFile(name: name(of: path), data: $0) }
    }

    /// The file that a `src` names. Most are percent-encoded, but some are plain names, which may hold a percent sign.
    func path(ofSource source: String, in folder: TreePath) throws -> TreePath? {
        for spelling in [source.removingPercentEncoding, source].compactMap({ $0 }) {
            if let (path, isFolder) = try locate(spelling, in: folder), !isFolder { return path }
        }
        return nil
    }

    /// Finishes the sentence "the file …", for one that `file(_:in:)` did not give.
    func absence(of relativePath: String, in folder: TreePath) throws -> String {
        guard let (_, isFolder) = try locate(relativePath, in: folder) else { return "is missing" + unreadableNameHint }
        return isFolder ? "is a folder" : "is a link that leads nowhere, or out of the bundle"
    }

    /// The shallowest folders that hold one of `fileNames`, which are in lower case, in order of name.
    func folders(holding fileNames: Set<String>) throws -> [TreePath] {
        var level: [TreePath] = [[]]
        while !level.isEmpty {
            var found: [TreePath] = []
            var next: [TreePath] = []
            for folder in level {
                let entries: [String: Bool] = try entries(in: folder).isFolder
                if entries.contains(where: { !$1 && fileNames.contains($0.lowercased()) }) { found.append(folder) }
                next += entries.filter { $1 && $0 != "__MACOSX" && !$0.hasPrefix(".") }.keys.sorted().map {
                    folder + [$0]
                }
            }
            if !found.isEmpty { return found }
            level = next.filter { $0.count <= deepestSearch }
        }
        return []
    }

    /// A wallpaper's bundles lie seven folders down, and people wrap them in a few more.
    private var deepestSearch: Int { 16 }
}

/// The names in one folder.
struct FolderListing {
    /// For each name, whether it is a folder itself.
    private(set) var isFolder: [String: Bool] = [:]
    private var byLowerCase: [String: String] = [:]

    mutating func add(_ name: String, isFolder: Bool) {
        guard self.isFolder.updateValue(isFolder, forKey: name) == nil else { return }
        let key: String = name.lowercased()
        byLowerCase[key] = min(byLowerCase[key] ?? name, name)
    }

    /// The entry of that name, or else one that differs only in letter case.
    func entry(meantBy name: String) -> (name: String, isFolder: Bool)? {
        // Strings that differ only in how their accents are composed are equal, but not to the disk.
        let index: [String: Bool].Index? =
            isFolder.index(forKey: name) ?? byLowerCase[name.lowercased()].flatMap(isFolder.index)
        return index.map { (isFolder.keys[$0], isFolder.values[$0]) }
    }
}

/// A file's bytes, with what messages call it.
struct LoadedFile {
    let name: String
    let data: Data
}

/// Counts the bytes taken from a tree against the limits.
struct ByteAllowance {
    let limits: DocumentLimits
    private(set) var spent: Int = 0

    mutating func spend(_ count: Int, on file: String) throws {
        guard count <= limits.fileBytes else {
            throw DocumentError(file, DocumentLimits.excess(of: "bytes", limits.fileBytes, "fileBytes"))
        }
        guard count <= limits.unpackedBytes - spent else {
            throw DocumentError(file, DocumentLimits.excess(of: "bytes in all", limits.unpackedBytes, "unpackedBytes"))
        }
        spent += count
    }
}

extension String {
    /// The parts between slashes of either direction.
    package var pathParts: [String] {
        utf8.split { $0 == UInt8(ascii: "/") || $0 == UInt8(ascii: "\\") }
            .map { String(decoding: $0, as: UTF8.self) }.filter { $0 != "." }
    }
}
