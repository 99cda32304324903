// What a change inside a layer does to the layer as a whole.

extension Node {
    /// Whether a change anywhere inside can alter any pixel of the layer.
    var spreadsAnyChange: Bool {
        !traits.isDisjoint(with: [.mesh, .rasterizes, .filters, .compositing]) || extras?.value.transition != nil
            || isIllConditioned
    }

    /// The shadow of a plain box is blurred more finely, and a sublayer that crosses its edge makes it something else.
    func mayChangeItsCaster(from old: Extent) -> Bool {
        castsShadowFromAlpha && extent != old && !traits.isDisjoint(with: [.background, .contents])
    }

    private var castsShadowFromAlpha: Bool { traits.contains(.shadow) && values.details.shadowPath == nil }

    /// A plane that holds a backdrop is not cut, so which of two that cross comes first depends on their extents.
    func mayChangeItsTurn(from old: Extent, heldBackdrop: Bool) -> Bool {
        let holdsBackdrop: Bool = state.contains(.holdsBackdrop)
        guard holdsBackdrop != heldBackdrop || holdsBackdrop && extent != old, let parent else { return false }
        return extent.isDeep || parent.traits.contains(.preservesDepth)
            || (parent.sublayers?.value.tally.deep ?? 0) > 0
    }

    var scrollOrigin: Point {
        traits.contains(.transformsSublayers)
            ? Point(repeating: .nan) : Point(values.bounds.origin.x.native, values.bounds.origin.y.native)
    }

    /// What a change to part of the body does to the superlayer.
    func carried(_ box: Box, _ bearing: Bearing) -> Extent {
        let changed: Box = castsShadowFromAlpha ? shadowed(box) : box
        guard clipped(changed).isEmpty else { return placed(clipped(changed)) }
        // What lies just outside a clip can share a pixel with what is inside.
        return placed(clipped(changed.outset(by: bearing.pixelSize)))
    }

    mutating func updateExtent() {
        let readsBackdrop: Bool =
            traits.contains(.compositing) || values.kind == .backdrop
            || (sublayers?.value.tally.backdropReaders ?? 0) > 0
        if readsBackdrop { state.insert(.readsBackdrop) } else { state.remove(.readsBackdrop) }
        let holdsBackdrop: Bool =
            isShown && (values.kind == .backdrop || (sublayers?.value.tally.backdropHolders ?? 0) > 0)
        if holdsBackdrop { state.insert(.holdsBackdrop) } else { state.remove(.holdsBackdrop) }

        if !isShown {
            extent = .empty
        } else if traits.contains(.preservesDepth) {
            extent = sublayers?.value.extent.transformed(by: values.sublayerPlacement.then(values.placement)) ?? .empty
        } else {
            extent = turnedShapeExtent ?? placed(transitionBox)
            if values.kind == .emitter, values.flags.contains(.preservesDepth), let extras {
                extent = extent.union(extras.value.particleExtent.transformed(by: values.placement))
            }
        }
        let hasOneDepth: Bool = !extent.isEmpty && !extent.isDeep
        extent.sortingDepth = hasOneDepth ? extent.low.z : values.zPosition.isNaN ? 0 : Float(values.zPosition)
    }
}
