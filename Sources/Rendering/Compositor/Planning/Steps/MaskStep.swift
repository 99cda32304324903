/// Shows a layer through its mask.
struct MaskStep: PlanningStep {
    let list: ListBuilder

    /// The layer with its mask: all that a cached picture holds.
    func plan(_ node: NodeRef, _ state: PlanState) {
        guard let mask = node.mask else { return MeshStep(list: list).plan(node, state) }
        var state: PlanState = state
        state.scissor = state.reach(of: mask.extent.box)
        guard list.isWanted(state.scissor) else { return }
        GroupStep(list: list).withGroup(of: node, cause: .mask, state) { inside in
            MeshStep(list: list).plan(node, inside)
            list.append(DrawItem(bounds: inside.scissor, layer: node.id, operation: .beginMask))
            list.groupStarts[list.groupStarts.count - 1] = list.items.count
            var unshaded: PlanState = inside
            unshaded.shade = .one
            unshaded.nesting.depth += 1
            descend(fromDepth: unshaded.nesting.depth) {
                LayerStep(list: list).plan(mask, in: SublayerSpace(flat: inside.toPixels), unshaded)
            }
        }
    }
}
