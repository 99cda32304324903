#if arch(x86_64)
internal import AcetateKernelsAVX2
#endif

extension Kernels {
    /// Sums `taps` adjacent rows of `width` pixels by weight, and stores the sums `step` pixels apart.
    package typealias RowWeigher =
        @Sendable (
            _ rows: UnsafePointer<Pixel>, _ width: Int, _ weights: UnsafePointer<Float>, _ taps: Int,
            _ result: UnsafeMutablePointer<Pixel>, _ step: Int
        ) -> Void

    /// One for each of the `available` builds, in the same order.
    package static let rowWeighers: [RowWeigher] = {
        #if arch(x86_64)
        if available.count > 1 { return [weighRows, weighRowsWithAVX2] }
        #endif
        return [weighRows]
    }()
}
