import AcetateGraphics

/// Compares a frame from OpenGL ES with the CPU's, by `Tolerance.GL`.
package enum BackendTolerance {
    /// Describes how the pictures disagree; nil if they agree.
    package static func mismatch(cpu: Bitmap, gl: Bitmap) -> String? {
        guard cpu.surface.bounds == gl.surface.bounds else { return "the sizes differ" }
        let width: Int = cpu.width
        let ones: UnsafeMutablePointer<Pixel> = cpu.surface.start
        let others: UnsafeMutablePointer<Pixel> = gl.surface.start
        let end: Int = cpu.pixels.count - 1
        var index: Int = -1
        var strayPlaces: [String] = []
        while index < end {
            index += 1
            guard ones[index] != others[index], case let levels = ones[index].levels(from: others[index]),
                levels > Tolerance.GL.rounding
            else { continue }
            let x: Int = index % width
            let y: Int = index / width
            let contrast: Int = contrast(in: cpu, x: x, y: y)
            let excess: Int = levels - Tolerance.GL.rounding
            guard Double(excess) > Tolerance.GL.coverage * Double(contrast) else { continue }
            strayPlaces.append("\(levels) levels at (\(x), \(y))")
            if excess > max(contrast, Self.contrast(in: gl, x: x, y: y)) { return strayPlaces.last }
            if Double(strayPlaces.count) > Tolerance.GL.strays * Double(end + 1) {
                return "too many, such as \(strayPlaces.prefix(4))"
            }
        }
        return nil
    }

    /// The most that two of the nine pixels around a place differ.
    private static func contrast(in bitmap: Bitmap, x: Int, y: Int) -> Int {
        let area: IntRect = IntRect(x: x - 1, y: y - 1, width: 3, height: 3).intersection(bitmap.surface.bounds)
        var least: SIMD4<UInt8> = SIMD4(repeating: 255)
        var greatest: SIMD4<UInt8> = .zero
        for row in area.minY..<area.maxY {
            for column in area.minX..<area.maxX {
                let channels: SIMD4<UInt8> = unsafeBitCast(bitmap.surface[column, row], to: SIMD4<UInt8>.self)
                least = pointwiseMin(least, channels)
                greatest = pointwiseMax(greatest, channels)
            }
        }
        return Int((greatest &- least).max())
    }
}
