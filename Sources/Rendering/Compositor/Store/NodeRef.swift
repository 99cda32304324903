/// The way to a node. It is a bare address, so that walking the tree counts no references.
///
/// The pool uses a dead node's memory again. With `ACETATE_CHECKS`, every use of a handle checks that its own node is
/// still there; without, it costs nothing over a pointer.
struct NodeRef: Hashable, ListElement {
    private let address: UnsafeMutablePointer<Node>
    #if ACETATE_CHECKS
    private let generation: UInt32
    #endif

    /// For the pool alone.
    init(_ address: UnsafeMutablePointer<Node>) {
        self.address = address
        #if ACETATE_CHECKS
        generation = address.pointee.generation
        #endif
    }

    @inline(__always) private var checked: UnsafeMutablePointer<Node> {
        #if ACETATE_CHECKS
        precondition(address.pointee.generation == generation, "a node was used after its release")
        #endif
        return address
    }

    /// The node itself, lent in place, for all that it can work out.
    var record: Node {
        @inline(__always) unsafeAddress { UnsafePointer(checked) }
        @inline(__always) nonmutating unsafeMutableAddress { checked }
    }

    /// Lent in place too, since an ordinary accessor would copy all the values to read one.
    var values: LayerValues {
        @inline(__always) unsafeAddress { UnsafePointer(valuesAddress) }
        @inline(__always) nonmutating unsafeMutableAddress { valuesAddress }
    }

    @inline(__always) private var valuesAddress: UnsafeMutablePointer<LayerValues> {
        withUnsafeMutablePointer(to: &checked.pointee.values) { $0 }
    }

    @inline(__always) var extent: Extent {
        get { record.extent }
        nonmutating set { record.extent = newValue }
    }

    @inline(__always) var parent: NodeRef? {
        get { record.parent }
        nonmutating set { record.parent = newValue }
    }

    @inline(__always) var rank: Int32 {
        get { record.rank }
        nonmutating set { record.rank = newValue }
    }

    @inline(__always) var innerStamp: UInt32 {
        get { record.innerStamp }
        nonmutating set { record.innerStamp = newValue }
    }

    @inline(__always) var traits: NodeTraits {
        get { record.traits }
        nonmutating set { record.traits = newValue }
    }

    @inline(__always) var state: NodeState {
        get { record.state }
        nonmutating set { record.state = newValue }
    }

    @inline(__always) var changes: Invalidation {
        get { record.changes }
        nonmutating set { record.changes = newValue }
    }

    @inline(__always) var id: LayerID { record.id }
    @inline(__always) var sublayers: Owned<Sublayers>? { record.sublayers }
    @inline(__always) var extras: Owned<NodeExtras>? { record.extras }
    @inline(__always) var mask: NodeRef? { record.mask }
    @inline(__always) var bounds: Box { record.bounds }
    @inline(__always) var isShown: Bool { record.isShown }
    @inline(__always) var depth: Float { record.extent.sortingDepth }
    var details: LayerDetails { @inline(__always) _read { yield record.details } }
    var special: SpecialValues { @inline(__always) _read { yield record.special } }

    func requireSublayers() -> Owned<Sublayers> { record.requireSublayers() }
    func requireExtras() -> Owned<NodeExtras> { record.requireExtras() }

    /// The node and then its ancestors.
    var lineage: some Sequence<NodeRef> { sequence(first: self) { $0.parent } }
    var isInTemplate: Bool { lineage.contains { $0.state.contains(.template) } }

    var listKey: UInt { UInt(bitPattern: address) }

    /// Handles are compared by their place alone, with the checks and without.
    static func == (first: NodeRef, second: NodeRef) -> Bool { first.address == second.address }
    func hash(into hasher: inout Hasher) { hasher.combine(address) }
}
