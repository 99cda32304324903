import AcetateKernelTypes

/// Call this only on a processor with AVX-512.
///
/// - Parameter narrow: A build of eight lanes.
package func makeAVX512KernelTable(over narrow: KernelTable) -> KernelTable {
    makeKernelTable(accumulate: narrow.coverage.accumulate, spritesOver: narrow.sampling.spritesOver)
}
