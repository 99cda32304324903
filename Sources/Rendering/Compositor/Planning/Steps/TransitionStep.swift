/// Mixes a layer with the look that it had before its transition.
struct TransitionStep: PlanningStep {
    let list: ListBuilder

    /// The layer, mixed with its old look while a transition runs.
    func plan(_ node: NodeRef, _ state: PlanState) {
        guard let running = node.extras?.value.transition, let progress = running.progress else {
            return CacheStep(list: list).plan(node, state)
        }
        builder.budget.failure = builder.budget.failure ?? running.oldLook.failure
        let kind: Transition.Kind = running.transition.kind
        let slide: Point = running.transition.slide(in: node.bounds)
        func show(isNew: Bool, opacity: Double, blend: BlendOperation = .sourceOver, _ state: PlanState) {
            guard !(isNew && node.values.flags.contains(.hidden)) else { return }
            var state: PlanState = state
            let moves: Bool = kind == .push || kind == (isNew ? .moveIn : .reveal)
            if moves {
                state.toPixels = Projection(translation: slide * (isNew ? 1 - progress : -progress)).then(
                    state.toPixels)
            }
            GroupStep(list: list).withGroup(of: node, cause: .transition, opacity: Float(opacity), blend: blend, state)
            { inside in
                if isNew { return CacheStep(list: list).plan(node, inside) }
                guard let look = running.oldLook.picture else { return }
                let picture: Picture = Picture(look, area: IntRect(width: look.width, height: look.height))
                let placement: Projection = Projection(from: Box(picture.area), to: running.oldLook.box).then(
                    inside.toPixels)
                list.paint(picture, placement: placement, of: node, inside)
            }
        }
        // Whichever look moves also fades, as on Apple's systems. Added together, two opaque looks stay opaque.
        GroupStep(list: list).withGroup(of: node, cause: .transition, state) { inside in
            switch kind {
            case .fade, .push:
                show(isNew: false, opacity: 1 - progress, inside)
                show(isNew: true, opacity: progress, blend: .plusLighter, inside)
            case .moveIn:
                show(isNew: false, opacity: 1 - progress * progress * progress, inside)
                show(isNew: true, opacity: progress, inside)
            case .reveal:
                show(isNew: true, opacity: 1 - (1 - progress) * (1 - progress) * (1 - progress), inside)
                show(isNew: false, opacity: 1 - progress, inside)
            }
        }
    }
}
