/// The filter that Apple's `render(in:)` scales images with, as fitted to its published output.
///
/// The image is first averaged down to the size at which it is shown. Its edges run on outwards.
package struct CoreGraphicsFilter {
    private let shrunkenSize: Point
    /// From the target's pixels to eighths of the averaged image's.
    private let toEighths: Projection

    /// Nil if the affine `placement` only moves whole pixels, or flattens them.
    package init?(placing bounds: IntRect, by placement: Projection) {
        let scale: Point = Point(hypot(placement.a, placement.b), hypot(placement.c, placement.d))
        let offset: Point = Point(placement.tx, placement.ty)
        if placement.isAxisAligned, scale == .one, offset == offset.rounded(.down) { return nil }
        let size: Point = Point(Double(bounds.width), Double(bounds.height))
        shrunkenSize = (size * pointwiseMin(scale, .one) - 1e-6).rounded(.up)
        guard let map = placement.inverse, shrunkenSize.min() >= 1 else { return nil }
        let eighths: Point = shrunkenSize / size * 8
        toEighths = map.then(Projection(a: eighths.x, d: eighths.y, tx: -3.5, ty: -3.5))
    }

    /// Fills `target`. False if there is no memory.
    package func apply(to image: Bitmap, into target: Surface) -> Bool {
        guard let source = image.averaged(to: shrunkenSize) else { return false }
        source.sample(into: target, by: toEighths)
        return true
    }
}

extension Bitmap {
    /// The share, out of 16, that the farther of two pixels has at each eighth of the way towards it. It is sharper than
    /// a straight line.
    private static var shares: SIMD8<UInt32> { SIMD8(0, 1, 2, 4, 8, 12, 14, 15) }

    /// Each pixel of the result is the mean of the area that it covers.
    fileprivate func averaged(to size: Point) -> Bitmap? {
        if size == Point(Double(width), Double(height)) { return self }
        return averagedAndTransposed(rows: Int(size.y))?.averagedAndTransposed(rows: Int(size.x))
    }

    private func averagedAndTransposed(rows: Int) -> Bitmap? {
        guard let result = Bitmap(width: rows, height: width) else { return nil }
        let step: Double = Double(height) / Double(rows)
        let weighRows: FilterKernels.WeighRows = Kernels.best.filtering.weighRows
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
    fileprivate func sample(into target: Surface, by map: Projection) {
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
