/// The table of properties, arranged so that comparing two layers' values skips all the storage that they share.
struct ChangeTable: Sendable {
    struct Rule: Sendable {
        let invalidation: Invalidation
        /// Set if some changes invalidate less.
        var refiner: Property<LayerValues>?
        let differs: Property<LayerValues>.Comparison
    }

    fileprivate static let byKind: [ChangeTable] = LayerKind.allCases.map(ChangeTable.init)

    private var inline: [Rule] = []
    private var flags: [Rule] = []
    private var transform: [Rule] = []
    private var details: [Rule] = [LayerValues.compositingRule]
    private var special: [Rule] = []

    /// Where a property is stored is found by setting it, so that the table need not say.
    private init(_ kind: LayerKind) {
        for property in LayerValues.properties(of: kind).all {
            let rule: Rule = Rule(
                invalidation: property.invalidation, refiner: property.moveInvalidation == nil ? nil : property,
                differs: property.differs)
            var probe: LayerValues = LayerValues()
            property.set(&probe, property.get(LayerValues()))
            if probe.specialBox.isSet {
                special.append(rule)
            } else if probe.detailsBox.isSet {
                details.append(rule)
            } else if probe.transformBox.isSet {
                transform.append(rule)
            } else if LayerValues.flagRows.contains(where: { $0 === property }) {
                flags.append(rule)
            } else {
                inline.append(rule)
            }
        }
    }

    fileprivate func changes(from old: borrowing LayerValues, to new: borrowing LayerValues) -> Invalidation {
        var changes: Invalidation = []
        Self.apply(inline, from: old, to: new, &changes)
        if new.flags != old.flags { Self.apply(flags, from: old, to: new, &changes) }
        if !new.transformBox.isShared(with: old.transformBox) { Self.apply(transform, from: old, to: new, &changes) }
        if !new.detailsBox.isShared(with: old.detailsBox) { Self.apply(details, from: old, to: new, &changes) }
        if !new.specialBox.isShared(with: old.specialBox) { Self.apply(special, from: old, to: new, &changes) }
        return changes
    }

    private static func apply(
        _ rules: [Rule], from old: borrowing LayerValues, to new: borrowing LayerValues, _ changes: inout Invalidation
    ) {
        for index in rules.indices where !changes.isSuperset(of: rules[index].invalidation) {
            guard rules[index].differs(new, old) else { continue }
            guard let property = rules[index].refiner else {
                changes.formUnion(rules[index].invalidation)
                continue
            }
            changes.formUnion(
                property.invalidation(from: property.get(old).vector, to: property.get(new).vector, in: new))
        }
    }
}

extension LayerValues {
    /// What must be worked out again when a layer that had `old` takes these values. Its kind never changes.
    package func changes(from old: borrowing LayerValues) -> Invalidation {
        ChangeTable.byKind[Int(kind.rawValue)].changes(from: old, to: self)
    }
}
