/// Blue, green, red and alpha, with room for arithmetic.
typealias Channels = SIMD4<Int32>

extension SIMD4<Int32> {
    @inline(__always) init(red: Int32, green: Int32, blue: Int32, alpha: Int32 = 0) {
        self.init(blue, green, red, alpha)
    }

    @inline(__always) init(_ pixel: Pixel) {
        self.init(Int32(pixel.blue), Int32(pixel.green), Int32(pixel.red), Int32(pixel.alpha))
    }

    @inline(__always) var clampedPixel: Pixel {
        Pixel(alpha: UInt8(clamping: w), red: UInt8(clamping: z), green: UInt8(clamping: y), blue: UInt8(clamping: x))
    }
}
