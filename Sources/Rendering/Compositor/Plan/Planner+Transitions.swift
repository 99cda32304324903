extension Planner {
    /// The layer, mixed with its old look while a transition runs.
    func planTransitioning(_ node: NodeRef, _ state: PlanState) {
        guard let running = node.pointee.extras?.pointee.transition, let progress = running.progress else {
            return planCached(node, state)
        }
        failure = failure ?? running.failure
        let kind: Transition.Kind = running.transition.kind
        let slide: Point = running.transition.slide(in: node.pointee.bounds)
        func show(isNew: Bool, opacity: Double, blend: BlendOperation = .sourceOver, _ state: PlanState) {
            guard !(isNew && node.pointee.values.flags.contains(.hidden)) else { return }
            var state: PlanState = state
            let moves: Bool = kind == .push || kind == (isNew ? .moveIn : .reveal)
            if moves {
                state.toPixels = Projection(translation: slide * (isNew ? 1 - progress : -progress)).then(
                    state.toPixels)
            }
            withGroup(of: node, cause: .transition, opacity: Float(opacity), blend: blend, state) { inside in
                if isNew { return planCached(node, inside) }
                guard let look = running.oldLook else { return }
                let placement: Projection = Projection(from: Box(look.surface.bounds), to: running.oldBox).then(
                    inside.toPixels)
                paint(Picture(bitmap: look, area: look.surface.bounds), placement: placement, of: node, inside)
            }
        }
        // Whichever look moves also fades, as on Apple's systems. Added together, two opaque looks stay opaque.
        withGroup(of: node, cause: .transition, state) { inside in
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

    /// Plans, as a frame of its own, a picture of how the node looks now.
    func planOldLook(of node: NodeRef, for transition: Transition) -> RunningTransition {
        begin(followingDamage: false)
        var toStage: CATransform3D = CATransform3DIdentity
        var isYDown: Bool = settings.isYDown
        for ancestor in node.lineage {
            toStage = toStage.then(ancestor.pointee.values.placement)
            isYDown = isYDown != ancestor.pointee.values.flags.contains(.geometryFlipped)
        }
        let box: Box = node.pointee.isShown ? node.pointee.transitionBox : .null
        let state: PlanState = PlanState(
            toPixels: toStage.flattened.then(settings.view), area: settings.frame, isYDown: isYDown)
        let affordable: Double = (Double(4 * settings.frame.area) / (box.width * box.height)).squareRoot()
        let space: RasterSpace = RasterSpace(
            scale: min(state.toPixels.largestScale(over: box), affordable), over: node.pointee.bounds)
        let picture: Picture? = renderOffscreen(
            space.toRaster.apply(to: box).touchedPixels, in: space, isLasting: true, .transition, of: node, state
        ) {
            planTransitioning(node, $0)
        }
        guard let picture, failure == nil, let toLayer = space.toRaster.inverse else {
            return RunningTransition(transition: transition, failure: failure)
        }
        return RunningTransition(
            transition: transition, oldLook: picture.bitmap, oldBox: toLayer.apply(to: Box(picture.area)))
    }
}
