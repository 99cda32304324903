/// A transaction's completion block. It is posted when its transaction and all its animations have let go of it.
final class Completion: @unchecked Sendable {
    let block: () -> Void
    private let state: Locked<(holders: Int, callbacks: CallbackQueue?)> = Locked((1, nil))

    init(_ block: @escaping () -> Void) { self.block = block }

    func hold() { state.withLock { $0.holders += 1 } }

    /// Names a stage's queue to run the block on, if none is known yet.
    func suggest(_ callbacks: CallbackQueue) { state.withLock { $0.callbacks = $0.callbacks ?? callbacks } }

    func release(to callbacks: CallbackQueue?) {
        let (holders, destination): (Int, CallbackQueue?) = state.withLock { state in
            state = (state.holders - 1, callbacks ?? state.callbacks)
            return state
        }
        if holders == 0 { CallbackQueue.post(to: destination, block) }
    }
}

/// The calls into user code that a stage has yet to make. Any thread may post one.
final class CallbackQueue: Sendable {
    /// A stage runs its callbacks where its layers are used, which the compiler cannot see.
    private struct Callback: @unchecked Sendable {
        let run: () -> Void
    }

    private struct State {
        var waiting: [Callback] = []
        var wake: (@Sendable () -> Void)?
    }

    private let state: Locked<State> = Locked(State())

    /// Without a queue, the block goes to the current stage, or else to the main queue.
    static func post(to queue: CallbackQueue?, _ block: @escaping () -> Void) {
        let callback: Callback = Callback(run: block)
        guard let queue = queue ?? Stage.current?.tree.callbacks else {
            return DispatchQueue.main.async { callback.run() }
        }
        let wake: (@Sendable () -> Void)? = queue.state.withLock { state in
            state.waiting.append(callback)
            return state.waiting.count == 1 ? state.wake : nil
        }
        wake?()
    }

    var isEmpty: Bool { state.withLock { $0.waiting.isEmpty } }

    /// `wake` is called whenever the queue stops being empty.
    func setWake(_ wake: @escaping @Sendable () -> Void) { state.withLock { $0.wake = wake } }

    /// Runs what is waiting now. Whatever that posts waits for the next call.
    func runWaiting() {
        for callback in state.withLock({ exchange(&$0.waiting, with: []) }) { callback.run() }
    }

    func removeAll() { _ = state.withLock { exchange(&$0.waiting, with: []) } }
}
