/// An image, and the way in which it is sampled at one scale.
struct FilteredImage {
    private let isSmooth: Bool
    private var fine: Picture
    /// How many times `fine` has been halved.
    private var level: Int = 0
    /// For trilinear filtering: the next level, and its share.
    private var coarse: (picture: Picture, share: Float)?

    /// - Parameter placement: From the image's pixels to the picture's, as it is at `center`.
    init(
        _ bitmap: Bitmap, placement: Projection, center: Point, minification: ContentsFilter,
        magnification: ContentsFilter, bias: Float
    ) {
        let scale: Double = placement.largestScale(at: center)
        let filter: ContentsFilter = scale < 1 - 1e-6 ? minification : magnification
        isSmooth = filter != .nearest
        fine = Picture(bitmap)
        // The level follows the direction in which the image shrinks most.
        let detail: Double = log2(placement.inverse?.largestScale(at: placement.apply(to: center)) ?? 1) - Double(bias)
        guard filter == .trilinear, scale < 1, detail > 0 else { return }
        level = min(Int(detail), 16)
        for _ in 0..<level { fine = fine.halved }
        coarse = (fine.halved, Float(detail - detail.rounded(.down)))
    }

    /// - Parameter place: In the pixels of the whole image.
    func sample(at place: Point) -> Sample {
        let place: Point = place / Double(1 << level)
        let sample: Sample = fine.sample(at: place, isSmooth: isSmooth)
        guard let coarse else { return sample }
        return sample.mixed(with: coarse.picture.sample(at: place / 2), by: Share(value: coarse.share)).rounded
    }
}
