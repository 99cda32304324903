@_exported import AcetateKernelTypes

#if arch(x86_64)
internal import AcetateKernelsAVX2
internal import AcetateKernelsAVX512
internal import CProcessorFeatures
#endif

/// Chooses among the builds of the kernels.
///
/// `Loops` is compiled here and into each processor's module, each time with that module's own `Primitives`.
package enum Kernels {
    /// Every build that this processor can run, the fastest last.
    package static let available: [KernelTable] = {
        var tables: [KernelTable] = [makeEightLaneTable()]
        #if arch(x86_64)
        if acetate_processor_has_avx2() { tables.append(makeAVX2KernelTable()) }
        if acetate_processor_has_avx512() { tables.append(makeAVX512KernelTable(over: makeAVX2KernelTable())) }
        #endif
        return tables
    }()

    package static let best: KernelTable = available[available.count - 1]
}
