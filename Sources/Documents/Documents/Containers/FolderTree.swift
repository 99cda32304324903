import AcetateCodecs
import Foundation

/// A folder on disk, listed only as far as it is asked about.
final class FolderTree: FileTree {
    let name: String
    let isArchive: Bool = false
    /// Those that have been read so far.
    private(set) var readPaths: [TreePath] = []
    private(set) var inputFiles: InputFiles = InputFiles()
    private(set) var unreadableNameHint: String = ""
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
        guard access(place, R_OK | X_OK) == 0, let names = try? FileManager.default.contentsOfDirectory(atPath: place)
        else {
            throw DocumentError(name(of: folder), "this folder cannot be listed: \(systemMessage(about: place))")
        }
        entryCount += names.count
        guard entryCount <= allowance.limits.entries else {
            throw DocumentError(name, DocumentLimits.excess(of: "files", allowance.limits.entries, "entries"))
        }
        var listing: FolderListing = FolderListing()
        for entry in names {
            try allowance.limits.watch.check()
            if entry.hasLostBytes, access("\(place)/\(entry)", F_OK) != 0 {
                unreadableNameHint = "; \(name(of: folder + [entry])) was passed over: \(unreadableNameMessage)"
            } else {
                listing.add(entry, isFolder: Self.isFolder("\(place)/\(entry)"))
            }
        }
        listings[folder] = listing
        return listing
    }

    func contents(of file: TreePath, within boundary: TreePath) throws -> Data? {
        guard let fence = Self.realPath(diskPath(of: boundary)), let target = Self.realPath(diskPath(of: file)),
            target.starts(with: fence)
        else { return nil }
        readPaths.append(file)
        inputFiles.add(diskPath(of: file), called: name(of: file))
        return try Self.read(diskPath(of: file), called: name(of: file), from: &allowance)
    }

    /// Nil unless it is a regular file that can be read.
    static func contents(of url: URL) -> Data? {
        var allowance: ByteAllowance = ByteAllowance(limits: DocumentLimits())
        return try? read(url.path, called: url.relativePath, from: &allowance)
    }

    static func isFolder(_ path: String) -> Bool {
        var status: stat = stat()
        return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
    }

    /// Reads a regular file. A pipe or a device, which might never end, is refused.
    static func read(_ path: String, called name: String, from allowance: inout ByteAllowance) throws -> Data {
        let descriptor: Int32 = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)
        guard descriptor >= 0 else { throw DocumentError(name, systemMessage(about: path)) }
        let handle: FileHandle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
        var status: stat = stat()
        guard fstat(descriptor, &status) == 0, status.st_mode & S_IFMT == S_IFREG else {
            throw DocumentError(name, "not a regular file")
        }
        try allowance.spend(status.st_size, on: name)
        do {
            let size: Int = status.st_size
            return try allowance.limits.watch.waiting(forBytes: size) { try handle.read(upToCount: size) ?? Data() }
        } catch let error as CocoaError {
            throw DocumentError(name, error.localizedDescription)
        }
    }

    func diskPath(of path: TreePath) -> String { ([top.path] + path).joined(separator: "/") }

    private static func realPath(_ path: String) -> [Substring]? {
        guard let resolved = realpath(path, nil) else { return nil }
        defer { free(resolved) }
        return String(cString: resolved).split(separator: "/")
    }
}
