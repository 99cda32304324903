import Synchronization

/// Held while the layers of one stage may change.
final class StageLock: Sendable {
    private let own: EditLock = EditLock()
    /// Stands in for `own` among the guests.
    private let lent: EditLock = EditLock()
    private let guests: Locked<[UInt]> = Locked([])
    private let guestCount: Atomic<Int> = Atomic(0)

    var isHeldByThisThread: Bool { own.isHeldByThisThread || isGuest }

    private var isGuest: Bool {
        guestCount.load(ordering: .relaxed) > 0 && guests.withLock { $0.contains(pthread_self()) }
    }

    @inline(__always) func withLock<Result>(_ body: () throws -> Result) rethrows -> Result {
        isGuest ? try lent.withLock(body) : try own.withLock(body)
    }

    /// Runs a share of some work that the lock's owner is waiting for, and that may need the lock.
    func asGuest(_ body: () -> Void) {
        guests.withLock { $0.append(pthread_self()) }
        guestCount.add(1, ordering: .relaxed)
        body()
        guestCount.subtract(1, ordering: .relaxed)
        guests.withLock { $0.removeAll { $0 == pthread_self() } }
    }
}
