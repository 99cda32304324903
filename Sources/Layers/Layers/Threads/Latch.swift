import Synchronization

/// A lock of one byte, held only while a few fields are read or written. Nothing else may be locked, and no code of the
/// app's may run, while it is held.
struct Latch: ~Copyable, Sendable {
    private let isHeld: Atomic<Bool> = Atomic(false)

    @inline(__always) func lock() {
        while isHeld.exchange(true, ordering: .acquiring) { sched_yield() }
    }

    @inline(__always) func unlock() { isHeld.store(false, ordering: .releasing) }

    @inline(__always) func withLock<Result>(_ body: () -> Result) -> Result {
        lock()
        defer { unlock() }
        return body()
    }

    /// Stores `new` in the field that `swap` exchanges it with, and releases the old value outside the latch, since that
    /// may run a `deinit` of the app's.
    @inline(__always) func replace<Value>(with new: Value, _ swap: (Value) -> Value) {
        let old: Value = withLock { swap(new) }
        withExtendedLifetime(old) {}
    }
}
