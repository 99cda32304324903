/// The layers that must draw again while a property that their subclass defines is animated.
struct AnimatedDrawing {
    final class Entry {
        let layer: CALayer
        var keys: [String] = []
        /// The values that the layer last drew.
        var drawn: [PropertyValue?] = []

        init(_ layer: CALayer) { self.layer = layer }

        /// It runs the app's code.
        func invalidateIfChanged() {
            let now: [PropertyValue?] = keys.map { PropertyValue(layer.presentedValue(forKey: $0)) }
            if exchange(&drawn, with: now) != now { layer.setNeedsDisplay() }
        }
    }

    private var entries: [ObjectIdentifier: Entry] = [:]
    /// When all the entries were last looked at. At that time again, only those of layers that have changed can differ.
    private var reviewTime: Double?
    private var changedLayers: [ObjectIdentifier] = []

    /// - Returns: Whether the layer must draw again, since what it drew last was an animation's value.
    mutating func update(_ layer: CALayer, keys: Set<String>) -> Bool {
        let identity: ObjectIdentifier = ObjectIdentifier(layer)
        guard !keys.isEmpty else { return !entries.isEmpty && entries.removeValue(forKey: identity) != nil }
        let entry: Entry = entries[identity] ?? Entry(layer)
        entry.keys = keys.sorted()
        entries[identity] = entry
        changedLayers.append(identity)
        return false
    }

    mutating func forgetTime() { reviewTime = nil }

    /// The entries whose values may have moved, in an order that is the same in every run.
    mutating func takeStale(at time: Double, redrawing layers: [CALayer]) -> [Entry] {
        let changed: [ObjectIdentifier] = exchange(&changedLayers, with: [])
        guard !entries.isEmpty else { return [] }
        let stale: [Entry] =
            exchange(&reviewTime, with: time) == time
            ? Set(changed + layers.map(ObjectIdentifier.init)).compactMap { entries[$0] } : Array(entries.values)
        return stale.sorted { $0.layer.changeOrder < $1.layer.changeOrder }
    }

    /// The earliest stage time, from `time` on, at which one of the values moves; infinite if none will.
    func nextChange(after time: Double) -> Double {
        entries.values.reduce(.infinity) { min($0, $1.layer.nextChange(after: time, ofKeys: $1.keys.contains)) }
    }
}

extension CALayer {
    fileprivate var changeOrder: (LayerID, Int32) { (id, changeIndex) }
}
