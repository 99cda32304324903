/// What a change to a layer makes out of date.
package struct Invalidation: OptionSet, Sendable {
    package let rawValue: UInt8

    @inline(__always) package init(rawValue: UInt8) { self.rawValue = rawValue }

    /// Where the layer lies in its parent, and whether it is shown at all.
    package static var placement: Invalidation { Invalidation(rawValue: 1 << 0) }
    package static var opacity: Invalidation { Invalidation(rawValue: 1 << 1) }
    /// Where the sublayers lie in the layer.
    package static var sublayerPlacement: Invalidation { Invalidation(rawValue: 1 << 2) }
    /// Anything else about the layer's picture.
    package static var appearance: Invalidation { Invalidation(rawValue: 1 << 3) }

    /// The anchor is also the pivot of `sublayerTransform`.
    static var anchor: Invalidation { [.placement, .sublayerPlacement] }
    /// The anchor and the flip are both relative to the size.
    static var size: Invalidation { [.placement, .sublayerPlacement, .appearance] }
}

extension LayerValues {
    /// What must be worked out again when a layer that had `old` takes these values.
    package func changes(from old: LayerValues) -> Invalidation {
        var changes: Invalidation = []
        if bounds.size != old.bounds.size { changes.formUnion(.size) }
        if bounds.origin != old.bounds.origin { changes.formUnion(scrollInvalidation) }
        if anchorPoint != old.anchorPoint { changes.formUnion(.anchor) }
        if position != old.position || zPosition != old.zPosition || transformBox != old.transformBox {
            changes.insert(.placement)
        }
        if opacity != old.opacity { changes.insert(.opacity) }

        let toggled: LayerFlags = flags.symmetricDifference(old.flags)
        if !toggled.isDisjoint(with: [.hidden, .doubleSided]) { changes.insert(.placement) }
        if !toggled.isSubset(of: [.hidden, .doubleSided]) { changes.insert(.appearance) }
        if toggled.contains(.geometryFlipped) { changes.formUnion(.size) }

        if cornerRadius != old.cornerRadius || kind != old.kind || gravity != old.gravity
            || backgroundColor != old.backgroundColor || contents !== old.contents || specialBox != old.specialBox
        {
            changes.insert(.appearance)
        }
        if detailsBox != old.detailsBox { changes.formUnion(details.changes(from: old.details)) }
        return changes
    }

    /// What moving the origin of the bounds invalidates. Paths and particles move with the sublayers.
    var scrollInvalidation: Invalidation {
        let drawsInLayerSpace: Bool =
            kind == .shape || kind == .emitter || (detailsBox.isSet && details.shadowPath != nil)
        return drawsInLayerSpace ? [.sublayerPlacement, .appearance] : .sublayerPlacement
    }
}

extension LayerDetails {
    fileprivate func changes(from old: LayerDetails) -> Invalidation {
        var changes: Invalidation = []
        if anchorPointZ != old.anchorPointZ { changes.formUnion(.anchor) }
        if sublayerTransformBox != old.sublayerTransformBox { changes.insert(.sublayerPlacement) }
        var rest: LayerDetails = old
        rest.anchorPointZ = anchorPointZ
        rest.sublayerTransformBox = sublayerTransformBox
        if rest != self { changes.insert(.appearance) }
        return changes
    }
}
