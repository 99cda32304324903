// The filter that Apple's `render(in:)` scales images with, as fitted to its published output.
extension Bitmap {
    /// The share, out of 16, that the farther of two pixels has at each eighth of the way towards it. It is sharper than
    /// a straight line.
    private static var shares: SIMD8<UInt32> { SIMD8(0, 1, 2, 4, 8, 12, 14, 15) }

    /// The pixels of `area` in the picture that an affine `placement` makes of this one, whose edges run on outwards.
    /// Nil if the placement only moves whole pixels, or flattens them, or there is no memory.
    func resampledAsCoreGraphics(placement: Projection, over area: IntRect) -> Bitmap? {
        let scale: Point = Point(hypot(placement.a, placement.b), hypot(placement.c, placement.d))
        let offset: Point = Point(placement.tx, placement.ty)
        if placement.isAxisAligned, scale == .one, offset == offset.rounded(.down) { return nil }
        let size: Point = Point(Double(width), Double(height))
        let shrunken: Point = (size * pointwiseMin(scale, .one) - 1e-6).rounded(.up)
        guard let map = placement.inverse, shrunken.min() >= 1, let source = averaged(to: shrunken),
            let result = Bitmap(width: area.width, height: area.height)
        else { return nil }
        let eighths: Point = shrunken / size * 8
        source.sample(
            into: result.surface.placed(atX: area.minX, y: area.minY),
            by: map.then(Projection(a: eighths.x, d: eighths.y, tx: -3.5, ty: -3.5)))
        return result
    }

    /// Each pixel of the result is the mean of the area that it covers.
    private func averaged(to size: Point) -> Bitmap? {
        if size == Point(Double(width), Double(height)) { return self }
        return averagedAndTransposed(rows: Int(size.y))?.averagedAndTransposed(rows: Int(size.x))
    }

    private func averagedAndTransposed(rows: Int) -> Bitmap? {
        guard let result = Bitmap(width: rows, height: width) else { return nil }
        let step: Double = Double(height) / Double(rows)
        let weighRows: Kernels.RowWeigher = Kernels.rowWeighers[Kernels.rowWeighers.count - 1]
        for row in 0..<rows {
            let top: Double = Double(row) * step
            let bottom: Double = Double(row + 1) * step
            let first: Int = Int(top)
            let end: Int = min(Int(bottom) + 1, height)
            var weights: [Float] = (first..<end).map { Float(min(Double($0 + 1), bottom) - max(Double($0), top)) }
            let total: Float = weights.reduce(0, +)
            for tap in weights.indices { weights[tap] /= total }
            weighRows(surface.address(x: 0, y: first), width, weights, weights.count, result.surface.start + row, rows)
        }
        return result
    }

    /// `map` gives positions in eighths of a pixel from the first pixel's centre, ready to be rounded down.
    private func sample(into target: Surface, by map: Projection) {
        let last: Point = Point(Double(width - 1), Double(height - 1)) * 8
        let shares: SIMD8<UInt32> = Self.shares
        for y in target.bounds.minY..<target.bounds.maxY {
            let row: UnsafeMutablePointer<Pixel> = target.address(x: target.bounds.minX, y: y)
            for index in 0..<target.bounds.width {
                let center: Point = Point(Double(target.bounds.minX + index), Double(y)) + 0.5
                let place: Point = map.apply(to: center).clamped(lowerBound: .zero, upperBound: last)
                let u: Int = Int(place.x)
                let v: Int = Int(place.y)
                let upper: UnsafeMutablePointer<Pixel> = surface.address(x: u >> 3, y: v >> 3)
                let lower: UnsafeMutablePointer<Pixel> = upper + (v & 7 == 0 ? 0 : width)
                let right: Int = min(u & 7, 1)
                let across: UInt32 = shares[u & 7]
                let down: UInt32 = shares[v & 7]
                @inline(__always) func mixed(_ shift: UInt32) -> UInt32 {
                    @inline(__always) func along(_ row: UnsafeMutablePointer<Pixel>) -> UInt32 {
                        (row[0] >> shift & 0xFF_00FF) &* (16 &- across) &+ (row[right] >> shift & 0xFF_00FF) &* across
                    }
                    let sum: UInt32 = along(upper) &* (16 &- down) &+ along(lower) &* down
                    return ((sum &+ 0x80_0080) >> 8 & 0xFF_00FF) << shift
                }
                row[index] = mixed(0) | mixed(8)
            }
        }
    }
}
