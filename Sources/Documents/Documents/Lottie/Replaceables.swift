import AcetateLayers

/// The values in a Lottie file that a template can replace: slots, and the text, colours and images of named layers.
final class Replaceables {
    /// One property of one layer that shows a replaceable value.
    struct Binding {
        /// Animations apply in order of their begin times, so one that fills backwards from here covers the file's own.
        private static let latestTime: Double = 1e9

        weak var layer: CALayer?
        let keyPath: String
        let convert: (PropertyValue) -> PropertyValue?

        /// Nil uncovers the file's own value.
        func show(_ value: PropertyValue?) {
            let key: String = "\(keyPath) (replaced)"
            layer?.removeAnimation(forKey: key)
            guard let shown = value.flatMap(convert) else { return }
            layer?.attach(Motion.Keys(holding: shown, from: Self.latestTime).animation(of: keyPath), forKey: key)
        }
    }

    private struct Slot {
        let original: PropertyValue
        var bindings: [Binding] = []
        var replacement: PropertyValue?
    }

    private var slots: [String: Slot] = [:]
    private var colors: [(binding: Binding, original: LayerColor)] = []
    /// For each named layer, group or style, its run of `colors`.
    private var colorRuns: [(name: String, range: Range<Int>)] = []
    private var otherFields: [DocumentField] = []

    var fields: [DocumentField] { slotFields + colorFields + otherFields }

    /// What `nameColors(since:_:)` takes.
    var colorCount: Int { colors.count }

    func add(_ field: DocumentField) { otherFields.append(field) }

    func add(_ binding: Binding, toSlot id: String, holding original: PropertyValue) {
        slots[id, default: Slot(original: original)].bindings.append(binding)
        if let replacement = slots[id]?.replacement { binding.show(replacement) }
    }

    /// A replacement is given the alpha of `color`, which is the style's opacity.
    func addColor(_ color: LayerColor, of layer: CALayer, keyPath: String) {
        let binding: Binding = Binding(layer: layer, keyPath: keyPath) { value in
            LayerColor(propertyValue: value).map { .color(LayerColor($0.rgba.multiplyingAlpha(by: color.rgba.alpha))) }
        }
        colors.append((binding, color))
    }

    func nameColors(since start: Int, _ name: String?) {
        if let name, start < colors.count { colorRuns.append((name, start..<colors.count)) }
    }

    private var slotFields: [DocumentField] {
        slots.sorted { $0.key < $1.key }.map { id, slot in
            let type: PropertyType = slot.original.naturalType
            return DocumentField(id, type: type, original: slot.original.any(as: type)) { [self] value in
                let replacement: PropertyValue? = value.flatMap { PropertyValue($0) }
                slots[id]?.replacement = replacement
                for binding in slots[id]?.bindings ?? [] { binding.show(replacement) }
            }
        }
    }

    private var colorFields: [DocumentField] {
        colorRuns.flatMap { [colors] name, range in
            ["fillColor", "strokeColor", "backgroundColor"].compactMap { keyPath in
                guard let first = colors[range].first(where: { $0.binding.keyPath == keyPath }) else { return nil }
                return DocumentField("\(name).\(keyPath)", type: .color, original: first.original.cgColor) { value in
                    for (binding, _) in colors[range] where binding.keyPath == keyPath {
                        binding.show(value.flatMap { PropertyValue($0) })
                    }
                }
            }
        }
    }
}
