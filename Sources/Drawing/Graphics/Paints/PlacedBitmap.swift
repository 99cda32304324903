/// A bitmap at a place among a context's pixels.
struct PlacedBitmap: Sendable {
    let bitmap: Bitmap
    /// From the bitmap's pixels to the context's.
    let placement: Projection
    private let quality: CGInterpolationQuality
    private let repeats: Bool

    init(_ bitmap: Bitmap, placement: Projection, quality: CGInterpolationQuality) {
        self.bitmap = bitmap
        self.placement = placement
        self.quality = quality
        repeats = false
    }

    /// Repeats `tile` in all directions. Nil if there is no memory for the copy that this needs.
    init?(repeating tile: Bitmap, placement: Projection, quality: CGInterpolationQuality) {
        let whole: Box = Box(tile.surface.bounds)
        var source: Bitmap = tile
        for _ in 0..<Self.mipmapLevel(for: placement, quality: quality) { source = source.halfSize ?? source }
        // The sampler wants the first row and column again after the last.
        guard let padded = Bitmap(width: source.width + 1, height: source.height + 1) else { return nil }
        for corner in 0..<4 {
            padded.surface.copy(
                from: source.surface.placed(atX: corner % 2 * source.width, y: corner / 2 * source.height))
        }
        self.placement = Projection(from: Box(source.surface.bounds), to: whole).then(placement.snapped(over: whole))
        bitmap = padded
        self.quality = quality
        repeats = true
    }

    /// Repeats an image as Core Graphics does: unless it is turned, each tile is stretched to whole pixels and starts
    /// on one, so that all are alike and crisp. The image's bottom left corner stays within half a pixel of its place.
    init?(tiling image: Bitmap, placement: Projection, quality: CGInterpolationQuality) {
        let whole: Box = Box(image.surface.bounds)
        let upright: Projection = placement.snapped(over: whole)
        guard upright.isAxisAligned,
            let grid = RepeatGrid(origin: upright.apply(to: whole.corner(3)), period: upright.apply(to: whole)),
            let tile = Bitmap(width: grid.nearestSize.x, height: grid.nearestSize.y)
        else {
            self.init(repeating: image, placement: placement, quality: quality)
            return
        }
        let fitted: Projection = upright.then(Projection(from: upright.apply(to: whole), to: Box(tile.surface.bounds)))
        guard let source = PlacedBitmap(image, placement: fitted, quality: quality).source else { return nil }
        withExtendedLifetime(image) { Painter.lend { $0.fill(tile.surface, with: Ink(source, blend: .copy)) } }
        self.init(repeating: tile, placement: grid.placement, quality: .none)
    }

    var box: Box { Box(bitmap.surface.bounds) }

    /// Nil if the placement flattens the bitmap.
    var source: Ink.Source? {
        guard let map = placement.inverse else { return nil }
        if repeats {
            var sampler: ImageSampler = ImageSampler(
                bitmap, window: bitmap.surface.bounds, map: map, isSmooth: quality != .none)
            sampler.repeats = true
            return .image(sampler)
        }
        let level: Int = Self.mipmapLevel(for: placement, quality: quality)
        let bias: Double? = level > 0 ? log2(map.largestScale(at: .zero)) - Double(level) : nil
        return Ink.Source(bitmap, placement: placement, isSmooth: quality != .none, mipmapBias: bias)
    }

    /// The smallest level that is no smaller than the picture, which bilinear sampling then misses no pixel of.
    private static func mipmapLevel(for placement: Projection, quality: CGInterpolationQuality) -> Int {
        let halvings: Double = -log2(abs(placement.determinant)) / 2
        return quality == .none || quality == .low || !(halvings > 0) ? 0 : Int(min(halvings, 15))
    }
}
