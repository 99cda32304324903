/// Owns the nodes, in blocks, so that neighbours in a tree are mostly neighbours in memory.
struct NodePool: ~Copyable {
    private static let blockCapacity: Int = 128

    private var blocks: [NodeRef] = []
    private var vacant: [NodeRef] = []
    private(set) var count: Int = 0

    deinit { for block in blocks { block.deinitialize(count: Self.blockCapacity).deallocate() } }

    mutating func make(id: LayerID, values: LayerValues) -> NodeRef {
        if vacant.isEmpty {
            let block: NodeRef = .allocate(capacity: Self.blockCapacity)
            blocks.append(block)
            for index in (0..<Self.blockCapacity).reversed() {
                (block + index).initialize(to: Self.vacancy())
                vacant.append(block + index)
            }
        }
        let node: NodeRef = vacant.removeLast()
        node.pointee = Node(id: id, values: values)
        count += 1
        return node
    }

    mutating func release(_ node: NodeRef) {
        node.pointee = Self.vacancy()
        vacant.append(node)
        count -= 1
    }

    private static func vacancy() -> Node { Node(id: -1, values: LayerValues()) }
}
