/// A point or a vector, in a form that the optimiser sees through; Foundation's geometry is not inlined.
@usableFromInline package typealias Point = SIMD2<Double>

/// An axis-aligned rectangle by its corners. One with a NaN edge is empty.
@usableFromInline package struct Box: Equatable, Sendable, BitwiseCopyable {
    @usableFromInline package var minX: Double
    @usableFromInline package var minY: Double
    @usableFromInline package var maxX: Double
    @usableFromInline package var maxY: Double

    @inlinable package init(minX: Double, minY: Double, maxX: Double, maxY: Double) {
        self.minX = minX
        self.minY = minY
        self.maxX = maxX
        self.maxY = maxY
    }

    /// The standardised form of `rect`.
    @inlinable package init(_ rect: CGRect) {
        let x: Double = rect.origin.x.native
        let y: Double = rect.origin.y.native
        let otherX: Double = x + rect.size.width.native
        let otherY: Double = y + rect.size.height.native
        self.init(minX: min(x, otherX), minY: min(y, otherY), maxX: max(otherX, x), maxY: max(otherY, y))
    }

    @inlinable package init(_ rect: IntRect) {
        self.init(minX: Double(rect.minX), minY: Double(rect.minY), maxX: Double(rect.maxX), maxY: Double(rect.maxY))
    }

    /// The identity of `union` and `include`.
    @inlinable package static var null: Box {
        Box(minX: .infinity, minY: .infinity, maxX: -.infinity, maxY: -.infinity)
    }
    @inlinable package static var unit: Box { Box(minX: 0, minY: 0, maxX: 1, maxY: 1) }

    /// Pixel coordinates are clamped to this, so that areas and offsets cannot overflow.
    @inlinable package static var largestPixelCoordinate: Double { 0x1p29 }

    /// An edge or offset this close to a whole pixel counts as whole, everywhere.
    @inlinable package static var pixelSnapTolerance: Double { 1.0 / 256 }

    @inlinable package var width: Double { maxX - minX }
    @inlinable package var height: Double { maxY - minY }
    @inlinable package var center: Point { Point((minX + maxX) / 2, (minY + maxY) / 2) }
    @inlinable package var isEmpty: Bool { !(minX < maxX && minY < maxY) }
    package var cgRect: CGRect { CGRect(x: minX, y: minY, width: width, height: height) }

    @inlinable package mutating func include(_ point: Point) {
        self = union(Box(minX: point.x, minY: point.y, maxX: point.x, maxY: point.y))
    }

    @inlinable package func union(_ other: Box) -> Box {
        Box(
            minX: min(minX, other.minX), minY: min(minY, other.minY),
            maxX: max(maxX, other.maxX), maxY: max(maxY, other.maxY))
    }

    @inlinable package func intersection(_ other: Box) -> Box {
        Box(
            minX: max(minX, other.minX), minY: max(minY, other.minY),
            maxX: min(maxX, other.maxX), maxY: min(maxY, other.maxY))
    }

    @inlinable package func contains(_ other: Box) -> Bool {
        minX <= other.minX && minY <= other.minY && maxX >= other.maxX && maxY >= other.maxY
    }

    @inlinable package func outset(by margin: Double) -> Box {
        Box(minX: minX - margin, minY: minY - margin, maxX: maxX + margin, maxY: maxY + margin)
    }

    @inlinable package func offset(by shift: Point) -> Box {
        Box(minX: minX + shift.x, minY: minY + shift.y, maxX: maxX + shift.x, maxY: maxY + shift.y)
    }

    /// Every pixel that the box touches.
    @inlinable package var touchedPixels: IntRect { pixels(reaching: 1 - Box.pixelSnapTolerance) }

    /// The pixels that the box covers wholly.
    @inlinable package var coveredPixels: IntRect { pixels(reaching: Box.pixelSnapTolerance) }

    /// The pixels whose centres are inside the box.
    @inlinable package var nearestPixels: IntRect {
        guard !isEmpty else { return .empty }
        return IntRect(
            minX: Box.ceiling(minX - pixelCenterOffset), minY: Box.ceiling(minY - pixelCenterOffset),
            maxX: Box.ceiling(maxX - pixelCenterOffset), maxY: Box.ceiling(maxY - pixelCenterOffset))
    }

    @inlinable func pixels(reaching reach: Double) -> IntRect {
        guard !isEmpty else { return .empty }
        return IntRect(
            minX: Box.ceiling(minX - reach), minY: Box.ceiling(minY - reach),
            maxX: 0 &- Box.ceiling(-maxX - reach), maxY: 0 &- Box.ceiling(-maxY - reach))
    }

    /// Rounds up without a call into libm, which baseline x86 would need.
    @inlinable @inline(__always) package static func ceiling(_ value: Double) -> Int {
        let limit: Double = largestPixelCoordinate
        let clamped: Double = value > -limit ? (value < limit ? value : limit) : -limit
        // Adding 1.5 × 2⁵² leaves the nearest whole number in the low bits.
        let shifted: Double = clamped + 0x1.8p52
        return Int(Int32(truncatingIfNeeded: shifted.bitPattern)) &+ (shifted - 0x1.8p52 < clamped ? 1 : 0)
    }
}
