/// The sublayers of a node that may fall on an area, in drawing order. Each is tested only when it is asked for.
struct VisibleSublayers {
    private let order: [NodeRef]
    /// The ranks that a spatial index could not rule out; nil if there is none.
    private var candidates: [Int32]?
    private let frustum: Frustum
    private let plane: Projection
    private let culls: Bool
    /// Set if those that miss its damage are left out.
    private let context: FrameContext?

    /// - Parameter culls: If not, only those that draw nothing are left out.
    @inline(__always) init(
        _ sublayers: Owned<Sublayers>, in space: borrowing SublayerSpace, area: IntRect, culls: Bool,
        damagedIn context: FrameContext? = nil
    ) {
        order = sublayers.value.order
        frustum = Frustum(area, in: space)
        plane = space.plane
        self.culls = culls
        self.context = space.zAxis == .zero ? context : nil
        if let index = sublayers.value.index { candidates = findCandidates(in: index) }
    }

    /// How many there are to test.
    var count: Int { candidates?.count ?? order.count }

    /// Nil if the sublayer at that place cannot show.
    @inline(__always) subscript(place: Int) -> NodeRef? {
        let child: NodeRef = order[candidates.map { Int($0[place]) } ?? place]
        return mayShow(child.extent) ? child : nil
    }

    var all: [NodeRef] { (0..<count).compactMap { self[$0] } }

    private func findCandidates(in index: SiblingIndex) -> [Int32] {
        var ranks: [Int32] = []
        ranks.reserveCapacity(256)
        index.forEachCandidate(where: mayShow) { ranks.append(Int32(truncatingIfNeeded: $0)) }
        if !index.keepsDrawingOrder { ranks.sortRanks(below: order.count) }
        return ranks
    }

    @inline(__always) private func mayShow(_ extent: Extent) -> Bool {
        guard culls else { return !extent.isEmpty }
        return frustum.mayShow(extent) && context?.damage.intersects(plane.reach(of: extent.box).outset(by: 1)) != false
    }
}

/// The four planes, in a sublayer space, between which things fall on a rectangle of pixels.
private struct Frustum: BitwiseCopyable {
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
