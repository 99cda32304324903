import Foundation

/// Lets a caller stop waiting for a library call that cannot be interrupted, by making it on another thread.
enum AbandonableWork {
    private final class Outcome<Value: Sendable>: Sendable {
        let result: Locked<Result<Value, any Error>?> = Locked(nil)
        let isReady: DispatchSemaphore = DispatchSemaphore(value: 0)
    }

    private static var pollInterval: DispatchTimeInterval { .milliseconds(10) }
    /// Abandoned work keeps its memory and its place here until it ends, so a run of timeouts cannot pile it up.
    private static let places: DispatchSemaphore = DispatchSemaphore(value: 2 * WorkerPool.shared.width)

    /// Throws a `CancellationError` soon after `condition` is met. The work runs under it too, to end when it can.
    static func run<Value: Sendable>(until condition: StopCondition, _ work: @escaping @Sendable () throws -> Value)
        throws -> Value
    {
        func wait(for semaphore: DispatchSemaphore) throws {
            repeat {
                if condition.isMet { throw CancellationError() }
            } while semaphore.wait(timeout: .now() + pollInterval) == .timedOut
        }
        try wait(for: places)
        let outcome: Outcome<Value> = Outcome()
        Thread.detachNewThread {
            let result: Result<Value, any Error> = Result { try condition.apply(to: work) }
            outcome.result.withLock { $0 = result }
            places.signal()
            outcome.isReady.signal()
        }
        try wait(for: outcome.isReady)
        guard let result = outcome.result.withLock({ $0.take() }) else { throw CancellationError() }
        return try result.get()
    }
}

extension StopCondition {
    /// Throws a `CancellationError` if the current condition is met.
    static func check() throws { if isMet { throw CancellationError() } }
}
