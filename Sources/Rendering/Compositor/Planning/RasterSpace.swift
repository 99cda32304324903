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
            self.init(scale: state.toPixels.largestScale(over: node.bounds), over: node.bounds)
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

extension Picture {
    /// The same pixels, counted from the layer's origin. A blur's grids are fixed to those numbers, so they move with the
    /// layer, and a blur that was moved or cached equals one made afresh.
    func anchored(in space: RasterSpace) -> Picture {
        let (x, y) = space.anchor
        return Picture(offscreen, area: area.offset(dx: -x, dy: -y))
    }
}
