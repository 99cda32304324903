// Turns geometry and paint into draw items.

extension ListBuilder {
    /// Paints a rectangle that `placement` takes to pixels.
    ///
    /// - Parameter edges: Those to antialias; bits 0 to 3 stand for minX, maxX, minY and maxY.
    @inline(__always) func paintBox(
        _ box: Box, placement: Projection, edges: UInt8, _ paint: Paint, _ tint: Pixel, of node: NodeRef,
        _ state: borrowing PlanState
    ) {
        if case .color = paint, edges == 0, placement.isAxisAligned {
            let bounds: IntRect = placement.apply(to: box).nearestPixels.intersection(state.scissor)
            guard tint != 0, isWanted(bounds) else { return }
            let solid: IntRect = tint.alpha == 255 ? bounds.intersection(state.unclipped) : .empty
            return append(DrawItem(bounds: bounds, solid: solid, tint: tint, layer: node.id, operation: .fill))
        }
        paintAnyBox(box, placement: placement, edges: edges, paint, tint, of: node, state)
    }

    private func paintAnyBox(
        _ box: Box, placement: Projection, edges: UInt8, _ paint: Paint, _ tint: Pixel, of node: NodeRef,
        _ state: borrowing PlanState
    ) {
        guard !box.isEmpty else { return }
        let placement: Projection = placement.snapped(over: box)
        guard let pixels = placement.pixelBox(of: box, antialiasing: edges) else {
            let figure: Figure = Figure(
                geometry: .quad(box, isAntialiased: edges != 0), paint: paint, placement: placement)
            return add(figure, bounds: placement.apply(to: box).touchedPixels, tint, of: node, state)
        }
        let touched: IntRect = pixels.touchedPixels
        let covered: IntRect = pixels.coveredPixels
        let figure: Figure = Figure(
            geometry: touched == covered ? .everywhere : .pixelBox(pixels), paint: paint, placement: placement)
        add(figure, bounds: touched, covering: covered, tint, of: node, state)
    }

    /// - Parameter covered: Pixels that the geometry covers wholly.
    @inline(__always) func add(
        _ figure: Figure, bounds: IntRect, covering covered: IntRect = .empty, _ tint: Pixel,
        blend: BlendOperation = .sourceOver, of node: NodeRef, _ state: borrowing PlanState
    ) {
        let bounds: IntRect = bounds.intersection(state.scissor)
        guard tint != 0, isWanted(bounds) else { return }
        var item: DrawItem = DrawItem(
            bounds: bounds, tint: tint, layer: node.id, operation: .fill, blend: blend)
        if tint.alpha == 255, figure.paint.isOpaque {
            item.solid = covered.intersection(bounds).intersection(state.unclipped)
        }
        if case (.everywhere, .color) = (figure.geometry, figure.paint) { return append(item) }
        item.operation = .figure
        item.index = Int32(truncatingIfNeeded: builder.plan.figures.count)
        builder.plan.figures.append(figure)
        append(item)
    }

    /// Paints an outline that is in the layer's space.
    func paint(
        _ outline: SharedOutline, isEvenOdd: Bool = false, offset: Point = .zero, with paint: Paint = .color,
        _ tint: Pixel, of node: NodeRef, _ state: PlanState
    ) {
        let placement: Projection = Projection(translation: offset).then(state.toPixels)
        let figure: Figure = Figure(
            geometry: .outline(builder.plan.keep(outline), isEvenOdd: isEvenOdd), paint: paint, placement: placement)
        add(figure, bounds: outline.bounds(under: placement).touchedPixels, tint, of: node, state)
    }

    /// Paints a rounded box. `paint` gets the map from the figure's space to the layer's.
    func paint(
        _ shape: RoundedBox, _ tint: Pixel, of node: NodeRef, _ state: PlanState,
        with paint: (Projection) -> Paint = { _ in .color }
    ) {
        let bounds: IntRect = state.toPixels.apply(to: shape.box).touchedPixels
        guard isWanted(bounds.intersection(state.scissor)), let (geometry, placement) = geometry(of: shape, state)
        else { return }
        let covered: IntRect =
            placement.isAxisAligned ? state.toPixels.apply(to: shape.wideInterior).coveredPixels : .empty
        let figure: Figure = Figure(
            geometry: geometry, paint: paint(Projection(translation: shape.origin)), placement: placement)
        add(figure, bounds: bounds, covering: covered, tint, of: node, state)
    }

    /// Draws a picture whose pixels `placement` takes to those of the list being made.
    func paint(
        _ picture: Picture, placement: Projection = Projection(), tint: RGBA = .white, isSmooth: Bool = true,
        of node: NodeRef, _ state: PlanState
    ) {
        let origin: Point = Point(Double(picture.area.minX), Double(picture.area.minY))
        let image: ImagePaint = builder.plan.paint(of: picture, isSmooth: isSmooth)
        paintBox(
            Box(picture.window), placement: Projection(translation: origin).then(placement), edges: 0, .image(image),
            state.tint(tint), of: node, state)
    }

    func geometry(of shape: RoundedBox, _ state: PlanState) -> (Geometry, placement: Projection)? {
        guard !shape.box.isEmpty, let detail = OutlineDetail(state.toPixels, over: shape.box) else { return nil }
        let shared: RoundedBox = shape.atOrigin
        let outline: SharedOutline = builder.cache.value(for: .roundedBox(shared, hole: nil, detail)) {
            SharedOutline(shared, hole: nil, tolerance: detail.tolerance)
        }
        let placement: Projection = Projection(translation: shape.origin).then(state.toPixels).snapped(over: shared.box)
        return (.outline(builder.plan.keep(outline), isEvenOdd: false), placement)
    }

    func geometry(ofConvex corners: [Point], placement: Projection) -> (Geometry, bounds: IntRect)? {
        guard corners.count >= 3 else { return nil }
        let start: Int = builder.plan.corners.count
        var box: Box = .null
        placement.forEachVisibleVertex(count: corners.count, { corners[$0] }) { corner in
            builder.plan.corners.append(SIMD2(Float(corner.x), Float(corner.y)))
            box.include(corner)
        }
        return (.convex(start: start, count: builder.plan.corners.count - start), box.touchedPixels)
    }
}

extension Projection {
    /// The image of `box`, with each edge that is not to be antialiased moved to the pixel grid. Nil unless its sides
    /// stay along the axes.
    func pixelBox(of box: Box, antialiasing edges: UInt8) -> Box? {
        guard isAxisAligned else { return nil }
        let exact: Box = apply(to: box)
        if edges == 0b1111 { return exact }
        let whole: Box = Box(exact.nearestPixels)
        func isSmooth(_ lowBit: UInt8, isLow: Bool, scale: Double) -> Bool {
            edges & (isLow == (scale > 0) ? lowBit : lowBit << 1) != 0
        }
        return Box(
            minX: isSmooth(1, isLow: true, scale: a) ? exact.minX : whole.minX,
            minY: isSmooth(4, isLow: true, scale: d) ? exact.minY : whole.minY,
            maxX: isSmooth(1, isLow: false, scale: a) ? exact.maxX : whole.maxX,
            maxY: isSmooth(4, isLow: false, scale: d) ? exact.maxY : whole.maxY)
    }
}
