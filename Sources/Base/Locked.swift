import Glibc

/// A value that one thread at a time may use.
///
/// It stands in for the standard `Mutex`, whose contended path ThreadSanitizer cannot see on Linux. With that, users who
/// run their tests under the sanitizer would be shown races in Acetate that are none.
@usableFromInline package struct Locked<Value>: ~Copyable, @unchecked Sendable {
    @usableFromInline let mutex: UnsafeMutablePointer<pthread_mutex_t> = .allocate(capacity: 1)
    @usableFromInline let value: UnsafeMutablePointer<Value> = .allocate(capacity: 1)

    package init(_ initial: consuming sending Value) {
        pthread_mutex_init(mutex, nil)
        value.initialize(to: initial)
    }

    deinit {
        pthread_mutex_destroy(mutex)
        mutex.deallocate()
        value.deinitialize(count: 1).deallocate()
    }

    /// `body` must not take the same lock again.
    @inlinable @inline(__always) package func withLock<Result, Failure>(_ body: (inout Value) throws(Failure) -> Result)
        throws(Failure) -> Result
    {
        pthread_mutex_lock(mutex)
        defer { pthread_mutex_unlock(mutex) }
        return try body(&value.pointee)
    }
}
