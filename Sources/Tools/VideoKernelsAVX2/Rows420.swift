import _Builtin_intrinsics.intel

// The AVX2 forms of the loops in `YCbCr420`, which documents them. Both give the same bytes. Call them only on a processor
// with AVX2. Each works in whole vectors, and returns how many pixels of a row it has done.

/// Weights for blue, green and red, laid out as the even and the odd bytes of a pixel are.
private struct Weights {
    let blueAndRed: __m256i
    let green: __m256i

    @inline(__always) init(_ weights: SIMD3<Int32>) {
        blueAndRed = _mm256_set1_epi32(weights.z &<< 16 | weights.x & 0xFFFF)
        green = _mm256_set1_epi32(weights.y & 0xFFFF)
    }

    @inline(__always) func applied(to colors: Colors, plus bias: __m256i) -> __m256i {
        let products: __m256i = _mm256_add_epi32(
            _mm256_madd_epi16(colors.even, blueAndRed), _mm256_madd_epi16(colors.odd, green))
        return _mm256_add_epi32(products, bias)
    }
}

/// Eight pixels, with 16 bits for each channel.
private struct Colors {
    let even: __m256i
    let odd: __m256i

    @inline(__always) static func load(_ source: UnsafePointer<UInt32>) -> Colors {
        let pixels: __m256i = UnsafeRawPointer(source).loadUnaligned(as: __m256i.self)
        return Colors(even: _mm256_and_si256(pixels, _mm256_set1_epi16(0xFF)), odd: _mm256_srli_epi16(pixels, 8))
    }

    @inline(__always) static func + (first: Colors, second: Colors) -> Colors {
        Colors(even: _mm256_add_epi16(first.even, second.even), odd: _mm256_add_epi16(first.odd, second.odd))
    }

    /// The sums of neighbours, in the order 0, 1, 4, 5, 2, 3, 6, 7. No channel is large enough to carry into the next.
    @inline(__always) func paired(with next: Colors) -> Colors {
        Colors(even: _mm256_hadd_epi32(even, next.even), odd: _mm256_hadd_epi32(odd, next.odd))
    }
}

/// Packing works within each half of a vector. This puts the first 16 bytes in order again.
@inline(__always) private func ordered(_ words: __m256i) -> __m128i {
    let bytes: __m256i = _mm256_packus_epi16(words, words)
    return _mm256_castsi256_si128(_mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 0, 4, 1, 5)))
}

/// The weights are for blue, green and red, in 15 bits.
package func encodeRowPairAVX2(
    top: UnsafePointer<UInt32>, bottom: UnsafePointer<UInt32>, count: Int,
    weights: (
        luma: SIMD3<Int32>, blue: SIMD3<Int32>, red: SIMD3<Int32>
    ), biases: (luma: Int32, chroma: Int32), topLuma: UnsafeMutableRawPointer, bottomLuma: UnsafeMutableRawPointer,
    blue: UnsafeMutableRawPointer, red: UnsafeMutableRawPointer
) -> Int {
    let lumaWeights: Weights = Weights(weights.luma)
    let blueWeights: Weights = Weights(weights.blue)
    let redWeights: Weights = Weights(weights.red)
    let lumaBias: __m256i = _mm256_set1_epi32(biases.luma)
    let chromaBias: __m256i = _mm256_set1_epi32(biases.chroma)
    let chromaOrder: __m128i = _mm_setr_epi8(0, 1, 4, 5, 2, 3, 6, 7, 8, 9, 12, 13, 10, 11, 14, 15)

    @inline(__always) func luma(_ left: Colors, _ right: Colors) -> __m128i {
        ordered(
            _mm256_packs_epi32(
                _mm256_srai_epi32(lumaWeights.applied(to: left, plus: lumaBias), 15),
                _mm256_srai_epi32(lumaWeights.applied(to: right, plus: lumaBias), 15)))
    }

    var x: Int = 0
    while x + 16 <= count {
        let topLeft: Colors = .load(top + x)
        let topRight: Colors = .load(top + x + 8)
        let bottomLeft: Colors = .load(bottom + x)
        let bottomRight: Colors = .load(bottom + x + 8)
        topLuma.storeBytes(of: luma(topLeft, topRight), toByteOffset: x, as: __m128i.self)
        bottomLuma.storeBytes(of: luma(bottomLeft, bottomRight), toByteOffset: x, as: __m128i.self)
        let sums: Colors = (topLeft + bottomLeft).paired(with: topRight + bottomRight)
        let words: __m256i = _mm256_packs_epi32(
            _mm256_srai_epi32(blueWeights.applied(to: sums, plus: chromaBias), 17),
            _mm256_srai_epi32(redWeights.applied(to: sums, plus: chromaBias), 17))
        let chroma: __m128i = _mm_shuffle_epi8(ordered(words), chromaOrder)
        blue.storeBytes(of: chroma.x, toByteOffset: x &>> 1, as: Int64.self)
        red.storeBytes(of: chroma.y, toByteOffset: x &>> 1, as: Int64.self)
        x += 16
    }
    return x
}

/// The gains are for blue, green and red, in 16 bits.
package func decodeRowAVX2(
    luma: UnsafeRawPointer, blue: UnsafeRawPointer, red: UnsafeRawPointer, count: Int,
    gains: (luma: Int32, blue: SIMD3<Int32>, red: SIMD3<Int32>), bias: Int32, into pixels: UnsafeMutableRawPointer
) -> Int {
    typealias Lanes = SIMD8<Int32>

    @inline(__always) func widened(_ bytes: __m128i) -> Lanes {
        unsafeBitCast(_mm256_cvtepu8_epi32(bytes), to: Lanes.self)
    }
    @inline(__always) func chroma(_ row: UnsafeRawPointer, at x: Int) -> Lanes {
        let bytes: __m128i = _mm_cvtsi32_si128(row.loadUnaligned(fromByteOffset: x &>> 1, as: Int32.self))
        return widened(_mm_unpacklo_epi8(bytes, bytes)) &- 128
    }
    @inline(__always) func level(_ lanes: Lanes) -> __m256i {
        _mm256_srai_epi32(unsafeBitCast(lanes, to: __m256i.self), 16)
    }

    let toPixels: __m256i = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15))
    var x: Int = 0
    while x + 8 <= count {
        let levels: Lanes = widened(_mm_cvtsi64_si128(luma.loadUnaligned(fromByteOffset: x, as: Int64.self)))
        let grey: Lanes = levels &* gains.luma &+ bias
        let blueness: Lanes = chroma(blue, at: x)
        let redness: Lanes = chroma(red, at: x)
        let green: Lanes = grey &+ blueness &* gains.blue.y &+ redness &* gains.red.y
        let channels: __m256i = _mm256_packus_epi16(
            _mm256_packs_epi32(level(grey &+ blueness &* gains.blue.x), level(green)),
            _mm256_packs_epi32(level(grey &+ redness &* gains.red.z), _mm256_set1_epi32(255)))
        pixels.storeBytes(of: _mm256_shuffle_epi8(channels, toPixels), toByteOffset: 4 * x, as: __m256i.self)
        x += 8
    }
    return x
}
