import CZip
import Foundation

/// Makes a zip archive in memory.
enum ZipWriter {
    /// The start of 2020. With one time for all entries, the same files give the same archive.
    private static let modificationTime: time_t = 1_577_880_000
    private static let compressionLevel: UInt32 = 6

    static func archive(of files: DocumentFiles) throws -> Data {
        guard let memory = zip_source_buffer_create(nil, 0, 0, nil) else {
            throw DocumentError(files.name, "out of memory")
        }
        defer { zip_source_free(memory) }
        guard let archive = zip_open_from_source(memory, ZIP_TRUNCATE, nil) else {
            throw DocumentError(files.name, "out of memory")
        }
        zip_source_keep(memory)
        // Libzip reads these only when the archive is closed.
        let entries: [(path: TreePath, bytes: NSData)] = files.paths.map { ($0, NSData(data: files[$0] ?? Data())) }
        defer { withExtendedLifetime(entries) {} }
        let isComplete: Bool =
            Set(files.folders.map { $0.joined(separator: "/") }).sorted().allSatisfy { add(folder: $0, to: archive) }
            && entries.allSatisfy { add($0.bytes, at: $0.path, to: archive) }
        guard isComplete, zip_close(archive) == 0 else {
            defer { zip_discard(archive) }
            throw DocumentError(files.name, "cannot be zipped: \(String(cString: zip_strerror(archive)))")
        }
        guard let data = contents(of: memory) else { throw DocumentError(files.name, "cannot be zipped") }
        return data
    }

    private static func add(folder: String, to archive: OpaquePointer) -> Bool {
        let index: Int64 = zip_dir_add(archive, folder, UInt32(ZIP_FL_ENC_UTF_8))
        return index >= 0 && zip_file_set_mtime(archive, UInt64(index), modificationTime, 0) == 0
    }

    private static func add(_ bytes: NSData, at path: TreePath, to archive: OpaquePointer) -> Bool {
        guard let source = zip_source_buffer(archive, bytes.bytes, UInt64(bytes.length), 0) else { return false }
        let index: Int64 = zip_file_add(archive, path.joined(separator: "/"), source, UInt32(ZIP_FL_ENC_UTF_8))
        guard index >= 0 else {
            zip_source_free(source)
            return false
        }
        return zip_set_file_compression(archive, UInt64(index), ZIP_CM_DEFLATE, compressionLevel) == 0
            && zip_file_set_mtime(archive, UInt64(index), modificationTime, 0) == 0
    }

    private static func contents(of source: OpaquePointer) -> Data? {
        var status: zip_stat_t = zip_stat_t()
        guard zip_source_stat(source, &status) == 0, zip_source_open(source) == 0 else { return nil }
        defer { zip_source_close(source) }
        var data: Data = Data(count: Int(status.size))
        let count: Int64 = data.withUnsafeMutableBytes { bytes in
            bytes.baseAddress.map { zip_source_read(source, $0, status.size) } ?? 0
        }
        return count == data.count ? data : nil
    }
}
