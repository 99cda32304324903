extension Bitmap {
    /// The pixels resampled with a three-lobed Lanczos filter, which is this bitmap itself if nothing would change.
    ///
    /// Filtering down columns vectorises perfectly and filtering along rows does not, so each of the two passes
    /// filters columns and writes its result transposed.
    /// - Parameter extent: The part of the bitmap that the picture covers, if less than all.
    package func resized(to size: ImageSize, extent: CGSize? = nil) throws -> Bitmap {
        guard size != imageSize else { return self }
        let covered: CGSize = extent ?? CGSize(width: width, height: height)
        return try filteredAndTransposed(rows: size.height, extent: Double(covered.height))
            .filteredAndTransposed(rows: size.width, extent: Double(covered.width))
    }

    private func filteredAndTransposed(rows: Int, extent: Double) throws -> Bitmap {
        let result: Bitmap = try .blank(ImageSize(width: rows, height: width))
        let step: Double = extent / Double(rows)
        let stretch: Double = max(step, 1)
        var weights: [Float] = []
        for row in 0..<rows {
            let center: Double = (Double(row) + 0.5) * step
            let first: Int = max(Int((center - 3 * stretch).rounded()), 0)
            let end: Int = min(Int((center + 3 * stretch).rounded()), height)
            weights.removeAll(keepingCapacity: true)
            for tap in first..<end { weights.append(Self.lanczos(Float((Double(tap) + 0.5 - center) / stretch))) }
            let total: Float = weights.reduce(0, +)
            for tap in weights.indices { weights[tap] /= total }
            weighRows(
                surface.address(x: 0, y: first), width, weights, weights.count, result.surface.start + row, rows)
        }
        return result
    }

    private static func lanczos(_ distance: Float) -> Float {
        let angle: Float = distance * .pi
        return abs(angle) < 1e-4 ? 1 : 3 * sin(angle) * sin(angle / 3) / (angle * angle)
    }
}

/// Sums `taps` adjacent rows of `width` pixels by weight, and stores the sums `step` pixels apart.
/// Reads up to seven pixels past the last row.
func weighRows(
    _ rows: UnsafePointer<Pixel>, _ width: Int, _ weights: UnsafePointer<Float>, _ taps: Int,
    _ result: UnsafeMutablePointer<Pixel>, _ step: Int
) {
    typealias Floats = SIMD8<Float>
    // Between 2²³ and 2²⁴ a float's low bits are its integer value, which converts either way in one instruction.
    let bias: Floats = Floats(repeating: 8_388_608)
    func float(_ bits: SIMD8<UInt32>) -> Floats { unsafeBitCast(bits & 0xFF | 0x4B00_0000, to: Floats.self) - bias }
    func byte(_ value: Floats, atMost limit: Floats) -> SIMD8<UInt32> {
        let low: Floats = value.replacing(with: limit, where: value .> limit)
        return unsafeBitCast(low.replacing(with: 0, where: low .< 0) + bias, to: SIMD8<UInt32>.self) & 0xFF
    }
    for x in stride(from: 0, to: width, by: 8) {
        var (alpha, red, green, blue) = (Floats.zero, Floats.zero, Floats.zero, Floats.zero)
        for tap in 0..<taps {
            let pixels = UnsafeRawPointer(rows + (tap &* width &+ x)).loadUnaligned(as: SIMD8<UInt32>.self)
            alpha += float(pixels &>> 24) * weights[tap]
            red += float(pixels &>> 16) * weights[tap]
            green += float(pixels &>> 8) * weights[tap]
            blue += float(pixels) * weights[tap]
        }
        let opacity: SIMD8<UInt32> = byte(alpha, atMost: Floats(repeating: 255))
        let limit: Floats = float(opacity)
        var sums: SIMD8<UInt32> = opacity &<< 24 | byte(blue, atMost: limit)
        sums |= byte(red, atMost: limit) &<< 16
        sums |= byte(green, atMost: limit) &<< 8
        for lane in 0..<min(8, width &- x) { result[(x &+ lane) &* step] = sums[lane] }
    }
}
