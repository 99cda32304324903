import Foundation

/// One piece of work shared by everyone who asks for it. It takes their highest priority, answers each exactly once,
/// and is cancelled when the last of them leaves.
final class Job<Value: Sendable>: @unchecked Sendable {
    typealias Completion = @Sendable (Result<Value, any Error>) -> Void

    private struct Ticket: Step {
        let job: Job
        let number: Int

        func setPriority(_ priority: ImageRequest.Priority) { job.change(number, to: priority) }
        func cancel() { job.leave(number) }
    }

    /// Steps are told of priorities under this lock, so that changes cannot overtake one another. Locks are only ever
    /// taken from a job towards its steps.
    private let lock: NSLock = NSLock()
    private var members: [Int: (priority: ImageRequest.Priority, completion: Completion)] = [:]
    private var nextNumber: Int = 0
    private var steps: [any Step] = []
    private var hasEnded: Bool = false
    private let didEnd: @Sendable (Job) -> Void

    init(didEnd: @escaping @Sendable (Job) -> Void) { self.didEnd = didEnd }

    var isOver: Bool { lock.withLock { hasEnded } }

    private var highestPriority: ImageRequest.Priority { members.values.lazy.map(\.priority).max() ?? .veryLow }

    /// Nil if the job is over.
    func join(priority: ImageRequest.Priority, completion: @escaping Completion) -> (any Step)? {
        lock.withLock {
            guard !hasEnded else { return nil }
            nextNumber += 1
            members[nextNumber] = (priority, completion)
            passOnPriority()
            return Ticket(job: self, number: nextNumber)
        }
    }

    /// Starts a step, which follows the job's priority and cancellation from then on.
    func proceed(_ start: (ImageRequest.Priority) -> any Step) {
        guard let priority = lock.withLock({ hasEnded ? nil : highestPriority }) else { return }
        let step: any Step = start(priority)
        let isWanted: Bool = lock.withLock {
            guard !hasEnded else { return false }
            steps.append(step)
            passOnPriority()
            return true
        }
        if !isWanted { step.cancel() }
    }

    /// Runs `work` on `queue`. Nil from it means that it has started a further step.
    func run(on queue: WorkQueue, _ work: @escaping @Sendable () throws -> Value?) {
        proceed { priority in
            queue.add(priority: priority) {
                do { if let value = try work() { self.finish(.success(value)) } } catch { self.finish(.failure(error)) }
            }
        }
    }

    func finish(_ result: Result<Value, any Error>) {
        let completions: [Completion] = lock.withLock {
            defer {
                members = [:]
                steps = []
                hasEnded = true
            }
            return members.sorted { $0.key < $1.key }.map(\.value.completion)
        }
        didEnd(self)
        for completion in completions { completion(result) }
    }

    private func passOnPriority() {
        let priority: ImageRequest.Priority = highestPriority
        for step in steps { step.setPriority(priority) }
    }

    private func change(_ number: Int, to priority: ImageRequest.Priority) {
        lock.withLock {
            members[number]?.priority = priority
            passOnPriority()
        }
    }

    private func leave(_ number: Int) {
        var abandoned: [any Step]?
        let completion: Completion? = lock.withLock {
            guard let member = members.removeValue(forKey: number) else { return nil }
            if members.isEmpty {
                abandoned = steps
                steps = []
                hasEnded = true
            }
            passOnPriority()
            return member.completion
        }
        if let abandoned {
            didEnd(self)
            for step in abandoned { step.cancel() }
        }
        completion?(.failure(CancellationError()))
    }
}
