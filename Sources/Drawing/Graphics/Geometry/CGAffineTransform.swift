/// A 2D transform that takes (x, y) to (ax + cy + tx, bx + dy + ty).
public struct CGAffineTransform: Hashable, Sendable, BitwiseCopyable {
    /// How much x adds to the new x.
    public var a: CGFloat
    /// How much x adds to the new y.
    public var b: CGFloat
    /// How much y adds to the new x.
    public var c: CGFloat
    /// How much y adds to the new y.
    public var d: CGFloat
    /// The horizontal translation.
    public var tx: CGFloat
    /// The vertical translation.
    public var ty: CGFloat

    /// Makes a transform from its entries.
    @inlinable public init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat) {
        self.a = a
        self.b = b
        self.c = c
        self.d = d
        self.tx = tx
        self.ty = ty
    }

    /// Makes a transform from its entries.
    @inlinable public init(_ a: CGFloat, _ b: CGFloat, _ c: CGFloat, _ d: CGFloat, _ tx: CGFloat, _ ty: CGFloat) {
        self.init(a: a, b: b, c: c, d: d, tx: tx, ty: ty)
    }

    /// All zeros, which is not the identity.
    @inlinable public init() { self.init(0, 0, 0, 0, 0, 0) }

    /// Adds `tx` and `ty` to every point.
    @inlinable public init(translationX tx: CGFloat, y ty: CGFloat) { self.init(1, 0, 0, 1, tx, ty) }

    /// A scale about the origin.
    @inlinable public init(scaleX sx: CGFloat, y sy: CGFloat) { self.init(sx, 0, 0, sy, 0, 0) }

    /// A rotation, in radians, that turns the x axis towards the y axis.
    public init(rotationAngle angle: CGFloat) {
        let sine: CGFloat = sin(angle)
        let cosine: CGFloat = cos(angle)
        self.init(cosine, sine, -sine, cosine, 0, 0)
    }

    /// The transform that changes nothing.
    @inlinable public static var identity: CGAffineTransform { CGAffineTransform(1, 0, 0, 1, 0, 0) }

    /// Whether this is exactly the identity.
    public var isIdentity: Bool { self == .identity }

    /// This transform followed by `other`.
    @inlinable public func concatenating(_ other: CGAffineTransform) -> CGAffineTransform {
        let x: Point = other.apply(toVector: Point(a.native, b.native))
        let y: Point = other.apply(toVector: Point(c.native, d.native))
        return CGAffineTransform(xAxis: x, yAxis: y, origin: other.apply(to: translation))
    }

    /// A translation followed by this transform.
    public func translatedBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
        CGAffineTransform(translationX: x, y: y).concatenating(self)
    }

    /// A scale followed by this transform.
    public func scaledBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
        CGAffineTransform(scaleX: x, y: y).concatenating(self)
    }

    /// A rotation followed by this transform.
    public func rotated(by angle: CGFloat) -> CGAffineTransform {
        CGAffineTransform(rotationAngle: angle).concatenating(self)
    }

    /// The inverse, or this transform if it has none.
    public func inverted() -> CGAffineTransform { inverse ?? self }
}

extension CGAffineTransform {
    @inlinable package init(xAxis: Point, yAxis: Point, origin: Point) {
        self.init(
            CGFloat(xAxis.x), CGFloat(xAxis.y), CGFloat(yAxis.x), CGFloat(yAxis.y), CGFloat(origin.x), CGFloat(origin.y)
        )
    }

    @inlinable package var translation: Point { Point(tx.native, ty.native) }
    @inlinable package var determinant: Double { a.native * d.native - b.native * c.native }
    @inlinable package var isFinite: Bool { (determinant + tx.native + ty.native).isFinite }

    /// Whether rectangles stay parallel to the axes.
    @inlinable package var keepsAxes: Bool { (b.native == 0 && c.native == 0) || (a.native == 0 && d.native == 0) }

    package var inverse: CGAffineTransform? {
        let determinant: Double = determinant
        guard determinant != 0, determinant.isFinite else { return nil }
        let x: Point = Point(d.native, 0 - b.native) / determinant
        let y: Point = Point(0 - c.native, a.native) / determinant
        return CGAffineTransform(xAxis: x, yAxis: y, origin: Point.zero - x * tx.native - y * ty.native)
    }

    /// The most that any length is stretched.
    package var largestScale: Double {
        let sum: Double = Point(a.native + d.native, b.native - c.native).length
        return (sum + Point(a.native - d.native, b.native + c.native).length) / 2
    }

    @inlinable package func apply(toVector vector: Point) -> Point {
        let across: Point = Point(a.native, b.native) * vector.x
        return across + Point(c.native, d.native) * vector.y
    }

    @inlinable package func apply(to point: Point) -> Point { apply(toVector: point) + translation }

    /// The box around the transformed corners.
    package func apply(to box: Box) -> Box { Projection(self).apply(to: box) }
}

extension CGAffineTransform: Codable {
    /// Decodes the six entries from an array.
    public init(from decoder: any Decoder) throws {
        var container: any UnkeyedDecodingContainer = try decoder.unkeyedContainer()
        let entries: [CGFloat] = try (0..<6).map { _ in try container.decode(CGFloat.self) }
        self.init(entries[0], entries[1], entries[2], entries[3], entries[4], entries[5])
    }

    /// Encodes the six entries as an array.
    public func encode(to encoder: any Encoder) throws { try [a, b, c, d, tx, ty].encode(to: encoder) }
}

extension CGPoint {
    /// The transformed point.
    public func applying(_ transform: CGAffineTransform) -> CGPoint { transform.apply(to: Point(self)).cgPoint }
}

extension CGSize {
    /// The size transformed as a vector, without translation.
    public func applying(_ transform: CGAffineTransform) -> CGSize {
        let vector: Point = transform.apply(toVector: Point(width.native, height.native))
        return CGSize(width: vector.x, height: vector.y)
    }
}

extension CGRect {
    /// The smallest rectangle around the transformed corners.
    public func applying(_ transform: CGAffineTransform) -> CGRect {
        isNull || isInfinite ? self : transform.apply(to: Box(self)).cgRect
    }
}
