import AcetateKernelTypes
internal import CProcessorFeatures
import _Builtin_intrinsics.intel

// The AVX-512 forms of the portable primitives and of `EightLanes`, which document them. All give the same bits.

let instructionSetName: String = "AVX-512"

@inline(__always) var laneCount: Int { 16 }

typealias Pixels = SIMD16<UInt32>
typealias Integers = SIMD16<Int32>
typealias Floats = SIMD16<Float>
typealias Words = SIMD32<UInt16>

struct CoverageBytes {
    let bits: __m128i

    @inline(__always) static var full: CoverageBytes { CoverageBytes(bits: _mm_set1_epi8(-1)) }
    @inline(__always) var isClear: Bool { _mm_testz_si128(bits, bits) != 0 }
    @inline(__always) var isFull: Bool { _mm_testc_si128(bits, Self.full.bits) != 0 }
}

@inline(__always) private var laneNumbers: Integers { Integers(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15) }
@inline(__always) var laneCenters: Floats { floats(laneNumbers) + 0.5 }

/// For up to 32 lanes.
@inline(__always) private func firstLanes(_ count: Int) -> UInt32 { _bzhi_u32(.max, UInt32(truncatingIfNeeded: count)) }

@inline(__always) func loadPartial(_ source: UnsafePointer<Pixel>, count: Int) -> Pixels {
    typed(_mm512_maskz_loadu_epi32(UInt16(truncatingIfNeeded: firstLanes(count)), source))
}

@inline(__always) func storePartial(_ lanes: Pixels, to target: UnsafeMutablePointer<Pixel>, count: Int) {
    _mm512_mask_storeu_epi32(target, UInt16(truncatingIfNeeded: firstLanes(count)), raw(lanes))
}

@inline(__always) func loadCoverage(_ source: UnsafePointer<UInt8>, count: Int) -> CoverageBytes {
    if _fastPath(count >= 16) { return CoverageBytes(bits: UnsafeRawPointer(source).loadUnaligned(as: __m128i.self)) }
    return CoverageBytes(bits: _mm_maskz_loadu_epi8(UInt16(truncatingIfNeeded: firstLanes(count)), source))
}

@inline(__always) func storeCoverage(_ bytes: CoverageBytes, to target: UnsafeMutablePointer<UInt8>, count: Int) {
    if _fastPath(count >= 16) { return UnsafeMutableRawPointer(target).storeBytes(of: bytes.bits, as: __m128i.self) }
    _mm_mask_storeu_epi8(target, UInt16(truncatingIfNeeded: firstLanes(count)), bytes.bits)
}

@inline(__always) func prefetch(_ address: UnsafeRawPointer) { acetate_prefetch(address) }

@inline(__always) func widen(_ bytes: CoverageBytes) -> Pixels { typed(_mm512_cvtepu8_epi32(bytes.bits)) }
@inline(__always) func narrow(_ lanes: Pixels) -> CoverageBytes {
    CoverageBytes(bits: _mm512_cvtepi32_epi8(raw(lanes)))
}

/// Rearranges the bytes of each quarter, by a pattern given as two words.
@inline(__always) private func shuffled(_ bytes: __m512i, _ low: Int64, _ high: Int64) -> __m512i {
    _mm512_shuffle_epi8(bytes, __m512i(low, high, low, high, low, high, low, high))
}

@inline(__always) func duplicated(_ lanes: Pixels) -> Words {
    typed(shuffled(raw(lanes), 0x0504_0504_0100_0100, 0x0D0C_0D0C_0908_0908))
}

@inline(__always) func duplicatedHigh(_ words: Words) -> Words {
    typed(shuffled(raw(words), 0x0706_0706_0302_0302, 0x0F0E_0F0E_0B0A_0B0A))
}

@inline(__always) func dividedBy255(_ product: Words) -> Words {
    typed(_mm512_mulhi_epu16(raw(product &+ 128), _mm512_set1_epi16(257)))
}

@inline(__always) func saturatingSum(_ first: Pixels, _ second: Pixels) -> Pixels {
    typed(_mm512_adds_epu8(raw(first), raw(second)))
}

@inline(__always) func isAllZero(_ lanes: Pixels) -> Bool { _mm512_test_epi32_mask(raw(lanes), raw(lanes)) == 0 }

@inline(__always) func runningSum(_ lanes: Integers) -> Integers {
    @inline(__always) func addingEarlier(_ sum: Integers, by distance: Int32) -> Integers {
        sum &+ typed(_mm512_maskz_permutexvar_epi32(UInt16.max &<< distance, raw(laneNumbers &+ -distance), raw(sum)))
    }
    return addingEarlier(addingEarlier(addingEarlier(addingEarlier(lanes, by: 1), by: 2), by: 4), by: 8)
}

@inline(__always) func magnitude(_ lanes: Integers) -> Integers { typed(_mm512_abs_epi32(raw(lanes))) }

@inline(__always) func lesser(_ first: Integers, _ second: Integers) -> Integers {
    typed(_mm512_min_epi32(raw(first), raw(second)))
}

@inline(__always) func lesser(_ first: Floats, _ second: Floats) -> Floats { _mm512_min_ps(first, second) }
@inline(__always) func greater(_ first: Floats, _ second: Floats) -> Floats { _mm512_max_ps(first, second) }
@inline(__always) func nearestIntegers(_ lanes: Floats) -> Integers { typed(_mm512_cvtps_epi32(lanes)) }
@inline(__always) func floats(_ lanes: Integers) -> Floats { _mm512_cvtepi32_ps(raw(lanes)) }
@inline(__always) func squareRoots(_ lanes: Floats) -> Floats { _mm512_sqrt_ps(lanes) }

/// Lanes of two vectors, numbered from 0 to 31.
@inline(__always) private func pick(_ numbers: Integers, from first: Pixels, _ second: Pixels) -> Pixels {
    typed(_mm512_permutex2var_epi32(raw(first), raw(numbers), raw(second)))
}

@inline(__always) func deinterleave(_ first: Pixels, _ second: Pixels) -> (even: Pixels, odd: Pixels) {
    (pick(laneNumbers &* 2, from: first, second), pick(laneNumbers &* 2 &+ 1, from: first, second))
}

@inline(__always) func lookUp(_ table: UnsafePointer<Pixel>, count: Int, at indices: Integers) -> Pixels {
    // The 64 entries around the middle lane's are cheaper to load whole than sixteen are to fetch.
    let start: Int = min(max(Int(indices[8]) - 32, 0), count - 64)
    let near: Integers = indices &+ Int32(truncatingIfNeeded: -start)
    guard _fastPath(start >= 0 && isAllZero(typed(raw(near & ~63)))) else {
        @inline(__always) func entry(_ lane: Int) -> Pixel { table[Int(indices[lane])] }
        return Pixels(
            entry(0), entry(1), entry(2), entry(3), entry(4), entry(5), entry(6), entry(7), entry(8), entry(9),
            entry(10), entry(11), entry(12), entry(13), entry(14), entry(15))
    }
    let low: Pixels = pick(near, from: load(table + start), load(table + start + 16))
    let high: Pixels = pick(near, from: load(table + start + 32), load(table + start + 48))
    return typed(_mm512_mask_blend_epi32(_mm512_test_epi32_mask(raw(near), _mm512_set1_epi32(32)), raw(low), raw(high)))
}

/// The first two pixels of each four, and the last two. Channels are negated, since a signed byte can weigh by −128 but
/// not 128.
struct MixedRow {
    var low: __m512i
    var high: __m512i
}

struct ColumnWeights {
    let low: __m512i
    let high: __m512i

    @inline(__always) init(_ fractions: Integers) {
        // Bytes (f − 128, −f) in each word.
        let words: Words = duplicated(typed(raw(fractions)))
        let pairs: __m512i = _mm512_sub_epi8(raw(words ^ 128), raw(words &<< 8))
        low = _mm512_unpacklo_epi32(pairs, pairs)
        high = _mm512_unpackhi_epi32(pairs, pairs)
    }
}

struct RowWeights {
    let low: __m512i
    let high: __m512i

    @inline(__always) init(_ fractions: Integers) {
        let scaled: __m512i = raw(duplicated(typed(raw(fractions))) &<< 8)
        low = _mm512_unpacklo_epi32(scaled, scaled)
        high = _mm512_unpackhi_epi32(scaled, scaled)
    }
}

/// Unless the image is shrunk to under a half, all the pixels lie in two vectors.
struct ColumnPicker {
    private let offsets: Integers
    private let start: Int32
    private let length: Int32

    @inline(__always) init(_ offsets: Integers) {
        start = min(offsets[0], offsets[15])
        length = max(offsets[0], offsets[15]) - start + 2
        self.offsets = offsets &+ -start
    }

    @inline(__always) var firstOffset: Int { Int(start) }

    @inline(__always) func mix(_ row: UnsafePointer<Pixel>, _ weights: ColumnWeights) -> MixedRow {
        let pixels: UnsafePointer<Pixel> = row + Int(start)
        guard length <= 32 else { return mixColumns(pixels, at: offsets, weights) }
        let wanted: UInt32 = firstLanes(Int(length))
        let first: Pixels = typed(_mm512_maskz_loadu_epi32(UInt16(truncatingIfNeeded: wanted), pixels))
        let second: Pixels = typed(_mm512_maskz_loadu_epi32(UInt16(truncatingIfNeeded: wanted >> 16), pixels + 16))
        return mixColumns(pick(offsets, from: first, second), pick(offsets &+ 1, from: first, second), weights)
    }
}

@inline(__always) func mixColumns(_ left: Pixels, _ right: Pixels, _ weights: ColumnWeights) -> MixedRow {
    MixedRow(
        low: _mm512_maddubs_epi16(_mm512_unpacklo_epi8(raw(left), raw(right)), weights.low),
        high: _mm512_maddubs_epi16(_mm512_unpackhi_epi8(raw(left), raw(right)), weights.high))
}

@inline(__always) func mixColumns(_ row: UnsafePointer<Pixel>, at offsets: Integers, _ weights: ColumnWeights)
    -> MixedRow
{
    // Plain loads: microcode makes the gather instruction several times slower than these on many processors.
    @inline(__always) func pair(_ lane: Int) -> Double {
        UnsafeRawPointer(row + Int(UInt32(truncatingIfNeeded: offsets[lane]))).loadUnaligned(as: Double.self)
    }
    @inline(__always) func interleaved(from lane: Int) -> __m512i {
        let pairs: SIMD8<Double> = SIMD8(
            pair(lane), pair(lane + 1), pair(lane + 4), pair(lane + 5), pair(lane + 8), pair(lane + 9), pair(lane + 12),
            pair(lane + 13))
        return shuffled(raw(pairs), 0x0703_0602_0501_0400, 0x0F0B_0E0A_0D09_0C08)
    }
    return MixedRow(
        low: _mm512_maddubs_epi16(interleaved(from: 0), weights.low),
        high: _mm512_maddubs_epi16(interleaved(from: 2), weights.high))
}

@inline(__always) func mixRows(_ upper: MixedRow, _ lower: MixedRow, _ weights: RowWeights) -> Pixels {
    @inline(__always) func mix(_ upper: __m512i, _ lower: __m512i, _ weight: __m512i) -> __m512i {
        let step: __m512i = _mm512_mulhrs_epi16(_mm512_sub_epi16(upper, lower), weight)
        return _mm512_mulhrs_epi16(_mm512_sub_epi16(upper, step), _mm512_set1_epi16(-256))
    }
    return typed(_mm512_packus_epi16(mix(upper.low, lower.low, weights.low), mix(upper.high, lower.high, weights.high)))
}
