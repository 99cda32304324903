import AcetateKernelTypes
internal import CProcessorFeatures
import _Builtin_intrinsics.intel

// The AVX2 forms of the portable primitives, which document them. Both give the same bits.

let instructionSetName: String = "AVX2"

@inline(__always) private func raw<Vector: SIMD>(_ vector: Vector) -> __m256i {
    unsafeBitCast(vector, to: __m256i.self)
}
@inline(__always) private func typed<Vector: SIMD>(_ vector: __m256i) -> Vector {
    unsafeBitCast(vector, to: Vector.self)
}

@inline(__always) private func firstLanes(_ count: Int) -> __m256i {
    _mm256_cmpgt_epi32(_mm256_set1_epi32(Int32(truncatingIfNeeded: count)), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7))
}

@inline(__always) func loadPartial(_ source: UnsafePointer<Pixel>, count: Int) -> Pixels {
    typed(_mm256_maskload_epi32(UnsafeRawPointer(source).assumingMemoryBound(to: Int32.self), firstLanes(count)))
}

@inline(__always) func storePartial(_ lanes: Pixels, to target: UnsafeMutablePointer<Pixel>, count: Int) {
    _mm256_maskstore_epi32(
        UnsafeMutableRawPointer(target).assumingMemoryBound(to: Int32.self), firstLanes(count), raw(lanes))
}

@inline(__always) func prefetch(_ address: UnsafeRawPointer) { acetate_prefetch(address) }

@inline(__always) func widen(_ bytes: UInt64) -> Pixels {
    typed(_mm256_cvtepu8_epi32(_mm_cvtsi64_si128(Int64(bitPattern: bytes))))
}

@inline(__always) func narrow(_ lanes: Pixels) -> UInt64 {
    let halves: Integers = typed(raw(lanes))
    let words: __m128i = _mm_packus_epi32(
        unsafeBitCast(halves.lowHalf, to: __m128i.self), unsafeBitCast(halves.highHalf, to: __m128i.self))
    return UInt64(bitPattern: _mm_cvtsi128_si64(_mm_packus_epi16(words, words)))
}

/// Rearranges the bytes of each half, by a pattern given as two words.
@inline(__always) private func shuffled(_ bytes: __m256i, _ low: Int64, _ high: Int64) -> __m256i {
    _mm256_shuffle_epi8(bytes, __m256i(low, high, low, high))
}

@inline(__always) func duplicated(_ lanes: Pixels) -> Words {
    typed(shuffled(raw(lanes), 0x0504_0504_0100_0100, 0x0D0C_0D0C_0908_0908))
}

@inline(__always) func duplicatedHigh(_ words: Words) -> Words {
    typed(shuffled(raw(words), 0x0706_0706_0302_0302, 0x0F0E_0F0E_0B0A_0B0A))
}

@inline(__always) func dividedBy255(_ product: Words) -> Words {
    typed(_mm256_mulhi_epu16(raw(product &+ 128), _mm256_set1_epi16(257)))
}

@inline(__always) func saturatingSum(_ first: Pixels, _ second: Pixels) -> Pixels {
    typed(_mm256_adds_epu8(raw(first), raw(second)))
}

@inline(__always) func isAllZero(_ lanes: Pixels) -> Bool { _mm256_testz_si256(raw(lanes), raw(lanes)) != 0 }

@inline(__always) func runningSum(_ lanes: Integers) -> Integers {
    let zero: __m256i = _mm256_setzero_si256()
    var sum: __m256i = _mm256_add_epi32(raw(lanes), _mm256_slli_epi64(raw(lanes), 32))
    let second: __m256i = raw(SIMD4<UInt64>(.max, 0x0706_0504_0706_0504, .max, 0x0706_0504_0706_0504))
    sum = _mm256_add_epi32(sum, _mm256_shuffle_epi8(sum, second))
    let fourth: __m256i = _mm256_permutevar8x32_epi32(sum, _mm256_set1_epi32(3))
    return typed(_mm256_add_epi32(sum, _mm256_blendv_epi8(zero, fourth, raw(SIMD4<Int64>(0, 0, -1, -1)))))
}

@inline(__always) func magnitude(_ lanes: Integers) -> Integers { typed(_mm256_abs_epi32(raw(lanes))) }

@inline(__always) func lesser(_ first: Integers, _ second: Integers) -> Integers {
    typed(_mm256_min_epi32(raw(first), raw(second)))
}

@inline(__always) func greater(_ first: Integers, _ second: Integers) -> Integers {
    typed(_mm256_max_epi32(raw(first), raw(second)))
}

@inline(__always) func precedingLanes(_ lanes: Integers, after earlier: Integers) -> Integers {
    var joined: Integers = lanes
    joined[7] = earlier[7]
    return typed(_mm256_permutevar8x32_epi32(raw(joined), _mm256_setr_epi32(7, 0, 1, 2, 3, 4, 5, 6)))
}

@inline(__always) func lesser(_ first: Floats, _ second: Floats) -> Floats { _mm256_min_ps(first, second) }
@inline(__always) func greater(_ first: Floats, _ second: Floats) -> Floats { _mm256_max_ps(first, second) }
@inline(__always) func nearestIntegers(_ lanes: Floats) -> Integers { typed(_mm256_cvtps_epi32(lanes)) }
@inline(__always) func floats(_ lanes: Integers) -> Floats { _mm256_cvtepi32_ps(raw(lanes)) }
@inline(__always) func doubles(_ lanes: Floats) -> (low: SIMD4<Double>, high: SIMD4<Double>) {
    (_mm256_cvtps_pd(lanes.lowHalf), _mm256_cvtps_pd(lanes.highHalf))
}
@inline(__always) func squareRoots(_ lanes: Floats) -> Floats { _mm256_sqrt_ps(lanes) }

@inline(__always) func deinterleave(_ first: Pixels, _ second: Pixels) -> (even: Pixels, odd: Pixels) {
    let order: __m256i = _mm256_setr_epi32(0, 2, 4, 6, 1, 3, 5, 7)
    let one: Pixels = typed(_mm256_permutevar8x32_epi32(raw(first), order))
    let other: Pixels = typed(_mm256_permutevar8x32_epi32(raw(second), order))
    return (
        Pixels(lowHalf: one.lowHalf, highHalf: other.lowHalf), Pixels(lowHalf: one.highHalf, highHalf: other.highHalf)
    )
}

/// Pixels 0, 1, 4, 5 and pixels 2, 3, 6, 7. Channels are negated, since a signed byte can weigh by −128 but not 128.
struct MixedRow {
    var low: __m256i
    var high: __m256i
}

struct ColumnWeights {
    let low: __m256i
    let high: __m256i

    @inline(__always) init(_ fractions: Integers) {
        // Bytes (f − 128, −f) in each word.
        let words: Words = duplicated(typed(raw(fractions)))
        let pairs: __m256i = _mm256_sub_epi8(raw(words ^ 128), raw(words &<< 8))
        low = _mm256_unpacklo_epi32(pairs, pairs)
        high = _mm256_unpackhi_epi32(pairs, pairs)
    }
}

struct RowWeights {
    let low: __m256i
    let high: __m256i

    @inline(__always) init(_ fractions: Integers) {
        let scaled: __m256i = raw(duplicated(typed(raw(fractions))) &<< 8)
        low = _mm256_unpacklo_epi32(scaled, scaled)
        high = _mm256_unpackhi_epi32(scaled, scaled)
    }
}

@inline(__always) func mixColumns(_ left: Pixels, _ right: Pixels, _ weights: ColumnWeights) -> MixedRow {
    MixedRow(
        low: _mm256_maddubs_epi16(_mm256_unpacklo_epi8(raw(left), raw(right)), weights.low),
        high: _mm256_maddubs_epi16(_mm256_unpackhi_epi8(raw(left), raw(right)), weights.high))
}

@inline(__always) func mixColumns(_ row: UnsafePointer<Pixel>, at offsets: Integers, _ weights: ColumnWeights)
    -> MixedRow
{
    // Plain loads: microcode makes the gather instruction several times slower than these on many processors.
    @inline(__always) func pair(_ lane: Int) -> Double {
        UnsafeRawPointer(row + Int(UInt32(truncatingIfNeeded: offsets[lane]))).loadUnaligned(as: Double.self)
    }
    let order: (Int64, Int64) = (0x0703_0602_0501_0400, 0x0F0B_0E0A_0D09_0C08)
    let low: __m256i = shuffled(raw(SIMD4(pair(0), pair(1), pair(4), pair(5))), order.0, order.1)
    let high: __m256i = shuffled(raw(SIMD4(pair(2), pair(3), pair(6), pair(7))), order.0, order.1)
    return MixedRow(low: _mm256_maddubs_epi16(low, weights.low), high: _mm256_maddubs_epi16(high, weights.high))
}

@inline(__always) func mixRows(_ upper: MixedRow, _ lower: MixedRow, _ weights: RowWeights) -> Pixels {
    @inline(__always) func mix(_ upper: __m256i, _ lower: __m256i, _ weight: __m256i) -> __m256i {
        let step: __m256i = _mm256_mulhrs_epi16(_mm256_sub_epi16(upper, lower), weight)
        return _mm256_mulhrs_epi16(_mm256_sub_epi16(upper, step), _mm256_set1_epi16(-256))
    }
    return typed(_mm256_packus_epi16(mix(upper.low, lower.low, weights.low), mix(upper.high, lower.high, weights.high)))
}
