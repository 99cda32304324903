/// A part of a node that lives out of line, and for just as long as the node. Using it counts no references.
struct Owned<Value: ~Copyable> {
    private let address: UnsafeMutablePointer<Value>

    init(_ value: consuming Value) {
        address = .allocate(capacity: 1)
        address.initialize(to: value)
    }

    var value: Value {
        @inline(__always) unsafeAddress { UnsafePointer(address) }
        @inline(__always) nonmutating unsafeMutableAddress { address }
    }

    /// For the node's `deinit` alone.
    func destroy() { address.deinitialize(count: 1).deallocate() }
}
