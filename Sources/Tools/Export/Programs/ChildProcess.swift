import AcetateCodecs
import Foundation

/// A run of `ffmpeg` or `ffprobe`. Dropping it before `finish()` kills it.
///
/// Foundation's `Process` can pass no descriptors beyond the standard three, and needs a run loop to wait.
final class ChildProcess {
    /// The program, after the file that it works on. Messages begin with this.
    let title: String
    private let log: AtomicFile
    /// Nil once its end has been dealt with.
    private var exit: ChildExit?

    /// The name by which a child opens its descriptor anew, so that it can seek, and never sees a name of the user's.
    static func path(ofDescriptor number: Int32) -> String { "file:/proc/self/fd/\(number)" }

    /// Looks `program` up in PATH unless it has a slash. No shell is involved.
    ///
    /// - Parameters:
    ///   - descriptors: Ours, by the numbers that they have in the child.
    ///   - subject: The file that messages are about.
    init(_ program: String, _ arguments: [String], descriptors: [Int32: Int32], subject: String) throws {
        title = "\(subject): \(program)"
        log = try AtomicFile.scratch()
        var actions: posix_spawn_file_actions_t = posix_spawn_file_actions_t()
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0)
        // Copies with high numbers, so that putting one in its place cannot close another.
        let copies: [Int32: Descriptor] = descriptors.merging([STDERR_FILENO: log.descriptor]) { $1 }
            .mapValues { Descriptor(fcntl($0, F_DUPFD_CLOEXEC, 10)) }
        defer { withExtendedLifetime(copies) {} }
        for (number, copy) in copies { posix_spawn_file_actions_adddup2(&actions, copy.number, number) }

        let words: [UnsafeMutablePointer<CChar>?] = ([program, "-v", "error"] + arguments).map { strdup($0) }
        defer { for word in words { free(word) } }
        var child: pid_t = 0
        let failure: Int32 = posix_spawnp(&child, program, &actions, nil, words + [nil], environ)
        guard failure == 0 else {
            let cause: String =
                failure == ENOENT ? "is not installed" : "cannot be run: \(String(cString: strerror(failure)))"
            throw ExportError("\(subject): video needs the program '\(program)', which \(cause)")
        }
        exit = ChildExit(of: child)
    }

    deinit { kill() }

    /// The first lines that the child has printed as errors.
    var complaints: [String] {
        var said: [UInt8] = Array(repeating: 0, count: 1_000)
        let count: Int = max(pread(log.descriptor, &said, said.count, 0), 0)
        return String(decoding: said[..<count], as: UTF8.self).split(whereSeparator: \.isNewline).prefix(3).map {
            String($0.replacing(#/file:/proc/self/fd/\d+:\s|\[\S+ @ 0x[0-9a-f]+\]\s/#, with: ""))
        }
    }

    /// An error that says what the child did, and what it had to say.
    func failure(_ deed: String) -> ExportError {
        ExportError((["\(title) \(deed)"] + complaints).joined(separator: "; "))
    }

    func kill() { exit.take()?.force() }

    /// Waits for the end, and throws unless the child succeeded, or once the export must stop.
    func finish() throws {
        guard let exit else { return }
        while !exit.wait(upTo: .milliseconds(5)) { try Stopping.check() }
        self.exit = nil
        guard let status = exit.status else { throw failure("could not be waited for") }
        guard status != 0 else { return }
        let signal: Int32 = status & 0x7F
        throw failure(signal == 0 ? "exited with status \(status >> 8 & 0xFF)" : "was stopped by signal \(signal)")
    }
}
