import AcetateKernelTypes

/// A projection along one row of device pixels, in single precision.
struct RowMap {
    let du: Float
    let dv: Float
    let dw: Float
    let u: Float
    let v: Float
    let w: Float

    @inline(__always) init(_ map: Projection, y: Int) {
        let center: Double = Double(y) + 0.5
        du = Float(map.a)
        dv = Float(map.b)
        dw = Float(map.wx)
        u = Float(map.c * center + map.tx)
        v = Float(map.d * center + map.ty)
        w = Float(map.wy * center + map.w)
    }

    @inline(__always) func affine(_ xs: Floats) -> (u: Floats, v: Floats) { (xs * du + u, xs * dv + v) }

    @inline(__always) func projective(_ xs: Floats) -> (u: Floats, v: Floats) {
        let (us, vs) = affine(xs)
        let scale: Floats = Floats.one / (xs * dw + w)
        return (us * scale, vs * scale)
    }
}

/// Bilinear sampling at positions in 128ths of a pixel, measured between pixel centres.
struct TexelGrid {
    let pixels: UnsafePointer<Pixel>
    let stride: Int
    /// From device space to such positions.
    let map: Projection
    private let low: SIMD2<Float>
    private let high: SIMD2<Float>
    /// Rounding a position to a whole pixel turns bilinear sampling into nearest.
    private let bias: Int32
    private let mask: Int32

    @inline(__always) init(_ sampler: ImageSampler) {
        pixels = sampler.pixels
        stride = sampler.stride
        let origin: SIMD2<Double> = sampler.isSmooth ? SIMD2(-64, -64) : Self.nearestOrigin(under: sampler.map)
        map = sampler.map.then(Projection(a: 128, d: 128, tx: origin.x, ty: origin.y))
        low = SIMD2(Float(sampler.window.minX * 128), Float(sampler.window.minY * 128))
        high = SIMD2(Float(sampler.window.maxX * 128 - 128), Float(sampler.window.maxY * 128 - 128))
        (bias, mask) = sampler.isSmooth ? (0, -1) : (64, -128)
    }

    /// Rounding to 128ths moves the border between two texels by half of one, which settles ties. Where the image is
    /// enlarged that could be whole pixels on screen, so there it is taken back to a 256th of a pixel.
    @inline(__always) private static func nearestOrigin(under map: Projection) -> SIMD2<Double> {
        guard map.isAffine else { return SIMD2(-64.5, -64.5) }
        let texelsPerPixel: SIMD2<Double> = SIMD2(abs(map.a) + abs(map.c), abs(map.b) + abs(map.d))
        return SIMD2(-64.5 + min(texelsPerPixel.x, 1) / 2, -64.5 + min(texelsPerPixel.y, 1) / 2)
    }

    @inline(__always) func columns(_ us: Floats) -> Integers {
        (nearestIntegers(clamp(us, low.x, high.x)) &+ bias) & mask
    }
    @inline(__always) func rows(_ vs: Floats) -> Integers { (nearestIntegers(clamp(vs, low.y, high.y)) &+ bias) & mask }

    @inline(__always) func offsets(columns: Integers, rows: Integers) -> Integers {
        (rows &>> 7) &* Int32(truncatingIfNeeded: stride) &+ columns &>> 7
    }

    @inline(__always) func sample(at offsets: Integers, columns: Integers, rows: Integers) -> Pixels {
        let weights: ColumnWeights = ColumnWeights(columns & 127)
        return mixRows(
            mixColumns(pixels, at: offsets, weights), mixColumns(pixels + stride, at: offsets, weights),
            RowWeights(rows & 127))
    }

    @inline(__always) func sample(_ us: Floats, _ vs: Floats) -> Pixels {
        let columns: Integers = columns(us)
        let rows: Integers = rows(vs)
        return sample(at: offsets(columns: columns, rows: rows), columns: columns, rows: rows)
    }

    @inline(__always) func wrapped(_ us: Floats, _ vs: Floats) -> (u: Floats, v: Floats) {
        @inline(__always) func wrap(_ positions: Floats, _ period: Float) -> Floats {
            positions - floats(nearestIntegers(clamp(positions / period - 0.5, -0x1p21, 0x1p21))) * period
        }
        return (wrap(us, high.x), wrap(vs, high.y))
    }
}

func sampleImage(_ target: Surface, _ sampler: ImageSampler) {
    let grid: TexelGrid = TexelGrid(sampler)
    let isAffine: Bool = sampler.map.isAffine
    target.forEachRow { y, row in
        let map: RowMap = RowMap(grid.map, y: y)
        forEachVector(target.bounds.width) { x, remaining in
            let xs: Floats = pixelCenters(from: target.bounds.minX + x)
            var (us, vs) = isAffine ? map.affine(xs) : map.projective(xs)
            if sampler.repeats { (us, vs) = grid.wrapped(us, vs) }
            store(grid.sample(us, vs), to: row + x, count: remaining)
        }
    }
}
