/// The pen that a path is stroked with.
package struct StrokeStyle: Hashable, Sendable {
    package var width: Double
    package var cap: CGLineCap
    package var join: CGLineJoin
    package var miterLimit: Double
    /// Painted and unpainted lengths in turn. A pattern that is empty or makes no sense gives a solid line.
    package var dashes: [Double]
    package var dashPhase: Double

    package init(
        width: Double = 1, cap: CGLineCap = .butt, join: CGLineJoin = .miter, miterLimit: Double = 10,
        dashes: [Double] = [], dashPhase: Double = 0
    ) {
        self.width = width
        self.cap = cap
        self.join = join
        self.miterLimit = miterLimit
        self.dashes = dashes
        self.dashPhase = dashPhase
    }

    /// Whether the caps of one dash can reach into the next.
    var dashesOverlap: Bool {
        cap != .butt && dashes.indices.contains { ($0 % 2 == 1 || dashes.count % 2 == 1) && dashes[$0] < width }
    }

    /// The furthest that the stroke can reach from its path.
    package var reach: Double {
        let corner: Double = join == .miter && miterLimit > 1 ? miterLimit : 1
        return abs(width) / 2 * max(corner, cap == .square ? 2.0.squareRoot() : 1)
    }
}
