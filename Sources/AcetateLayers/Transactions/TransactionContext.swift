import Synchronization

/// The open transactions of one thread, of the main queue, or of one call of `Stage.perform(_:)`.
final class TransactionContext: @unchecked Sendable {
    /// The values of one transaction.
    struct Level {
        var disablesActions: Bool = false
        var duration: Double = 0.25
        var timingFunction: CAMediaTimingFunction?
        var values: [String: Any] = [:]
        /// The blocks that wait for animations added now, those of the enclosing transactions included.
        var completions: [Completion] = []
    }

    private struct WeakStage {
        weak var stage: Stage?
    }

    /// Set inside `Stage.perform(_:)`.
    let stage: Stage?
    private(set) var level: Level
    /// The levels around `level`. The first is the implicit transaction.
    private var enclosing: [Level] = []
    private var unclosedCompletions: [Completion] = []
    private var changedStages: [WeakStage] = []
    private var flushIsWaiting: Bool = false
    private var mainTurnIsScheduled: Bool = false
    /// The open explicit transaction lies within an implicit one that is sure to commit, and so waits for that.
    private var joinsImplicitTransaction: Bool = false

    init(stage: Stage? = nil, level: Level = Level()) { (self.stage, self.level) = (stage, level) }

    var disablesActions: Bool { level.disablesActions }

    func edit(_ change: (inout Level) -> Void) {
        change(&level)
        openImplicitTransaction()
    }

    func addCompletion(_ completion: Completion) {
        unclosedCompletions.append(completion)
        edit { $0.completions.append(completion) }
    }

    /// Makes this context answerable for committing `tree`.
    func noteChange(to tree: LayerTree) {
        guard stage?.tree !== tree, tree.claimant.load(ordering: .relaxed) != identity else { return }
        tree.claimant.store(identity, ordering: .relaxed)
        changedStages.removeAll { $0.stage == nil || $0.stage?.tree === tree }
        changedStages.append(WeakStage(stage: tree.stage))
        if tree.hasRealClock { openImplicitTransaction() }
    }

    func begin() {
        if enclosing.isEmpty {
            joinsImplicitTransaction =
                stage != nil || (mainTurnIsScheduled && claimedStages.contains { $0.clock == .real })
        }
        enclosing.append(level)
    }

    func commit() {
        guard let outer = enclosing.last else { return }
        guard enclosing.count == 1 else {
            level = enclosing.removeLast()
            return
        }
        if flushIsWaiting || !joinsImplicitTransaction { commitChangedStages() }
        (level, enclosing) = (outer, [])
        closeCompletions(except: outer.completions)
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
        closeCompletions()
    }

    /// Forgets the implicit transaction's values, unless an explicit one is open.
    func closeImplicitTransaction(deliveringTo fallback: Stage? = nil) {
        guard enclosing.isEmpty else { return }
        closeCompletions(deliveringTo: fallback)
        (level, flushIsWaiting) = (Level(), false)
    }

    private var identity: UInt { UInt(bitPattern: ObjectIdentifier(self)) }

    /// A stage that was changed here may since have been committed, or taken over by another thread as a task moved.
    private var claimedStages: [Stage] {
        changedStages.compactMap(\.stage).filter { $0.tree.claimant.load(ordering: .relaxed) == identity }
    }

    private func commitChangedStages(where isIncluded: (Stage) -> Bool = { _ in true }) {
        stage?.commit()
        for changed in claimedStages where isIncluded(changed) {
            for completion in unclosedCompletions { completion.suggest(changed.tree.callbacks) }
            changed.perform {}
        }
    }

    private func closeCompletions(except open: [Completion] = [], deliveringTo fallback: Stage? = nil) {
        let closing: [Completion] = unclosedCompletions.filter { completion in !open.contains { $0 === completion } }
        unclosedCompletions.removeAll { completion in closing.contains { $0 === completion } }
        for completion in closing { completion.release(to: (stage ?? fallback)?.tree.callbacks) }
    }

    /// Only the main queue has a next turn on which to commit. A manual stage is left alone, since the task that
    /// drives it may have moved to another thread by then.
    private func openImplicitTransaction() {
        guard self === Self.main, enclosing.isEmpty, !mainTurnIsScheduled else { return }
        mainTurnIsScheduled = true
        DispatchQueue.main.async { [self] in
            mainTurnIsScheduled = false
            guard enclosing.isEmpty else { return }
            commitChangedStages { $0.clock == .real }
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

    static var current: TransactionContext {
        if let context = ofCurrentPerform { return context }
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
