/// What a backdrop layer shows: all that was drawn before it in its group, filtered.
struct Backdrop {
    private let layer: ReferenceLayer
    private let filtered: Picture
    /// From the layer's space to the pixels of `filtered`.
    private let fromLayer: Projection

    /// Nil for any other layer, and for one with nothing to do.
    init?(behind layer: ReferenceLayer, in picture: Picture, _ setting: Setting) {
        let area: IntRect = setting.toPixels.apply(to: layer.bounds).touchedPixels.intersection(picture.area)
        guard layer.values.kind == .backdrop, !layer.effects.isEmpty || layer.mesh != nil, !area.isEmpty else {
            return nil
        }
        let visible: IntRect = setting.seen(through: Footprint(of: layer).whole).visible
        var behind: Picture = Picture(area) { x, y in picture[x, y].doubting(visible.contains(x: x, y: y) ? 0 : 1) }
        for var effect in layer.effects {
            if case .blur(let sigma, _) = effect { effect = .blur(sigma: sigma, keepsEdges: true) }
            behind = behind.applying(effect, scale: setting.toPixels.largestScale(at: layer.bounds.center))
        }
        self.layer = layer
        filtered = behind
        fromLayer = setting.toPixels
    }

    /// The layer's own effects may have it drawn on another grid than the one that it looked at.
    func draw(on picture: inout Picture, _ setting: Setting) {
        if let mesh = layer.mesh {
            return picture.draw(filtered, fromLayer: fromLayer, through: mesh, in: layer.bounds, setting)
        }
        guard let toLayer = fromLayer.inverse else { return }
        let placement: Projection = setting.toPixels == fromLayer ? Projection() : toLayer.then(setting.toPixels)
        picture.clip(to: Coverage(boundsOf: layer, placement: setting.toPixels, in: picture.area)) {
            $0.draw(filtered, placement: placement.normalized, tint: setting.tint())
        }
    }
}
