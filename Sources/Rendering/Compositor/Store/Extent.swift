/// A box in three dimensions, in single precision and rounded outwards, around all that a subtree may draw.
struct Extent: Equatable, BitwiseCopyable {
    /// Stands for "without limit", and keeps arithmetic free of infinities.
    static var farthest: Double { 1e18 }

    /// x, y and z. The last lane of `low` is `sortingDepth`.
    var low: SIMD4<Float>
    var high: SIMD4<Float>

    static var empty: Extent { Extent(low: SIMD4(repeating: 1e30), high: SIMD4(repeating: -1e30)) }

    /// What siblings are ordered by. It rides in a lane that would be wasted, and outlasts the extent being empty.
    var sortingDepth: Float {
        get { low.w }
        set { low.w = newValue }
    }

    var isEmpty: Bool { !(low.x <= high.x) }

    /// Whether it has any depth. A flat extent sorts among its siblings by `low.z` alone.
    var isDeep: Bool { high.z > low.z }

    /// Whether it reaches as far as something does that has been cut off just in front of the eye.
    var isVast: Bool { !isEmpty && max(-low.min(), high.max()) > 1e5 }

    var box: Box {
        isEmpty ? .null : Box(minX: Double(low.x), minY: Double(low.y), maxX: Double(high.x), maxY: Double(high.y))
    }

    /// Whether it shares more with `other` than its own rounding accounts for.
    func overlaps(_ other: Box) -> Bool {
        func rounding(_ value: Double) -> Double { min(abs(value) * 0x1p-21, 1e-3) }
        let box: Box = box
        return box.minX + rounding(box.minX) < other.maxX && box.maxX - rounding(box.maxX) > other.minX
            && box.minY + rounding(box.minY) < other.maxY && box.maxY - rounding(box.maxY) > other.minY
    }

    func union(_ other: Extent) -> Extent {
        Extent(
            low: low.replacing(with: other.low, where: other.low .< low),
            high: high.replacing(with: other.high, where: other.high .> high))
    }

    /// The extent of its image, as far as that is in front of the viewer.
    func transformed(by matrix: CATransform3D) -> Extent {
        guard !isEmpty else { return .empty }
        return Extent(box, z: Double(low.z)...Double(high.z), transformedBy: matrix)
    }
}

extension Extent {
    /// Empty if the box is, or if anything is NaN.
    init(_ box: Box, minZ: Double, maxZ: Double) {
        guard box.minX <= box.maxX, box.minY <= box.maxY, minZ <= maxZ else {
            self = .empty
            return
        }
        func limited(_ value: Double) -> Float { Float(max(-Self.farthest, min(value, Self.farthest))) }
        func lowered(_ value: Double) -> Float { limited(value - abs(value) * 0x1p-22) }
        self.init(
            low: SIMD4(lowered(box.minX), lowered(box.minY), limited(minZ), 0),
            high: SIMD4(-lowered(-box.maxX), -lowered(-box.maxY), limited(maxZ), 0))
    }

    init(_ box: Box, z: ClosedRange<Double> = 0...0, transformedBy matrix: CATransform3D) {
        typealias Row = CATransform3D.Row
        guard box.minX <= box.maxX, box.minY <= box.maxY else {
            self = .empty
            return
        }
        let box: Box = box.intersection(
            Box(minX: -Self.farthest, minY: -Self.farthest, maxX: Self.farthest, maxY: Self.farthest))
        var low: Row = Row(repeating: .infinity)
        var high: Row = Row(repeating: -.infinity)
        func include(_ point: Row) {
            let visible: Row = point / point.w
            low.replace(with: visible, where: visible .< low)
            high.replace(with: visible, where: visible .> high)
        }
        func corner(_ index: Int) -> Row {
            let x: Double = index & 1 == 0 ? box.minX : box.maxX
            return matrix.apply(
                to: Row(x, index & 2 == 0 ? box.minY : box.maxY, index & 4 == 0 ? z.lowerBound : z.upperBound, 1))
        }
        let count: Int = z.lowerBound == z.upperBound ? 4 : 8
        for index in 0..<count {
            let point: Row = corner(index)
            if point.w >= Projection.nearestW {
                include(point)
                continue
            }
            // Behind the viewer: what counts is where the edges from this corner come into view.
            for axis in 0..<count.trailingZeroBitCount {
                let other: Row = corner(index ^ 1 << axis)
                guard other.w >= Projection.nearestW else { continue }
                var crossing: Row = point + (other - point) * ((Projection.nearestW - point.w) / (other.w - point.w))
                crossing.w = Projection.nearestW
                include(crossing)
            }
        }
        // A half turn leaves a sine of 1e-16 behind, which is no depth.
        let isFlat: Bool = high.z - low.z <= 1e-9 * (high.x - low.x + high.y - low.y)
        let middle: Double = (low.z + high.z) / 2
        let level: Double = abs(middle) < 1e-9 ? 0 : middle
        self.init(
            Box(minX: low.x, minY: low.y, maxX: high.x, maxY: high.y), minZ: isFlat ? level : low.z,
            maxZ: isFlat ? level : high.z)
    }
}
