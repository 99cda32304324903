import CZip
import Foundation

/// A zip archive in memory. Entries are unpacked one at a time on request, and never to disk.
final class ZipTree: FileTree {
    /// Deeper entries are left out, which keeps the cost of indexing in proportion to their number.
    static let deepestEntry: Int = 32

    let name: String
    let unreadableNameHint: String = ""
    let isArchive: Bool = true
    /// The folders that have entries of their own, and so may be empty.
    private(set) var statedFolders: [TreePath] = []
    /// Libzip reads from this for as long as the archive is open.
    private let bytes: NSData
    private let archive: OpaquePointer
    private var allowance: ByteAllowance
    private var listings: [TreePath: FolderListing] = [:]
    private var indices: [TreePath: UInt64] = [:]

    static func recognizes(_ data: Data) -> Bool { data.starts(with: "PK".utf8) }

    init(_ file: LoadedFile, limits: DocumentLimits) throws {
        name = file.name
        bytes = NSData(data: file.data)
        allowance = ByteAllowance(limits: limits)
        var error: zip_error_t = zip_error_t()
        zip_error_init(&error)
        defer { zip_error_fini(&error) }
        let source: OpaquePointer? = zip_source_buffer_create(bytes.bytes, UInt64(bytes.length), 0, &error)
        guard let source, let opened = zip_open_from_source(source, ZIP_RDONLY, &error) else {
            zip_source_free(source)
            throw DocumentError(
                name, "the zip archive is damaged or incomplete (\(String(cString: zip_error_strerror(&error))))")
        }
        archive = opened
        let count: Int64 = max(zip_get_num_entries(archive, 0), 0)
        guard count <= limits.entries else {
            throw DocumentError(name, DocumentLimits.excess(of: "entries", limits.entries, "entries"))
        }
        for index in 0..<UInt64(count) {
            try limits.watch.check()
            addEntry(at: index)
        }
    }

    deinit { zip_discard(archive) }

    func entries(in folder: TreePath) throws -> FolderListing {
        try allowance.limits.watch.check()
        return listings[folder] ?? FolderListing()
    }

    func contents(of file: TreePath, within boundary: TreePath) throws -> Data? {
        guard let index = indices[file] else { return nil }
        var status: zip_stat_t = zip_stat_t()
        guard zip_stat_index(archive, index, 0, &status) == 0, let stream = zip_fopen_index(archive, index, 0) else {
            throw DocumentError(name(of: file), "cannot be unpacked: \(String(cString: zip_strerror(archive)))")
        }
        defer { zip_fclose(stream) }
        let size: Int = Int(clamping: status.size)
        try allowance.spend(size, on: name(of: file))
        // The stated size may lie. Reading on to the end also makes libzip compare the checksum.
        var data: Data = Data()
        var chunk: [UInt8] = Array(repeating: 0, count: 1 << 16)
        while data.count <= size {
            try allowance.limits.watch.check()
            let count: Int = Int(zip_fread(stream, &chunk, UInt64(chunk.count)))
            guard count >= 0 else {
                throw DocumentError(name(of: file), "cannot be unpacked: \(String(cString: zip_file_strerror(stream)))")
            }
            if count == 0 { return data }
            data.append(chunk, count: count)
        }
        throw DocumentError(name(of: file), "unpacks to more than the \(size) bytes that the archive states")
    }

    private func addEntry(at index: UInt64) {
        guard let entryName = zip_get_name(archive, index, 0).map({ String(cString: $0) }) else { return }
        let path: TreePath = entryName.pathParts
        guard path.count <= Self.deepestEntry, !path.contains("..") else { return }
        guard !entryName.hasSuffix("/"), !entryName.hasSuffix("\\") else { return statedFolders.append(path) }
        indices[path] = index
        for depth in path.indices {
            listings[Array(path[..<depth]), default: FolderListing()].add(path[depth], isFolder: depth < path.count - 1)
        }
    }
}
