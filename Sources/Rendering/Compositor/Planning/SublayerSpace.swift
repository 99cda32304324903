/// Where a node's sublayers go.
struct SublayerSpace: BitwiseCopyable {
    /// To the space of the nearest layer that flattens them, depth included.
    let toFlattener: CATransform3D
    let flattenerToPixels: Projection
    /// From the plane z = 0 to pixels, and what each unit of z adds to (x′, y′, w).
    let plane: Projection
    let zAxis: SIMD3<Double>

    init(_ toFlattener: CATransform3D, then flattenerToPixels: Projection) {
        self.toFlattener = toFlattener
        self.flattenerToPixels = flattenerToPixels
        plane = toFlattener.flattened.then(flattenerToPixels)
        zAxis = flattenerToPixels.apply(toHomogeneous: toFlattener.row3)
    }

    /// For a layer without a `sublayerTransform`.
    init(flat toPixels: Projection) {
        toFlattener = CATransform3DIdentity
        flattenerToPixels = toPixels
        plane = toPixels
        zAxis = .zero
    }

    /// The space of the sublayers of a node that preserves depth.
    func inside(_ node: NodeRef) -> SublayerSpace {
        let toParent: CATransform3D = node.values.sublayerPlacement.then(node.values.placement)
        return SublayerSpace(toParent.then(toFlattener), then: flattenerToPixels)
    }

    /// Whether planes of greater z are nearer the eye everywhere.
    var keepsDepthOrder: Bool { toFlattener.m13 == 0 && toFlattener.m23 == 0 && toFlattener.m33 > 0 }

    /// For a node that is not transformed.
    @inline(__always) func toPixels(_ placement: Projection, z: Double) -> Projection {
        var result: Projection = plane
        result.c = plane.c * placement.d
        result.d = plane.d * placement.d
        result.wy = plane.wy * placement.d
        let origin: SIMD3<Double> = plane.homogeneous(Point(placement.tx, placement.ty))
        result.tx = origin.x + zAxis.x * z
        result.ty = origin.y + zAxis.y * z
        result.w = origin.z + zAxis.z * z
        return result.normalized
    }
}

extension Projection {
    /// (x′, y′, w) for a homogeneous point in space, whose z is dropped.
    func apply(toHomogeneous row: CATransform3D.Row) -> SIMD3<Double> {
        let x: Double = a * row.x + c * row.y + tx * row.w
        let y: Double = b * row.x + d * row.y + ty * row.w
        return SIMD3(x, y, wx * row.x + wy * row.y + w * row.w)
    }
}
