/// A window of an image, and the way in which it is sampled at one scale.
struct FilteredImage {
    private let isSmooth: Bool
    private var fine: Picture
    /// How many times `fine` has been halved.
    private var level: Int = 0
    /// For trilinear filtering: the next level, and its share.
    private var coarse: (picture: Picture, share: Float)?

    /// - Parameter placement: From the image's pixels to the picture's. As it is at `center`, it chooses the filter.
    /// - Parameter slice: The part that is sampled, if not all, and the placement that this has of its own.
    init(
        _ bitmap: Bitmap, placement: Projection, center: Point, minification: ContentsFilter,
        magnification: ContentsFilter, bias: Float, slice: (window: IntRect, placement: Projection)? = nil
    ) {
        let scale: Double = placement.largestScale(at: center)
        let filter: ContentsFilter = scale < 1 - 1e-6 ? minification : magnification
        let (window, own): (IntRect, Projection) = slice ?? (bitmap.surface.bounds, placement)
        func cropped(_ whole: Picture, halvings: Int) -> Picture {
            let shrink: Double = 1 / Double(1 << halvings)
            return Picture(Projection(a: shrink, d: shrink).apply(to: Box(window)).touchedPixels) { whole[$0, $1] }
        }
        isSmooth = filter != .nearest
        var whole: Picture = Picture(bitmap)
        // The level follows the direction in which the image shrinks most.
        let detail: Double = log2(own.inverse?.largestScale(at: own.apply(to: Box(window).center)) ?? 1) - Double(bias)
        if filter == .trilinear, scale < 1, detail > 0 {
            level = min(Int(detail), 16)
            for _ in 0..<level { whole = whole.halved }
            coarse = (cropped(whole.halved, halvings: level + 1), Float(detail - detail.rounded(.down)))
        }
        fine = cropped(whole, halvings: level)
    }

    /// - Parameter place: In the pixels of the whole image.
    func sample(at place: Point) -> Sample {
        let place: Point = place / Double(1 << level)
        let sample: Sample = fine.sample(at: place, isSmooth: isSmooth)
        guard let coarse else { return sample }
        return sample.mixed(with: coarse.picture.sample(at: place / 2), by: Share(value: coarse.share)).rounded
    }
}
