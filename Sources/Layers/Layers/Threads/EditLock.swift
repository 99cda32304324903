import Synchronization

/// A recursive lock of four bytes, which may be taken together with others of its kind in any order.
///
/// The app decides which stages and layers a thread touches, and in what order, so threads can come to wait for each
/// other in a circle. The thread that would close one goes ahead without the lock. That is safe: the owner is asleep
/// until this thread has finished, so to the owner it is as if its own call had done the work.
struct EditLock: ~Copyable, Sendable {
    /// Where all threads wait. Its lock guards `awaited`.
    private static let waitingRoom: NSCondition = NSCondition()
    nonisolated(unsafe) private static var awaited: [UInt32: UnsafePointer<EditLock>] = [:]

    private static var hasWaiters: UInt32 { 1 }

    /// Never zero, and clear of `hasWaiters`. The number of a thread's clock is as much its own as its handle, in half the
    /// room, and costs no system call. Linux makes it from the thread's ID, whose top bits are unused.
    private static var thisThread: UInt32 {
        var clock: clockid_t = 0
        pthread_getcpuclockid(pthread_self(), &clock)
        return UInt32(bitPattern: clock) << 1
    }

    /// The owning thread, or zero.
    private let word: Atomic<UInt32> = Atomic(0)

    private var owner: UInt32 { word.load(ordering: .relaxed) & ~Self.hasWaiters }

    var isHeldByThisThread: Bool { owner == Self.thisThread }

    @inline(__always) func withLock<Result>(_ body: () throws -> Result) rethrows -> Result {
        let isTaken: Bool = take()
        defer { if isTaken { giveBack() } }
        return try body()
    }

    /// False if the thread may go on without taking it.
    private func take() -> Bool {
        let thread: UInt32 = Self.thisThread
        if owner == thread { return false }
        if word.compareExchange(expected: 0, desired: thread, ordering: .acquiring).exchanged { return true }
        return withUnsafePointer(to: self) { Self.wait(for: $0, as: thread) }
    }

    private func giveBack() {
        guard word.exchange(0, ordering: .releasing) & Self.hasWaiters != 0 else { return }
        Self.waitingRoom.withLock { Self.waitingRoom.broadcast() }
    }

    private static func wait(for lock: UnsafePointer<EditLock>, as thread: UInt32) -> Bool {
        waitingRoom.withLock {
            awaited[thread] = lock
            defer { awaited[thread] = nil }
            while true {
                let seen: UInt32 = lock.pointee.word.load(ordering: .relaxed)
                let wanted: UInt32 = seen == 0 ? thread : seen | hasWaiters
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
