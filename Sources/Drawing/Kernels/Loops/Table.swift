import AcetateKernelTypes

/// - Parameters:
///   - accumulate: Edges are short and sprites small, so a wide build borrows these two from one of eight lanes.
func makeKernelTable(accumulate: @escaping CoverageKernels.Accumulate, spritesOver: @escaping SamplingKernels.Sprites)
    -> KernelTable
{
    KernelTable(
        name: instructionSetName,
        blending: BlendKernels(
            fill: fill, fillRows: fillRows, copy: copy, colorOver: colorOver, maskedColorOver: maskedColorOver,
            over: over,
            overThroughAlpha: overThroughAlpha, general: blend, restore: restore),
        sampling: SamplingKernels(
            image: sampleImage, gradient: sampleGradient, alignedImageOver: alignedImageOver, quadOver: quadOver,
            spritesOver: spritesOver),
        coverage: CoverageKernels(
            accumulate: accumulate, sweepColor: sweepColor, sweepMask: sweepMask, multiply: multiplyCoverage),
        filtering: FilterKernels(
            convolve: convolve, halve: halve, colorMatrix: applyColorMatrix, spreadAlpha: spreadAlpha,
            weighRows: weighRows))
}
