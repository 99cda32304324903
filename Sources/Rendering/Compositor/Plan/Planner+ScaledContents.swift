extension Planner {
    /// Each scaled picture lasts as long as the plan. Past this many bytes of them, the screen's filter takes over.
    private static let scaledContentsByteLimit: Int = 256 << 20

    /// Paints contents that are scaled or turned with Core Graphics' filter. False if they need no filter, or another.
    func paintScaledContents(of node: NodeRef, _ state: PlanState) -> Bool {
        let details: LayerDetails = node.pointee.values.details
        guard details.minificationFilter == .linear, details.magnificationFilter == .linear,
            let layout = ContentsLayout(node.pointee.values), layout.center == nil, state.toPixels.isAffine
        else { return false }
        let source: Box = layout.source(isYDown: state.isYDown)
        var inImage: PlanState = state
        inImage.toPixels = layout.placement(isYDown: state.isYDown).then(state.toPixels).snapped(over: source)
        let area: IntRect = inImage.toPixels.apply(to: source).touchedPixels.intersection(wantedArea(state))
        guard !area.isEmpty, record.offscreenBytes < Self.scaledContentsByteLimit,
            let scaled = node.pointee.values.contents?.bitmap?.resampledAsCoreGraphics(
                placement: inImage.toPixels, over: area)
        else { return false }
        record.offscreenBytes += scaled.byteCount
        let image: ImagePaint = ImagePaint(bitmap: plan.keep(scaled), window: scaled.surface.bounds, isSmooth: false)
        let corner: Projection = Projection(translation: Point(Double(area.minX), Double(area.minY)))
        withClip(to: source, edges: node.pointee.antialiasedEdges == 0 ? 0 : 0b1111, of: node, inImage) {
            paintBox(
                Box(scaled.surface.bounds), placement: corner, edges: 0, .image(image), state.tint(.white), of: node, $0
            )
        }
        return true
    }
}
