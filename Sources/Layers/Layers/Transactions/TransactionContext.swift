import Synchronization

/// The open transactions of one thread, of the main queue, or of one call of `Stage.perform(_:)`.
final class TransactionContext: @unchecked Sendable {
    /// The values of one transaction.
    struct Level {
        var disablesActions: Bool = false
        var duration: Double = 0.25
        var timingFunction: CAMediaTimingFunction?
        var values: [String: Any] = [:]
        /// The last of the blocks that wait for animations added now, those of the enclosing transactions included.
        var completion: Completion?
    }

    /// Set inside `Stage.perform(_:)`.
    let stage: Stage?
    private(set) var level: Level
    /// The levels around `level`. The first is the implicit transaction.
    private var enclosing: [Level] = []
    private var unclosedCompletions: [Completion] = []
    /// How many of those belong to the implicit transaction, while an explicit one is open.
    private var implicitCompletionCount: Int = 0
    /// The stages that this context was the last to change, when it changed them.
    private var claimed: [StageHandle] = []
    /// The stages that were changed in a transaction that is sure to commit.
    private var promised: [StageHandle] = []
    private var flushIsWaiting: Bool = false
    private var mainTurnIsScheduled: Bool = false
    /// The open explicit transaction lies within an implicit one that is sure to commit, and so waits for that.
    private var joinsImplicitTransaction: Bool = false

    init(stage: Stage? = nil, level: Level = Level()) {
        self.stage = stage
        self.level = level
    }

    var disablesActions: Bool { level.disablesActions }

    func edit(_ change: (inout Level) -> Void) {
        var new: Level = level
        change(&new)
        replaceLevel(with: new)
        openImplicitTransaction()
    }

    func addCompletion(_ block: @escaping () -> Void) {
        let completion: Completion = Completion(block, after: level.completion)
        unclosedCompletions.append(completion)
        edit { $0.completion = completion }
    }

    /// Makes this context answerable for committing `tree`, whose lock is held.
    func noteChange(to tree: LayerTree) {
        guard stage?.tree !== tree else { return }
        let handle: StageHandle = tree.handle
        let isSureToCommit: Bool = stage != nil || !enclosing.isEmpty || (handle.hasRealClock && self === Self.main)
        if isSureToCommit, promised.last !== handle, !promised.contains(where: { $0 === handle }) {
            promised.append(handle)
            if stage == nil { tree.openTransactions.open(for: identity) }
        }
        if handle.hasRealClock { openImplicitTransaction() }
        guard !isClaimant(of: handle) else { return }
        claimed.removeAll { $0.isClosed || !isClaimant(of: $0) }
        claimed.append(handle)
        handle.claimant.store(identity, ordering: .relaxed)
    }

    /// To be called when this thread is about to commit `tree` by some other way.
    ///
    /// - Returns: Whether other threads could have been waiting for this context's transaction.
    func withdraw(from tree: LayerTree) -> Bool {
        promised.removeAll { $0 === tree.handle }
        return tree.openTransactions.close(for: identity)
    }

    func begin() {
        if enclosing.isEmpty {
            joinsImplicitTransaction = stage != nil || (mainTurnIsScheduled && promised.contains(where: \.hasRealClock))
            implicitCompletionCount = unclosedCompletions.count
        }
        enclosing.append(level)
    }

    func commit() {
        guard !enclosing.isEmpty else { return }
        guard enclosing.count == 1 else { return replaceLevel(with: enclosing.removeLast()) }
        if flushIsWaiting || !joinsImplicitTransaction { commitChangedStages() }
        guard let outer = enclosing.popLast() else { return }
        let closing: [Completion] = takeCompletions(from: implicitCompletionCount)
        replaceLevel(with: outer)
        release(closing)
        if flushIsWaiting { closeImplicitTransaction() }
    }

    func flush() {
        guard enclosing.isEmpty else {
            flushIsWaiting = true
            return
        }
        commitChangedStages()
        closeImplicitTransaction()
    }

    /// Ends a call of `Stage.perform(_:)`, with whatever transactions it left open.
    func finish() {
        commitChangedStages()
        release(takeCompletions(from: 0))
    }

    /// Forgets the implicit transaction's values, unless an explicit one is open.
    func closeImplicitTransaction(deliveringTo fallback: Stage? = nil) {
        guard enclosing.isEmpty else { return }
        let closing: [Completion] = takeCompletions(from: 0)
        flushIsWaiting = false
        replaceLevel(with: Level())
        release(closing, deliveringTo: fallback)
    }

    private var identity: UInt { UInt(bitPattern: ObjectIdentifier(self)) }

    /// A stage that was changed here may since have been committed, or taken over by another thread as a task moved.
    private func isClaimant(of handle: StageHandle) -> Bool { handle.claimant.load(ordering: .relaxed) == identity }

    /// The old values may be the last to hold an object of the app's, whose `deinit` may open a transaction.
    private func replaceLevel(with new: Level) { withExtendedLifetime(exchange(&level, with: new)) {} }

    private func commitChangedStages(where isIncluded: (StageHandle) -> Bool = { _ in true }) {
        stage?.commit()
        guard !promised.isEmpty || !claimed.isEmpty else { return }
        let sure: [StageHandle] = exchange(&promised, with: [])
        let due: [StageHandle] =
            sure + claimed.filter { each in isClaimant(of: each) && !sure.contains { $0 === each } }
        for case let changed? in due.filter(isIncluded).map(\.stage) {
            for completion in unclosedCompletions { completion.suggest(changed.tree.callbacks) }
            changed.perform {}
        }
    }

    private func takeCompletions(from start: Int) -> [Completion] {
        guard start < unclosedCompletions.count else { return [] }
        defer { unclosedCompletions.removeSubrange(start...) }
        return Array(unclosedCompletions[start...])
    }

    private func release(_ completions: [Completion], deliveringTo fallback: Stage? = nil) {
        for completion in completions { completion.release(to: (stage ?? fallback)?.tree.callbacks) }
    }

    /// Only the main queue has a next turn on which to commit. A manual stage is left alone, since the task that
    /// drives it may have moved to another thread by then.
    private func openImplicitTransaction() {
        guard self === Self.main, enclosing.isEmpty, !mainTurnIsScheduled else { return }
        mainTurnIsScheduled = true
        DispatchQueue.main.async { [self] in
            mainTurnIsScheduled = false
            guard enclosing.isEmpty else { return }
            commitChangedStages(where: \.hasRealClock)
            closeImplicitTransaction()
        }
    }
}

extension TransactionContext {
    /// The main queue may be served by any thread when no run loop runs, so it has a context of its own.
    private static let main: TransactionContext = TransactionContext()

    private static let mainQueueKey: DispatchSpecificKey<Bool> = {
        let key: DispatchSpecificKey<Bool> = DispatchSpecificKey()
        DispatchQueue.main.setSpecific(key: key, value: true)
        return key
    }()

    /// Holds the context of the innermost `Stage.perform(_:)`, unretained.
    private static let performKey: pthread_key_t = {
        var key: pthread_key_t = 0
        pthread_key_create(&key, nil)
        return key
    }()

    /// Holds the thread's own context, retained.
    private static let threadKey: pthread_key_t = {
        var key: pthread_key_t = 0
        pthread_key_create(&key) { pointer in
            if let pointer { Unmanaged<AnyObject>.fromOpaque(pointer).release() }
        }
        return key
    }()

    static var ofCurrentPerform: TransactionContext? {
        pthread_getspecific(performKey).map { Unmanaged.fromOpaque($0).takeUnretainedValue() }
    }

    static var current: TransactionContext { ofCurrentPerform ?? ofThread }

    static var ofThread: TransactionContext {
        if Thread.isMainThread || DispatchQueue.getSpecific(key: mainQueueKey) != nil { return main }
        if let pointer = pthread_getspecific(threadKey) { return Unmanaged.fromOpaque(pointer).takeUnretainedValue() }
        let context: TransactionContext = TransactionContext()
        pthread_setspecific(threadKey, Unmanaged.passRetained(context).toOpaque())
        return context
    }

    func whileCurrent<Result>(_ body: () throws -> Result) rethrows -> Result {
        let outer: UnsafeMutableRawPointer? = pthread_getspecific(Self.performKey)
        pthread_setspecific(Self.performKey, Unmanaged.passUnretained(self).toOpaque())
        defer { withExtendedLifetime(self) { _ = pthread_setspecific(Self.performKey, outer) } }
        return try body()
    }
}
