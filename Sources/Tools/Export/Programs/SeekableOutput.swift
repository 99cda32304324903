import AcetateCodecs
import Foundation

/// Where an encoder writes, going back as it likes. The destination gets the whole or nothing.
struct SeekableOutput {
    /// For messages.
    let name: String
    /// The destination itself, unless that is memory or cannot seek.
    let file: AtomicFile
    private let destination: AtomicFile?

    /// Nil is memory.
    init(_ url: URL?) throws {
        name = url?.relativePath ?? "video"
        destination = try url.map(AtomicFile.init)
        file = try destination.flatMap { $0.isRegularFile ? $0 : nil } ?? AtomicFile.scratch()
    }

    /// Waits for the program that writes the file, and commits.
    func commit(after writer: ChildProcess) throws {
        try writer.finish()
        guard lseek(file.descriptor, 0, SEEK_END) > 0 else { throw writer.failure("wrote nothing") }
        // Before version 6.1, ffmpeg reports success when the disk fills up as it ends the file.
        guard !writer.complaints.contains(where: { $0.hasPrefix("Error writing") || $0.hasPrefix("Error closing") })
        else { throw writer.failure("could not finish the file") }
        try commit()
    }

    func commit() throws {
        try Stopping.check()
        guard let destination else { return }
        if destination !== file { try file.readBack(into: destination.append) }
        try destination.commit()
    }
}

extension AtomicFile {
    /// A file that is never committed, and so vanishes with its last reference.
    static func scratch() throws -> AtomicFile {
        try AtomicFile(FileManager.default.temporaryDirectory.appending(path: "acetate-\(UUID())"))
    }

    fileprivate var isRegularFile: Bool {
        var status: stat = stat()
        return fstat(descriptor, &status) == 0 && status.st_mode & S_IFMT == S_IFREG
    }

    fileprivate func readBack(into body: (Data) throws -> Void) throws {
        let handle: FileHandle = FileHandle(fileDescriptor: descriptor)
        try handle.seek(toOffset: 0)
        while let chunk = try handle.read(upToCount: 1 << 20), !chunk.isEmpty { try body(chunk) }
    }

    func contents() throws -> Data {
        var whole: Data = Data()
        try readBack { whole.append($0) }
        return whole
    }
}
