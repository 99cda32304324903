/// The way from a node to its nearest ancestor that varies with time, past all those that do not.
struct TimeLink {
    private(set) var ancestor: NodeRef?
    /// Whether one of those between hides it.
    private(set) var isCutOff: Bool = false
    /// The store's `shapeStamp` when it was found.
    private var stamp: Int = -1

    @inline(__always) mutating func update(for node: NodeRef, stamp: Int) {
        guard exchange(&self.stamp, with: stamp) != stamp else { return }
        isCutOff = false
        ancestor = node.parent
        while let between = ancestor, !between.state.contains(.listed), !between.traits.contains(.timing) {
            isCutOff = isCutOff || !between.isShown || between.state.contains(.template)
            ancestor = between.parent
        }
    }
}
