import AcetateGraphics
import Foundation

/// Tells the stages of reading a document when to stop: at its deadline, or when its task is cancelled.
final class ReadingWatch: Sendable {
    /// Enough for the deepest nesting that the limits allow, even with a sanitizer's larger frames.
    private static let stackBytes: Int = 32 << 20
    private static let pollingInterval: DispatchTimeInterval = .milliseconds(10)
    /// Less than this is read or parsed in a few milliseconds.
    private static let quickBytes: Int = 256 << 10

    /// Carries work to another thread and its outcome back. Only one thread uses it at a time.
    private final class Errand<Value>: @unchecked Sendable {
        var work: (() throws -> Value)?
        var outcome: Result<Value, any Error>?
        let done: DispatchSemaphore = DispatchSemaphore(value: 0)
    }

    private let document: String
    /// It stays met, which passes a task's cancellation on to threads that are not part of the task.
    private let condition: StopCondition

    init(document: String, deadline: ContinuousClock.Instant?) {
        self.document = document
        condition = StopCondition(deadline: deadline) { Task.isCancelled }
    }

    /// Runs `work` on a new thread, which is neither Dispatch's nor one that draws.
    static func startThread(_ work: @escaping @Sendable () -> Void) {
        let thread: Thread = Thread(block: work)
        thread.name = "acetate.read"
        thread.stackSize = stackBytes
        thread.start()
    }

    /// Cheap enough to call for each element.
    func check() throws {
        guard condition.isMet else { return }
        guard condition.hasPassedDeadline else { throw CancellationError() }
        throw DocumentError(document, "was not read by its deadline")
    }

    /// Runs `work` here, with the loops deep in drawing and text told when to give up.
    func stopping<Value>(_ work: () throws -> Value) throws -> Value {
        let value: Value = try condition.apply(to: work)
        try check()
        return value
    }

    /// Runs `work` on a thread of its own, so that the caller can leave even while a library is in one long call.
    ///
    /// Work that is left behind goes on until it next calls `check()`, and frees its own memory. So it must not touch
    /// layers, or anything that the caller uses after a failure.
    func waiting<Value>(for work: @escaping () throws -> Value) throws -> Value {
        try check()
        let errand: Errand<Value> = Errand()
        errand.work = work
        Self.startThread { [condition] in
            errand.outcome = errand.work.take().map { work in Result { try condition.apply(to: work) } }
            errand.done.signal()
        }
        while errand.done.wait(timeout: .now() + Self.pollingInterval) == .timedOut { try check() }
        // A decoder that was told to stop returns what it has.
        try check()
        guard let outcome = errand.outcome.take() else { throw CancellationError() }
        return try outcome.get()
    }

    /// As `waiting(for:)`, but work on few bytes is simply done.
    func waiting<Value>(forBytes count: Int, _ work: @escaping () throws -> Value) throws -> Value {
        guard count <= Self.quickBytes else { return try waiting(for: work) }
        try check()
        return try work()
    }
}
