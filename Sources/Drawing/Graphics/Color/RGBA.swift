/// A colour in extended sRGB, with straight alpha.
@usableFromInline package struct RGBA: Hashable, Sendable, BitwiseCopyable {
    @usableFromInline package var red: Float
    @usableFromInline package var green: Float
    @usableFromInline package var blue: Float
    @usableFromInline package var alpha: Float

    @inlinable package init(red: Float, green: Float, blue: Float, alpha: Float = 1) {
        self.red = red
        self.green = green
        self.blue = blue
        self.alpha = alpha
    }

    @inlinable package init(_ vector: SIMD4<Float>) {
        self.init(red: vector.x, green: vector.y, blue: vector.z, alpha: vector.w)
    }

    /// The colour of a premultiplied pixel.
    package init(pixel: Pixel) {
        let alpha: Float = Float(pixel.alpha)
        let channels: SIMD3<Float> = SIMD3(Float(pixel.red), Float(pixel.green), Float(pixel.blue)) / max(alpha, 1)
        self.init(SIMD4(channels, alpha / 255))
    }

    @inlinable package static var clear: RGBA { RGBA(red: 0, green: 0, blue: 0, alpha: 0) }
    @inlinable package static var black: RGBA { RGBA(red: 0, green: 0, blue: 0) }
    @inlinable package static var white: RGBA { RGBA(red: 1, green: 1, blue: 1) }

    @inlinable package var vector: SIMD4<Float> { SIMD4(red, green, blue, alpha) }

    /// Clamped and premultiplied. NaN counts as zero.
    @inlinable @inline(__always) package var pixel: Pixel {
        let scale: Float = RGBA.clamp(alpha) * 255
        return Pixel(
            alpha: RGBA.level(1, scale), red: RGBA.level(red, scale), green: RGBA.level(green, scale),
            blue: RGBA.level(blue, scale))
    }

    @inlinable package func multiplyingAlpha(by factor: Float) -> RGBA {
        RGBA(red: red, green: green, blue: blue, alpha: alpha * factor)
    }

    @inlinable static func clamp(_ value: Float) -> Float { value > 0 ? (value < 1 ? value : 1) : 0 }

    @inlinable @inline(__always) static func level(_ value: Float, _ scale: Float) -> UInt8 {
        UInt8(truncatingIfNeeded: Int32(clamp(value) * scale + 0.5))
    }
}
