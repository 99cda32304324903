/// Turns the visible, damaged part of the scene into a plan. It changes neither the scene nor any pixel.
///
/// From the outside in, a layer is: its compositing and opacity, a transition, a cached picture, its mask, its mesh, its
/// clip, its shadow, its filters, and its body. Each of these is a `PlanningStep` that wraps the next.
enum Planner {
    static func planFrame(below stage: NodeRef, into builder: PlanBuilder) {
        let settings: RenderSettings = builder.context.settings
        let state: PlanState = PlanState(toPixels: settings.view, area: settings.frame, isYDown: settings.isYDown)
        let list: ListBuilder = ListBuilder(
            in: builder, followsDamage: true, items: exchange(&builder.plan.items, with: []))
        list.append(.clearing(settings.frame, to: settings.background, layer: -1))
        SublayerStep(list: list).plan(of: stage, in: SublayerSpace(flat: state.toPixels), state)
        list.checkLimits()
        builder.plan.items = exchange(&list.items, with: [])
    }

    /// Plans, as a frame of its own, a picture of how the node looks now.
    ///
    /// - Returns: The picture and the part of the layer's space that it covers; nil if the layer shows nothing.
    static func planLook(of node: NodeRef, into builder: PlanBuilder) -> (picture: Offscreen, box: Box)? {
        let settings: RenderSettings = builder.context.settings
        let flipCount: Int = node.lineage.count { $0.values.flags.contains(.geometryFlipped) }
        let isYDown: Bool = settings.isYDown == flipCount.isMultiple(of: 2)
        let box: Box = node.isShown ? node.record.transitionBox : .null
        let state: PlanState = PlanState(
            toPixels: placementOnStage(of: node).then(settings.view), area: settings.frame, isYDown: isYDown)
        let affordable: Double = (Double(4 * settings.frame.area) / (box.width * box.height)).squareRoot()
        let space: RasterSpace = RasterSpace(
            scale: min(state.toPixels.largestScale(over: box), affordable), over: node.bounds)
        let step: OffscreenStep = OffscreenStep(list: ListBuilder(in: builder, followsDamage: false))
        let picture: Picture? = step.renderOffscreen(
            space.toRaster.apply(to: box).touchedPixels, in: space, isLasting: true, .transition, of: node, state
        ) {
            TransitionStep(list: $0).plan(node, $1)
        }
        guard let picture, let toLayer = space.toRaster.inverse else { return nil }
        return (picture.offscreen, toLayer.apply(to: Box(picture.area)))
    }

    private static func placementOnStage(of node: NodeRef) -> Projection {
        var placement: CATransform3D = node.values.placement
        for (held, holder) in zip(node.lineage, node.lineage.dropFirst()) {
            if holder.mask != held { placement = placement.then(holder.values.sublayerPlacement) }
            if !holder.traits.contains(.preservesDepth) { placement = placement.then(CATransform3DMakeScale(1, 1, 0)) }
            placement = placement.then(holder.values.placement)
        }
        return placement.flattened
    }
}
