/// What a layer inherits from its ancestors while it is planned.
struct PlanState: BitwiseCopyable {
    /// What also reaches into offscreen passes.
    struct Nesting: BitwiseCopyable {
        /// How many levels of the tree this thread's stack holds.
        var depth: Int = 0
        /// What lies behind the nearest backdrop layer. The plan keeps it alive.
        var backdrop: Unmanaged<Backdrop>?
        /// Inside a cached picture, more caches would be wasted.
        var isInAutomaticCache: Bool = false
        var isInRasterization: Bool = false
    }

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
    var nesting: Nesting = Nesting()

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
        guard !node.traits.isDisjoint(with: .placing),
            node.values.transform.perspectiveStrength > 0 || node.extent.isVast
                || node.record.isIllConditioned
        else { return }
        let flat: Box = node.extent.transformed(by: space.toFlattener).box
        scissor = scissor.intersection(space.flattenerToPixels.reach(of: flat).outset(by: 1))
    }

    /// What a node passes on, but for its placement.
    func entering(_ node: NodeRef) -> PlanState {
        var state: PlanState = self
        state.isYDown = isYDown != node.values.flags.contains(.geometryFlipped)
        if node.traits.contains(.preservesDepth) {
            state.shade *= node.extras?.value.shade ?? .one
            state.shade.w *= min(node.values.opacity, 1)
        }
        return state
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
