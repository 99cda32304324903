@_exported import AcetateKernelTypes

/// How a video's luma and chroma stand for blue, green and red, as fixed-point factors in that order.
package struct YCbCrMatrix: Sendable {
    /// What Acetate writes: BT.709, in the limited range.
    package static let standard: YCbCrMatrix = YCbCrMatrix(red: 0.2126, blue: 0.0722, isFullRange: false)

    /// From a colour, in 15 bits.
    let weights: (luma: SIMD3<Int32>, blue: SIMD3<Int32>, red: SIMD3<Int32>)
    /// Black and rounding, for the luma of one pixel and the chroma of the sum of four.
    let biases: (luma: Int32, chroma: Int32)
    /// To a colour, in 16 bits.
    let gains: (luma: Int32, blue: SIMD3<Int32>, red: SIMD3<Int32>)
    let colorBias: Int32

    /// From the shares of red and blue in luma.
    package init(red: Double, blue: Double, isFullRange: Bool) {
        let shares: SIMD3<Double> = SIMD3(blue, 1 - red - blue, red)
        let lumaSpan: Double = isFullRange ? 1 : 219 / 255
        let chromaSpan: Double = isFullRange ? 1 : 224 / 255
        let black: Int32 = isFullRange ? 0 : 16
        let blueUnit: Double = (2 - 2 * blue) / chromaSpan
        let redUnit: Double = (2 - 2 * red) / chromaSpan
        func fixed(_ factors: SIMD3<Double>, _ one: Double) -> SIMD3<Int32> {
            SIMD3(factors * one, rounding: .toNearestOrEven)
        }
        weights = (
            luma: fixed(shares * lumaSpan, 0x1p15), blue: fixed((SIMD3(1, 0, 0) - shares) / blueUnit, 0x1p15),
            red: fixed((SIMD3(0, 0, 1) - shares) / redUnit, 0x1p15)
        )
        biases = (luma: black << 15 + 1 << 14, chroma: 128 << 17 + 1 << 16)
        gains = (
            luma: Int32((0x1p16 / lumaSpan).rounded()), blue: fixed(SIMD3(1, -blue / shares.y, 0) * blueUnit, 0x1p16),
            red: fixed(SIMD3(0, -red / shares.y, 1) * redUnit, 0x1p16)
        )
        colorBias = 1 << 15 - black * gains.luma
    }

    @inline(__always) func luma(of pixel: Pixel) -> UInt8 {
        UInt8(truncatingIfNeeded: (Color(pixel).weighed(by: weights.luma) &+ biases.luma) >> 15)
    }

    @inline(__always) func chroma(ofFour sum: Color, _ weights: SIMD3<Int32>) -> UInt8 {
        UInt8(truncatingIfNeeded: (sum.weighed(by: weights) &+ biases.chroma) >> 17)
    }

    @inline(__always) func pixel(luma: UInt8, blue: UInt8, red: UInt8) -> Pixel {
        let grey: Int32 = Int32(luma) &* gains.luma &+ colorBias
        let blueness: Int32 = Int32(blue) &- 128
        let redness: Int32 = Int32(red) &- 128
        func level(_ tint: Int32) -> UInt8 { UInt8(truncatingIfNeeded: min(max((grey &+ tint) >> 16, 0), 255)) }
        return Pixel(
            alpha: 255, red: level(redness &* gains.red.z),
            green: level(blueness &* gains.blue.y &+ redness &* gains.red.y), blue: level(blueness &* gains.blue.x))
    }
}

/// Channels with room for sums. They are scalars, so that the compiler can vectorise a loop across pixels.
struct Color {
    var blue: Int32
    var green: Int32
    var red: Int32

    @inline(__always) init(_ pixel: Pixel) {
        blue = Int32(truncatingIfNeeded: pixel & 0xFF)
        green = Int32(truncatingIfNeeded: pixel >> 8 & 0xFF)
        red = Int32(truncatingIfNeeded: pixel >> 16 & 0xFF)
    }

    @inline(__always) static func + (sum: Color, other: Color) -> Color {
        var sum: Color = sum
        sum.blue &+= other.blue
        sum.green &+= other.green
        sum.red &+= other.red
        return sum
    }

    @inline(__always) func weighed(by weights: SIMD3<Int32>) -> Int32 {
        blue &* weights.x &+ green &* weights.y &+ red &* weights.z
    }
}
