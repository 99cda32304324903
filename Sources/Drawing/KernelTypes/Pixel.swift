/// Premultiplied 8-bit sRGB as `0xAARRGGBB`, which is B, G, R, A in memory.
@usableFromInline package typealias Pixel = UInt32

extension UInt32 {
    @inlinable package init(alpha: UInt8, red: UInt8, green: UInt8, blue: UInt8) {
        self = UInt32(alpha) << 24 | UInt32(red) << 16 | UInt32(green) << 8 | UInt32(blue)
    }

    @inlinable package var alpha: UInt8 { UInt8(truncatingIfNeeded: self >> 24) }
    @inlinable package var red: UInt8 { UInt8(truncatingIfNeeded: self >> 16) }
    @inlinable package var green: UInt8 { UInt8(truncatingIfNeeded: self >> 8) }
    @inlinable package var blue: UInt8 { UInt8(truncatingIfNeeded: self) }

    /// Every channel times `factor` / 255, rounded to nearest.
    @inlinable package func scaled(by factor: UInt8) -> UInt32 {
        let even: UInt32 = (self & 0x00FF_00FF) &* UInt32(factor) &+ 0x0080_0080
        let odd: UInt32 = (self >> 8 & 0x00FF_00FF) &* UInt32(factor) &+ 0x0080_0080
        return (even &+ (even >> 8 & 0x00FF_00FF)) >> 8 & 0x00FF_00FF | (odd &+ (odd >> 8 & 0x00FF_00FF)) & 0xFF00_FF00
    }

    /// The largest difference in any channel, in levels of 255.
    @inlinable package func levels(from other: UInt32) -> Int {
        if self == other { return 0 }
        return Swift.max(
            abs(Int(alpha) - Int(other.alpha)), abs(Int(red) - Int(other.red)),
            abs(Int(green) - Int(other.green)), abs(Int(blue) - Int(other.blue)))
    }
}

extension UInt8 {
    /// This level times `factor` / 255, rounded as each channel of a pixel is.
    @inlinable package func scaled(by factor: UInt8) -> UInt8 {
        UInt8(truncatingIfNeeded: UInt32(self).scaled(by: factor))
    }
}

/// Where within a pixel an edge without antialiasing is tested. It is a hair past the centre, so that two shapes which
/// meet exactly on a centre agree about that pixel in spite of rounding.
@inlinable package var pixelCenterOffset: Double { 0.5 + 0x1p-20 }
