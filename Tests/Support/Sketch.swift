import AcetateGraphics

extension Bitmap {
    /// What `body` draws on clear pixels, with the origin at the bottom left.
    package static func drawn(width: Int, height: Int, _ body: (CGContext) throws -> Void) rethrows -> Bitmap {
        guard let bitmap = Bitmap(width: width, height: height) else { fatalError("Out of memory") }
        try body(CGContext(drawingIn: bitmap, base: .flipping(height: height)))
        return bitmap
    }

    /// The rectangle around all pixels that are not clear, from the top left.
    package var inkBounds: IntRect {
        let start: UnsafeMutablePointer<Pixel> = surface.start
        let width: Int = width
        var bounds: IntRect = .empty
        for index in 0..<pixels.count where start[index] != 0 {
            bounds = bounds.union(IntRect(x: index % width, y: index / width, width: 1, height: 1))
        }
        return bounds
    }
}
