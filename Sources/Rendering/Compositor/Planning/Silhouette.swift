/// A box, perhaps rounded, that something fills wholly and keeps within. Its shadow needs no look at its pixels.
struct Silhouette {
    /// How many layers with nothing but one sublayer are looked through.
    private static let deepestWrapping: Int = 4

    let shape: RoundedBox

    /// The silhouette of a node's body, if it has such a simple one.
    init?(of node: NodeRef, _ state: PlanState, _ builder: PlanBuilder) {
        var caster: NodeRef = node
        var offset: Point = .zero
        guard node.traits.isDisjoint(with: [.filters, .clips]), !node.state.contains(.readsBackdrop)
        else { return nil }
        for _ in 0..<Self.deepestWrapping {
            guard let only = caster.record.onlyPart else { break }
            let placement: Projection = only.record.plainPlacement
            caster = only
            offset = offset + Point(placement.tx, placement.ty)
        }
        guard var shape = caster.record.solidShape(builder)?.moved(by: offset) else { return nil }
        let edges: UInt8 = caster.record.antialiasedEdges
        let placement: Projection = state.toPixels.snapped(over: shape.box)
        if shape.radius == 0, edges != 0b1111 {
            // Hard edges move to the pixel grid, and take the shadow with them.
            guard let pixels = placement.pixelBox(of: shape.box, antialiasing: edges), let back = placement.inverse
            else { return nil }
            shape = RoundedBox(back.apply(to: pixels))
        } else if case let alphas = caster.record.alphasAtEdge(builder), alphas.count > 1 {
            shape = shape.thickened(by: alphas, under: placement)
        }
        guard !shape.box.isEmpty else { return nil }
        self.shape = shape
    }

    /// Recognises rectangles, and those with circular corners.
    init?(_ path: CGPath) {
        if let box = path.data.filledBox, !box.isEmpty {
            shape = RoundedBox(box)
            return
        }
        guard path.data.points.count <= 24, let start = path.data.points.dropFirst().first else { return nil }
        let box: Box = path.controlBox
        var likeness: PathData = PathData()
        let radius: Double = box.maxY - start.y
        likeness.addRoundedRect(box.cgRect, radii: Point(radius, radius))
        let isAlike: Bool =
            likeness.verbs == path.data.verbs
            && zip(likeness.points, path.data.points).allSatisfy { hypot($0.x - $1.x, $0.y - $1.y) < 1e-6 }
        guard isAlike, !box.isEmpty else { return nil }
        shape = RoundedBox(box, radius: radius)
    }
}

extension RoundedBox {
    /// Parts that share a soft edge each cover a part of its pixels, and so together reach a little further than one.
    fileprivate func thickened(by alphas: [Double], under placement: Projection) -> RoundedBox {
        func excess(_ coverage: Double) -> Double { 1 - alphas.reduce(1) { $0 * (1 - $1 * coverage) } - coverage }
        func excess(past edge: Double) -> Double { excess(edge - edge.rounded(.down)) }
        guard let back = placement.inverse else { return self }
        var thick: Box = box.outset(by: excess(0.5) * 2 / 3 / placement.largestScale(at: .zero))
        if placement.isAxisAligned {
            let pixels: Box = placement.apply(to: box)
            thick = back.apply(
                to: Box(
                    minX: pixels.minX - excess(past: -pixels.minX), minY: pixels.minY - excess(past: -pixels.minY),
                    maxX: pixels.maxX + excess(past: pixels.maxX), maxY: pixels.maxY + excess(past: pixels.maxY)))
        }
        return RoundedBox(thick, radius: radius, corners: corners, isContinuous: isContinuous)
    }
}

extension Node {
    private func hasOpaqueContents(_ builder: PlanBuilder) -> Bool {
        values.contentsTint.alpha >= 1 && values.contents.flatMap { builder.pixels(of: $0) }?.isOpaque == true
    }

    /// Of each part of its own that is painted up to the edge of its bounds. A picture with alpha counts as half.
    fileprivate func alphasAtEdge(_ builder: PlanBuilder) -> [Double] {
        guard !traits.contains(.clips) else { return [] }
        var alphas: [Float] = []
        if traits.contains(.background) { alphas.append(values.backgroundColor?.rgba.alpha ?? 0) }
        if traits.contains(.border) { alphas.append(details.borderColor?.rgba.alpha ?? 0) }
        if values.kind == .gradient, let colors = values.special.gradient.colors, colors.count > 1 {
            alphas.append(colors.reduce(0) { $0 + $1.rgba.alpha } / Float(colors.count))
        }
        if traits.contains(.contents), ContentsLayout(values)?.destination.contains(bounds) == true {
            alphas.append(hasOpaqueContents(builder) ? 1 : 0.5)
        }
        return alphas.map { Double(min($0, 1)) }
    }

    /// The one sublayer, if it is all that the node shows and is merely moved.
    fileprivate var onlyPart: NodeRef? {
        guard traits.isDisjoint(with: [.background, .contents, .border, .clips, .transformsSublayers]),
            values.kind == .plain,
            let sublayers, sublayers.value.children.count == 1
        else { return nil }
        let child: NodeRef = sublayers.value.children[0]
        let isPlain: Bool =
            child.traits.isDisjoint(with: [.effects, .transformed, .preservesDepth])
            && child.mask == nil
            && child.extras?.value.transition == nil && !child.values.flags.contains(.geometryFlipped)
        return isPlain && child.isShown && child.values.opacity >= 1 ? child : nil
    }

    fileprivate func solidShape(_ builder: PlanBuilder) -> RoundedBox? {
        let clips: Bool = traits.contains(.clips)
        let contents: Box = (traits.contains(.contents) ? ContentsLayout(values)?.destination : nil) ?? .null
        let shape: RoundedBox = roundedBounds ?? RoundedBox(bounds)
        let isFilled: Bool =
            (values.backgroundColor?.rgba.alpha ?? 0) >= 1
            || ((clips || shape.radius == 0) && contents.contains(bounds)
                && hasOpaqueContents(builder))
        guard isFilled else { return nil }
        if clips { return shape }
        // Whatever else it draws must stay inside.
        guard values.kind == .plain || values.kind == .gradient else { return nil }
        let rest: Box = contents.union(sublayers.map { flattened($0.value.extent) } ?? .null).outset(by: -1e-3)
        // Along its diagonal, a corner cuts in by less than a third of its radius.
        let interiors: [Box] = [shape.wideInterior, shape.tallInterior, shape.box.outset(by: -shape.radius / 3)]
        return rest.isEmpty || interiors.contains { $0.contains(rest) } ? shape : nil
    }
}
