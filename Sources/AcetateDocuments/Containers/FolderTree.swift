import Foundation

/// A folder on disk, listed only as far as it is asked about.
final class FolderTree: FileTree {
    let name: String
    private let top: URL
    private var allowance: ByteAllowance
    private var listings: [TreePath: FolderListing] = [:]
    private var entryCount: Int = 0

    init(_ folder: URL, limits: DocumentLimits) {
        name = folder.relativePath == "." ? "" : folder.relativePath
        top = folder
        allowance = ByteAllowance(limits: limits)
    }

    func entries(in folder: TreePath) throws -> FolderListing {
        if let listing = listings[folder] { return listing }
        let place: String = diskPath(of: folder)
        guard let names = try? FileManager.default.contentsOfDirectory(atPath: place) else {
            throw DocumentError(name(of: folder), "this folder cannot be listed")
        }
        entryCount += names.count
        guard entryCount <= allowance.limits.entries else {
            throw DocumentError(name, DocumentLimits.excess(of: "files", allowance.limits.entries, "entries"))
        }
        var listing: FolderListing = FolderListing()
        for name in names { listing.add(name, isFolder: Self.isFolder("\(place)/\(name)")) }
        listings[folder] = listing
        return listing
    }

    func contents(of file: TreePath, within boundary: TreePath) throws -> Data? {
        guard let fence = Self.realPath(diskPath(of: boundary)), let target = Self.realPath(diskPath(of: file)),
            target.starts(with: fence)
        else { return nil }
        return try Self.read(diskPath(of: file), called: name(of: file), from: &allowance)
    }

    static func isFolder(_ path: String) -> Bool {
        var status: stat = stat()
        return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
    }

    /// Reads a regular file. A pipe or a device, which might never end, is refused.
    static func read(_ path: String, called name: String, from allowance: inout ByteAllowance) throws -> Data {
        let descriptor: Int32 = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)
        guard descriptor >= 0 else { throw DocumentError(name, String(cString: strerror(errno))) }
        let handle: FileHandle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
        var status: stat = stat()
        guard fstat(descriptor, &status) == 0, status.st_mode & S_IFMT == S_IFREG else {
            throw DocumentError(name, "not a regular file")
        }
        try allowance.spend(status.st_size, on: name)
        do {
            return try handle.read(upToCount: status.st_size) ?? Data()
        } catch {
            throw DocumentError(name, error.localizedDescription)
        }
    }

    private func diskPath(of path: TreePath) -> String { ([top.path] + path).joined(separator: "/") }

    private static func realPath(_ path: String) -> [Substring]? {
        guard let resolved = realpath(path, nil) else { return nil }
        defer { free(resolved) }
        return String(cString: resolved).split(separator: "/")
    }
}
