/// Plans the sublayers that can be seen, from the back.
struct SublayerStep: PlanningStep {
    let list: ListBuilder

    func plan(of node: NodeRef, in space: SublayerSpace, _ state: PlanState) {
        guard let sublayers = node.sublayers, list.isWanted(state.scissor) else { return }
        var inside: PlanState = state
        inside.nesting.depth += 1
        descend(fromDepth: inside.nesting.depth) { plan(sublayers, in: space, inside) }
    }

    private func plan(_ sublayers: Owned<Sublayers>, in space: SublayerSpace, _ state: PlanState) {
        let isLevel: Bool = sublayers.value.tally.deep == 0 && (space.keepsDepthOrder || !sublayers.value.extent.isDeep)
        let isAlone: Bool =
            sublayers.value.order.count == 1 && !sublayers.value.order[0].traits.contains(.preservesDepth)
        guard isLevel || isAlone else { return planByDepth(sublayers, in: space, state) }
        let visible: VisibleSublayers = VisibleSublayers(
            sublayers, in: space, area: list.wantedArea(state), culls: settings.optimizes,
            damagedIn: list.followsDamage && !context.damage.isSolid ? context : nil)
        let count: Int = visible.count
        builder.record.layersTested += count
        guard count > 2, BranchStep(list: list).mayShare(sublayers) else {
            return plan(visible, 0..<count, in: space, state)
        }
        // Ever longer runs show what the rest will cost, and so whether it is worth waking other threads for.
        let effortBefore: Int = builder.effort
        var doneCount: Int = 0
        while doneCount < count {
            let end: Int = min(4 * doneCount + 1, count)
            plan(visible, doneCount..<end, in: space, state)
            doneCount = end
            if count - doneCount > 1,
                (builder.effort - effortBefore) * (count - doneCount) >= settings.leastSharedEffort * doneCount
            {
                return BranchStep(list: list).plan(visible, doneCount..<count, in: space, state)
            }
        }
    }

    @inline(never) func plan(
        _ visible: borrowing VisibleSublayers, _ places: Range<Int>, in space: borrowing SublayerSpace,
        _ state: borrowing PlanState
    ) {
        for place in places {
            if let child = visible[place] { LayerStep(list: list).plan(child, in: space, state) }
        }
    }

    /// Sorts planes that may cross, from all containers below that preserve depth.
    private func planByDepth(_ sublayers: Owned<Sublayers>, in space: SublayerSpace, _ state: PlanState) {
        var spaces: [(space: SublayerSpace, state: PlanState)] = [(space, state)]
        var members: [(node: NodeRef, level: Int)] = []
        var planes: [DepthPlane] = []
        var pending: [(node: NodeRef, level: Int)] = []
        func open(_ sublayers: Owned<Sublayers>, level: Int) {
            // Damage plays no part here, so that planes are split the same way however little is redrawn.
            let visible: VisibleSublayers = VisibleSublayers(
                sublayers, in: spaces[level].space, area: state.scissor, culls: settings.optimizes)
            builder.record.layersTested += visible.count
            pending += visible.all.reversed().map { ($0, level) }
        }
        open(sublayers, level: 0)
        while let (node, level) = pending.popLast(), list.mayGoOn() {
            if node.traits.contains(.preservesDepth), let inner = node.sublayers {
                var inside: PlanState = spaces[level].state.entering(node)
                inside.confine(to: node, in: spaces[level].space)
                spaces.append((spaces[level].space.inside(node), inside))
                open(inner, level: spaces.count - 1)
            } else if let plane = DepthPlane(
                member: members.count, holdsBackdrop: node.state.contains(.holdsBackdrop),
                box: node.record.transitionBox,
                toFlattener: node.values.placement.then(spaces[level].space.toFlattener),
                flattenerToPixels: space.flattenerToPixels, area: state.scissor)
            {
                members.append((node, level))
                planes.append(plane)
            }
        }
        for plane in DepthSorter(planes).backToFront where list.mayGoOn() {
            let (node, level) = members[plane.member]
            guard let piece = plane.piece else {
                LayerStep(list: list).plan(node, in: spaces[level].space, spaces[level].state)
                continue
            }
            ClipStep(list: list).withClip(toConvex: piece, of: node, spaces[level].state) {
                LayerStep(list: list).plan(node, in: spaces[level].space, $0)
            }
        }
    }
}
