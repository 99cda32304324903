/// A stage's watcher that also hears how long each view takes to lay out.
package protocol LayoutWatcher: StageWatcher {
    /// - Parameter seconds: Without the layouts that this one ran inside itself.
    func didLayOut(_ view: String, seconds: Double)
}

extension CALayer {
    package var layoutWatcher: (any LayoutWatcher)? { tree?.watcher as? any LayoutWatcher }
}
