@_exported import AcetateKernelTypes

#if arch(x86_64)
internal import AcetateKernelsAVX2
internal import CProcessorFeatures
#endif

/// Chooses among the builds of the kernels.
///
/// `Loops` is compiled twice, here and into `AcetateKernelsAVX2`, each time with that module's own `Primitives`.
package enum Kernels {
    /// Every build that this processor can run, the fastest last.
    package static let available: [KernelTable] = {
        #if arch(x86_64)
        if acetate_processor_has_avx2() { return [makeKernelTable(), makeAVX2KernelTable()] }
        #endif
        return [makeKernelTable()]
    }()

    package static let best: KernelTable = available[available.count - 1]
}
