import AcetateKernelTypes

func makeKernelTable() -> KernelTable {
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
            convolve: convolve, halve: halve, colorMatrix: applyColorMatrix, spreadAlpha: spreadAlpha))
}
