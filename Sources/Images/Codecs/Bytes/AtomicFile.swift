import Foundation

/// An output that appears whole or not at all.
///
/// It is written without a name where the file system allows, so that even a killed process leaves nothing, and
/// otherwise under a hidden one. Dropping it without `commit()` discards it. A symbolic link is followed, and a
/// replaced file keeps its permissions. A device or a pipe cannot be replaced, and is written directly.
package final class AtomicFile: Sendable {
    package struct Failure: LocalizedError, CustomStringConvertible {
        package let path: String
        package let reason: String
        package var description: String { "\(path): cannot be written: \(reason)".asOneLine }
        package var errorDescription: String? { description }

        package init(path: String, reason: String) {
            self.path = path
            self.reason = reason
        }
    }

    private enum Kind { case direct, nameless, hidden }

    /// How the hidden names begin.
    package static let temporaryPrefix: String = TemporaryPath.prefix
    /// `O_TMPFILE`, which Swift does not import.
    private static let namelessFlags: Int32 = 0o20_000_000 | O_DIRECTORY

    package let descriptor: Int32
    private let kind: Kind
    private let hidden: TemporaryPath
    private let destination: String
    private let shownPath: String

    /// Fails at once if the destination cannot be written, so make it before doing long work.
    package init(_ url: URL) throws {
        shownPath = url.relativePath
        guard url.isFileURL else { throw Failure(path: url.absoluteString, reason: "not a file URL") }
        destination = Self.destination(of: url)
        let folder: String = URL(filePath: destination).deletingLastPathComponent().path
        hidden = TemporaryPath(in: folder)
        var status: stat = stat()
        let exists: Bool = stat(url.path, &status) == 0
        var kind: Kind = .nameless
        var file: Int32 = -1
        if exists, status.st_mode & S_IFMT != S_IFREG {
            kind = .direct
            file = open(url.path, O_WRONLY | O_CLOEXEC)
        } else {
            if access("/proc/self/fd", F_OK) == 0 {
                file = open(folder, Self.namelessFlags | O_RDWR | O_CLOEXEC, 0o666)
            }
            if file < 0 {
                kind = .hidden
                let path: String = hidden.path
                file = TemporaryPath.inOneStep { open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0o666) }
            }
            if exists, file >= 0 { fchmod(file, status.st_mode & 0o777 | S_IWUSR) }
        }
        guard file >= 0 else {
            let reason: String = systemMessage(about: folder)
            let isAbsent: Bool = errno == ENOENT && !folder.hasLostBytes
            throw Failure(path: shownPath, reason: isAbsent ? "its folder does not exist" : reason)
        }
        self.kind = kind
        descriptor = file
    }

    deinit { close(descriptor) }

    /// The path that writing to `url` replaces.
    package static func destination(of url: URL) -> String {
        // A path that does not exist yet is not resolved at all, so its folder is done first.
        let folder: URL = url.absoluteURL.deletingLastPathComponent().resolvingSymlinksInPath()
        let isNew: Bool = access(url.path, F_OK) != 0
        return (isNew ? folder.appending(path: url.lastPathComponent) : url.resolvingSymlinksInPath()).path
    }

    package static func write(_ contents: some ContiguousBytes, to url: URL) throws {
        let file: AtomicFile = try AtomicFile(url)
        try file.append(contents)
        try file.commit()
    }

    /// A path at which a library or a child process can open the file, to overwrite it. It has no extension.
    package var temporaryPath: String { kind == .hidden ? hidden.path : "/proc/\(getpid())/fd/\(descriptor)" }

    package func append(_ contents: some ContiguousBytes) throws {
        try survivingBrokenPipes { try contents.withUnsafeBytes(writeAll) }
    }

    private func writeAll(_ buffer: UnsafeRawBufferPointer) throws {
        var done: Int = 0
        while let start = buffer.baseAddress, done < buffer.count {
            let written: Int = Glibc.write(descriptor, start + done, buffer.count - done)
            if written < 0, errno != EINTR { throw Failure(path: shownPath, reason: systemMessage()) }
            done += max(written, 0)
        }
    }

    /// Puts the file in its place.
    package func commit() throws {
        guard kind != .direct else { return }
        // A network disk may say only now that it is full, and a power cut must not leave less than there was.
        if access(destination, F_OK) == 0, fdatasync(descriptor) != 0, errno != EINVAL {
            throw Failure(path: shownPath, reason: systemMessage())
        }
        // A link cannot replace a file, so even a nameless file passes through the hidden name.
        try TemporaryPath.inOneStep {
            guard
                kind == .hidden
                    || linkat(AT_FDCWD, "/proc/self/fd/\(descriptor)", AT_FDCWD, hidden.path, AT_SYMLINK_FOLLOW) == 0,
                rename(hidden.path, destination) == 0
            else { throw Failure(path: shownPath, reason: systemMessage()) }
        }
    }
}
