import AcetateKernelTypes

/// The band between two opposite edges of a quad.
private struct Slab {
    /// Distance from the first edge, in device pixels: `dx` x + `dy` y + `offset`.
    let dx: Double
    let dy: Double
    let offset: Double
    let thickness: Double
    /// Where each row enters and leaves the band: x = `slope` y + `entry` or `exit`.
    private let slope: Double
    private let entry: Double
    private let exit: Double
    private let inset: Double

    @inline(__always) init(x: Double, y: Double, offset: Double, from low: Double, to high: Double, margin: Double) {
        let scale: Double = 1 / (x * x + y * y).squareRoot()
        // A band that runs exactly along the rows is tilted by too little to see, which saves a special case.
        dx = abs(x * scale) < 0x1p-40 ? 0x1p-40 : x * scale
        dy = y * scale
        self.offset = (offset - low) * scale
        thickness = (high - low) * scale
        let run: Double = 1 / dx
        let first: Double = (-margin - self.offset) * run
        let second: Double = (thickness + margin - self.offset) * run
        slope = -dy * run
        entry = min(first, second)
        exit = max(first, second)
        inset = 2 * margin * abs(run)
    }

    @inline(__always) func narrow(_ span: inout (from: Double, to: Double), y: Double) {
        span = (max(span.from, slope * y + entry), min(span.to, slope * y + exit))
    }

    /// Narrows `span` to the centres that are a whole pixel further in, and so wholly covered.
    @inline(__always) func narrowToInterior(_ span: inout (from: Double, to: Double), y: Double) {
        span = (max(span.from, slope * y + entry + inset), min(span.to, slope * y + exit - inset))
    }

    @inline(__always) func coverage(_ xs: Floats, rowOffset: Float) -> Floats {
        bandCoverage(at: xs * Float(dx) + rowOffset, thickness: Float(thickness))
    }
}

func quadOver(
    _ target: Surface, _ sampler: ImageSampler, _ quad: ImageQuad, _ tint: Pixel, _ isAdditive: Bool,
    _ scratch: KernelScratch
) {
    let grid: TexelGrid = TexelGrid(sampler)
    let map: Projection = sampler.map
    let margin: Double = quad.isAntialiased ? 0.5 : 0
    let across: Slab = Slab(x: map.a, y: map.c, offset: map.tx, from: quad.min.x, to: quad.max.x, margin: margin)
    let down: Slab = Slab(x: map.b, y: map.d, offset: map.ty, from: quad.min.y, to: quad.max.y, margin: margin)
    var batch: SampleBatch = SampleBatch(scratch, isAdditive: isAdditive)
    let tints: Channels = Channels(repeating: tint)
    target.forEachRow { y, row in
        let center: Double = Double(y) + 0.5
        var span: (from: Double, to: Double) = (Double(target.bounds.minX), Double(target.bounds.maxX))
        across.narrow(&span, y: center)
        down.narrow(&span, y: center)
        guard span.from < span.to else { return }
        let minX: Int = Int((span.from - pixelCenterOffset).rounded(.up))
        let maxX: Int = Int((span.to - pixelCenterOffset).rounded(.up))
        across.narrowToInterior(&span, y: center)
        down.narrowToInterior(&span, y: center)
        let interior: (from: Float, to: Float) = (Float(span.from), Float(span.to - Double(laneCount - 1)))
        let rowMap: RowMap = RowMap(grid.map, y: y)
        let acrossOffset: Float = Float(across.dy * center + across.offset)
        let downOffset: Float = Float(down.dy * center + down.offset)
        var xs: Floats = pixelCenters(from: minX)
        forEachVector(maxX - minX) { x, remaining in
            let (us, vs) = rowMap.affine(xs)
            var covered: Channels = tints
            if quad.isAntialiased, xs[0] < interior.from || xs[0] > interior.to {
                let share: Floats =
                    across.coverage(xs, rowOffset: acrossOffset) * down.coverage(xs, rowOffset: downOffset)
                covered = tints.scaled(byShare: share)
            }
            batch.add(us, vs, of: grid, tint: covered, to: row + (minX - target.bounds.minX + x), count: remaining)
            xs += Float(laneCount)
        }
    }
    batch.draw(grid)
}
