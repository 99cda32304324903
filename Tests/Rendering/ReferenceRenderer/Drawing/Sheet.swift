/// The grid of pixels on which a layer is drawn by itself, before an effect works on it as a whole.
struct Sheet {
    /// For drawing the layer on the sheet.
    let setting: Setting
    /// From the sheet's pixels to those of the picture that it is for.
    let placement: Projection
    /// Pixels to a point.
    let scale: Double
    /// The pixels that fall on that picture.
    let area: IntRect

    /// The picture's own pixels if a circle in the layer is a circle there, so that a blur is round. Otherwise the
    /// layer's space, as fine as the layer is anywhere enlarged.
    init(for layer: ReferenceLayer, on target: IntRect, _ outer: Setting) {
        let map: Projection = outer.toPixels
        let squared: Double = map.a * map.a + map.b * map.b
        let unevenness: Double = abs(map.c * map.c + map.d * map.d - squared) + abs(map.a * map.c + map.b * map.d)
        guard map.isAffine, unevenness <= 1e-4 * squared else {
            self = Sheet(scale: map.enlargement(over: layer.bounds), for: layer, on: target, outer)
            return
        }
        var inner: Setting = outer
        inner.shade = .one
        setting = inner
        placement = Projection()
        scale = map.enlargement(over: layer.bounds)
        area = target
    }

    /// The layer's space, enlarged, with a pixel's corner at that of the bounds.
    init(scale: Double, for layer: ReferenceLayer, on target: IntRect, _ outer: Setting) {
        let toSheet: Projection = Projection(translation: -layer.bounds.corner(0)).then(Projection(a: scale, d: scale))
        let fromPicture: Projection? = outer.toPixels.inverse?.then(toSheet)
        let footprint: Footprint = Footprint(of: layer)
        let drawn: IntRect = toSheet.apply(to: footprint.whole.union(footprint.body)).touchedPixels
        let shown: IntRect = fromPicture?.apply(to: Box(target.outset(by: 1))).touchedPixels ?? .empty
        let visible: IntRect = fromPicture?.apply(to: Box(outer.visible)).touchedPixels ?? .empty
        setting = Setting(toPixels: toSheet, isYDown: outer.isYDown, visible: visible)
        placement = fromPicture?.inverse?.normalized ?? Projection(a: 0, d: 0)
        self.scale = scale
        // The margin holds what antialiasing and coarser sheets inside spread beyond the footprint.
        area = drawn.isEmpty ? .empty : drawn.outset(by: 8 + Box.ceiling(8 * scale)).intersection(shown.outset(by: 2))
    }

    /// What `body` draws on a clear sheet, as far as `margin` beyond what shows.
    func picture(margin: Int = 1, _ body: (inout Picture, Setting) -> Void) -> Picture {
        var picture: Picture = Picture(clear: area.isEmpty ? .empty : area.outset(by: margin))
        if !area.isEmpty { body(&picture, setting) }
        return picture
    }
}

extension Projection {
    /// The most that the map enlarges `box`, which in perspective is at a corner, and counts up to 16.
    func enlargement(over box: Box) -> Double {
        guard !isAffine else { return largestScale(at: .zero) }
        let corners: [Point] = (0..<4).map(box.corner).filter { homogeneous($0).z > Self.nearestW }
        return min(corners.map(largestScale(at:)).max() ?? 1, 16)
    }
}
