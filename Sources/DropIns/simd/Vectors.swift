// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

@_exported import Foundation

/// Two `Float`s.
public typealias simd_float2 = SIMD2<Float>
/// Three `Float`s.
public typealias simd_float3 = SIMD3<Float>
/// Four `Float`s.
public typealias simd_float4 = SIMD4<Float>
/// Two `Double`s.
public typealias simd_double2 = SIMD2<Double>
/// Three `Double`s.
public typealias simd_double3 = SIMD3<Double>
/// Four `Double`s.
public typealias simd_double4 = SIMD4<Double>

/// The sum of the products of the lanes.
public func simd_dot<Vector: SIMD>(_ first: Vector, _ second: Vector) -> Vector.Scalar
where Vector.Scalar: FloatingPoint { (first * second).sum() }

/// The square of the length.
public func simd_length_squared<Vector: SIMD>(_ vector: Vector) -> Vector.Scalar where Vector.Scalar: FloatingPoint {
    simd_dot(vector, vector)
}

/// The Euclidean length.
public func simd_length<Vector: SIMD>(_ vector: Vector) -> Vector.Scalar where Vector.Scalar: FloatingPoint {
    simd_length_squared(vector).squareRoot()
}

/// The distance between two points.
public func simd_distance<Vector: SIMD>(_ first: Vector, _ second: Vector) -> Vector.Scalar
where Vector.Scalar: FloatingPoint { simd_length(first - second) }

/// The vector of length 1 in the same direction.
public func simd_normalize<Vector: SIMD>(_ vector: Vector) -> Vector where Vector.Scalar: FloatingPoint {
    vector / simd_length(vector)
}

/// The point a fraction of the way from one to the other, in each lane.
public func simd_mix<Vector: SIMD>(_ first: Vector, _ second: Vector, _ fraction: Vector) -> Vector
where Vector.Scalar: FloatingPoint { first + (second - first) * fraction }

/// Each lane held between its limits.
public func simd_clamp<Vector: SIMD>(_ vector: Vector, _ low: Vector, _ high: Vector) -> Vector
where Vector.Scalar: FloatingPoint { vector.clamped(lowerBound: low, upperBound: high) }

/// Another name for `simd_dot`.
public func dot<Vector: SIMD>(_ first: Vector, _ second: Vector) -> Vector.Scalar where Vector.Scalar: FloatingPoint {
    simd_dot(first, second)
}

/// Another name for `simd_length`.
public func length<Vector: SIMD>(_ vector: Vector) -> Vector.Scalar where Vector.Scalar: FloatingPoint {
    simd_length(vector)
}

/// Another name for `simd_distance`.
public func distance<Vector: SIMD>(_ first: Vector, _ second: Vector) -> Vector.Scalar
where Vector.Scalar: FloatingPoint { simd_distance(first, second) }

/// Another name for `simd_normalize`.
public func normalize<Vector: SIMD>(_ vector: Vector) -> Vector where Vector.Scalar: FloatingPoint {
    simd_normalize(vector)
}

/// The vector at right angles to both.
public func simd_cross<Scalar: FloatingPoint>(_ first: SIMD3<Scalar>, _ second: SIMD3<Scalar>) -> SIMD3<Scalar> {
    let x: Scalar = first.y * second.z - first.z * second.y
    let y: Scalar = first.z * second.x - first.x * second.z
    let z: Scalar = first.x * second.y - first.y * second.x
    return SIMD3(x, y, z)
}

/// Another name for `simd_cross`.
public func cross<Scalar: FloatingPoint>(_ first: SIMD3<Scalar>, _ second: SIMD3<Scalar>) -> SIMD3<Scalar> {
    simd_cross(first, second)
}
