/// A layer's shadow, in the layer's space.
struct LayerShadow {
    /// Fitted to pictures from Apple's renderer, at radii of 4 and 12 pixels.
    private static var sigmaPerRadius: Double { 0.93 }

    let color: RGBA
    let offset: Point
    let sigma: Double
    let path: CGPath?

    init(_ details: LayerDetails) {
        color = (details.shadowColor?.rgba ?? .clear).multiplyingAlpha(by: min(details.shadowOpacity, 1))
        let offset: Point = Point(details.shadowOffset.width.native, details.shadowOffset.height.native)
        self.offset = (offset.x + offset.y).isFinite ? offset : .zero
        sigma = details.shadowRadius > 0 ? min(details.shadowRadius, 1e6) * Self.sigmaPerRadius : 0
        path = details.shadowPath
    }

    func box(around caster: Box) -> Box { caster.offset(by: offset).outset(by: GaussianBlur.spread(sigma: sigma)) }
}
