/// A curve from one keyframe's point to the next, which is travelled at a speed that its control points do not affect.
package struct Route: Sendable {
    package let curve: Cubic
    private let length: Double

    package init(_ curve: Cubic) {
        self.curve = curve
        length = curve.arcLength
    }

    /// Beyond 0...1 the route goes straight on.
    package func point(atShare share: Double) -> Point {
        let t: Double = curve.parameter(atShare: share, of: length)
        let overshoot: Double = share - min(max(share, 0), 1)
        return overshoot == 0 ? curve.point(at: t) : curve.point(at: t) + curve.heading(at: t) * (overshoot * length)
    }

    func heading(atShare share: Double) -> Point { curve.heading(at: curve.parameter(atShare: share, of: length)) }
}
