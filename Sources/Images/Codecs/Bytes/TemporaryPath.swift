import Foundation

/// A fresh hidden name. Whatever has that name is removed with the last reference, or by `removeAll(then:)`.
package final class TemporaryPath: Sendable {
    /// How the names begin.
    package static let prefix: String = ".partial-"

    private static let live: Locked<Set<String>> = Locked([])

    package let path: String

    package init(in folder: String) {
        path = folder + "/" + Self.prefix + UUID().uuidString
        Self.live.withLock { _ = $0.insert(path) }
    }

    deinit {
        Self.remove(path)
        Self.live.withLock { _ = $0.remove(path) }
    }

    /// Runs `body`, which makes a temporary file or moves some into place, either whole or, if the process is ending,
    /// not at all. It must not make or release a `TemporaryPath`.
    package static func inOneStep<Result>(_ body: () throws -> Result) rethrows -> Result {
        try live.withLock { _ in try body() }
    }

    /// For a process that must end in the middle of its work. No output appears once this has begun.
    package static func removeAll(then end: () -> Never) -> Never {
        live.withLock { paths in
            for path in paths { remove(path) }
            end()
        }
    }

    private static func remove(_ path: String) {
        if unlink(path) != 0, errno != ENOENT { try? FileManager.default.removeItem(atPath: path) }
    }
}
