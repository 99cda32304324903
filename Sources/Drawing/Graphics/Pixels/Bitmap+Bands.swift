extension Bitmap {
    /// Some milliseconds of the slowest conversions.
    private static var bandArea: Int { 1 << 18 }

    /// Calls `body` with some rows and their pixels at a time, from the top. Between bands it throws a
    /// `CancellationError` if the current `StopCondition` is met.
    package func forEachBand(_ body: (_ rows: Range<Int>, _ pixels: UnsafeMutableBufferPointer<Pixel>) throws -> Void)
        throws
    {
        let bandHeight: Int = Self.bandArea / width
        for top in stride(from: 0, to: height, by: bandHeight) {
            if top > 0, StopCondition.isMet { throw CancellationError() }
            let rows: Range<Int> = top..<min(top + bandHeight, height)
            try body(rows, UnsafeMutableBufferPointer(start: surface.address(x: 0, y: top), count: rows.count * width))
        }
    }
}
