/// Keeps items inside a shape.
struct ClipStep: PlanningStep {
    let list: ListBuilder

    /// The layer with its shadow, inside its bounds if it asks for that.
    func plan(_ node: NodeRef, _ state: PlanState) {
        guard node.traits.contains(.clips) else { return ShadowStep(list: list).plan(node, state) }
        withClip(toBoundsOf: node, state) { ShadowStep(list: list).plan(node, $0) }
    }

    /// Plans `body` clipped to the node's bounds and corners. No clip needs an offscreen pass.
    func withClip(toBoundsOf node: NodeRef, _ state: PlanState, _ body: (PlanState) -> Void) {
        guard let shape = node.record.roundedBounds else {
            return withClip(to: node.bounds, edges: node.record.antialiasedEdges, of: node, state, body)
        }
        guard let (geometry, placement) = list.geometry(of: shape, state) else { return }
        var clip: ClipShape = ClipShape(geometry: geometry, placement: placement)
        if state.toPixels.isAxisAligned {
            clip.wideInterior = state.toPixels.apply(to: shape.wideInterior).coveredPixels
            clip.tallInterior = state.toPixels.apply(to: shape.tallInterior).coveredPixels
        }
        withClip(clip, within: state.toPixels.apply(to: shape.box).touchedPixels, of: node, state, body)
    }

    func withClip(to box: Box, edges: UInt8, of node: NodeRef, _ state: PlanState, _ body: (PlanState) -> Void) {
        guard !box.isEmpty else { return }
        let placement: Projection = state.toPixels.snapped(over: box)
        guard let pixels = placement.pixelBox(of: box, antialiasing: edges) else {
            let clip: ClipShape = ClipShape(geometry: .quad(box, isAntialiased: edges != 0), placement: placement)
            return withClip(clip, within: placement.apply(to: box).touchedPixels, of: node, state, body)
        }
        let clip: ClipShape = ClipShape(
            geometry: .pixelBox(pixels), placement: placement, wideInterior: pixels.coveredPixels)
        withClip(clip, within: pixels.touchedPixels, of: node, state, body)
    }

    /// Keeps `body` on the near side of the horizon of a layer in perspective. Beyond it, what has passed behind the eye
    /// in a perspective of its own would come back into view.
    ///
    /// - Parameter box: Around what may rightly show, in the layer's space.
    func withClip(toHorizonAround box: Box, of node: NodeRef, _ state: PlanState, _ body: (PlanState) -> Void) {
        guard let back = state.toPixels.inverse else { return }
        var inside: PlanState = state
        inside.scissor = state.reach(of: box)
        let area: ConvexPolygon = Box(inside.scissor).polygon
        let near: HalfPlane = HalfPlane(back.wx, back.wy, back.w)
        if area.allSatisfy({ near.height(at: $0) > 0 }) { return body(inside) }
        withClip(toConvex: area.cut(to: near), of: node, inside, body)
    }

    /// - Parameter corners: In pixels.
    func withClip(toConvex corners: ConvexPolygon, of node: NodeRef, _ state: PlanState, _ body: (PlanState) -> Void) {
        guard let (geometry, bounds) = list.geometry(ofConvex: corners, placement: Projection()) else { return }
        withClip(ClipShape(geometry: geometry, placement: Projection()), within: bounds, of: node, state, body)
    }

    private func withClip(
        _ clip: ClipShape, within area: IntRect, of node: NodeRef, _ state: PlanState, _ body: (PlanState) -> Void
    ) {
        var inside: PlanState = state
        inside.scissor = state.scissor.intersection(area)
        guard list.isWanted(inside.scissor) else { return }
        inside.unclipped = state.unclipped.intersection(clip.wideInterior)
        if clip.wideInterior.contains(inside.scissor) { return body(inside) }

        let start: Int = list.items.count
        var marker: DrawItem = DrawItem(
            bounds: .empty, index: Int32(builder.plan.clips.count), layer: node.id, operation: .nothing)
        builder.plan.clips.append(clip)
        list.append(marker)
        body(inside)
        marker.bounds = list.items[start...].reduce(.empty) { $0.union($1.bounds) }
        if marker.bounds.isEmpty { return list.items.removeLast(list.items.count - start) }
        if clip.interior(of: marker.bounds).contains(marker.bounds) || clip.tallInterior.contains(marker.bounds) {
            return
        }
        marker.operation = .beginClip
        list.items[start] = marker
        marker.operation = .endClip
        list.append(marker)
    }
}
