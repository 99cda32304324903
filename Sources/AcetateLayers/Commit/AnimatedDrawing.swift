/// The layers that must draw again while a property that their subclass defines is animated.
struct AnimatedDrawing {
    private final class Entry {
        let layer: CALayer
        var keys: [String] = []
        /// The values that the layer last drew.
        var drawn: [PropertyValue?] = []

        init(_ layer: CALayer) { self.layer = layer }
    }

    private var entries: [ObjectIdentifier: Entry] = [:]

    mutating func update(_ layer: CALayer, keys: Set<String>) {
        let identity: ObjectIdentifier = ObjectIdentifier(layer)
        guard !keys.isEmpty else {
            // What it drew last was the animation's value, not the model's.
            if !entries.isEmpty, entries.removeValue(forKey: identity) != nil { layer.setNeedsDisplay() }
            return
        }
        let entry: Entry = entries[identity] ?? Entry(layer)
        entry.keys = keys.sorted()
        entries[identity] = entry
    }

    func invalidateChangedLayers() {
        for entry in entries.values.sorted(by: { $0.layer.changeOrder < $1.layer.changeOrder }) {
            let now: [PropertyValue?] = entry.keys.map { PropertyValue(entry.layer.presentedValue(forKey: $0)) }
            if exchange(&entry.drawn, with: now) != now { entry.layer.setNeedsDisplay() }
        }
    }

    /// The earliest stage time, from `time` on, at which one of the values moves; infinite if none will.
    func nextChange(after time: Double) -> Double {
        entries.values.reduce(.infinity) { min($0, $1.layer.nextChange(after: time, ofKeys: $1.keys.contains)) }
    }
}

extension CALayer {
    /// An order that is the same in every run, which that of a dictionary is not.
    fileprivate var changeOrder: (LayerID, Int32) { (id, changeIndex) }
}
