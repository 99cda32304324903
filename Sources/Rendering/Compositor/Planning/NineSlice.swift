/// An image cut in three along each axis, of which only the middle stretches.
struct NineSlice {
    /// The four lines across and the four down, in the image's pixels and in the space that it is drawn in.
    var sourceX: SIMD4<Double>
    var sourceY: SIMD4<Double>
    var targetX: SIMD4<Double>
    var targetY: SIMD4<Double>
}

extension NineSlice {
    init?(_ layout: ContentsLayout, isYDown: Bool) {
        guard let center = layout.center else { return nil }
        let source: Box = layout.source(isYDown: isYDown)
        let target: Box = layout.destination
        func lines(_ low: Double, _ high: Double, pixels: Double, room: Double) -> (
            source: SIMD4<Double>, target: SIMD4<Double>
        ) {
            var first: Double = max(0, min(low, 1)) * pixels
            var last: Double = max(0, min(high, 1)) * pixels
            if last - first < 1 {
                first = max(0, min((first + last) / 2, pixels - 1).rounded(.down))
                last = min(first + 1, pixels)
            }
            // Ends that do not fit shrink together.
            let scale: Double = max(layout.scale, (first + pixels - last) / room)
            let before: Double = first / scale
            return (SIMD4(0, first, last, pixels), SIMD4(0, before, max(before, room - (pixels - last) / scale), room))
        }
        let across = lines(center.minX, center.maxX, pixels: source.width, room: target.width)
        let down = lines(
            isYDown ? center.minY : 1 - center.maxY, isYDown ? center.maxY : 1 - center.minY, pixels: source.height,
            room: target.height)
        self.init(
            sourceX: across.source + source.minX, sourceY: down.source + source.minY,
            targetX: across.target + target.minX,
            targetY: isYDown ? down.target + target.minY : target.maxY - down.target)
    }
}

extension ListBuilder {
    /// Slices meet without antialiasing, which would show as seams.
    ///
    /// - Parameter overhang: How many pixels the outer slices run on past the edge, for a clip to trim.
    func paint(
        _ slices: NineSlice, of image: ImagePaint, overhang: Double = 0, _ tint: Pixel, of node: NodeRef,
        _ state: PlanState
    ) {
        // The far slices of something enormous lose their precision, and could land anywhere.
        let first: Point = Point(slices.targetX[0], slices.targetY[0])
        let whole: Box = Box(around: [first, Point(slices.targetX[3], slices.targetY[3])])
        var state: PlanState = state
        state.scissor = state.reach(of: whole)
        for row in 0..<3 {
            for column in 0..<3 {
                var source: Box = Box(
                    minX: slices.sourceX[column], minY: slices.sourceY[row], maxX: slices.sourceX[column + 1],
                    maxY: slices.sourceY[row + 1])
                let origin: Point = Point(slices.targetX[column], slices.targetY[row])
                let far: Point = Point(slices.targetX[column + 1], slices.targetY[row + 1])
                let stretch: Point = (far - origin) / Point(source.width, source.height)
                guard !source.isEmpty, stretch.x != 0, stretch.y != 0 else { continue }
                let placement: Projection = Projection(
                    a: stretch.x, d: stretch.y, tx: origin.x - source.minX * stretch.x,
                    ty: origin.y - source.minY * stretch.y
                ).then(state.toPixels)
                var slice: ImagePaint = image
                // A stretched slice must not smear its neighbours along with it.
                let own: IntRect = source.touchedPixels.intersection(image.window)
                if column == 1, own.width > 0 {
                    slice.window.minX = own.minX
                    slice.window.maxX = own.maxX
                }
                if row == 1, own.height > 0 {
                    slice.window.minY = own.minY
                    slice.window.maxY = own.maxY
                }
                if overhang > 0 {
                    let extra: Point =
                        overhang / Point(hypot(placement.a, placement.b), hypot(placement.c, placement.d))
                    if slices.targetX[column] == slices.targetX[0] { source.minX -= extra.x }
                    if slices.targetX[column + 1] == slices.targetX[3] { source.maxX += extra.x }
                    if slices.targetY[row] == slices.targetY[0] { source.minY -= extra.y }
                    if slices.targetY[row + 1] == slices.targetY[3] { source.maxY += extra.y }
                }
                paintBox(source, placement: placement, edges: 0, .image(slice), tint, of: node, state)
            }
        }
    }
}
