import Foundation

extension URL {
    package var exists: Bool { FileManager.default.fileExists(atPath: path) }

    /// Nil if there is no such file.
    package var modificationDate: Date? {
        try? FileManager.default.attributesOfItem(atPath: path)[.modificationDate] as? Date
    }

    package var text: String? { (try? Data(contentsOf: self)).map { String(decoding: $0, as: UTF8.self) } }

    /// Writes the file and its folders, unless it holds the text already.
    ///
    /// - Returns: Whether it changed.
    @discardableResult package func update(to newText: String) throws -> Bool {
        guard text != newText else { return false }
        try deletingLastPathComponent().makeFolder()
        try Data(newText.utf8).write(to: self, options: .atomic)
        return true
    }

    package func makeFolder() throws {
        try FileManager.default.createDirectory(at: self, withIntermediateDirectories: true)
    }

    package func removeIfPresent() throws {
        if modificationDate != nil { try FileManager.default.removeItem(at: self) }
    }

    package func link(to destination: URL) throws {
        guard (try? FileManager.default.destinationOfSymbolicLink(atPath: path)) != destination.path else { return }
        try removeIfPresent()
        try FileManager.default.createSymbolicLink(at: self, withDestinationURL: destination)
    }

    /// Runs `body` while no other process is in such a call for this file.
    package func whileLocked<Result>(_ body: () throws -> Result) throws -> Result {
        try deletingLastPathComponent().makeFolder()
        let descriptor: Int32 = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0o666)
        guard descriptor >= 0 else { throw DriverError("\(path): \(String(cString: strerror(errno)))") }
        defer { close(descriptor) }
        flock(descriptor, LOCK_EX)
        return try body()
    }
}

extension String {
    /// A short name that is the same in every process, which `hashValue` is not. It is FNV-1a.
    package var fingerprint: String {
        String(utf8.reduce(0xcbf2_9ce4_8422_2325 as UInt64) { ($0 ^ UInt64($1)) &* 0x100_0000_01b3 }, radix: 16)
    }
}
