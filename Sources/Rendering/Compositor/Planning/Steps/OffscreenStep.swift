/// Makes room for passes, and plans their lists.
struct OffscreenStep: PlanningStep {
    let list: ListBuilder

    /// How far beyond the frame a pass may reach for what blurs into it, in pixels.
    static let farthestReach: Int = 2048

    /// The part of `box` that will be seen, in the raster's pixels.
    func wantedArea(of box: Box, in space: RasterSpace, for node: NodeRef, _ state: PlanState) -> IntRect {
        // A backdrop inside reads all of its own area, whatever the damage.
        let wanted: IntRect = node.state.contains(.readsBackdrop) ? state.scissor : list.wantedArea(state)
        let whole: IntRect = space.toRaster.reach(of: box)
        guard list.isWanted(state.reach(of: box)) else { return .empty }
        if space.isInPlace { return whole.intersection(wanted) }
        guard let toRaster = space.toPixels(state).inverse else { return .empty }
        // Nothing is resampled, so no margin is needed. Margins would add up through nested pictures.
        if let (dx, dy) = toRaster.wholeTranslation { return whole.intersection(wanted.offset(dx: dx, dy: dy)) }
        return whole.intersection(toRaster.reach(of: Box(wanted.outset(by: 1))).outset(by: 1))
    }

    /// Room for a pass's result, or nil after noting that there is none.
    ///
    /// - Parameter isLasting: Whether it is to outlive the frame.
    func makePicture(_ area: IntRect, isLasting: Bool = false, _ cause: OffscreenCause, of node: NodeRef) -> Picture? {
        list.checkLimits()
        guard !area.isEmpty, builder.budget.failure == nil else { return nil }
        let byteCount: Int = area.area * MemoryLayout<Pixel>.stride
        builder.record.offscreenBytes += byteCount
        guard builder.record.offscreenBytes <= settings.offscreenByteLimit,
            let offscreen = Offscreen(holding: area, isLasting: isLasting)
        else {
            builder.budget.failure = .offscreenTooLarge(
                width: area.width, height: area.height, byteLimit: settings.offscreenByteLimit)
            return nil
        }
        builder.budget.incidentalBytes += offscreen.byteCount - byteCount
        builder.record.noteOffscreen(cause, layer: node.id, area: area)
        return Picture(offscreen, area: area)
    }

    /// Has `body` plan a list of its own, for a picture.
    func renderOffscreen(
        _ area: IntRect, in space: RasterSpace, isLasting: Bool = false, _ cause: OffscreenCause, of node: NodeRef,
        _ state: PlanState, _ body: (ListBuilder, PlanState) -> Void
    ) -> Picture? {
        guard let picture = makePicture(area, isLasting: isLasting, cause, of: node) else { return nil }
        let inner: ListBuilder = ListBuilder(
            in: builder, followsDamage: false, items: [.clearing(area, layer: node.id)])
        var inside: PlanState = PlanState(toPixels: space.toRaster, area: area, isYDown: state.isYDown)
        inside.nesting = state.nesting
        if space.isInPlace { inside.zAxis = state.zAxis }
        body(inner, inside)
        builder.budget.incidentalBytes += inner.items.byteCount
        builder.plan.passes.append(Pass(target: picture, work: .draw(inner.items)))
        return picture
    }
}
