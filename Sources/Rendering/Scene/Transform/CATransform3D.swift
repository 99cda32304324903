// swift-format-ignore-file: AlwaysUseLowerCamelCase, OneVariableDeclarationPerLine

/// A 4 × 4 matrix that acts on row vectors, so the translation is in `m41`, `m42` and `m43`.
public struct CATransform3D: Equatable, Sendable, BitwiseCopyable {
    /// Where the x axis goes.
    public var m11: CGFloat, m12: CGFloat, m13: CGFloat, m14: CGFloat
    /// Where the y axis goes.
    public var m21: CGFloat, m22: CGFloat, m23: CGFloat, m24: CGFloat
    /// Where the z axis goes. Set `m34` to -1 / d for the perspective of an eye at distance d.
    public var m31: CGFloat, m32: CGFloat, m33: CGFloat, m34: CGFloat
    /// Where the origin goes.
    public var m41: CGFloat, m42: CGFloat, m43: CGFloat, m44: CGFloat

    /// All zeros, which is not the identity.
    @inlinable public init() { self.init(rows: .zero, .zero, .zero, .zero) }

    /// A matrix from its elements, row by row.
    @inlinable public init(
        m11: CGFloat, m12: CGFloat, m13: CGFloat, m14: CGFloat, m21: CGFloat, m22: CGFloat, m23: CGFloat, m24: CGFloat,
        m31: CGFloat, m32: CGFloat, m33: CGFloat, m34: CGFloat, m41: CGFloat, m42: CGFloat, m43: CGFloat, m44: CGFloat
    ) {
        self.m11 = m11
        self.m12 = m12
        self.m13 = m13
        self.m14 = m14
        self.m21 = m21
        self.m22 = m22
        self.m23 = m23
        self.m24 = m24
        self.m31 = m31
        self.m32 = m32
        self.m33 = m33
        self.m34 = m34
        self.m41 = m41
        self.m42 = m42
        self.m43 = m43
        self.m44 = m44
    }

    /// Whether all elements are equal.
    @inlinable public static func == (first: CATransform3D, second: CATransform3D) -> Bool {
        first.row1 == second.row1 && first.row2 == second.row2 && first.row3 == second.row3 && first.row4 == second.row4
    }
}

/// The transform that changes nothing.
@inlinable public var CATransform3DIdentity: CATransform3D { CATransform3DMakeScale(1, 1, 1) }

/// Whether `t` is exactly the identity.
@inlinable public func CATransform3DIsIdentity(_ t: CATransform3D) -> Bool { t == CATransform3DIdentity }

/// Whether the two are exactly equal.
@inlinable public func CATransform3DEqualToTransform(_ a: CATransform3D, _ b: CATransform3D) -> Bool { a == b }

/// A translation.
@inlinable public func CATransform3DMakeTranslation(_ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat) -> CATransform3D {
    CATransform3D(
        rows: SIMD4(1, 0, 0, 0), SIMD4(0, 1, 0, 0), SIMD4(0, 0, 1, 0), SIMD4(tx.native, ty.native, tz.native, 1))
}

/// A scaling about the origin.
@inlinable public func CATransform3DMakeScale(_ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat) -> CATransform3D {
    CATransform3D(
        rows: SIMD4(sx.native, 0, 0, 0), SIMD4(0, sy.native, 0, 0), SIMD4(0, 0, sz.native, 0), SIMD4(0, 0, 0, 1))
}

/// A rotation by `angle` radians about the vector (x, y, z); the identity if that has no length.
public func CATransform3DMakeRotation(_ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
    let axis: SIMD3<Double> = SIMD3(x.native, y.native, z.native)
    guard axis.length > 0 else { return CATransform3DIdentity }
    let unit: SIMD3<Double> = axis / axis.length
    let cosine: Double = cos(angle.native)
    let turn: SIMD3<Double> = unit * sin(angle.native)
    let along: SIMD3<Double> = unit * (1 - cosine)
    let first: SIMD3<Double> = along * unit.x + SIMD3<Double>(cosine, turn.z, -turn.y)
    let second: SIMD3<Double> = along * unit.y + SIMD3<Double>(-turn.z, cosine, turn.x)
    let third: SIMD3<Double> = along * unit.z + SIMD3<Double>(turn.y, -turn.x, cosine)
    return CATransform3D(rows: SIMD4(first, 0), SIMD4(second, 0), SIMD4(third, 0), SIMD4(0, 0, 0, 1))
}

/// A translation followed by `t`.
public func CATransform3DTranslate(_ t: CATransform3D, _ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat) -> CATransform3D {
    CATransform3DConcat(CATransform3DMakeTranslation(tx, ty, tz), t)
}

/// A scaling followed by `t`.
public func CATransform3DScale(_ t: CATransform3D, _ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat) -> CATransform3D {
    CATransform3DConcat(CATransform3DMakeScale(sx, sy, sz), t)
}

/// A rotation followed by `t`.
public func CATransform3DRotate(
    _ t: CATransform3D, _ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat
) -> CATransform3D {
    CATransform3DConcat(CATransform3DMakeRotation(angle, x, y, z), t)
}

/// `a` followed by `b`.
@inlinable public func CATransform3DConcat(_ a: CATransform3D, _ b: CATransform3D) -> CATransform3D {
    CATransform3D(rows: b.apply(to: a.row1), b.apply(to: a.row2), b.apply(to: a.row3), b.apply(to: a.row4))
}

/// The inverse of `t`, or `t` itself if it has none.
public func CATransform3DInvert(_ t: CATransform3D) -> CATransform3D { t.inverse ?? t }

/// The transform that does what `m` does and leaves z alone.
public func CATransform3DMakeAffineTransform(_ m: CGAffineTransform) -> CATransform3D {
    var t: CATransform3D = CATransform3DIdentity
    t.m11 = m.a
    t.m12 = m.b
    t.m21 = m.c
    t.m22 = m.d
    t.m41 = m.tx
    t.m42 = m.ty
    return t
}

/// Whether an affine transform can express `t` exactly.
public func CATransform3DIsAffine(_ t: CATransform3D) -> Bool {
    t == CATransform3DMakeAffineTransform(CATransform3DGetAffineTransform(t))
}

/// The part of `t` that acts on x and y.
public func CATransform3DGetAffineTransform(_ t: CATransform3D) -> CGAffineTransform {
    CGAffineTransform(a: t.m11, b: t.m12, c: t.m21, d: t.m22, tx: t.m41, ty: t.m42)
}
