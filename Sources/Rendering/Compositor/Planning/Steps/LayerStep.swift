/// Places a layer, and gives it its opacity and its way of compositing.
struct LayerStep: PlanningStep {
    let list: ListBuilder

    /// Plans a layer whose parent's state is `parent`.
    @inline(__always) func plan(_ node: NodeRef, in space: borrowing SublayerSpace, _ parent: borrowing PlanState) {
        builder.record.layersVisited += 1
        let traits: NodeTraits = node.traits
        let isOneRectangle: Bool =
            traits == .background && node.values.kind == .plain && node.sublayers == nil
            && node.extras == nil && node.values.flags.contains(.doubleSided)
        guard isOneRectangle else { return planAnyLayer(node, in: space, parent) }
        let toPixels: Projection = space.toPixels(node.record.plainPlacement, z: node.values.zPosition)
        let color: RGBA = node.values.backgroundColor?.rgba ?? .clear
        let tint: Pixel = parent.tint(color.multiplyingAlpha(by: min(node.values.opacity, 1)))
        list.paintBox(
            node.bounds, placement: toPixels, edges: node.record.antialiasedEdges, .color, tint, of: node,
            parent)
    }

    @inline(never) private func planAnyLayer(
        _ node: NodeRef, in space: borrowing SublayerSpace, _ parent: borrowing PlanState
    ) {
        guard list.mayGoOn() else { return }
        var state: PlanState = parent.entering(node)
        state.confine(to: node, in: space)
        if node.traits.contains(.preservesDepth) {
            return SublayerStep(list: list).plan(of: node, in: space.inside(node), state)
        }
        if node.traits.contains(.transformed) || !node.values.flags.contains(.doubleSided) {
            let toFlattener: CATransform3D = node.values.placement.then(space.toFlattener)
            guard node.record.isFacing(under: toFlattener) else { return }
            state.toPixels = toFlattener.flattened.then(space.flattenerToPixels).normalized
            state.zAxis = space.flattenerToPixels.apply(toHomogeneous: toFlattener.row3)
        } else {
            state.toPixels = space.toPixels(node.record.plainPlacement, z: node.values.zPosition)
            state.zAxis = space.zAxis
        }
        if node.values.kind == .emitter { state.zAxis /= node.record.normalizingW(in: space, state.toPixels) }
        planComposited(node, state)
    }

    /// The layer with its opacity and its way of compositing.
    private func planComposited(_ node: NodeRef, _ state: PlanState) {
        var state: PlanState = state
        if node.values.kind == .backdrop {
            state.nesting.backdrop = BackdropStep(list: list).capture(behind: node, state).map { builder.plan.keep($0) }
        }
        let opacity: Float = min(node.values.opacity, 1)
        let blend: BlendOperation =
            node.traits.contains(.compositing) ? node.details.compositing.blend : .sourceOver
        if blend == .sourceOver, opacity == 1 || !node.record.fadesAsGroup {
            state.shade.w *= opacity
            return TransitionStep(list: list).plan(node, state)
        }
        let extent: IntRect? =
            blend.ignoresClearSource ? nil : state.toPixels.apply(to: node.record.compositedBox).nearestPixels
        GroupStep(list: list).withGroup(
            of: node, cause: blend == .sourceOver ? .groupOpacity : .compositing, opacity: opacity, blend: blend,
            covering: extent, state
        ) {
            TransitionStep(list: list).plan(node, $0)
        }
    }
}

extension Node {
    /// Bits 0 to 3 stand for the edges at minX, maxX, minY and maxY.
    @inline(__always) var antialiasedEdges: UInt8 {
        guard values.flags.contains(.allowsEdgeAntialiasing) else { return 0 }
        return values.detailsBox.isSet ? values.details.antialiasedEdges : 0b1111
    }

    fileprivate var fadesAsGroup: Bool { values.flags.contains(.allowsGroupOpacity) || traits.contains(.rasterizes) }

    /// False for a single-sided layer seen from behind. A mirror image still faces the viewer.
    func isFacing(under toFlattener: CATransform3D) -> Bool {
        values.flags.contains(.doubleSided) || (toFlattener.inverse?.m33 ?? 1) >= 0
    }

    /// What the layer's map to pixels was divided by when it was normalised.
    fileprivate func normalizingW(in space: borrowing SublayerSpace, _ toPixels: Projection) -> Double {
        values.placement.then(space.toFlattener).flattened.then(space.flattenerToPixels).w / toPixels.w
    }
}

extension Compositing {
    fileprivate var blend: BlendOperation {
        switch self {
        case .blend(let mode): BlendOperation(mode)
        case .linearBurn: .linearBurn
        case .subtract: .subtract
        }
    }
}
