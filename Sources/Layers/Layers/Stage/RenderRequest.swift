/// The outcome of one asynchronous render: the picture, a cancellation or a missed deadline, whichever comes first.
final class RenderRequest: Sendable {
    private struct State {
        var outcome: Result<CGImage, any Error>?
        var waiter: CheckedContinuation<CGImage, any Error>?
    }

    private let state: Locked<State> = Locked(State())

    init(deadline: ContinuousClock.Instant?) {
        guard let deadline else { return }
        let remaining: Double = ContinuousClock.now.duration(to: deadline) / .seconds(1)
        guard remaining > 0 else {
            settle(.failure(StageError.deadlinePassed))
            return
        }
        // A timer, since the job may still be waiting behind others when its time is up.
        DispatchQueue.global().asyncAfter(deadline: DispatchTime(systemTime: systemTime() + remaining)) { [weak self] in
            self?.settle(.failure(StageError.deadlinePassed))
        }
    }

    var isSettled: Bool { state.withLock { $0.outcome != nil } }

    var result: CGImage {
        get async throws {
            try await withTaskCancellationHandler {
                try await withCheckedThrowingContinuation { waiter in
                    state.withLock { $0.waiter = waiter }
                    resumeWaiter()
                }
            } onCancel: {
                settle(.failure(CancellationError()))
            }
        }
    }

    /// Only the first outcome counts.
    func settle(_ outcome: Result<CGImage, any Error>) {
        state.withLock { $0.outcome = $0.outcome ?? outcome }
        resumeWaiter()
    }

    private func resumeWaiter() {
        let ready: State = state.withLock {
            $0.outcome == nil ? State() : State(outcome: $0.outcome, waiter: $0.waiter.take())
        }
        if let outcome = ready.outcome { ready.waiter?.resume(with: outcome) }
    }
}
