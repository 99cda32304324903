import Synchronization

/// Tells long work that its result is no longer wanted, because of a deadline or a cancellation.
///
/// Loops far below the caller ask `StopCondition.isMet`, and give up with whatever they have. So whoever applies a
/// condition must look at it afterwards and throw the result away, and nothing made after it was met may be cached.
package final class StopCondition: Sendable {
    /// The condition of the work on this thread or task. `WorkerPool.parallel` hands it on to its helpers.
    @TaskLocal package static var current: StopCondition?

    /// Whether the work on this thread should give up. It costs about as much as reading the clock.
    package static var isMet: Bool { current?.isMet ?? false }

    private let deadline: ContinuousClock.Instant?
    private let shouldStop: (@Sendable () -> Bool)?
    private let enclosing: StopCondition? = StopCondition.current
    private let wasMet: Atomic<Bool> = Atomic(false)

    /// A condition that is also met once the current one is.
    ///
    /// - Parameter shouldStop: Is called on any thread that shares the work.
    package init(deadline: ContinuousClock.Instant? = nil, shouldStop: (@Sendable () -> Bool)? = nil) {
        self.deadline = deadline
        self.shouldStop = shouldStop
    }

    /// Once true, it stays true.
    package var isMet: Bool {
        if wasMet.load(ordering: .relaxed) { return true }
        guard shouldStop?() == true || isLate || enclosing?.isMet == true else { return false }
        wasMet.store(true, ordering: .relaxed)
        return true
    }

    /// Whether it is met because of a deadline, its own or an enclosing one.
    package var hasPassedDeadline: Bool { isLate || enclosing?.hasPassedDeadline == true }

    private var isLate: Bool { deadline.map { ContinuousClock.now >= $0 } ?? false }

    /// Runs `body` with this as the current condition.
    package func apply<Value, Failure>(to body: () throws(Failure) -> Value) throws(Failure) -> Value {
        try Self.$current.withValue(self) { Result(catching: body) }.get()
    }
}

/// Asks the current `StopCondition` only now and then, for loops whose turns are too short to ask each time.
@usableFromInline package struct StopPoll {
    private let interval: Int
    @usableFromInline var remaining: Int

    /// - Parameter interval: How much work may pass between two questions. Aim for about a millisecond.
    package init(every interval: Int = 1024) {
        self.interval = interval
        remaining = interval
    }

    /// Once true, it stays true.
    @inlinable @inline(__always) package mutating func shouldStop(after work: Int = 1) -> Bool {
        remaining &-= work
        return remaining <= 0 && ask()
    }

    @usableFromInline mutating func ask() -> Bool {
        if StopCondition.isMet { return true }
        remaining = interval
        return false
    }
}
