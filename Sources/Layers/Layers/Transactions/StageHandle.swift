import Synchronization

/// What transactions know of a stage. They can look at it with no lock, and without holding the stage even for a
/// moment, which could end with its `deinit` in the middle of a change.
final class StageHandle: @unchecked Sendable {
    /// Set once, while the stage is made.
    weak var stage: Stage?
    let hasRealClock: Bool
    /// The transaction context that last changed the tree since its commit, or zero.
    let claimant: Atomic<UInt> = Atomic(0)
    /// How many threads are waiting for open transactions to close.
    let waiterCount: Atomic<Int> = Atomic(0)
    /// The thread that is preparing a frame whose text a worker will draw, or zero.
    let threadThatLeavesText: Atomic<UInt> = Atomic(0)
    private let hasClosed: Atomic<Bool> = Atomic(false)

    init(hasRealClock: Bool) { self.hasRealClock = hasRealClock }

    var isClosed: Bool { hasClosed.load(ordering: .relaxed) }

    func close() { hasClosed.store(true, ordering: .relaxed) }
}
