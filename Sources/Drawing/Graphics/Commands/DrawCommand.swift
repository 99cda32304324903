/// One thing that a context was asked to draw, in pixels with y down. It needs nothing else to be painted, so any
/// part of it can be painted later, on any thread, to the same bytes.
struct DrawCommand: Sendable {
    enum Shape {
        case everything
        case box(Box)
        /// The rectangle of the paint's image.
        case image
        case outline(Outline, CGPathFillRule)
        case stamps([Stamp])
        /// These two are left for `prepare` to turn into outlines, which keeps that work off a recording thread.
        case fill(PathData, CGPathFillRule)
        case stroke(PathData, StrokeStyle, CGAffineTransform)
    }

    enum Paint {
        case color(Pixel)
        case image(PlacedBitmap)
        case gradient(GradientRamp, GradientSampler)
        /// What other commands make on a clear surface.
        case group([DrawCommand])
    }

    /// Curves are drawn to within this many pixels.
    static var tolerance: Double { 0.05 }

    var shape: Shape
    var paint: Paint
    /// The shape lies within these, whatever the clip.
    var bounds: IntRect
    var clip: ClipRegion
    var opacity: UInt8 = 255
    var blend: BlendOperation = .sourceOver
    var isAntialiased: Bool = true
    var shadow: DrawingShadow?

    /// The pixels that the command can change.
    var reach: IntRect { (shadow?.area(castBy: bounds).union(bounds) ?? bounds).intersection(clip.bounds) }

    mutating func prepare() {
        switch shape {
        case .fill(let path, let rule): shape = .outline(path.fillOutline(rule: rule, tolerance: Self.tolerance), rule)
        case .stroke(let path, let style, let transform):
            let pixelSize: Double = 1 / transform.largestScale
            var outline: Outline = Outline()
            Stroker.stroke(
                path, style: style, tolerance: Self.tolerance * pixelSize, transform: transform, pixelSize: pixelSize,
                into: &outline)
            shape = .outline(outline, .winding)
            bounds = bounds.intersection(outline.bounds.touchedPixels)
        default: break
        }
    }
}

/// A shadow in pixels.
struct DrawingShadow: Sendable {
    /// The memory that a shadow needs grows with the square of this.
    private static var largestSigma: Double { 256 }

    let color: Pixel
    let offset: Point
    let blur: GaussianBlur

    init?(color: Pixel, offset: Point, sigma: Double) {
        guard color != 0, offset.length < 0x1p28, sigma >= 0 else { return nil }
        self.color = color
        self.offset = offset
        blur = GaussianBlur(sigma: min(sigma, Self.largestSigma))
    }

    func area(castBy bounds: IntRect) -> IntRect {
        Box(bounds).offset(by: offset).touchedPixels.outset(by: blur.reach + 1)
    }

    /// The pixels that can cast a shadow on `area`.
    func source(of area: IntRect) -> IntRect { Box(area).offset(by: -offset).touchedPixels.outset(by: blur.reach + 2) }
}
