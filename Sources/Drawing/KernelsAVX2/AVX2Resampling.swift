import AcetateKernelTypes

/// Call this only on a processor with AVX2.
package func weighRowsWithAVX2(
    _ rows: UnsafePointer<Pixel>, _ width: Int, _ weights: UnsafePointer<Float>, _ taps: Int,
    _ result: UnsafeMutablePointer<Pixel>, _ step: Int
) { weighRows(rows, width, weights, taps, result, step) }
