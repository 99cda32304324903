import _Builtin_intrinsics.intel

// The compiler turns the standard library's arithmetic on vectors this wide into scalar code. These take its place.

@inline(__always) func raw<Vector: SIMD>(_ vector: Vector) -> __m512i { unsafeBitCast(vector, to: __m512i.self) }
@inline(__always) func typed<Vector: SIMD>(_ vector: __m512i) -> Vector { unsafeBitCast(vector, to: Vector.self) }

/// A vector of 512 bits.
protocol WideIntegers: SIMD where Scalar: FixedWidthInteger {}

extension SIMD16: WideIntegers where Scalar: FixedWidthInteger {}
extension SIMD32: WideIntegers where Scalar: FixedWidthInteger {}

extension WideIntegers {
    @inline(__always) init(repeating value: Scalar) {
        self =
            Self.hasWords
            ? typed(_mm512_set1_epi16(Int16(truncatingIfNeeded: value)))
            : typed(_mm512_set1_epi32(Int32(truncatingIfNeeded: value)))
    }

    @inline(__always) private static var hasWords: Bool { Scalar.bitWidth == 16 }

    @inline(__always) static func & (first: Self, second: Self) -> Self {
        typed(_mm512_and_si512(raw(first), raw(second)))
    }
    @inline(__always) static func | (first: Self, second: Self) -> Self {
        typed(_mm512_or_si512(raw(first), raw(second)))
    }
    @inline(__always) static func ^ (first: Self, second: Self) -> Self {
        typed(_mm512_xor_si512(raw(first), raw(second)))
    }
    @inline(__always) static prefix func ~ (lanes: Self) -> Self { lanes ^ ~Scalar.zero }

    @inline(__always) static func & (lanes: Self, value: Scalar) -> Self { lanes & Self(repeating: value) }
    @inline(__always) static func ^ (lanes: Self, value: Scalar) -> Self { lanes ^ Self(repeating: value) }

    @inline(__always) static func &+ (lanes: Self, value: Scalar) -> Self {
        let other: __m512i = raw(Self(repeating: value))
        return typed(hasWords ? _mm512_add_epi16(raw(lanes), other) : _mm512_add_epi32(raw(lanes), other))
    }

    @inline(__always) static func &* (lanes: Self, value: Scalar) -> Self {
        let other: __m512i = raw(Self(repeating: value))
        return typed(hasWords ? _mm512_mullo_epi16(raw(lanes), other) : _mm512_mullo_epi32(raw(lanes), other))
    }

    @inline(__always) static func &<< (lanes: Self, count: Scalar) -> Self {
        let count: UInt32 = UInt32(truncatingIfNeeded: count)
        return typed(hasWords ? _mm512_slli_epi16(raw(lanes), count) : _mm512_slli_epi32(raw(lanes), count))
    }

    @inline(__always) static func &>> (lanes: Self, count: Scalar) -> Self {
        let count: UInt32 = UInt32(truncatingIfNeeded: count)
        if Scalar.isSigned {
            return typed(hasWords ? _mm512_srai_epi16(raw(lanes), count) : _mm512_srai_epi32(raw(lanes), count))
        }
        return typed(hasWords ? _mm512_srli_epi16(raw(lanes), count) : _mm512_srli_epi32(raw(lanes), count))
    }
}

extension SIMD16<Float> {
    @inline(__always) static func + (first: Self, second: Self) -> Self { _mm512_add_ps(first, second) }
    @inline(__always) static func - (first: Self, second: Self) -> Self { _mm512_sub_ps(first, second) }
    @inline(__always) static func * (first: Self, second: Self) -> Self { _mm512_mul_ps(first, second) }
    @inline(__always) static func / (first: Self, second: Self) -> Self { _mm512_div_ps(first, second) }

    @inline(__always) static func + (lanes: Self, value: Float) -> Self { lanes + _mm512_set1_ps(value) }
    @inline(__always) static func - (lanes: Self, value: Float) -> Self { lanes - _mm512_set1_ps(value) }
    @inline(__always) static func * (lanes: Self, value: Float) -> Self { lanes * _mm512_set1_ps(value) }
    @inline(__always) static func / (lanes: Self, value: Float) -> Self { lanes / _mm512_set1_ps(value) }
    @inline(__always) static func - (value: Float, lanes: Self) -> Self { _mm512_set1_ps(value) - lanes }
    @inline(__always) static func += (lanes: inout Self, other: Self) { lanes = lanes + other }
    @inline(__always) static func += (lanes: inout Self, value: Float) { lanes = lanes + value }
}
