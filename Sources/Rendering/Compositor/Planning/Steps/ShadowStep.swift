/// A layer's shadow, from its path, its outline or its pixels.
struct ShadowStep: PlanningStep {
    let list: ListBuilder

    /// A blur this wide is smooth enough to be moved by fractions of a pixel, or turned, without changing by a level.
    private static let leastMovableSigma: Double = 3

    /// The filtered body over its shadow.
    func plan(_ node: NodeRef, _ state: PlanState) {
        guard node.traits.contains(.shadow) else { return FilterStep(list: list).plan(node, state) }
        let shadow: LayerShadow = LayerShadow(node.details)
        let space: RasterSpace = RasterSpace(for: node, state)
        if let path = shadow.path {
            paintShadow(shadow, of: path, in: space, of: node, state)
        } else {
            let box: Silhouette? = state.shade.w == 1 && space.isInPlace ? Silhouette(of: node, state, builder) : nil
            guard settings.optimizes, let box, paintPatch(shadow, of: box, scale: space.scale, of: node, state) else {
                return planShadowFromAlpha(shadow, in: space, isBox: box != nil, of: node, state)
            }
        }
        FilterStep(list: list).plan(node, state)
    }

    private func planShadowFromAlpha(
        _ shadow: LayerShadow, in space: RasterSpace, isBox: Bool, of node: NodeRef, _ state: PlanState
    ) {
        let body: Box = node.record.filtered(node.record.bodyBox)
        let cast: CastShadow = CastShadow(
            shadow, in: space,
            wanted: OffscreenStep(list: list).wantedArea(of: shadow.box(around: body), in: space, for: node, state))
        let area: IntRect = OffscreenStep(list: list).wantedArea(of: body, in: space, for: node, state).union(
            cast.sourceArea
        ).intersection(
            space.toRaster.reach(of: body))
        guard
            let picture = OffscreenStep(list: list).renderOffscreen(
                area, in: space, .shadow, of: node, state, { FilterStep(list: $0).plan(node, $1) })
        else { return }
        if let blurred = blur(picture, in: space, area: cast.area, sigma: cast.sigma, isBox: isBox, of: node) {
            paint(blurred, as: cast, of: node, state)
        }
        list.paint(picture, placement: space.toPixels(state), of: node, state)
    }

    private func paintShadow(
        _ shadow: LayerShadow, of path: CGPath, in space: RasterSpace, of node: NodeRef, _ state: PlanState
    ) {
        let box: Box = shadow.box(around: path.controlBox)
        let cast: CastShadow = CastShadow(
            shadow, in: space, wanted: OffscreenStep(list: list).wantedArea(of: box, in: space, for: node, state))
        guard !cast.area.isEmpty, let detail = OutlineDetail(space.toRaster, over: box) else { return }
        let silhouette: Silhouette? = space.isInPlace ? Silhouette(path) : nil
        if let silhouette, paintPatch(shadow, of: silhouette, scale: space.scale, of: node, state) { return }
        func render(_ area: IntRect, isLasting: Bool) -> Picture? {
            let source: IntRect = area.outset(by: cast.reach).intersection(space.toRaster.reach(of: path.controlBox))
            return OffscreenStep(list: list).renderOffscreen(source, in: space, .shadowPath, of: node, state) {
                if let shape = silhouette?.shape { return $0.paint(shape, .max, of: node, $1) }
                $0.paint(ShapeStep(list: $0).fillOutline(of: path, detail), .max, of: node, $1)
            }.flatMap {
                blur(
                    $0, in: space, area: area, sigma: cast.sigma, isBox: silhouette != nil, isLasting: isLasting,
                    of: node)
            }
        }
        let whole: IntRect = space.toRaster.reach(of: box.offset(by: -shadow.offset))
        let cached: Picture? = CacheStep(list: list).stablePicture(
            for: HashedKey(.pathShadow(PathIdentity(path), sigma: shadow.sigma)), placement: space.toRaster, area: whole
        ) {
            render(whole, isLasting: true)
        }
        if let blurred = cached ?? render(cast.area, isLasting: false) { paint(blurred, as: cast, of: node, state) }
    }

    /// - Parameter isBox: A box's shadow may be moved or stretched, which would show where a coarse grid lay on it.
    private func blur(
        _ picture: Picture, in space: RasterSpace, area: IntRect, sigma: Double, isBox: Bool, isLasting: Bool = false,
        of node: NodeRef
    ) -> Picture? {
        guard let target = OffscreenStep(list: list).makePicture(area, isLasting: isLasting, .shadowBlur, of: node)
        else { return nil }
        let work: Pass.Work = .blur(picture.anchored(in: space), sigma: sigma, keepsEdges: false, asSilhouette: true)
        builder.plan.passes.append(Pass(target: target.anchored(in: space), work: work, isFine: isBox))
        return target
    }

    private func paint(_ blurred: Picture, as cast: CastShadow, of node: NodeRef, _ state: PlanState) {
        list.paint(
            blurred, placement: Projection(translation: cast.shift).then(cast.space.toPixels(state)), tint: cast.color,
            of: node, state)
    }

    /// Draws the shadow of a box from the blur of its smallest likeness, stretched. False if that would not be exact.
    ///
    /// Without optimisations the likeness is the whole box, and is not kept.
    private func paintPatch(
        _ shadow: LayerShadow, of silhouette: Silhouette, scale: Double, of node: NodeRef, _ state: PlanState
    ) -> Bool {
        let shape: RoundedBox = silhouette.shape.moved(by: shadow.offset)
        let sigma: Double = shadow.sigma * scale
        let caster: Box = state.toPixels.apply(to: silhouette.shape.box)
        let isOnGrid: Bool =
            state.toPixels.isAxisAligned
            && [caster, state.toPixels.apply(to: shape.box)].allSatisfy { $0.touchedPixels == $0.coveredPixels }
        guard isOnGrid || sigma >= Self.leastMovableSigma, sigma < 256, shape.reach * scale < 1024 else { return false }
        let reach: Double = Double(GaussianBlur(sigma: sigma).reach + 1)
        // Beyond `end` from each side the blur no longer varies along that side.
        let end: Double = (shape.reach * scale).rounded(.up) + reach
        let full: Point = shape.size * scale
        // Upright, each side lies on the blur's grid as it would in the whole shadow, and so is rounded the same way.
        let period: Double =
            state.toPixels.isAxisAligned ? Double(1 << GaussianBlur(sigma: sigma, isFine: true).levels) : 1
        func phase(_ place: Double) -> Double { period > 1 ? Double(Box.ceiling(place - 0.5) & (Int(period) - 1)) : 0 }
        func shortened(_ side: Double) -> Double { min(side, 2 * end + 1 + phase(side - 2 * end - 1)) }
        let size: Point = settings.optimizes ? Point(shortened(full.x), shortened(full.y)) : full
        guard size.max() < Double(2 * OffscreenStep.farthestReach) else { return false }
        let anchor: (x: Int, y: Int) = RasterSpace(inPlace: state.toPixels).anchor
        let origin: Point = Point(
            phase(state.toPixels.a > 0 ? caster.minX - Double(anchor.x) : Double(anchor.x) - caster.maxX),
            phase(state.toPixels.d > 0 ? caster.minY - Double(anchor.y) : Double(anchor.y) - caster.maxY))
        let likeness: RoundedBox = RoundedBox(
            Box(around: [origin, origin + size]), radius: shape.radius * scale, corners: shape.corners,
            isContinuous: shape.isContinuous)
        let area: IntRect = likeness.box.outset(by: reach).touchedPixels
        func render() -> CachedPicture {
            let grid: RasterSpace = RasterSpace(inPlace: Projection())
            return CachedPicture(
                OffscreenStep(list: list).renderOffscreen(
                    likeness.box.touchedPixels, in: grid, .shadowPath, of: node, state
                ) {
                    $0.paint(likeness, .max, of: node, $1)
                }
                .flatMap {
                    blur($0, in: grid, area: area, sigma: sigma, isBox: true, isLasting: settings.optimizes, of: node)
                })
        }
        let patch: CachedPicture =
            settings.optimizes ? cache.value(for: .shadowPatch(likeness, sigma: sigma), make: render) : render()
        guard let picture = patch.picture else { return true }
        func lines(pixels: Int, size: Double, full: Double, origin: Double) -> (
            source: SIMD4<Double>, target: SIMD4<Double>
        ) {
            let total: Double = Double(pixels)
            let middle: Double = reach + min(end, size)
            let source: SIMD4<Double> = SIMD4(0, middle, size < full ? middle + 1 : middle, total)
            return (source, (source + SIMD4(0, 0, full - size, full - size) - reach) / scale + origin)
        }
        let across = lines(pixels: area.width, size: size.x, full: full.x, origin: shape.origin.x)
        let down = lines(pixels: area.height, size: size.y, full: full.y, origin: shape.origin.y)
        list.paint(
            NineSlice(sourceX: across.source, sourceY: down.source, targetX: across.target, targetY: down.target),
            of: builder.plan.paint(of: picture), state.tint(shadow.color),
            of: node, state)
        return true
    }
}

/// A shadow in a raster's pixels. It is blurred where its caster is, and then moved.
private struct CastShadow {
    let space: RasterSpace
    let color: RGBA
    let sigma: Double
    let shift: Point
    let reach: Int
    /// The part of the blur that is needed.
    let area: IntRect

    init(_ shadow: LayerShadow, in space: RasterSpace, wanted: IntRect) {
        self.space = space
        color = shadow.color
        sigma = shadow.sigma * space.scale
        shift = space.toRaster.apply(to: shadow.offset) - space.toRaster.apply(to: Point.zero)
        reach = min(GaussianBlur(sigma: sigma).reach, OffscreenStep.farthestReach)
        area = wanted.isEmpty ? .empty : Box(wanted).offset(by: -shift).touchedPixels
    }

    /// The part of the caster that is needed.
    var sourceArea: IntRect { area.isEmpty ? .empty : area.outset(by: reach) }
}
