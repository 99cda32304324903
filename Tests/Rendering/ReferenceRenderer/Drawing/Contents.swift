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
        let fromDistances: Projection =
            setting.isYDown
            ? Projection(tx: destination.minX, ty: destination.minY)
            : Projection(d: -1, tx: destination.minX, ty: destination.maxY)
        let slices: [[FilteredImage]] = down.parts.map { row in
            across.parts.map { column in
                let toDistances: Projection = Projection(
                    a: column.points, d: row.points, tx: column.origin, ty: row.origin)
                let columns: Range<Int> = column.window(among: bitmap.width)
                let rows: Range<Int> = row.window(among: bitmap.height)
                let window: IntRect = IntRect(
                    x: columns.lowerBound, y: rows.lowerBound, width: columns.count, height: rows.count)
                return FilteredImage(
                    bitmap, placement: placement, center: crop.center, minification: layer.details.minificationFilter,
                    magnification: layer.details.magnificationFilter, bias: layer.details.minificationFilterBias,
                    slice: (window, toDistances.then(fromDistances).then(setting.toPixels)))
            }
        }
        let tint: Color = setting.tint(layer.details.contentsMultiplyColor?.rgba.vector ?? .one)
        let isYDown: Bool = setting.isYDown
        let paint: Paint = { [destination] place in
            let point: Point = toLayer.apply(to: place)
            let depth: Double = isYDown ? point.y - destination.minY : destination.maxY - point.y
            let (column, x): (Int, Double) = across.pixel(at: point.x - destination.minX)
            let (row, y): (Int, Double) = down.pixel(at: depth)
            return slices[row][column].sample(at: Point(x, y)).tinted(tint)
        }
        picture.fill(
            Coverage(destination, placement: setting.toPixels, smoothEdges: layer.smoothEdges, in: picture.area),
            with: looselyPlaced(paint))
    }
}
