// Any thread may use a layer. Whoever changes one holds the lock of its stage, or off stage its own. Plain getters
// take only the layer's latch, so they never wait for a commit, which may itself be waiting for their thread.
//
// The app's code (actions, overrides, a `deinit`) may do anything to the tree, so it runs before or after a change and
// never in the middle. What a change displaces is handed out of the locked part, and released there.

extension CALayer {
    @inline(__always) final func isOn(_ tree: LayerTree?) -> Bool { latch.withLock { storedTree === tree } }

    /// Runs `body`, which is given the layer's tree, while no other thread can change the layer.
    @inline(__always) final func exclusively<Result>(_ body: (LayerTree?) -> Result) -> Result {
        while true {
            let tree: LayerTree? = tree
            // The layer may have moved while this thread waited.
            func attempt() -> Result? { isOn(tree) ? .some(body(tree)) : .none }
            let result: Result? = if let tree { tree.lock.withLock(attempt) } else { ownLock.withLock(attempt) }
            if let result { return result }
        }
    }

    /// As `exclusively(_:)`, and holds `other` too.
    final func exclusively<Result>(with other: CALayer, _ body: (LayerTree?) -> Result) -> Result {
        while true {
            let result: Result? = exclusively { tree in
                other.exclusively { _ in isOn(tree) ? .some(body(tree)) : .none }
            }
            if let result { return result }
        }
    }
}
