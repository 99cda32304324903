/// A layer's image.
struct ContentsStep: PlanningStep {
    let list: ListBuilder

    /// Each scaled picture lasts as long as the plan. Past this many bytes of them, the screen's filter takes over.
    private static let scaledContentsByteLimit: Int = 256 << 20

    func plan(_ node: NodeRef, _ state: PlanState) {
        if settings.followsCoreGraphics, paintScaledContents(of: node, state) { return }
        guard let layout = node.record.contentsLayout, list.isWanted(state.reach(of: layout.destination)),
            let contents = node.values.contents,
            // Mipmaps are made from real pixels.
            let pixels = builder.pixels(of: contents, mayStandIn: !node.record.usesMipmaps)
        else { return }
        let source: Box = layout.source(isYDown: state.isYDown)
        let placement: Projection = layout.placement(isYDown: state.isYDown).then(state.toPixels)
        var image: ImagePaint = ImagePaint(
            .image(builder.plan.keep(pixels.bitmap)), window: pixels.bitmap.surface.bounds, isOpaque: pixels.isOpaque)
        if node.values.detailsBox.isSet {
            let scale: Double = placement.largestScale(at: source.center)
            image.chooseFilter(
                scale: scale, minification: node.details.minificationFilter,
                magnification: node.details.magnificationFilter,
                bias: node.details.minificationFilterBias)
        }
        let tint: Pixel = state.tint(node.values.contentsTint)
        let edges: UInt8 = node.record.antialiasedEdges
        guard let slices = NineSlice(layout, isYDown: state.isYDown) else {
            // The image's y runs against the layer's unless y points down.
            let imageEdges: UInt8 = state.isYDown ? edges : edges & 0b0011 | (edges & 4) << 1 | (edges & 8) >> 1
            return list.paintBox(source, placement: placement, edges: imageEdges, .image(image), tint, of: node, state)
        }
        guard edges != 0 else { return list.paint(slices, of: image, tint, of: node, state) }
        ClipStep(list: list).withClip(to: layout.destination, edges: edges, of: node, state) {
            list.paint(slices, of: image, overhang: 1, tint, of: node, $0)
        }
    }

    /// Paints contents that are scaled or turned with Core Graphics' filter. False if they need no filter, or another.
    private func paintScaledContents(of node: NodeRef, _ state: PlanState) -> Bool {
        let details: LayerDetails = node.values.details
        guard details.minificationFilter == .linear, details.magnificationFilter == .linear,
            let layout = ContentsLayout(node.values), layout.center == nil, state.toPixels.isAffine
        else { return false }
        let source: Box = layout.source(isYDown: state.isYDown)
        var inImage: PlanState = state
        inImage.toPixels = layout.placement(isYDown: state.isYDown).then(state.toPixels).snapped(over: source)
        let area: IntRect = inImage.toPixels.apply(to: source).touchedPixels.intersection(list.wantedArea(state))
        guard !area.isEmpty, builder.record.offscreenBytes < Self.scaledContentsByteLimit,
            let image = node.values.contents, let bitmap = builder.pixels(of: image, mayStandIn: false)?.bitmap,
            let filter = CoreGraphicsFilter(placing: bitmap.surface.bounds, by: inImage.toPixels),
            let offscreen = Offscreen(holding: area, isLasting: true)
        else { return false }
        let scaled: Picture = Picture(offscreen, area: area)
        builder.record.offscreenBytes += offscreen.byteCount
        builder.plan.passes.append(Pass(target: scaled, work: .resample(bitmap, filter)))
        let paint: ImagePaint = builder.plan.paint(of: scaled, isSmooth: false)
        let corner: Projection = Projection(translation: Point(Double(area.minX), Double(area.minY)))
        ClipStep(list: list).withClip(
            to: source, edges: node.record.antialiasedEdges == 0 ? 0 : 0b1111, of: node, inImage
        ) {
            list.paintBox(
                Box(scaled.window), placement: corner, edges: 0, .image(paint), state.tint(node.values.contentsTint),
                of: node, $0
            )
        }
        return true
    }
}

extension LayerValues {
    var contentsTint: RGBA { detailsBox.isSet ? details.contentsMultiplyColor?.rgba ?? .white : .white }
}

extension Node {
    fileprivate var usesMipmaps: Bool { values.detailsBox.isSet && values.details.minificationFilter == .trilinear }
}

extension ImagePaint {
    mutating func chooseFilter(scale: Double, minification: ContentsFilter, magnification: ContentsFilter, bias: Float)
    {
        let filter: ContentsFilter = scale < 1 - 1e-6 ? minification : magnification
        isSmooth = filter != .nearest
        mipmapBias = filter == .trilinear && scale < 1 ? (bias.isFinite ? bias : 0) : nil
    }
}
