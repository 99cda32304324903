/// How finely curves are flattened. It moves in steps of √2, so that one outline serves a range of scales.
struct OutlineDetail: Hashable {
    /// The most that a flattened curve strays, in pixels.
    private var pixelTolerance: Double { isFine ? 0.04 : 0.2 }

    private let step: Int32
    private let isFine: Bool

    init?(_ placement: Projection, over box: @autoclosure () -> Box, isFine: Bool = false) {
        let scale: Double = placement.isAffine ? placement.largestScale(at: .zero) : placement.largestScale(over: box())
        guard scale > 1e-12, scale < 1e12 else { return nil }
        step = Int32(truncatingIfNeeded: Box.ceiling(2 * log2(scale) - 1e-6))
        self.isFine = isFine
    }

    var scale: Double { exp2(Double(step) / 2) }
    var tolerance: Double { pixelTolerance / scale }
}
