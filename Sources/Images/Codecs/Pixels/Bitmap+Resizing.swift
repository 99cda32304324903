extension Bitmap {
    /// The pixels resampled with a three-lobed Lanczos filter, which is this bitmap itself if nothing would change.
    ///
    /// Filtering down columns vectorises perfectly and filtering along rows does not, so each of the two passes
    /// filters columns and writes its result transposed.
    /// - Parameter extent: The part of the bitmap that the picture covers, if less than all.
    package func resized(to size: ImageSize, extent: CGSize? = nil) throws -> Bitmap {
        guard size != imageSize else { return self }
        let covered: CGSize = extent ?? CGSize(width: width, height: height)
        return try filteredAndTransposed(rows: size.height, extent: Double(covered.height))
            .filteredAndTransposed(rows: size.width, extent: Double(covered.width))
    }

    private func filteredAndTransposed(rows: Int, extent: Double) throws -> Bitmap {
        let result: Bitmap = try .blank(ImageSize(width: rows, height: width))
        let step: Double = extent / Double(rows)
        let stretch: Double = max(step, 1)
        let weighRows: FilterKernels.WeighRows = Kernels.best.filtering.weighRows
        var weights: [Float] = []
        var poll: StopPoll = StopPoll(every: 1 << 21)
        for row in 0..<rows {
            if poll.shouldStop(after: width * weights.count) { throw CancellationError() }
            let center: Double = (Double(row) + 0.5) * step
            let first: Int = max(Int((center - 3 * stretch).rounded()), 0)
            let end: Int = min(Int((center + 3 * stretch).rounded()), height)
            weights.removeAll(keepingCapacity: true)
            for tap in first..<end { weights.append(Self.lanczos(Float((Double(tap) + 0.5 - center) / stretch))) }
            let total: Float = weights.reduce(0, +)
            for tap in weights.indices { weights[tap] /= total }
            weighRows(
                surface.address(x: 0, y: first), width, weights, weights.count, result.surface.start + row, rows)
        }
        return result
    }

    private static func lanczos(_ distance: Float) -> Float {
        let angle: Float = distance * .pi
        return abs(angle) < 1e-4 ? 1 : 3 * sin(angle) * sin(angle / 3) / (angle * angle)
    }
}
