/// What lies behind a backdrop layer, filtered.
final class Backdrop {
    let picture: Picture
    /// From the picture's pixels to the layer's space.
    let toLayer: Projection

    init(picture: Picture, toLayer: Projection) {
        self.picture = picture
        self.toLayer = toLayer
    }
}

/// Filters what lies behind a backdrop layer.
struct BackdropStep: PlanningStep {
    let list: ListBuilder

    /// Draws again, into a picture, all that the list holds so far beneath the layer. That keeps the list itself free
    /// of any step that reads its neighbours' pixels, so its bands stay independent.
    func capture(behind node: NodeRef, _ state: PlanState) -> Backdrop? {
        let effects: [FilterEffect] = node.details.filters.compactMap(\.effect).map(\.keepingEdges)
        let shown: IntRect = state.reach(of: node.record.transitionBox)
        // It reads only where it shows, since a change anywhere else would not make it draw again.
        let area: IntRect = state.toPixels.apply(to: node.bounds).touchedPixels.intersection(shown)
        guard !effects.isEmpty || node.details.mesh != nil, !area.isEmpty, list.isWanted(shown),
            let toLayer = state.toPixels.inverse
        else { return nil }
        if list.followsDamage, !context.damage.contains(shown) {
            builder.needs.sources.append(shown)
            return nil
        }
        guard let behind = OffscreenStep(list: list).makePicture(area, .backdrop, of: node) else { return nil }
        let start: Int = list.groupStarts.last ?? 0
        let items: [DrawItem] = (start > 0 ? [.clearing(area, layer: node.id)] : []) + list.items[start...]
        builder.budget.incidentalBytes += items.byteCount
        builder.plan.passes.append(Pass(target: behind, work: .draw(items)))
        let scale: Double = state.toPixels.largestScale(at: node.bounds.center)
        // What is behind does not move with the layer, so the blur's grid stays on the screen.
        let screen: RasterSpace = RasterSpace(scale: scale, over: Box(minX: 0, minY: 0, maxX: 0, maxY: 0))
        return FilterStep(list: list).apply(effects, to: behind, wanted: area, in: screen, of: node).map {
            Backdrop(picture: $0, toLayer: toLayer)
        }
    }

    func paintBackdrop(of node: NodeRef, _ state: PlanState) {
        guard let backdrop = state.nesting.backdrop?.takeUnretainedValue() else { return }
        if let mesh = node.details.mesh, !mesh.faces.isEmpty {
            return MeshStep(list: list).paint(
                backdrop.picture, toLayer: backdrop.toLayer, through: mesh, of: node, state)
        }
        ClipStep(list: list).withClip(toBoundsOf: node, state) {
            list.paint(backdrop.picture, placement: backdrop.toLayer.then(state.toPixels).normalized, of: node, $0)
        }
    }
}

extension FilterEffect {
    /// A backdrop has nothing beyond its edges to blur in, and must not fade there.
    fileprivate var keepingEdges: FilterEffect {
        guard case .blur(let sigma, _) = self else { return self }
        return .blur(sigma: sigma, keepsEdges: true)
    }
}
