import Synchronization

/// The one bounded set of threads on which every stage and context draws.
package final class WorkerPool: Sendable {
    package static let shared: WorkerPool = WorkerPool()

    /// How many jobs run at once: the processors that this process may use.
    package let width: Int = max(1, ProcessInfo.processInfo.activeProcessorCount)

    private struct Backlog {
        var waiting: ArraySlice<@Sendable () -> Void> = []
        var running: Int = 0
    }

    private let backlog: Locked<Backlog> = Locked(Backlog())

    /// Calls `body` once for each index, on the calling thread and up to `threads` − 1 others, and waits for them all.
    package func parallel(count: Int, threads: Int, body: @Sendable (Int) -> Void) {
        let lanes: Int = min(count, threads)
        guard lanes > 1 else { return (0..<max(count, 0)).forEach(body) }
        let next: Atomic<Int> = Atomic(0)
        DispatchQueue.concurrentPerform(iterations: lanes) { _ in
            while case let index = next.add(1, ordering: .relaxed).oldValue, index < count { body(index) }
        }
    }

    /// Runs `job` in the background, after those that are already waiting.
    package func async(_ job: @escaping @Sendable () -> Void) {
        let startsWorker: Bool = backlog.withLock { backlog in
            backlog.waiting.append(job)
            guard backlog.running < width else { return false }
            backlog.running += 1
            return true
        }
        guard startsWorker else { return }
        DispatchQueue.global().async { while let job = self.takeJob() { job() } }
    }

    private func takeJob() -> (@Sendable () -> Void)? {
        backlog.withLock { backlog in
            guard let job = backlog.waiting.first else {
                backlog.running -= 1
                return nil
            }
            // A slice keeps what it has dropped, and with it all that the job captured.
            backlog.waiting[backlog.waiting.startIndex] = {}
            backlog.waiting.removeFirst()
            return job
        }
    }
}
