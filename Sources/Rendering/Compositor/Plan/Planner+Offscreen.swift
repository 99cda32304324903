/// The pixel grid in which a layer's offscreen work is done.
struct RasterSpace {
    /// No blur's grid is coarser than this period, and it keeps the anchor small however far away the origin is.
    private static var anchorMask: Int { 4095 }

    /// From the layer's space.
    let toRaster: Projection
    /// Pixels to a point.
    let scale: Double
    /// Whether these are the pixels of the list being made, so that nothing is resampled.
    let isInPlace: Bool

    /// The layer's own space, enlarged. `box` decides where the grid lies.
    init(scale: Double, over box: Box) {
        toRaster = Projection(a: scale, d: scale, tx: -box.minX * scale, ty: -box.minY * scale)
        self.scale = scale
        isInPlace = false
    }

    /// In place if a circle in the layer is one on screen too, so that blurs are round; else in the layer's own space.
    init(for node: NodeRef, _ state: PlanState) {
        if state.toPixels.isEven {
            self.init(inPlace: state.toPixels)
        } else {
            self.init(scale: state.toPixels.largestScale(over: node.pointee.bounds), over: node.pointee.bounds)
        }
    }

    init(inPlace toPixels: Projection) {
        toRaster = toPixels
        scale = toPixels.largestScale(at: .zero)
        isInPlace = true
    }

    /// The pixel that holds the layer's origin.
    var anchor: (x: Int, y: Int) {
        let origin: Point = toRaster.apply(to: Point.zero) - 255 / 256
        return (Box.ceiling(origin.x) & Self.anchorMask, Box.ceiling(origin.y) & Self.anchorMask)
    }

    /// From the raster to the list being made.
    func toPixels(_ state: PlanState) -> Projection {
        isInPlace ? Projection() : (toRaster.inverse ?? Projection(a: 0, d: 0)).then(state.toPixels)
    }
}

extension Planner {
    /// How far beyond the frame a pass may reach for what blurs into it, in pixels.
    static let farthestReach: Int = 2048

    /// The part of `box` that will be seen, in the raster's pixels.
    func wantedArea(of box: Box, in space: RasterSpace, for node: NodeRef, _ state: PlanState) -> IntRect {
        // A backdrop inside reads all of its own area, whatever the damage.
        let wanted: IntRect = node.pointee.state.contains(.readsBackdrop) ? state.scissor : wantedArea(state)
        let whole: IntRect = space.toRaster.reach(of: box)
        guard isWanted(state.reach(of: box)) else { return .empty }
        if space.isInPlace { return whole.intersection(wanted) }
        guard let toRaster = space.toPixels(state).inverse else { return .empty }
        return whole.intersection(toRaster.reach(of: Box(wanted.outset(by: 1))).outset(by: 1))
    }

    /// Room for a pass's result, or nil after noting that there is none.
    ///
    /// - Parameter isLasting: Whether it is to outlive the frame.
    func makePicture(_ area: IntRect, isLasting: Bool = false, _ cause: OffscreenCause, of node: NodeRef) -> Picture? {
        checkLimits()
        guard !area.isEmpty, failure == nil else { return nil }
        record.offscreenBytes += area.area * MemoryLayout<Pixel>.stride
        guard record.offscreenBytes <= settings.offscreenByteLimit,
            let bitmap = isLasting ? Bitmap(width: area.width, height: area.height) : cache.temporaryBitmap(for: area)
        else {
            failure = .offscreenTooLarge(width: area.width, height: area.height, byteLimit: settings.offscreenByteLimit)
            return nil
        }
        incidentalBytes += bitmap.byteCount - area.area * MemoryLayout<Pixel>.stride
        record.noteOffscreen(cause, layer: node.pointee.id, area: area)
        return Picture(bitmap: bitmap, area: area)
    }

    /// Plans `body` into a picture of its own.
    func renderOffscreen(
        _ area: IntRect, in space: RasterSpace, isLasting: Bool = false, _ cause: OffscreenCause, of node: NodeRef,
        _ state: PlanState, _ body: (PlanState) -> Void
    ) -> Picture? {
        guard let picture = makePicture(area, isLasting: isLasting, cause, of: node) else { return nil }
        var items: [DrawItem] = [.clearing(area, layer: node.pointee.id)]
        var starts: [Int] = []
        var follows: Bool = false
        func exchangeLists() {
            swap(&items, &plan.items)
            swap(&starts, &groupStarts)
            swap(&follows, &followsDamage)
        }
        exchangeLists()
        var inside: PlanState = PlanState(toPixels: space.toRaster, area: area, isYDown: state.isYDown)
        if space.isInPlace { inside.zAxis = state.zAxis }
        body(inside)
        exchangeLists()
        incidentalBytes += items.byteCount
        plan.passes.append(Pass(target: picture, work: .draw(items)))
        return picture
    }

    /// Draws a picture whose pixels `placement` takes to those of the list being made.
    func paint(
        _ picture: Picture, placement: Projection = Projection(), tint: RGBA = .white, isSmooth: Bool = true,
        of node: NodeRef, _ state: PlanState
    ) {
        let origin: Point = Point(Double(picture.area.minX), Double(picture.area.minY))
        let image: ImagePaint = ImagePaint(
            bitmap: plan.keep(picture.bitmap), window: picture.window, isSmooth: isSmooth)
        paintBox(
            Box(picture.window), placement: Projection(translation: origin).then(placement), edges: 0, .image(image),
            state.tint(tint), of: node, state)
    }

    /// The body with its filters.
    func planFiltered(_ node: NodeRef, _ state: PlanState) {
        guard node.pointee.traits.contains(.filters) else {
            guard node.pointee.traits.contains(.isolates), node.pointee.state.contains(.readsBackdrop) else {
                return planBody(node, state)
            }
            return withGroup(of: node, cause: .filter, state) { planBody(node, $0) }
        }
        let space: RasterSpace = RasterSpace(for: node, state)
        let effects: [FilterEffect] = node.pointee.details.filters.compactMap(\.effect)
        let body: Box = node.pointee.bodyBox
        let wanted: IntRect = wantedArea(of: node.pointee.filtered(body), in: space, for: node, state)
        guard !wanted.isEmpty else { return }
        // A picture that is resampled fades out into a clear margin, unless a filter would fill that in or repeat it.
        let margin: Int = space.isInPlace || effects.contains(where: \.actsOnRectangle) ? 0 : 1
        let source: IntRect = space.toRaster.apply(to: body).touchedPixels.outset(by: margin).intersection(
            wanted.outset(by: effects.reach(scale: space.scale)))
        guard let picture = renderOffscreen(source, in: space, .filter, of: node, state, { planBody(node, $0) }),
            let result = apply(effects, to: picture, wanted: wanted, in: space, of: node)
        else { return }
        paint(result, placement: space.toPixels(state), of: node, state)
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
            case .colorMatrix(let matrix): work = .colorMatrix(picture.anchored(in: space), matrix)
            }
            guard let target = makePicture(area.intersection(needed), .filter, of: node) else { return nil }
            plan.passes.append(Pass(target: target.anchored(in: space), work: work))
            picture = target
        }
        return picture
    }
}

extension Picture {
    /// The same pixels, counted from the layer's origin. A blur's grids are fixed to those numbers, so they move with the
    /// layer, and a blur that was moved or cached equals one made afresh.
    func anchored(in space: RasterSpace) -> Picture {
        let (x, y) = space.anchor
        return Picture(bitmap: bitmap, area: area.offset(dx: -x, dy: -y))
    }
}

extension FilterEffect {
    fileprivate var actsOnRectangle: Bool {
        switch self {
        case .blur(_, let keepsEdges): keepsEdges
        case .colorMatrix(let matrix): matrix[19] > 0
        }
    }
}

extension [FilterEffect] {
    /// How far, in pixels, the filters together carry a pixel's influence.
    func reach(scale: Double) -> Int {
        let total: Int = reduce(0) { total, effect in
            guard case .blur(let sigma, _) = effect else { return total }
            return total + GaussianBlur(sigma: sigma * scale).reach
        }
        return Swift.min(total, Planner.farthestReach)
    }
}
