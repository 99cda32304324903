/// Where a layer's image goes, by its gravity, scale and `contentsRect`.
struct ContentsLayout {
    /// In the layer's space.
    let destination: Box
    /// The part of the image, in its pixels, with y as the layer has it: from the top only if y points down.
    private let crop: Box
    private let imageHeight: Double
    /// Pixels to a point.
    let scale: Double
    /// The part of the crop that stretches, in its units, if the rest is to keep its size.
    let center: Box?
    /// Whether `center` is repeated at its own size, in place of being stretched.
    let repeats: Bool

    /// Nil if there is nothing to show.
    init?(_ values: borrowing LayerValues) {
        guard let image = values.contents else { return nil }
        var unitCrop: Box = .unit
        var center: Box = .unit
        var scale: Double = 1
        if values.detailsBox.isSet {
            unitCrop = Box(values.details.contentsRect)
            center = Box(values.details.contentsCenter)
            if values.details.contentsScale > 0 { scale = values.details.contentsScale }
        }
        imageHeight = Double(image.height)
        crop = Projection(a: Double(image.width), d: imageHeight).apply(to: unitCrop)
        destination = values.gravity.place(Point(crop.width, crop.height) / scale, in: Box(values.bounds))
        self.scale = scale
        repeats = values.detailsBox.isSet && values.details.repeatsContents
        self.center = (center != .unit || repeats) && values.gravity.resizes ? center : nil
        if crop.isEmpty || destination.isEmpty { return nil }
    }

    /// The part of the image, in its pixels from the top left.
    func source(isYDown: Bool) -> Box {
        isYDown
            ? crop : Box(minX: crop.minX, minY: imageHeight - crop.maxY, maxX: crop.maxX, maxY: imageHeight - crop.minY)
    }

    /// From the image's pixels to the layer's space, keeping the image upright on screen.
    func placement(isYDown: Bool) -> Projection {
        Projection(from: source(isYDown: isYDown), to: destination, flipped: !isYDown)
    }
}

extension Gravity {
    fileprivate var resizes: Bool { self == .resize || self == .resizeAspect || self == .resizeAspectFill }

    fileprivate func place(_ size: Point, in bounds: Box) -> Box {
        if self == .resize { return bounds }
        let room: Point = Point(bounds.width, bounds.height)
        let size: Point = !resizes ? size : size * (self == .resizeAspect ? (room / size).min() : (room / size).max())
        let share: Point =
            switch self {
            case .top: Point(0.5, 1)
            case .bottom: Point(0.5, 0)
            case .left: Point(0, 0.5)
            case .right: Point(1, 0.5)
            case .topLeft: Point(0, 1)
            case .topRight: Point(1, 1)
            case .bottomLeft: Point(0, 0)
            case .bottomRight: Point(1, 0)
            default: Point(0.5, 0.5)
            }
        let origin: Point = Point(bounds.minX, bounds.minY) + (room - size) * share
        return Box(minX: origin.x, minY: origin.y, maxX: origin.x + size.x, maxY: origin.y + size.y)
    }
}
