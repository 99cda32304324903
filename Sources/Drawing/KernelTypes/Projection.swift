/// A projective map of the plane. Each column says how x, y and 1 contribute to (x′, y′, w); the image of a point is
/// (x′ / w, y′ / w), and is behind the viewer where w is not positive.
@usableFromInline package struct Projection: Equatable, Sendable, BitwiseCopyable {
    @usableFromInline package var a: Double = 1
    @usableFromInline package var b: Double = 0
    @usableFromInline package var c: Double = 0
    @usableFromInline package var d: Double = 1
    @usableFromInline package var tx: Double = 0
    @usableFromInline package var ty: Double = 0
    /// w = `wx` x + `wy` y + `w`.
    @usableFromInline package var wx: Double = 0
    @usableFromInline package var wy: Double = 0
    @usableFromInline package var w: Double = 1

    /// x′ = `a` x + `c` y + `tx` and y′ = `b` x + `d` y + `ty`, as in an affine transform. The default is the identity.
    @inlinable package init(
        a: Double = 1, b: Double = 0, c: Double = 0, d: Double = 1, tx: Double = 0, ty: Double = 0,
        wx: Double = 0, wy: Double = 0, w: Double = 1
    ) {
        self.a = a
        self.b = b
        self.c = c
        self.d = d
        self.tx = tx
        self.ty = ty
        self.wx = wx
        self.wy = wy
        self.w = w
    }

    @inlinable package var isAffine: Bool { wx == 0 && wy == 0 && w == 1 }

    /// Whether it only scales, mirrors and moves.
    @inlinable package var isAxisAligned: Bool { b == 0 && c == 0 && isAffine }

    /// Whether it takes a right angle more than about 4° out of square. The share of a pixel that a corner covers is
    /// then far from the product of its two edges' shares.
    @inlinable @inline(__always) package var isSheared: Bool {
        let overlap: Double = a * c + b * d
        return 256 * overlap * overlap > (a * a + b * b) * (c * c + d * d)
    }

    /// How far it moves things, if it only moves them, and by whole pixels.
    @inlinable package var wholeTranslation: (dx: Int, dy: Int)? {
        guard a == 1, d == 1, isAxisAligned, abs(tx) + abs(ty) < 0x1p29 else { return nil }
        let dx: Int = Int(tx)
        let dy: Int = Int(ty)
        return Double(dx) == tx && Double(dy) == ty ? (dx, dy) : nil
    }

    /// (x′, y′, w), before the division.
    @inlinable package func homogeneous(_ point: SIMD2<Double>) -> SIMD3<Double> {
        SIMD3(a * point.x + c * point.y + tx, b * point.x + d * point.y + ty, wx * point.x + wy * point.y + w)
    }

    @inlinable package func apply(to point: SIMD2<Double>) -> SIMD2<Double> {
        let image: SIMD3<Double> = homogeneous(point)
        return SIMD2(image.x / image.z, image.y / image.z)
    }

    /// This map, then `next`.
    @inlinable package func then(_ next: Projection) -> Projection {
        Projection(
            a: next.a * a + next.c * b + next.tx * wx, b: next.b * a + next.d * b + next.ty * wx,
            c: next.a * c + next.c * d + next.tx * wy, d: next.b * c + next.d * d + next.ty * wy,
            tx: next.a * tx + next.c * ty + next.tx * w, ty: next.b * tx + next.d * ty + next.ty * w,
            wx: next.wx * a + next.wy * b + next.w * wx, wy: next.wx * c + next.wy * d + next.w * wy,
            w: next.wx * tx + next.wy * ty + next.w * w)
    }

    /// The same map, made affine in form if it is so in effect.
    @inlinable package var normalized: Projection {
        guard wx == 0, wy == 0, w != 1, w > 0 else { return self }
        let scale: Double = 1 / w
        return Projection(a: a * scale, b: b * scale, c: c * scale, d: d * scale, tx: tx * scale, ty: ty * scale)
    }

    /// Negative if the map mirrors what is in front of the viewer.
    @inlinable package var determinant: Double {
        let first: Double = a * (d * w - ty * wy)
        let second: Double = c * (b * w - ty * wx)
        return first - second + tx * (b * wy - d * wx)
    }

    /// Nil if the map flattens the plane to a line, or is not finite.
    @inlinable package var inverse: Projection? {
        let scale: Double = 1 / determinant
        guard scale.isFinite, scale != 0 else { return nil }
        return Projection(
            a: (d * w - ty * wy) * scale, b: (ty * wx - b * w) * scale,
            c: (tx * wy - c * w) * scale, d: (a * w - tx * wx) * scale,
            tx: (c * ty - tx * d) * scale, ty: (tx * b - a * ty) * scale,
            wx: (b * wy - d * wx) * scale, wy: (c * wx - a * wy) * scale, w: isAffine ? 1 : (a * d - b * c) * scale)
    }
}
