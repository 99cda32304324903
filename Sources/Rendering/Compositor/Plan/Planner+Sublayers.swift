extension Planner {
    func planSublayers(of node: NodeRef, in space: SublayerSpace, _ state: PlanState) {
        guard let family = node.pointee.family, isWanted(state.scissor) else { return }
        depth += 1
        defer { depth -= 1 }
        descend(fromDepth: depth) { planFamily(family, in: space, state) }
    }

    private func planFamily(_ family: UnsafeMutablePointer<Family>, in space: SublayerSpace, _ state: PlanState) {
        let isLevel: Bool = family.pointee.deepCount == 0 && (space.keepsDepthOrder || !family.pointee.extent.isDeep)
        let isAlone: Bool =
            family.pointee.order.count == 1 && !family.pointee.order[0].pointee.traits.contains(.preservesDepth)
        guard isLevel || isAlone else { return planByDepth(family, in: space, state) }
        forEachVisible(in: family, space, area: wantedArea(state), skipsClean: followsDamage && !damage.isSolid) {
            planLayer($0, in: space, state)
        }
    }

    /// Calls `body`, in drawing order, with each child that may fall on `area`, and with `skipsClean` on its damage.
    @inline(__always) func forEachVisible(
        in family: UnsafeMutablePointer<Family>, _ space: SublayerSpace, area: IntRect, skipsClean: Bool,
        _ body: (NodeRef) -> Void
    ) {
        let frustum: Frustum = Frustum(area, in: space)
        let culls: Bool = settings.optimizes
        let order: [NodeRef] = family.pointee.order
        let checksDamage: Bool = skipsClean && space.zAxis == .zero
        func mayShow(_ extent: Extent) -> Bool {
            guard culls else { return !extent.isEmpty }
            return frustum.mayShow(extent)
                && (!checksDamage || damage.intersects(space.plane.reach(of: extent.box).outset(by: 1)))
        }
        let start: Int = candidates.count
        let isIndexed: Bool = family.pointee.index != nil
        family.pointee.index?.forEachCandidate(where: mayShow) { candidates.append(Int32(truncatingIfNeeded: $0)) }
        if family.pointee.index?.keepsDrawingOrder == false { candidates.sortRanks(from: start, below: order.count) }
        for place in isIndexed ? start..<candidates.count : order.indices {
            let child: NodeRef = order[isIndexed ? Int(candidates[place]) : place]
            if mayShow(child.pointee.extent) { body(child) }
        }
        record.layersTested += isIndexed ? candidates.count - start : order.count
        candidates.removeLast(candidates.count - start)
    }

    /// Sorts planes that may cross, from all containers below that preserve depth.
    private func planByDepth(_ family: UnsafeMutablePointer<Family>, in space: SublayerSpace, _ state: PlanState) {
        var contexts: [(space: SublayerSpace, state: PlanState)] = [(space, state)]
        var members: [(node: NodeRef, context: Int)] = []
        var planes: [DepthPlane] = []
        var pending: [(node: NodeRef, context: Int)] = []
        func open(_ family: UnsafeMutablePointer<Family>, context: Int) {
            let start: Int = pending.count
            // Damage plays no part here, so that planes are split the same way however little is redrawn.
            forEachVisible(in: family, contexts[context].space, area: state.scissor, skipsClean: false) {
                pending.append(($0, context))
            }
            pending[start...].reverse()
        }
        open(family, context: 0)
        while let (node, context) = pending.popLast(), mayGoOn() {
            if node.pointee.traits.contains(.preservesDepth), let inner = node.pointee.family {
                var inside: PlanState = contexts[context].state.entering(node)
                inside.confine(to: node, in: contexts[context].space)
                contexts.append((contexts[context].space.inside(node), inside))
                open(inner, context: contexts.count - 1)
            } else if let plane = DepthPlane(
                member: members.count, holdsBackdrop: node.pointee.state.contains(.holdsBackdrop),
                box: node.pointee.transitionBox,
                toFlattener: node.pointee.values.placement.then(contexts[context].space.toFlattener),
                flattenerToPixels: space.flattenerToPixels, area: state.scissor)
            {
                members.append((node, context))
                planes.append(plane)
            }
        }
        for plane in DepthSorter(planes).backToFront where mayGoOn() {
            let (node, context) = members[plane.member]
            guard let piece = plane.piece else {
                planLayer(node, in: contexts[context].space, contexts[context].state)
                continue
            }
            withClip(toConvex: piece, of: node, contexts[context].state) {
                planLayer(node, in: contexts[context].space, $0)
            }
        }
    }
}
