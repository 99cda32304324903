import AcetateKernelTypes

/// Colours without their alpha, a vector to a channel.
struct FloatColors {
    var red: Floats
    var green: Floats
    var blue: Floats

    @inline(__always) func map(_ change: (Floats) -> Floats) -> FloatColors {
        FloatColors(red: change(red), green: change(green), blue: change(blue))
    }

    @inline(__always) func combined(with other: FloatColors, _ mix: (Floats, Floats) -> Floats) -> FloatColors {
        FloatColors(red: mix(red, other.red), green: mix(green, other.green), blue: mix(blue, other.blue))
    }

    @inline(__always) var least: Floats { lesser(red, lesser(green, blue)) }
    @inline(__always) var greatest: Floats { greater(red, greater(green, blue)) }
}

/// Premultiplied pixels in 0...1.
struct FloatPixels {
    var color: FloatColors
    var alpha: Floats

    @inline(__always) init(color: FloatColors, alpha: Floats) {
        self.color = color
        self.alpha = alpha
    }

    @inline(__always) init(_ pixels: Pixels) {
        @inline(__always) func channel(_ shift: UInt32) -> Floats {
            floats(unsafeBitCast(pixels &>> shift & 0xFF, to: Integers.self)) * Float(1.0 / 255)
        }
        self.init(color: FloatColors(red: channel(16), green: channel(8), blue: channel(0)), alpha: channel(24))
    }

    /// The colour before it was multiplied by alpha; black where there is none.
    @inline(__always) var straightColor: FloatColors {
        let scale: Floats = Floats.one / alpha
        return color.map { clamp($0 * scale, 0, 1) }
    }

    @inline(__always) var pixels: Pixels {
        @inline(__always) func byte(_ channel: Floats) -> Pixels {
            unsafeBitCast(nearestIntegers(clamp(channel, 0, 1) * 255), to: Pixels.self)
        }
        let high: Pixels = byte(alpha) &<< 24 | byte(color.red) &<< 16
        return high | byte(color.green) &<< 8 | byte(color.blue)
    }
}
