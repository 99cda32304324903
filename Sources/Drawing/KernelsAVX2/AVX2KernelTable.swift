import AcetateKernelTypes

/// Call this only on a processor with AVX2.
package func makeAVX2KernelTable() -> KernelTable { makeEightLaneTable() }
