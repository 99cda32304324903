/// The blur of a box with circular corners, worked out in one pass from the error function.
struct BoxShadow {
    /// A narrower blur shows that the pixels of its source are squares.
    private static let leastSigma: Double = 2

    private let box: Box
    private let shape: RoundedBox
    private let sigma: Double

    /// Nil unless all that `pass` does is to draw such a box, whole and opaque, as `source`.
    init?(of pass: Pass, as source: Picture, sigma: Double, in plan: Plan) {
        guard sigma >= Self.leastSigma, pass.target.bitmap === source.bitmap, case .draw(let items) = pass.work,
            items.count == 2, items[1].operation == .figure, items[1].tint.alpha == 255, items[1].blend == .sourceOver
        else { return nil }
        let figure: Figure = plan.figures[Int(items[1].index)]
        let map: Projection = figure.placement
        guard case .color = figure.paint, case .outline(let outline, _) = figure.geometry,
            let (shape, hole) = outline.takeUnretainedValue().roundedBoxes, hole == nil, !shape.isContinuous,
            map.isAxisAligned, map.a == 1, map.d == 1, items[1].bounds == map.apply(to: shape.box).touchedPixels
        else { return nil }
        // The blur counts the same pixels from another origin.
        let shift: Point = Point(
            Double(source.area.minX - pass.target.area.minX), Double(source.area.minY - pass.target.area.minY))
        box = map.apply(to: shape.box).offset(by: shift)
        self.shape = shape
        self.sigma = sigma
    }

    func draw(on target: Patch, _ device: GLDevice) throws(GLError) {
        try device.filter(.boxShadow, nil, into: target) { program in
            program.set("numbers", [box.minX, box.minY, box.maxX, box.maxY, shape.radius, sigma].map(Float.init))
            program.set("count", shape.radius > 0 ? Int(shape.corners) : 0)
        }
    }
}
