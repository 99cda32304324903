/// The loops over pixels, as built for one kind of processor. Every build gives the same bytes.
///
/// Kernels check nothing. Each covers the bounds of its target, which must not be empty, and finds the matching
/// samples of its other planes by their coordinates. A `tint` is a premultiplied colour that multiplies the source.
package final class KernelTable: Sendable {
    package let name: String
    package let blending: BlendKernels
    package let sampling: SamplingKernels
    package let coverage: CoverageKernels
    package let filtering: FilterKernels

    package init(
        name: String, blending: BlendKernels, sampling: SamplingKernels, coverage: CoverageKernels,
        filtering: FilterKernels
    ) {
        self.name = name
        self.blending = blending
        self.sampling = sampling
        self.coverage = coverage
        self.filtering = filtering
    }
}

/// Working memory that a caller lends to a kernel, aligned to a cache line.
package struct KernelScratch: BitwiseCopyable {
    package static let byteCount: Int = 32 << 10

    package let start: UnsafeMutableRawPointer

    package init(start: UnsafeMutableRawPointer) { self.start = start }
}

package struct BlendKernels: Sendable {
    package typealias Solid = @Sendable (_ target: Surface, _ color: Pixel) -> Void
    package typealias SolidRows = @Sendable (_ target: Surface, _ color: Pixel, _ rows: UInt64) -> Void
    package typealias Copy = @Sendable (_ target: Surface, _ source: Surface) -> Void
    package typealias MaskedSolid = @Sendable (_ target: Surface, _ color: Pixel, _ mask: MaskPlane) -> Void
    package typealias Over = @Sendable (_ target: Surface, _ source: Surface, _ tint: Pixel, _ mask: MaskPlane?) -> Void
    package typealias OverThroughAlpha =
        @Sendable (_ target: Surface, _ source: Surface, _ alpha: Surface, _ opacity: UInt8) -> Void
    package typealias General =
        @Sendable (_ target: Surface, _ source: Surface, _ tint: Pixel, _ mask: MaskPlane?, BlendOperation) -> Void
    package typealias Restore = @Sendable (_ target: Surface, _ saved: Surface, _ keep: MaskPlane) -> Void

    /// Replaces the pixels with one colour.
    package let fill: Solid
    /// The same, in just the rows whose bits are set, counting from the top.
    package let fillRows: SolidRows
    package let copy: Copy
    package let colorOver: Solid
    package let maskedColorOver: MaskedSolid
    package let over: Over
    /// Source-over, masked by the alpha of a third picture.
    package let overThroughAlpha: OverThroughAlpha
    /// Any operation, mixed with the old pixels by the mask.
    package let general: General
    /// Mixes `saved` back in, wherever `keep` is less than full.
    package let restore: Restore

    package init(
        fill: @escaping Solid, fillRows: @escaping SolidRows, copy: @escaping Copy, colorOver: @escaping Solid,
        maskedColorOver: @escaping MaskedSolid,
        over: @escaping Over, overThroughAlpha: @escaping OverThroughAlpha, general: @escaping General,
        restore: @escaping Restore
    ) {
        self.fillRows = fillRows
        self.copy = copy
        self.fill = fill
        self.colorOver = colorOver
        self.maskedColorOver = maskedColorOver
        self.over = over
        self.overThroughAlpha = overThroughAlpha
        self.general = general
        self.restore = restore
    }
}

package struct SamplingKernels: Sendable {
    package typealias Image = @Sendable (_ target: Surface, ImageSampler) -> Void
    package typealias Gradient = @Sendable (_ target: Surface, GradientSampler) -> Void
    package typealias Aligned =
        @Sendable (_ target: Surface, ImageSampler, _ tint: Pixel, _ isOpaque: Bool, KernelScratch) -> Void
    package typealias Quad =
        @Sendable (_ target: Surface, ImageSampler, ImageQuad, _ tint: Pixel, _ isAdditive: Bool, KernelScratch) -> Void
    package typealias Sprites =
        @Sendable (
            _ target: Surface, UnsafeBufferPointer<Sprite>, UnsafeBufferPointer<SpriteSampler>, _ isAdditive: Bool,
            KernelScratch
        ) -> Int

    /// Replaces the pixels with samples, under any map.
    package let image: Image
    package let gradient: Gradient
    /// Samples and blends in one pass, for an axis-aligned map that does not repeat. Samples said to be opaque
    /// replace what is there, unless they are tinted.
    package let alignedImageOver: Aligned
    /// Samples, finds the quad's coverage and blends in one pass, for an affine map that does not repeat.
    package let quadOver: Quad
    /// Draws, in order, those of the sprites that touch the target. Returns how many pixels their bounds hold there.
    package let spritesOver: Sprites

    package init(
        image: @escaping Image, gradient: @escaping Gradient, alignedImageOver: @escaping Aligned,
        quadOver: @escaping Quad, spritesOver: @escaping Sprites
    ) {
        self.image = image
        self.gradient = gradient
        self.alignedImageOver = alignedImageOver
        self.quadOver = quadOver
        self.spritesOver = spritesOver
    }
}

package struct CoverageKernels: Sendable {
    package typealias Accumulate = @Sendable (CoverageCells, Polygons, KernelScratch) -> Void
    package typealias SweepColor = @Sendable (CoverageCells, Polygons, _ target: Surface, _ color: Pixel) -> Void
    package typealias SweepMask = @Sendable (CoverageCells, Polygons, _ target: MaskPlane) -> Void
    package typealias Multiply = @Sendable (_ target: MaskPlane, _ other: MaskPlane) -> Void

    package let accumulate: Accumulate
    /// Draws a colour over the window by its coverage.
    package let sweepColor: SweepColor
    /// Writes the window's coverage.
    package let sweepMask: SweepMask
    package let multiply: Multiply

    package init(
        accumulate: @escaping Accumulate, sweepColor: @escaping SweepColor, sweepMask: @escaping SweepMask,
        multiply: @escaping Multiply
    ) {
        self.accumulate = accumulate
        self.sweepColor = sweepColor
        self.sweepMask = sweepMask
        self.multiply = multiply
    }
}

package struct FilterKernels: Sendable {
    package typealias Convolve =
        @Sendable (_ target: Surface, _ source: Surface, _ step: Int, _ weights: UnsafeBufferPointer<UInt16>) -> Void
    package typealias Halve = @Sendable (_ target: Surface, _ source: Surface) -> Void
    package typealias ColorMatrix = @Sendable (_ target: Surface, _ matrix: UnsafePointer<Float>) -> Void
    package typealias SpreadAlpha = @Sendable (_ target: Surface) -> Void
    package typealias WeighRows =
        @Sendable (
            _ rows: UnsafePointer<Pixel>, _ width: Int, _ weights: UnsafePointer<Float>, _ taps: Int,
            _ result: UnsafeMutablePointer<Pixel>, _ step: Int
        ) -> Void

    /// A symmetric filter with taps `step` pixels apart. The weights run from the centre outwards, and all taps
    /// together sum to 256.
    package let convolve: Convolve
    /// Each target pixel (x, y) becomes the mean of the four source pixels from (2x, 2y).
    package let halve: Halve
    /// Twenty numbers, in rows of four weights and a bias, applied to straight colour.
    package let colorMatrix: ColorMatrix
    /// Makes every pixel white, keeping its alpha.
    package let spreadAlpha: SpreadAlpha
    /// Sums `taps` adjacent rows of `width` pixels by weight, and stores the sums `step` pixels apart.
    package let weighRows: WeighRows

    package init(
        convolve: @escaping Convolve, halve: @escaping Halve, colorMatrix: @escaping ColorMatrix,
        spreadAlpha: @escaping SpreadAlpha, weighRows: @escaping WeighRows
    ) {
        self.convolve = convolve
        self.halve = halve
        self.colorMatrix = colorMatrix
        self.spreadAlpha = spreadAlpha
        self.weighRows = weighRows
    }
}
