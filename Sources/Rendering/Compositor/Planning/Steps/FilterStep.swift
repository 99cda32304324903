/// A layer's filters, as passes over a picture of its body.
struct FilterStep: PlanningStep {
    let list: ListBuilder

    /// The body with its filters.
    func plan(_ node: NodeRef, _ state: PlanState) {
        guard node.traits.contains(.filters) else {
            guard node.traits.contains(.isolates), node.state.contains(.readsBackdrop) else {
                return BodyStep(list: list).plan(node, state)
            }
            return GroupStep(list: list).withGroup(of: node, cause: .filter, state) {
                BodyStep(list: list).plan(node, $0)
            }
        }
        let space: RasterSpace = RasterSpace(for: node, state)
        let effects: [FilterEffect] = node.details.filters.compactMap(\.effect)
        let body: Box = node.record.bodyBox
        let wanted: IntRect = OffscreenStep(list: list).wantedArea(
            of: node.record.filtered(body), in: space, for: node, state)
        guard !wanted.isEmpty else { return }
        // A picture that is resampled fades out into a clear margin, unless a filter would fill that in or repeat it.
        let margin: Int = space.isInPlace || effects.contains(where: \.actsOnRectangle) ? 0 : 1
        let source: IntRect = space.toRaster.apply(to: body).touchedPixels.outset(by: margin).intersection(
            wanted.outset(by: effects.reach(scale: space.scale)))
        guard
            let picture = OffscreenStep(list: list).renderOffscreen(
                source, in: space, .filter, of: node, state, { BodyStep(list: $0).plan(node, $1) }),
            let result = apply(effects, to: picture, wanted: wanted, in: space, of: node)
        else { return }
        list.paint(result, placement: space.toPixels(state), of: node, state)
    }

    /// - Parameter wanted: The part of the result that is needed.
    func apply(_ effects: [FilterEffect], to source: Picture, wanted: IntRect, in space: RasterSpace, of node: NodeRef)
        -> Picture?
    {
        let scale: Double = space.scale
        var picture: Picture = source
        for (index, effect) in effects.enumerated() {
            let needed: IntRect = wanted.outset(by: Array(effects[(index + 1)...]).reach(scale: scale))
            let work: Pass.Work
            var area: IntRect = picture.area
            switch effect {
            case .blur(let sigma, let keepsEdges):
                work = .blur(
                    picture.anchored(in: space), sigma: sigma * scale, keepsEdges: keepsEdges, asSilhouette: false)
                if !keepsEdges { area = area.outset(by: [effect].reach(scale: scale)) }
            case .sharpen(let sigma, let amount):
                work = .sharpen(picture.anchored(in: space), UnsharpMask(sigma: sigma * scale, amount: amount))
            case .colorMatrix(let matrix): work = .colorMatrix(picture.anchored(in: space), matrix)
            }
            guard let target = OffscreenStep(list: list).makePicture(area.intersection(needed), .filter, of: node)
            else { return nil }
            builder.plan.passes.append(Pass(target: target.anchored(in: space), work: work))
            picture = target
        }
        return picture
    }
}

extension FilterEffect {
    fileprivate var actsOnRectangle: Bool {
        switch self {
        case .blur(_, let keepsEdges): keepsEdges
        case .sharpen: true
        case .colorMatrix(let matrix): matrix[19] > 0
        }
    }
}

extension [FilterEffect] {
    /// How far, in pixels, the filters together carry a pixel's influence.
    func reach(scale: Double) -> Int {
        let total: Int = reduce(0) { total, effect in
            switch effect {
            case .blur(let sigma, _), .sharpen(let sigma, _): total + GaussianBlur(sigma: sigma * scale).reach
            case .colorMatrix: total
            }
        }
        return Swift.min(total, OffscreenStep.farthestReach)
    }
}
