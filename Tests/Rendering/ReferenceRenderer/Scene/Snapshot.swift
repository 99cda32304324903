/// A transition's old look: a picture of just the layer's footprint, as fine as the layer was on screen.
struct Snapshot {
    let layer: ReferenceLayer
    /// Pixels to a point.
    let scale: Double
    let pixels: IntRect
    /// What those cover of the layer's space.
    let box: Box

    /// Nil if the layer showed nothing. One that would need more than four frames' worth of pixels is made coarser.
    init?(of layer: ReferenceLayer, toPixels: Projection, frame: IntRect) {
        let drawn: Box = Footprint(of: layer).touched
        guard layer.isShown, !drawn.isEmpty else { return nil }
        self.layer = layer
        scale = min(
            toPixels.enlargement(over: drawn), 2 * (Double(frame.area) / (drawn.width * drawn.height)).squareRoot())
        let corner: Point = layer.bounds.corner(0)
        pixels = Projection(a: scale, d: scale).apply(to: drawn.offset(by: -corner)).touchedPixels
        box = Projection(a: 1 / scale, d: 1 / scale).apply(to: Box(pixels)).offset(by: corner)
    }
}
