// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

/// A lock that must stay at one address.
public struct os_unfair_lock_s {
    fileprivate var mutex: pthread_mutex_t = pthread_mutex_t()

    /// A lock that is free.
    public init() {}
}

/// The usual name of the lock.
public typealias os_unfair_lock = os_unfair_lock_s
/// The address of one.
public typealias os_unfair_lock_t = UnsafeMutablePointer<os_unfair_lock_s>

/// Takes the lock.
public func os_unfair_lock_lock(_ lock: os_unfair_lock_t) { pthread_mutex_lock(&lock.pointee.mutex) }

/// Takes the lock if it is free.
public func os_unfair_lock_trylock(_ lock: os_unfair_lock_t) -> Bool { pthread_mutex_trylock(&lock.pointee.mutex) == 0 }

/// Gives the lock back.
public func os_unfair_lock_unlock(_ lock: os_unfair_lock_t) { pthread_mutex_unlock(&lock.pointee.mutex) }

/// A lock, and the value that it guards. Copies share both.
public struct OSAllocatedUnfairLock<State>: @unchecked Sendable {
    private final class Storage {
        let lock: NSLock = NSLock()
        var state: State

        init(_ state: State) { self.state = state }
    }

    private let storage: Storage

    /// A lock around a value.
    public init(initialState: State) { storage = Storage(initialState) }

    /// The same for a value that is not `Sendable`.
    public init(uncheckedState: State) { storage = Storage(uncheckedState) }

    /// Runs `body` with the lock.
    public func withLock<Result>(_ body: (inout State) throws -> Result) rethrows -> Result {
        try storage.lock.withLock { try body(&storage.state) }
    }
}

extension OSAllocatedUnfairLock<Void> {
    /// A lock with no value.
    public init() { self.init(initialState: ()) }

    /// Takes the lock.
    public func lock() { storage.lock.lock() }

    /// Gives the lock back.
    public func unlock() { storage.lock.unlock() }

    /// Runs `body` with the lock.
    public func withLock<Result>(_ body: () throws -> Result) rethrows -> Result { try storage.lock.withLock(body) }
}
