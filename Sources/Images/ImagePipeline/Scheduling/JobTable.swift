import Foundation

/// Merges equal work.
final class JobTable<Key: Hashable & Sendable, Value: Sendable>: @unchecked Sendable {
    private let lock: NSLock = NSLock()
    private var jobs: [Key: Job<Value>] = [:]

    /// Joins the job for `key`. If there is none, one is made and handed to `start`.
    func join(
        _ key: Key, priority: ImageRequest.Priority, completion: @escaping Job<Value>.Completion,
        start: (Job<Value>) -> Void
    ) -> any Step {
        while true {
            var isNew: Bool = false
            let job: Job<Value> = lock.withLock {
                if let job = jobs[key] { return job }
                let job: Job<Value> = Job { self.remove($0, for: key) }
                jobs[key] = job
                isNew = true
                return job
            }
            guard let ticket = job.join(priority: priority, completion: completion) else {
                remove(job, for: key)
                continue
            }
            if isNew { start(job) }
            return ticket
        }
    }

    private func remove(_ job: Job<Value>, for key: Key) {
        lock.withLock { if jobs[key] === job { jobs[key] = nil } }
    }
}
