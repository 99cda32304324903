import AcetateKernelTypes

/// Negative weights can overshoot, so colour is held within alpha.
func weighRows(
    _ rows: UnsafePointer<Pixel>, _ width: Int, _ weights: UnsafePointer<Float>, _ taps: Int,
    _ result: UnsafeMutablePointer<Pixel>, _ step: Int
) {
    forEachVector(width) { x, remaining in
        var alpha: Floats = Floats.zero
        var red: Floats = Floats.zero
        var green: Floats = Floats.zero
        var blue: Floats = Floats.zero
        for tap in 0..<taps {
            let pixels: Integers = unsafeBitCast(load(rows + (tap * width + x), count: remaining), to: Integers.self)
            let weight: Floats = Floats(repeating: weights[tap])
            alpha += floats(pixels &>> 24 & 0xFF) * weight
            red += floats(pixels &>> 16 & 0xFF) * weight
            green += floats(pixels &>> 8 & 0xFF) * weight
            blue += floats(pixels & 0xFF) * weight
        }
        let limit: Floats = clamp(alpha, 0, 255)
        @inline(__always) func byte(_ channel: Floats) -> Pixels {
            unsafeBitCast(nearestIntegers(lesser(greater(channel, .zero), limit)), to: Pixels.self)
        }
        let high: Pixels = byte(limit) &<< 24 | byte(red) &<< 16
        let sums: Pixels = high | byte(green) &<< 8 | byte(blue)
        for lane in 0..<min(laneCount, remaining) { result[(x + lane) * step] = sums[lane] }
    }
}
