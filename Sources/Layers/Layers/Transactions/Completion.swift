/// A transaction's completion block. It is posted when its transaction and all its animations have let go of it.
///
/// An animation holds only the block that was set last, and that holds the one before.
final class Completion: @unchecked Sendable {
    let block: () -> Void
    private var earlier: Completion?
    private let state: Locked<(holders: Int, callbacks: CallbackQueue?)> = Locked((1, nil))

    init(_ block: @escaping () -> Void, after earlier: Completion?) {
        self.block = block
        self.earlier = earlier
        earlier?.hold()
    }

    // One at a time, since releasing a long chain by recursion would overflow the stack.
    deinit {
        var next: Completion? = earlier.take()
        while isKnownUniquelyReferenced(&next) { next = next?.earlier.take() }
    }

    func hold() { state.withLock { $0.holders += 1 } }

    /// Names a stage's queue to run the block on, if none is known yet.
    func suggest(_ callbacks: CallbackQueue) { state.withLock { $0.callbacks = $0.callbacks ?? callbacks } }

    func release(to callbacks: CallbackQueue?) {
        var due: [(block: () -> Void, callbacks: CallbackQueue?)] = []
        var next: Completion? = self
        while let completion = next {
            let offered: CallbackQueue? = due.last?.callbacks ?? callbacks
            let (holders, destination): (Int, CallbackQueue?) = completion.state.withLock { state in
                state = (state.holders - 1, offered ?? state.callbacks)
                return state
            }
            guard holders == 0 else { break }
            due.append((completion.block, destination))
            next = completion.earlier
        }
        for (block, destination) in due.reversed() { CallbackQueue.post(to: destination, block) }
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
        var isClosed: Bool = false
    }

    private let state: Locked<State> = Locked(State())

    /// Without a queue, the block goes to the current stage, or else to the main queue.
    static func post(to queue: CallbackQueue?, _ block: @escaping () -> Void) {
        let callback: Callback = Callback(run: block)
        guard let queue = queue ?? Stage.current?.tree.callbacks else {
            return DispatchQueue.main.async { callback.run() }
        }
        let wake: (@Sendable () -> Void)? = queue.state.withLock { state in
            guard !state.isClosed else { return nil }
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

    /// Drops all that is posted from now on, and hands over what was waiting.
    func close() -> Any {
        state.withLock { state in
            state.isClosed = true
            return exchange(&state.waiting, with: [])
        }
    }
}
