/// Turns the visible, damaged part of the scene into a plan.
///
/// From the outside in, a layer is: its compositing and opacity, a transition, a cached picture, its mask, its mesh, its
/// clip, its shadow, its filters, and its body. Each of these is a step that wraps the next.
final class Planner {
    let cache: RenderCache
    var settings: RenderSettings
    var plan: Plan = Plan()
    var record: FrameRecord = FrameRecord()
    /// The frame's dirty pixels.
    var damage: DamageRegion
    /// The pixels that are moved before the frame is drawn. What scrolls that way is drawn once, and not worth caching.
    var scroll: Scroll?
    /// False while planning an offscreen pass, all of which is drawn.
    var followsDamage: Bool = true
    /// Where, in the list being made, each open group's contents begin.
    var groupStarts: [Int] = []
    /// Pixels that a backdrop reads but that are not being drawn, which means that the plan must be made again.
    var unplannedSources: [IntRect] = []
    /// What lies behind the backdrop layers being planned, innermost last.
    var backdrops: [Backdrop?] = []
    /// Visible siblings, for each wide list being planned.
    var candidates: [Int32] = []
    var depth: Int = 0
    /// Whether a cached picture is being made, inside which more caches would be wasted.
    var isFillingCache: Bool = false
    var failure: RenderError?
    /// Memory that the plan has taken apart from its own lists and its pictures' pixels.
    var incidentalBytes: Int = 0
    /// Steps of planning until the next look at the clock and the memory.
    private var stepsUntilCheck: Int = 0

    init(settings: RenderSettings, cache: RenderCache) {
        self.settings = settings
        self.cache = cache
        damage = DamageRegion(frame: settings.frame)
    }

    /// Plans the damaged part of the frame, and returns the tiles to draw.
    func planFrame(of tree: SceneTree) throws(RenderError) -> [IntRect] {
        let state: PlanState = PlanState(toPixels: settings.view, area: settings.frame, isYDown: settings.isYDown)
        while true {
            let tiles: [IntRect] = damage.makeTiles()
            begin(followingDamage: true)
            plan.items.append(.clearing(settings.frame, to: settings.background, layer: -1))
            planSublayers(of: tree.stage, in: SublayerSpace(flat: state.toPixels), state)
            checkLimits()
            if let failure { throw failure }
            if unplannedSources.isEmpty { return tiles }
            for source in unplannedSources { damage.add(source) }
            cache.abandonFrame()
        }
    }

    func begin(followingDamage: Bool) {
        plan.removeAll()
        record = FrameRecord()
        failure = nil
        incidentalBytes = 0
        unplannedSources = []
        followsDamage = followingDamage
    }

    /// Counts a step, such as a layer or a triangle. False once the plan has failed.
    @inline(__always) func mayGoOn() -> Bool {
        stepsUntilCheck -= 1
        if stepsUntilCheck < 0 { checkLimits() }
        return failure == nil
    }

    /// Fails the plan if it has been stopped, or has grown too large.
    @inline(never) func checkLimits() {
        stepsUntilCheck = 32
        guard failure == nil else { return }
        if plan.byteCount + incidentalBytes + cache.freshBytes > settings.workingByteLimit {
            failure = .workTooLarge(settings)
        }
        if StopCondition.isMet { failure = .stopped }
    }

    /// Whether anything inside `area` will be drawn.
    @inline(__always) func isWanted(_ area: IntRect) -> Bool { followsDamage ? damage.intersects(area) : !area.isEmpty }

    /// The part of the scissor that will be drawn.
    func wantedArea(_ state: PlanState) -> IntRect {
        followsDamage ? state.scissor.intersection(damage.bounds) : state.scissor
    }

    /// Plans a layer whose parent's state is `parent`.
    @inline(__always) func planLayer(_ node: NodeRef, in space: borrowing SublayerSpace, _ parent: borrowing PlanState)
    {
        record.layersVisited += 1
        let traits: NodeTraits = node.pointee.traits
        let isOneRectangle: Bool =
            traits == .background && node.pointee.values.kind == .plain && node.pointee.family == nil
            && node.pointee.extras == nil && node.pointee.values.flags.contains(.doubleSided)
        guard isOneRectangle else { return planAnyLayer(node, in: space, parent) }
        let toPixels: Projection = space.toPixels(node.pointee.plainPlacement, z: node.pointee.values.zPosition)
        let color: RGBA = node.pointee.values.backgroundColor?.rgba ?? .clear
        let tint: Pixel = parent.tint(color.multiplyingAlpha(by: min(node.pointee.values.opacity, 1)))
        paintBox(
            node.pointee.bounds, placement: toPixels, edges: node.pointee.antialiasedEdges, .color, tint, of: node,
            parent)
    }

    @inline(never) private func planAnyLayer(
        _ node: NodeRef, in space: borrowing SublayerSpace, _ parent: borrowing PlanState
    ) {
        guard mayGoOn() else { return }
        var state: PlanState = parent.entering(node)
        state.confine(to: node, in: space)
        if node.pointee.traits.contains(.preservesDepth) {
            return planSublayers(of: node, in: space.inside(node), state)
        }
        if node.pointee.traits.contains(.transformed) || !node.pointee.values.flags.contains(.doubleSided) {
            let toFlattener: CATransform3D = node.pointee.values.placement.then(space.toFlattener)
            guard node.pointee.isFacing(under: toFlattener) else { return }
            state.toPixels = toFlattener.flattened.then(space.flattenerToPixels).normalized
            state.zAxis = space.flattenerToPixels.apply(toHomogeneous: toFlattener.row3)
        } else {
            state.toPixels = space.toPixels(node.pointee.plainPlacement, z: node.pointee.values.zPosition)
            state.zAxis = space.zAxis
        }
        if node.pointee.values.kind == .emitter { state.zAxis /= node.pointee.normalizingW(in: space, state.toPixels) }
        planComposited(node, state)
    }

    /// The layer with its opacity and its way of compositing.
    private func planComposited(_ node: NodeRef, _ state: PlanState) {
        let isBackdrop: Bool = node.pointee.values.kind == .backdrop
        if isBackdrop { backdrops.append(captureBackdrop(of: node, state)) }
        defer { if isBackdrop { backdrops.removeLast() } }

        let opacity: Float = min(node.pointee.values.opacity, 1)
        let blend: BlendOperation =
            node.pointee.traits.contains(.compositing) ? node.pointee.details.compositing.blend : .sourceOver
        var state: PlanState = state
        if blend == .sourceOver, opacity == 1 || !node.pointee.fadesAsGroup {
            state.shade.w *= opacity
            return planTransitioning(node, state)
        }
        let extent: IntRect? =
            blend.ignoresClearSource ? nil : state.toPixels.apply(to: node.pointee.compositedBox).nearestPixels
        withGroup(
            of: node, cause: blend == .sourceOver ? .groupOpacity : .compositing, opacity: opacity, blend: blend,
            covering: extent, state
        ) {
            planTransitioning(node, $0)
        }
    }

    /// The layer with its mask: all that a cached picture holds.
    func planMasked(_ node: NodeRef, _ state: PlanState) {
        guard let mask = node.pointee.mask else { return planWarped(node, state) }
        var state: PlanState = state
        state.scissor = state.reach(of: mask.pointee.extent.box)
        guard isWanted(state.scissor) else { return }
        withGroup(of: node, cause: .mask, state) { inside in
            planWarped(node, inside)
            append(DrawItem(bounds: inside.scissor, layer: node.pointee.id, operation: .beginMask))
            groupStarts[groupStarts.count - 1] = plan.items.count
            var unshaded: PlanState = inside
            unshaded.shade = .one
            depth += 1
            descend(fromDepth: depth) { planLayer(mask, in: SublayerSpace(flat: inside.toPixels), unshaded) }
            depth -= 1
        }
    }

    func planClipped(_ node: NodeRef, _ state: PlanState) {
        guard node.pointee.traits.contains(.clips) else { return planShadowed(node, state) }
        withClip(toBoundsOf: node, state) { planShadowed(node, $0) }
    }

    @inline(__always) func append(_ item: DrawItem) { plan.items.append(item) }
}

extension PlanState {
    /// What a node passes on, but for its placement.
    func entering(_ node: NodeRef) -> PlanState {
        var state: PlanState = self
        state.isYDown = isYDown != node.pointee.values.flags.contains(.geometryFlipped)
        if node.pointee.traits.contains(.preservesDepth) {
            state.shade *= node.pointee.extras?.pointee.shade ?? .one
            state.shade.w *= min(node.pointee.values.opacity, 1)
        }
        return state
    }
}

extension SublayerSpace {
    /// The space of the sublayers of a node that preserves depth.
    func inside(_ node: NodeRef) -> SublayerSpace {
        let toParent: CATransform3D = node.pointee.values.sublayerPlacement.then(node.pointee.values.placement)
        return SublayerSpace(toParent.then(toFlattener), then: flattenerToPixels)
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

extension DrawItem {
    static func clearing(_ area: IntRect, to color: Pixel = 0, layer: LayerID) -> DrawItem {
        DrawItem(bounds: area, tint: color, layer: layer, operation: .fill, blend: .copy)
    }
}
