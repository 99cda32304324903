extension SIMD2 where Scalar == Double {
    @inlinable package init(_ point: CGPoint) { self.init(point.x.native, point.y.native) }

    /// The unit vector at `angle` radians from the x axis.
    package init(angle: Double) { self.init(cos(angle), sin(angle)) }

    package var cgPoint: CGPoint { CGPoint(x: x, y: y) }
    @inlinable package var lengthSquared: Double { x * x + y * y }
    @inlinable package var length: Double { lengthSquared.squareRoot() }
    @inlinable package var isFinite: Bool { x.isFinite && y.isFinite }

    /// A quarter turn from the x axis towards the y axis.
    @inlinable package var perpendicular: Point { Point(-y, x) }

    @inlinable package func dot(_ other: Point) -> Double { x * other.x + y * other.y }
    @inlinable package func cross(_ other: Point) -> Double { x * other.y - y * other.x }
}
