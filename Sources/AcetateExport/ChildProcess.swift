import AcetateCodecs
import Foundation

/// A program that is fed through its standard input. Dropping it before `finish()` kills it.
///
/// The input is a socket, not a pipe, so that writing to a child that has died is an error and raises no SIGPIPE in
/// the host. Foundation's `Process` offers neither that nor a wait without a run loop.
final class ChildProcess {
    private let input: Int32
    private var identifier: pid_t?

    /// Looks `program` up in PATH unless it has a slash. No shell is involved.
    init(_ program: String, arguments: [String], output: Int32, errors: Int32) throws(POSIXError) {
        var sockets: [Int32] = [-1, -1]
        guard socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &sockets) == 0 else {
            throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO)
        }
        input = sockets[0]
        defer { close(sockets[1]) }

        var actions: posix_spawn_file_actions_t = posix_spawn_file_actions_t()
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        posix_spawn_file_actions_adddup2(&actions, sockets[1], STDIN_FILENO)
        posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO)
        posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO)

        let words: [UnsafeMutablePointer<CChar>?] = ([program] + arguments).map { strdup($0) }
        defer { for word in words { free(word) } }
        var child: pid_t = 0
        let failure: Int32 = posix_spawnp(&child, program, &actions, nil, words + [nil], environ)
        guard failure == 0 else { throw POSIXError(POSIXErrorCode(rawValue: failure) ?? .EIO) }
        identifier = child
    }

    deinit {
        if let identifier { kill(identifier, SIGKILL) }
        _ = finish()
        close(input)
    }

    /// Blocks until the child has room. False if it has stopped reading.
    func feed(_ bytes: UnsafeRawBufferPointer) -> Bool {
        var done: Int = 0
        while let start = bytes.baseAddress, done < bytes.count {
            let sent: Int = send(input, start + done, bytes.count - done, Int32(MSG_NOSIGNAL))
            if sent < 0, errno != EINTR { return false }
            done += max(sent, 0)
        }
        return true
    }

    /// Ends the input and waits. Returns how the child failed, or nil if it succeeded.
    func finish() -> String? {
        guard let child = identifier else { return nil }
        identifier = nil
        shutdown(input, Int32(SHUT_WR))
        var status: Int32 = 0
        while waitpid(child, &status, 0) < 0 {
            guard errno == EINTR else { return "could not be waited for (\(systemMessage()))" }
        }
        if status == 0 { return nil }
        let signal: Int32 = status & 0x7F
        return signal == 0 ? "exited with status \(status >> 8 & 0xFF)" : "was stopped by signal \(signal)"
    }
}
