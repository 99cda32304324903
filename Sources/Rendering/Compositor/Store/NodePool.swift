/// Owns the nodes, in blocks, so that neighbours in a tree are mostly neighbours in memory.
struct NodePool: ~Copyable {
    private static let blockCapacity: Int = 128

    private var blocks: [UnsafeMutablePointer<Node>] = []
    private var vacant: [UnsafeMutablePointer<Node>] = []
    private(set) var count: Int = 0
    #if ACETATE_CHECKS
    private var generation: UInt32 = 0
    #endif

    deinit { for block in blocks { block.deinitialize(count: Self.blockCapacity).deallocate() } }

    mutating func make(id: LayerID, values: LayerValues) -> NodeRef {
        if vacant.isEmpty {
            let block: UnsafeMutablePointer<Node> = .allocate(capacity: Self.blockCapacity)
            blocks.append(block)
            for index in (0..<Self.blockCapacity).reversed() {
                (block + index).initialize(to: Self.vacancy())
                vacant.append(block + index)
            }
        }
        let address: UnsafeMutablePointer<Node> = vacant.removeLast()
        address.pointee = Node(id: id, values: values)
        #if ACETATE_CHECKS
        generation = generation % .max + 1
        address.pointee.generation = generation
        #endif
        count += 1
        return NodeRef(address)
    }

    mutating func release(_ node: NodeRef) {
        let address: UnsafeMutablePointer<Node> = withUnsafeMutablePointer(to: &node.record) { $0 }
        address.pointee = Self.vacancy()
        vacant.append(address)
        count -= 1
    }

    private static func vacancy() -> Node { Node(id: -1, values: LayerValues()) }
}
