/// A value with a usual state that most layers never leave.
@usableFromInline package protocol Defaultable: Equatable, Sendable {
    static var defaultValue: Self { get }
}

/// Keeps a large, rarely set value out of line. It costs one word until it is set, and copies share it until written.
@usableFromInline package struct Boxed<Value: Defaultable>: Equatable, @unchecked Sendable {
    @usableFromInline final class Storage {
        @usableFromInline var value: Value

        @inlinable init(_ value: Value) { self.value = value }
    }

    @usableFromInline var storage: Storage?

    @inlinable package init() {}

    /// False only while the value is certainly the default. Testing this touches no reference count.
    @inlinable package var isSet: Bool { storage != nil }

    /// True only if the two are certainly equal.
    @inlinable package func isShared(with other: Boxed) -> Bool { storage === other.storage }

    @inlinable package var value: Value {
        _read {
            if let storage { yield storage.value } else { yield Value.defaultValue }
        }
        _modify {
            if !isKnownUniquelyReferenced(&storage) { storage = Storage(value) }
            yield &storage.unsafelyUnwrapped.value
        }
    }

    @inlinable package static func == (first: Boxed, second: Boxed) -> Bool {
        first.storage === second.storage || first.value == second.value
    }
}
