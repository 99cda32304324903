/// A transform as steps, in the order they act on a point: scale, shear, rotation about x, y and z, translation and
/// perspective. Key paths such as `transform.rotation.z` address these, and whole transforms are interpolated by them.
package struct TransformParts: Equatable, Sendable {
    package typealias Vector = SIMD3<Double>

    package var scale: Vector = .one
    /// How far y leans along x, z along x, and z along y.
    package var shear: Vector = .zero
    /// In radians.
    package var rotation: Vector = .zero
    package var translation: Vector = .zero
    /// The last column of a matrix that is otherwise the identity.
    package var perspective: SIMD4<Double> = SIMD4(0, 0, 0, 1)

    package init() {}

    /// The parts of `matrix`. A singular matrix may have none that give it back exactly.
    package init(_ matrix: CATransform3D) {
        if CATransform3DIsIdentity(matrix) { return }
        translation = Vector(matrix.m41.native, matrix.m42.native, matrix.m43.native)
        findPerspective(of: matrix)
        findLinearParts(
            Vector(matrix.m11.native, matrix.m12.native, matrix.m13.native),
            Vector(matrix.m21.native, matrix.m22.native, matrix.m23.native),
            Vector(matrix.m31.native, matrix.m32.native, matrix.m33.native))
    }

    package var matrix: CATransform3D { matrix(axes: rotatedAxes) }

    /// The transform `fraction` of the way to `other`, turning the short way round.
    func mixed(with other: TransformParts, by fraction: Double) -> CATransform3D {
        if isFlat, other.isFlat, scale.x * other.scale.x < 0, scale.y * other.scale.y < 0 {
            // Two mirror images, described as flips of different axes, would otherwise shrink to a point on the way.
            var turned: TransformParts = other
            turned.scale *= Vector(-1, -1, 1)
            turned.shear *= Vector(1, -1, -1)
            turned.rotation.z += .pi
            return mixed(with: turned, by: fraction)
        }
        var parts: TransformParts = self
        parts.scale += (other.scale - scale) * fraction
        parts.shear += (other.shear - shear) * fraction
        parts.translation += (other.translation - translation) * fraction
        parts.perspective += (other.perspective - perspective) * fraction
        guard isFlat, other.isFlat else {
            let turn: Quaternion = Quaternion(rotation).mixed(with: Quaternion(other.rotation), by: fraction)
            return parts.matrix(axes: turn.axes)
        }
        parts.rotation.z += (other.rotation.z - rotation.z).remainder(dividingBy: 2 * .pi) * fraction
        if shear.x == 0, other.shear.x == 0 { return parts.matrix }

        // Apple's output follows the 2D recipe of CSS Transforms: each axis's length is its scale, and what is left of
        // a shear acts after the rotation, where it is blended entry by entry.
        let height: Double = scale.y * slant
        let otherHeight: Double = other.scale.y * other.slant
        parts.scale.y = height + (otherHeight - height) * fraction
        parts.shear.x = 0
        func leaning(_ axis: Vector) -> Vector { lean(axis) + (other.lean(axis) - lean(axis)) * fraction }
        let (x, y, z): (Vector, Vector, Vector) = parts.rotatedAxes
        return parts.matrix(axes: (leaning(x), leaning(y), z))
    }

    /// How much the shear lengthens the y axis.
    private var slant: Double { hypot(1, shear.x) }

    /// Applies the shear of a flat transform as a step that follows the rotation and keeps the axes' lengths.
    private func lean(_ vector: Vector) -> Vector {
        let (x, y, _): (Vector, Vector, Vector) = rotatedAxes
        let leaningY: Vector = (y + x * shear.x) / slant
        return x * vector.dot(x) + leaningY * vector.dot(y)
    }

    private var isFlat: Bool { rotation.x == 0 && rotation.y == 0 }

    private var rotatedAxes: (Vector, Vector, Vector) {
        guard isFlat else { return Quaternion(rotation).axes }
        let (sine, cosine): (Double, Double) = rotation.z == 0 ? (0, 1) : (sin(rotation.z), cos(rotation.z))
        return (Vector(cosine, sine, 0), Vector(0 - sine, cosine, 0), Vector(0, 0, 1))
    }

    @inline(__always) private func matrix(axes: (x: Vector, y: Vector, z: Vector)) -> CATransform3D {
        let leaningY: Vector = axes.y + axes.x * shear.x
        let lean: Vector = axes.x * shear.y + axes.y * shear.z
        let leaningZ: Vector = axes.z + lean
        let depth: Vector = Vector(perspective.x, perspective.y, perspective.z)
        func row(_ vector: Vector, _ w: Double) -> SIMD4<Double> { SIMD4(vector, vector.dot(depth) + w) }
        return CATransform3D(
            rows: row(axes.x * scale.x, 0), row(leaningY * scale.y, 0), row(leaningZ * scale.z, 0),
            row(translation, perspective.w))
    }

    private mutating func findPerspective(of matrix: CATransform3D) {
        let column: SIMD4<Double> = SIMD4(matrix.m14.native, matrix.m24.native, matrix.m34.native, matrix.m44.native)
        guard column != perspective else { return }
        var affine: CATransform3D = matrix
        affine.m14 = 0
        affine.m24 = 0
        affine.m34 = 0
        affine.m44 = 1
        guard let inverse = affine.inverse else { return }
        perspective = SIMD4(
            (inverse.row1 * column).sum(), (inverse.row2 * column).sum(), (inverse.row3 * column).sum(),
            (inverse.row4 * column).sum())
    }

    /// Gram-Schmidt orthogonalisation. An axis that is scaled to nothing takes the direction that the others imply.
    private mutating func findLinearParts(_ first: Vector, _ second: Vector, _ third: Vector) {
        func direction(_ vector: Vector) -> Vector? { vector.length > 1e-150 ? vector / vector.length : nil }
        var x: Vector = direction(first) ?? direction(second.cross(third)) ?? Vector(1, 0, 0)
        let upright: Vector = second - x * second.dot(x)
        var y: Vector = direction(upright) ?? direction(third.cross(x)) ?? Vector(0, 1, 0)
        if upright.length <= 1e-12 * second.length || abs(x.dot(y)) > 1e-3 {
            y = direction(third.cross(x)) ?? direction(Vector(0, 0, 1).cross(x)) ?? Vector(0, 1, 0)
        }
        var z: Vector = x.cross(y)
        if third.dot(z) < 0 {
            // A mirror: negate the scale of the axis that is most nearly reversed, which leaves the least rotation.
            z = -z
            if x.x <= y.y && x.x <= z.z {
                x = -x
            } else if y.y <= z.z {
                y = -y
            } else {
                z = -z
            }
        }
        scale = Vector(first.dot(x), second.dot(y), third.dot(z))
        if scale.y != 0 { shear.x = second.dot(x) / scale.y }
        if scale.z != 0 {
            shear.y = third.dot(x) / scale.z
            shear.z = third.dot(y) / scale.z
        }
        let level: Double = hypot(x.x, x.y)
        rotation.y = atan2(0 - x.z, level)
        if level > 1e-8 {
            rotation.x = atan2(y.z + 0, z.z)
            rotation.z = atan2(x.y + 0, x.x)
        } else {
            rotation.x = atan2(0 - z.y, y.y)
        }
        // A half turn about y is found as half turns about x and z. Prefer the description that turns less.
        let total: Double = abs(rotation.x) + abs(rotation.y) + abs(rotation.z)
        if total > 1.5 * Double.pi + 1e-9 {
            func opposite(_ angle: Double) -> Double { angle - Double(signOf: angle, magnitudeOf: .pi) }
            rotation = Vector(opposite(rotation.x), -opposite(rotation.y), opposite(rotation.z))
        }
    }
}

/// A rotation in the form that interpolates at a steady speed.
private struct Quaternion {
    typealias Vector = SIMD3<Double>

    var parts: SIMD4<Double>

    init(parts: SIMD4<Double>) { self.parts = parts }

    /// Rotations about x, then y, then z.
    init(_ angles: Vector) {
        let half: Vector = angles / 2
        let sx: Double = sin(half.x)
        let sy: Double = sin(half.y)
        let sz: Double = sin(half.z)
        let cx: Double = cos(half.x)
        let cy: Double = cos(half.y)
        let cz: Double = cos(half.z)
        let tilt: SIMD4<Double> = SIMD4(sx * cy, cx * sy, -sx * sy, cx * cy)
        parts = tilt * cz + SIMD4<Double>(-tilt.y, tilt.x, tilt.w, -tilt.z) * sz
    }

    var axes: (Vector, Vector, Vector) {
        let axis: Vector = Vector(parts.x, parts.y, parts.z)
        func rotated(_ vector: Vector) -> Vector {
            let twist: Vector = axis.cross(vector) * 2.0
            let bent: Vector = vector + twist * parts.w
            return bent + axis.cross(twist)
        }
        return (rotated(Vector(1, 0, 0)), rotated(Vector(0, 1, 0)), rotated(Vector(0, 0, 1)))
    }

    func mixed(with other: Quaternion, by fraction: Double) -> Quaternion {
        let cosine: Double = (parts * other.parts).sum()
        let target: SIMD4<Double> = cosine < -1e-12 ? -other.parts : other.parts
        let angle: Double = acos(min(abs(cosine), 1))
        guard angle > 1e-7 else { return self }
        let blend: SIMD4<Double> = parts * sin(angle - fraction * angle) + target * sin(fraction * angle)
        return Quaternion(parts: blend / sin(angle))
    }
}
