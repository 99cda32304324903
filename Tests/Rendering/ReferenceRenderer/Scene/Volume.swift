/// An upright box in three dimensions.
struct Volume {
    private typealias Row = CATransform3D.Row

    private(set) var outline: Box = .null
    private var nearest: Double = -.infinity
    private var farthest: Double = .infinity

    /// An empty one.
    init() {}

    init(_ outline: Box, depth: Double = 0) {
        guard !outline.isEmpty else { return }
        self.outline = outline
        nearest = depth
        farthest = depth
    }

    func union(_ other: Volume) -> Volume {
        var both: Volume = self
        both.outline = outline.union(other.outline)
        both.nearest = max(nearest, other.nearest)
        both.farthest = min(farthest, other.farthest)
        return both
    }

    /// The one around its image, as far as that is in front of the eye.
    func transformed(by transform: CATransform3D) -> Volume {
        guard farthest <= nearest else { return self }
        let corners: [Row] = [farthest, nearest].flatMap { depth in
            (0..<4).map(outline.corner).map { transform.apply(to: Row($0.x, $0.y, depth, 1)) }
        }
        var image: Volume = Volume()
        for seen in corners where seen.w >= Projection.nearestW {
            image.include(seen)
            for hidden in corners where hidden.w < Projection.nearestW {
                image.include(seen + (hidden - seen) * ((seen.w - Projection.nearestW) / (seen.w - hidden.w)))
            }
        }
        return image
    }

    private mutating func include(_ point: Row) {
        outline.include(Point(point.x / point.w, point.y / point.w))
        nearest = max(nearest, point.z / point.w)
        farthest = min(farthest, point.z / point.w)
    }
}
