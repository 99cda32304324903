/// What a layer inherits from its ancestors while it is planned.
struct PlanState: BitwiseCopyable {
    /// From the layer's own space to the pixels of the list being made.
    var toPixels: Projection
    /// What a unit of z adds to (x′, y′, w), for particles that keep their depth.
    var zAxis: SIMD3<Double> = .zero
    /// Nothing is drawn outside.
    var scissor: IntRect
    /// Inside this, no open clip takes anything away.
    var unclipped: IntRect
    /// A straight colour that multiplies each part on its own.
    var shade: SIMD4<Float> = .one
    var isYDown: Bool

    init(toPixels: Projection, area: IntRect, isYDown: Bool) {
        self.toPixels = toPixels
        scissor = area
        unclipped = area
        self.isYDown = isYDown
    }

    /// Every pixel that something inside `box` may touch, given antialiasing and flattened curves.
    func reach(of box: Box) -> IntRect { toPixels.reach(of: box).intersection(scissor) }

    /// Keeps a layer in a perspective of its own within its extent, which is all that is damaged when it changes. What
    /// has passed behind the eye could otherwise come back into view through a second perspective.
    @inline(__always) mutating func confine(to node: NodeRef, in space: borrowing SublayerSpace) {
        guard !node.pointee.traits.isDisjoint(with: .placing),
            node.pointee.values.transform.perspectiveStrength > 0 || node.pointee.extent.isVast
                || node.pointee.isIllConditioned
        else { return }
        let flat: Box = node.pointee.extent.transformed(by: space.toFlattener).box
        scissor = scissor.intersection(space.flattenerToPixels.reach(of: flat).outset(by: 1))
    }

    func tint(_ color: RGBA) -> Pixel { RGBA(color.vector * shade).pixel }
}

extension Projection {
    @inline(__always) func reach(of box: Box) -> IntRect { apply(to: box).outset(by: 1).touchedPixels }

    /// Whether the map only turns, mirrors, moves and scales evenly.
    var isEven: Bool {
        let squared: Double = a * a + b * b
        return isAffine && abs(c * c + d * d - squared) + abs(a * c + b * d) <= 1e-4 * squared
    }

    /// The greatest enlargement anywhere in `box`, within reason where the box nears the eye.
    func largestScale(over box: Box) -> Double {
        if isAffine { return largestScale(at: .zero) }
        let scales: [Double] = (0..<4).map(box.corner).filter { homogeneous($0).z > Self.nearestW }.map(
            largestScale(at:))
        return min(scales.max() ?? 1, 16)
    }
}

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

/// The four planes, in a sublayer space, between which things fall on a rectangle of pixels.
struct Frustum: BitwiseCopyable {
    private let x: SIMD4<Double>
    private let y: SIMD4<Double>
    private let z: SIMD4<Double>
    private let constant: SIMD4<Double>

    init(_ area: IntRect, in space: borrowing SublayerSpace) {
        let box: Box = Box(area.outset(by: 2))
        func planes(_ x: Double, _ y: Double, _ w: Double) -> SIMD4<Double> {
            SIMD4(x - box.minX * w, box.maxX * w - x, y - box.minY * w, box.maxY * w - y)
        }
        x = planes(space.plane.a, space.plane.b, space.plane.wx)
        y = planes(space.plane.c, space.plane.d, space.plane.wy)
        z = planes(space.zAxis.x, space.zAxis.y, space.zAxis.z)
        constant = planes(space.plane.tx, space.plane.ty, space.plane.w)
    }

    @inline(__always) func mayShow(_ extent: Extent) -> Bool {
        guard !extent.isEmpty else { return false }
        @inline(__always) func isReached(_ plane: Int) -> Bool {
            // The corner furthest to the inside of the plane.
            let across: Double = max(x[plane] * Double(extent.low.x), x[plane] * Double(extent.high.x))
            let down: Double = max(y[plane] * Double(extent.low.y), y[plane] * Double(extent.high.y))
            let deep: Double = max(z[plane] * Double(extent.low.z), z[plane] * Double(extent.high.z))
            return across + down + deep + constant[plane] >= 0
        }
        return isReached(0) && isReached(1) && isReached(2) && isReached(3)
    }
}
