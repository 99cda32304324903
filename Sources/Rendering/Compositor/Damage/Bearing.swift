/// What a refresh needs to know of how a layer lies on the screen.
struct Bearing {
    private(set) var isYDown: Bool
    /// In the layer's space, about how far apart two things can be and still share a pixel.
    private(set) var pixelSize: Double

    init(_ settings: RenderSettings) {
        isYDown = settings.isYDown
        pixelSize = 2 / settings.view.leastScale(at: .zero)
    }

    @inline(__always) func entering(_ node: NodeRef) -> Bearing {
        var inner: Bearing = self
        inner.isYDown = isYDown != node.values.flags.contains(.geometryFlipped)
        // A layer with nothing in it to change is spared the arithmetic.
        if !node.traits.isDisjoint(with: .placing), node.sublayers != nil {
            let toParent: CATransform3D = node.values.sublayerPlacement.then(node.values.placement)
            inner.pixelSize /= min(1, toParent.flattened.leastScale(at: node.bounds.center))
        }
        return inner
    }
}

extension Projection {
    /// About the least by which a short step from `point` is lengthened.
    fileprivate func leastScale(at point: Point) -> Double {
        let depth: Double = homogeneous(point).z
        return abs(determinant / (depth * depth * depth)) / largestScale(at: point)
    }
}
