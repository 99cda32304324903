/// Where a layer's image goes.
struct ContentsPlacement {
    private let layer: ReferenceLayer
    private let bitmap: Bitmap
    /// The part of the image that shows, in its pixels, with y as the layer has it.
    private let crop: Box
    /// Pixels of the image to a point.
    private let scale: Double
    private let isResized: Bool
    let destination: Box

    init?(of layer: ReferenceLayer) {
        guard let bitmap = layer.values.contents?.bitmap else { return nil }
        self.layer = layer
        self.bitmap = bitmap
        crop = Projection(a: Double(bitmap.width), d: Double(bitmap.height)).apply(to: Box(layer.details.contentsRect))
        scale = layer.details.contentsScale > 0 ? layer.details.contentsScale : 1

        let gravity: Gravity = layer.values.gravity
        let room: Point = Point(layer.bounds.width, layer.bounds.height)
        let natural: Point = Point(crop.width, crop.height) / scale
        let size: Point =
            switch gravity {
            case .resize: room
            case .resizeAspect: natural * (room / natural).min()
            case .resizeAspectFill: natural * (room / natural).max()
            default: natural
            }
        var side: Point = Point(0.5, 0.5)
        if [.left, .topLeft, .bottomLeft].contains(gravity) { side.x = 0 }
        if [.right, .topRight, .bottomRight].contains(gravity) { side.x = 1 }
        if [.bottom, .bottomLeft, .bottomRight].contains(gravity) { side.y = 0 }
        if [.top, .topLeft, .topRight].contains(gravity) { side.y = 1 }
        let origin: Point = layer.bounds.corner(0) + (room - size) * side
        destination = Box(minX: origin.x, minY: origin.y, maxX: origin.x + size.x, maxY: origin.y + size.y)
        isResized = [.resize, .resizeAspect, .resizeAspectFill].contains(gravity)
        if crop.isEmpty || destination.isEmpty { return nil }
    }

    func draw(on picture: inout Picture, _ setting: Setting) {
        guard let toLayer = setting.toPixels.inverse else { return }
        let center: Box = Box(layer.details.contentsCenter)
        let isSliced: Bool = isResized && (center != .unit || layer.details.repeatsContents)
        // An image is upright on screen, so its rows run against the layer's y unless that points down.
        let toRows: Projection = setting.isYDown ? Projection() : Projection(d: -1, ty: Double(bitmap.height))
        let source: Box = toRows.apply(to: crop)
        let fromTop: Projection = setting.isYDown ? Projection() : Projection(d: -1, ty: 1)
        let middle: Box = isSliced ? fromTop.apply(to: center) : .unit
        let across: Stretch = Stretch(
            source.minX...source.maxX, to: destination.width, middle: isSliced ? middle.minX...middle.maxX : nil,
            scale: scale, repeats: layer.details.repeatsContents)
        let down: Stretch = Stretch(
            source.minY...source.maxY, to: destination.height, middle: isSliced ? middle.minY...middle.maxY : nil,
            scale: scale, repeats: layer.details.repeatsContents)
        let placement: Projection = Projection(from: crop, to: destination).then(setting.toPixels)
        let image: FilteredImage = FilteredImage(
            bitmap, placement: placement, center: crop.center, minification: layer.details.minificationFilter,
            magnification: layer.details.magnificationFilter, bias: layer.details.minificationFilterBias)
        let tint: Color = setting.tint(layer.details.contentsMultiplyColor?.rgba.vector ?? .one)
        let isYDown: Bool = setting.isYDown
        let paint: Paint = { [destination] place in
            let point: Point = toLayer.apply(to: place)
            let depth: Double = isYDown ? point.y - destination.minY : destination.maxY - point.y
            return image.sample(at: Point(across.pixel(at: point.x - destination.minX), down.pixel(at: depth))).tinted(
                tint)
        }
        picture.fill(
            Coverage(destination, placement: setting.toPixels, smoothEdges: layer.smoothEdges, in: picture.area),
            with: looselyPlaced(paint))
    }
}

/// How an image is spread along one axis: evenly, or with only its middle stretched or repeated.
private struct Stretch {
    private let pixels: ClosedRange<Double>
    private let length: Double
    private var middle: ClosedRange<Double>?
    /// Pixels to a point, at the ends.
    private var scale: Double
    /// Pixels to a point, in a middle that is repeated.
    private let repeatScale: Double?

    /// - Parameter middle: In units of `pixels`. It is at least one pixel wide.
    init(_ pixels: ClosedRange<Double>, to length: Double, middle: ClosedRange<Double>?, scale: Double, repeats: Bool) {
        repeatScale = repeats ? scale : nil
        let count: Double = pixels.upperBound - pixels.lowerBound
        self.pixels = pixels
        self.length = length
        self.scale = count / length
        guard let middle = middle?.clamped(to: 0...1) else { return }
        var first: Double = middle.lowerBound * count
        var last: Double = middle.upperBound * count
        if last - first < 1 {
            first = max(min((first + last) / 2, count - 1).rounded(.down), 0)
            last = min(first + 1, count)
        }
        self.middle = pixels.lowerBound + first...pixels.lowerBound + last
        // Ends that do not fit shrink together.
        self.scale = max(scale, (first + count - last) / length)
    }

    /// The place in the image that shows at a distance from the start.
    func pixel(at distance: Double) -> Double {
        guard let middle else { return pixels.lowerBound + distance * scale }
        let start: Double = (middle.lowerBound - pixels.lowerBound) / scale
        let end: Double = length - (pixels.upperBound - middle.upperBound) / scale
        if distance < start && start > 0 { return pixels.lowerBound + distance * scale }
        if distance >= end && end < length { return pixels.upperBound - (length - distance) * scale }
        let width: Double = middle.upperBound - middle.lowerBound
        let inside: Double = max(min(distance, end - 1e-9) - start, 0)
        let repeated: Double? = repeatScale.map { (inside * $0).truncatingRemainder(dividingBy: width) }
        let place: Double = middle.lowerBound + (repeated ?? (distance - start) / (end - start) * width)
        // The middle takes no colour from the ends.
        return min(max(place, middle.lowerBound.rounded(.down) + 0.5), middle.upperBound.rounded(.up) - 0.5)
    }
}
