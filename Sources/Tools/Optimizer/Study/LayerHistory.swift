/// All that was seen of one layer, in every state and at every moment.
struct LayerHistory {
    /// When it was first on the screen, or in the margin around it.
    var firstMoment: Moment?
    /// Whether anything that it paints itself was, without an opaque layer over it.
    var isShown: Bool = false
    /// The most pixels that the whole of its image took, across and down.
    var span: Point = .zero
    /// The part of its image that was on stage, from 0 to 1 from the top left.
    var visiblePart: Box = .null
    var hasPerspective: Bool = false
    /// Whether a sublayer reached outside its bounds while it cast a shadow.
    var overflows: Bool = false

    mutating func note(_ contents: SurveyedLayer.Contents, of image: CGImage) {
        let quad: PlacedQuad = contents.quad
        guard !quad.bounds.isEmpty else { return }
        let map: Projection = quad.placement
        let size: Point = Point(Double(image.width), Double(image.height))
        let scale: Point =
            map.isAffine ? Point(hypot(map.a, map.b), hypot(map.c, map.d)) : Point(repeating: quad.largestScale)
        span = pointwiseMax(span, scale * size)
        hasPerspective = hasPerspective || !map.isAffine
        // A pixel at the edge is mixed from the samples around it.
        let reached: Box = (map.isAffine ? map.inverse : nil)?.apply(to: Box(quad.bounds).outset(by: 1)) ?? quad.box
        visiblePart = visiblePart.union(
            Projection(a: 1 / size.x, d: 1 / size.y).apply(to: reached.intersection(quad.box)))
    }
}

/// The moments at which a change to one image would show best.
struct Witnesses {
    private var largest: (moment: Moment, scale: Double)?
    private var fullest: (moment: Moment, pixels: Double)?

    var moments: [Moment] { Set([largest?.moment, fullest?.moment].compactMap { $0 }).sorted() }
    /// The most pixels that it covered, weighed by its opacity.
    var pixels: Double { fullest?.pixels ?? 0 }

    mutating func note(_ moment: Moment, scale: Double, pixels: Double) {
        // A moment that is hardly better is not worth another frame.
        if scale > 1.02 * (largest?.scale ?? 0) { largest = (moment, scale) }
        if pixels > 1.05 * self.pixels { fullest = (moment, pixels) }
    }
}
