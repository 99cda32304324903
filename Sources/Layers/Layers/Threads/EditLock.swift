import Synchronization

/// A recursive lock of one word, which may be taken together with others of its kind in any order.
///
/// The app decides which stages and layers a thread touches, and in what order, so threads can come to wait for each
/// other in a circle. The thread that would close one goes ahead without the lock. That is safe: the owner is asleep
/// until this thread has finished, so to the owner it is as if its own call had done the work.
struct EditLock: ~Copyable, Sendable {
    /// Where all threads wait. Its lock guards `awaited`.
    private static let waitingRoom: NSCondition = NSCondition()
    nonisolated(unsafe) private static var awaited: [UInt: UnsafePointer<EditLock>] = [:]

    /// A thread's handle is an aligned address, which leaves this bit free.
    private static var hasWaiters: UInt { 1 }

    /// The owning thread, or zero.
    private let word: Atomic<UInt> = Atomic(0)

    private var owner: UInt { word.load(ordering: .relaxed) & ~Self.hasWaiters }

    var isHeldByThisThread: Bool { owner == pthread_self() }

    @inline(__always) func withLock<Result>(_ body: () throws -> Result) rethrows -> Result {
        let isTaken: Bool = take()
        defer { if isTaken { giveBack() } }
        return try body()
    }

    /// False if the thread may go on without taking it.
    private func take() -> Bool {
        let thread: UInt = pthread_self()
        if owner == thread { return false }
        if word.compareExchange(expected: 0, desired: thread, ordering: .acquiring).exchanged { return true }
        return withUnsafePointer(to: self) { Self.wait(for: $0, as: thread) }
    }

    private func giveBack() {
        guard word.exchange(0, ordering: .releasing) & Self.hasWaiters != 0 else { return }
        Self.waitingRoom.withLock { Self.waitingRoom.broadcast() }
    }

    private static func wait(for lock: UnsafePointer<EditLock>, as thread: UInt) -> Bool {
        waitingRoom.withLock {
            awaited[thread] = lock
            defer { awaited[thread] = nil }
            while true {
                let seen: UInt = lock.pointee.word.load(ordering: .relaxed)
                let wanted: UInt = seen == 0 ? thread : seen | hasWaiters
                guard lock.pointee.word.compareExchange(expected: seen, desired: wanted, ordering: .acquiring).exchanged
                else { continue }
                if seen == 0 { return true }
                let chain = sequence(first: seen & ~hasWaiters) { awaited[$0]?.pointee.owner }
                if chain.prefix(awaited.count).contains(thread) { return false }
                waitingRoom.wait()
            }
        }
    }
}
