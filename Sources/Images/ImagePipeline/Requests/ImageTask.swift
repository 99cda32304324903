import Foundation

/// One caller's interest in an image. The work goes on if the task is merely dropped.
public final class ImageTask: @unchecked Sendable {
    /// Called exactly once, on any thread. The error is an `ImageError` or a `CancellationError`.
    public typealias Completion = @Sendable (Result<LoadedImage, any Error>) -> Void

    private let condition: NSCondition = NSCondition()
    private var outcome: Result<LoadedImage, any Error>?
    private var completions: [Completion] = []
    private var step: (any Step)?

    init(completion: Completion?) { completions = completion.map { [$0] } ?? [] }

    /// The outcome, or nil until there is one.
    public var result: Result<LoadedImage, any Error>? { condition.withLock { outcome } }

    /// The image, when it is ready. Cancelling the Swift task that awaits it cancels this one.
    public var value: LoadedImage {
        get async throws {
            try await withTaskCancellationHandler {
                try await withCheckedThrowingContinuation { continuation in observe { continuation.resume(with: $0) } }
            } onCancel: {
                cancel()
            }
        }
    }

    /// Blocks until the image is ready, for code that renders off screen. Do not call it from a completion.
    @discardableResult public func wait() throws -> LoadedImage {
        try condition.withLock {
            while true {
                if let outcome { return try outcome.get() }
                condition.wait()
            }
        }
    }

    /// Ends this task with a `CancellationError`. The work stops unless another task wants it too.
    public func cancel() { condition.withLock { step }?.cancel() }

    /// Moves the work forward or back among the work that has not started.
    public func setPriority(_ priority: ImageRequest.Priority) { condition.withLock { step }?.setPriority(priority) }

    func follow(_ step: any Step) { condition.withLock { if outcome == nil { self.step = step } } }

    func finish(_ result: Result<LoadedImage, any Error>) {
        let waiting: [Completion] = condition.withLock {
            defer {
                outcome = result
                completions = []
                step = nil
            }
            condition.broadcast()
            return completions
        }
        for completion in waiting { completion(result) }
    }

    private func observe(_ completion: @escaping Completion) {
        let known: Result<LoadedImage, any Error>? = condition.withLock {
            if outcome == nil { completions.append(completion) }
            return outcome
        }
        if let known { completion(known) }
    }
}
