/// Which of a layer's out-of-line values are in use, so that a plain layer is planned without reading any.
struct NodeTraits: OptionSet {
    let rawValue: UInt16

    /// Its placement is more than a move and a flip.
    static var transformed: NodeTraits { NodeTraits(rawValue: 1 << 0) }
    static var transformsSublayers: NodeTraits { NodeTraits(rawValue: 1 << 1) }
    static var background: NodeTraits { NodeTraits(rawValue: 1 << 2) }
    static var contents: NodeTraits { NodeTraits(rawValue: 1 << 3) }
    static var border: NodeTraits { NodeTraits(rawValue: 1 << 4) }
    static var shadow: NodeTraits { NodeTraits(rawValue: 1 << 5) }
    static var filters: NodeTraits { NodeTraits(rawValue: 1 << 6) }
    static var compositing: NodeTraits { NodeTraits(rawValue: 1 << 7) }
    static var mesh: NodeTraits { NodeTraits(rawValue: 1 << 8) }
    static var timing: NodeTraits { NodeTraits(rawValue: 1 << 9) }
    static var clips: NodeTraits { NodeTraits(rawValue: 1 << 10) }
    static var rasterizes: NodeTraits { NodeTraits(rawValue: 1 << 11) }
    static var rounded: NodeTraits { NodeTraits(rawValue: 1 << 12) }
    /// It draws nothing itself, and its sublayers keep their depth.
    static var preservesDepth: NodeTraits { NodeTraits(rawValue: 1 << 13) }

    /// It has filters, if only ones that change nothing now, so its sublayers blend with nothing outside it.
    static var isolates: NodeTraits { NodeTraits(rawValue: 1 << 14) }

    /// Those that act on the layer's picture as a whole.
    static var effects: NodeTraits { [.shadow, .filters, .mesh, .rasterizes] }
    static var placing: NodeTraits { [.transformed, .transformsSublayers] }
}

extension NodeTraits {
    init(_ values: borrowing LayerValues) {
        self = Self.placing(of: values)
        if values.detailsBox.isSet { formUnion(Self(values.details)) }
        if values.preservesDepth {
            formIntersection([.transformed, .transformsSublayers, .timing])
            insert(.preservesDepth)
            return
        }
        if (values.backgroundColor?.rgba.alpha ?? 0) > 0 { insert(.background) }
        if values.contents != nil { insert(.contents) }
        if values.cornerRadius > 0 { insert(.rounded) }
        if values.flags.contains(.masksToBounds) { insert(.clips) }
        if values.flags.contains(.shouldRasterize) { insert(.rasterizes) }
        // A backdrop's filters and mesh act on what lies behind it, not on the layer.
        if values.kind == .backdrop { subtract([.filters, .isolates, .mesh]) }
    }

    static func placing(of values: borrowing LayerValues) -> NodeTraits {
        var traits: NodeTraits =
            values.transformBox.isSet && values.transform != CATransform3DIdentity ? .transformed : []
        guard values.detailsBox.isSet else { return traits }
        if values.details.anchorPointZ != 0 { traits.insert(.transformed) }
        if values.details.sublayerTransformBox.isSet { traits.insert(.transformsSublayers) }
        return traits
    }

    private init(_ details: LayerDetails) {
        self = []
        if details.borderWidth > 0, (details.borderColor?.rgba.alpha ?? 0) > 0 { insert(.border) }
        if details.shadowOpacity > 0, (details.shadowColor?.rgba.alpha ?? 0) > 0 { insert(.shadow) }
        if details.filters.contains(where: { $0.effect != nil }) { insert(.filters) }
        if !details.filters.isEmpty { insert(.isolates) }
        if details.compositing != .blend(.normal) { insert(.compositing) }
        if details.mesh?.faces.isEmpty == false { insert(.mesh) }
        if !details.timing.isIdentity || !details.timeMap.isIdentity { insert(.timing) }
    }
}
