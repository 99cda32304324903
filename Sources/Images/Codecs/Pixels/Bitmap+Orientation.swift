extension Bitmap {
    /// Turning goes by squares of this side, so that the rows being read and written both stay in the cache.
    private static let tileSide: Int = 32

    /// The pixels turned upright, which is this bitmap itself if they are already.
    package func oriented(_ orientation: CGImagePropertyOrientation) throws -> Bitmap {
        guard orientation != .up else { return self }
        let result: Bitmap = try .blank(orientation.swapsAxes ? imageSize.transposed : imageSize)
        var (stepX, stepY) = orientation.swapsAxes ? (width, 1) : (1, width)
        var origin: UnsafeMutablePointer<Pixel> = surface.start
        if orientation.reversesX {
            origin = origin + (result.width - 1) * stepX
            stepX = -stepX
        }
        if orientation.reversesY {
            origin = origin + (result.height - 1) * stepY
            stepY = -stepY
        }
        let target: Surface = result.surface
        for top in stride(from: 0, to: result.height, by: Self.tileSide) {
            for left in stride(from: 0, to: result.width, by: Self.tileSide) {
                let columns: Range<Int> = left..<min(left + Self.tileSide, result.width)
                for y in top..<min(top + Self.tileSide, result.height) {
                    for x in columns { target[x, y] = origin[x &* stepX &+ y &* stepY] }
                }
            }
        }
        return result
    }
}
