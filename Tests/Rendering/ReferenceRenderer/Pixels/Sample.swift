/// Red, green, blue and alpha, from 0 to 1.
typealias Color = SIMD4<Float>

/// A premultiplied colour, and how far a correct renderer may be from it.
///
/// One allowance for a whole picture would have to be as wide as its worst pixel needs, such as one whose centre lies
/// on a hard edge. So each step adds what `Tolerance` grants it, just where it applies, and later steps carry that on.
struct Sample {
    var color: Color
    /// In any one channel.
    var doubt: Float = 0

    static var clear: Sample { Sample(color: .zero) }

    var alpha: Float { color.w }
    var isClear: Bool { color == .zero && doubt == 0 }

    /// What is left after the colour is stored in eight bits.
    @inline(__always) var rounded: Sample { isClear ? self : doubting(Tolerance.rounding) }

    func doubting(_ more: Float) -> Sample { Sample(color: color, doubt: min(doubt + more, 1)) }

    /// The most that the two differ in any channel, alone or over any backdrop.
    func distance(to other: Sample) -> Float {
        let gap: Color = color - other.color
        func most(_ channel: Float) -> Float { max(abs(channel), abs(channel - gap.w)) }
        return max(max(most(gap.x), most(gap.y)), max(most(gap.z), abs(gap.w)))
    }

    /// Multiplied by a premultiplied colour.
    func tinted(_ tint: Color) -> Sample {
        tint == .one ? self : Sample(color: color * tint, doubt: doubt * tint.w).rounded
    }

    /// `share` of the way from this to `other`.
    @inline(__always) func mixed(with other: Sample, by share: Share) -> Sample {
        let doubts: Float = doubt + (other.doubt - doubt) * share.value
        let contrast: Float = distance(to: other) + abs(other.doubt - doubt)
        let mix: Sample = Sample(color: color + (other.color - color) * share.value, doubt: doubts)
        return mix.doubting(share.doubt * contrast)
    }

    /// The result of any function of a colour. Its doubt is found by trying each channel at both ends of its own.
    func mapped(_ function: (Color) -> Color) -> Sample {
        let result: Sample = Sample(color: function(color))
        guard doubt > 0 else { return result }
        func deviation(by change: Color) -> Float {
            let tried: Color = (color + change).clamped(lowerBound: .zero, upperBound: .one)
            return result.distance(to: Sample(color: function(tried)))
        }
        var total: Float = 0
        for channel in 0..<4 {
            var change: Color = .zero
            change[channel] = doubt
            total += max(deviation(by: change), deviation(by: -change))
        }
        return result.doubting(total)
    }
}

/// A part of a pixel, from 0 to 1, and how far off it may be.
struct Share {
    var value: Float
    var doubt: Float = 0

    var isNothing: Bool { value == 0 && doubt == 0 }
}

extension Color {
    var rgb: SIMD3<Float> { SIMD3(x, y, z) }

    /// Of a straight colour, which may be out of range.
    var premultiplied: Color {
        let clamped: Color = clamped(lowerBound: .zero, upperBound: .one)
        return Color(clamped.rgb * clamped.w, clamped.w)
    }

    /// Of a premultiplied colour.
    var straight: Color { w > 0 ? Color(pointwiseMin(rgb / w, .one), w) : .zero }

    init(_ pixel: Pixel) {
        self = Color(Float(pixel.red), Float(pixel.green), Float(pixel.blue), Float(pixel.alpha)) / 255
    }
}
