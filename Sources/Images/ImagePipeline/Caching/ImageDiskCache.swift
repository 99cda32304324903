import Foundation

/// Downloads and thumbnails on disk, within a size limit. Any number of processes may share a folder.
///
/// An entry is one file that appears whole, with a format version and a checksum; one that fails either test is a miss.
/// The running total is in a file whose lock writers take. The cache is only a saving, so a folder that is full or
/// cannot be written makes nothing fail.
public final class ImageDiskCache: Sendable {
    /// Change it with the layout of entries, or with what decoding gives.
    private static let signature: String = "Acetate cache 1\n"
    private static let headerLength: Int = signature.utf8.count + 4
    /// Files take up whole blocks.
    private static let blockSize: Int = 4096
    /// A hidden file this old, in seconds, has no living writer.
    private static let abandonedAge: Int = 3600

    /// `acetate/images` in the user's cache folder.
    public static var defaultFolder: URL {
        let named: String = ProcessInfo.processInfo.environment["XDG_CACHE_HOME"] ?? ""
        let caches: URL = named.hasPrefix("/") ? URL(filePath: named) : URL.homeDirectory.appending(path: ".cache")
        return caches.appending(path: "acetate/images")
    }

    /// Where the entries are. It is made when first needed, and other files in it are left alone.
    public let folder: URL
    /// The most bytes that are kept. The least recently used entries go first.
    public let byteLimit: Int

    /// Makes a cache, or opens the one that is there.
    public init(folder: URL = defaultFolder, byteLimit: Int = 512 << 20) {
        self.folder = folder
        self.byteLimit = max(byteLimit, 0)
    }

    /// The bytes in use.
    public var totalSize: Int { entries().reduce(0) { $0 + $1.size } }

    /// Removes every entry.
    public func removeAll() { withTotal { $0 = trim(to: 0) } }

    package func contents(forKey key: String) -> Bytes? {
        let url: URL = folder.appending(path: SHA256.digest(key))
        guard let file = try? Bytes(contentsOf: url), file.has(Self.signature),
            let contents = try? file.suffix(from: Self.headerLength),
            (try? file.little(Self.headerLength - 4, 4)) == Deflate.checksum(contents)
        else { return nil }
        Self.markUsed(url.path)
        return contents
    }

    package func store(_ parts: [any ContiguousBytes], forKey key: String) {
        var header: Data = Data(Self.signature.utf8)
        header.appendLittle(4, parts.reduce(0) { Deflate.checksum($1, after: $0) })
        let size: Int = Self.blocks(parts.reduce(header.count) { $0 + $1.withUnsafeBytes { $0.count } })
        guard size <= byteLimit else { return }
        try? FileManager.default.createDirectory(
            at: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
        let url: URL = folder.appending(path: SHA256.digest(key))
        guard let file = try? AtomicFile(url), (try? ([header] + parts).map { try file.append($0) }) != nil else {
            return
        }
        withTotal { total in
            // Trimming reads the whole folder, so it makes room for more than this entry.
            if total > byteLimit - size { total = trim(to: min(byteLimit - size, byteLimit / 10 * 9)) }
            total += size
        } then: {
            try? file.commit()
            Self.markUsed(url.path)
        }
    }

    /// Changes the total under the lock. It is saved before `then` runs, so a kill can only leave it too high.
    private func withTotal(_ change: (inout Int) -> Void, then: () -> Void = {}) {
        let file: Int32 = open(folder.path + "/.total", O_RDWR | O_CREAT | O_CLOEXEC, 0o600)
        guard file >= 0 else { return }
        defer { close(file) }
        while flock(file, LOCK_EX) != 0 { guard errno == EINTR else { return } }
        // A child process may have inherited the descriptor, so closing it is not enough.
        defer { flock(file, LOCK_UN) }
        var total: Int = 0
        if pread(file, &total, 8, 0) != 8 || total < 0 { total = .max }
        change(&total)
        if pwrite(file, &total, 8, 0) == 8 { then() }
    }

    /// Returns the bytes that are left.
    private func trim(to size: Int) -> Int {
        let entries: [(path: String, size: Int, lastUse: Double)] = entries().sorted { $0.lastUse < $1.lastUse }
        var total: Int = entries.reduce(0) { $0 + $1.size }
        for entry in entries where total > size && unlink(entry.path) == 0 { total -= entry.size }
        return total
    }

    /// Abandoned partial files are among them, so that they are trimmed too.
    private func entries() -> [(path: String, size: Int, lastUse: Double)] {
        ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []).compactMap { name in
            let path: String = folder.path + "/" + name
            var status: stat = stat()
            guard lstat(path, &status) == 0 else { return nil }
            let isAbandoned: Bool =
                name.hasPrefix(AtomicFile.temporaryPrefix) && time(nil) - status.st_mtim.tv_sec > Self.abandonedAge
            guard isAbandoned || (name.utf8.count == 64 && name.allSatisfy(\.isHexDigit)) else { return nil }
            return (
                path, Self.blocks(Int(status.st_size)),
                Double(status.st_mtim.tv_sec) + Double(status.st_mtim.tv_nsec) / 1e9
            )
        }
    }

    private static func blocks(_ size: Int) -> Int { (size + blockSize - 1) / blockSize * blockSize }

    /// The kernel's own time stamps are too coarse to order entries.
    private static func markUsed(_ path: String) {
        var now: timespec = timespec()
        clock_gettime(CLOCK_REALTIME, &now)
        utimensat(AT_FDCWD, path, [now, now], 0)
    }
}
