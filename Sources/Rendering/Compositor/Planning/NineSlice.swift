/// An image cut in three along each axis, of which only the middle stretches.
struct NineSlice {
    /// The four lines across and the four down, in the image's pixels and in the space that it is drawn in.
    var sourceX: SIMD4<Double>
    var sourceY: SIMD4<Double>
    var targetX: SIMD4<Double>
    var targetY: SIMD4<Double>
    /// The pixels to a point at which the middle is repeated; nil if it stretches.
    var repeatScale: Double?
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
            targetY: isYDown ? down.target + target.minY : target.maxY - down.target,
            repeatScale: layout.repeats ? layout.scale : nil)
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
        let seen: Box = slices.repeatScale == nil ? whole : seenPart(of: whole, state)
        for row in 0..<3 {
            for column in 0..<3 {
                let across: SliceRun = SliceRun(
                    column, source: slices.sourceX, target: slices.targetX, repeatScale: slices.repeatScale,
                    seen: (seen.minX, seen.maxX))
                let down: SliceRun = SliceRun(
                    row, source: slices.sourceY, target: slices.targetY, repeatScale: slices.repeatScale,
                    seen: (seen.minY, seen.maxY))
                var slice: ImagePaint = image
                // A stretched slice must not smear its neighbours along with it.
                let own: IntRect = Box(
                    minX: slices.sourceX[column], minY: slices.sourceY[row], maxX: slices.sourceX[column + 1],
                    maxY: slices.sourceY[row + 1]
                ).touchedPixels.intersection(image.window)
                if column == 1, own.width > 0 {
                    slice.window.minX = own.minX
                    slice.window.maxX = own.maxX
                }
                if row == 1, own.height > 0 {
                    slice.window.minY = own.minY
                    slice.window.maxY = own.maxY
                }
                for y in down.tiles {
                    for x in across.tiles {
                        guard slices.repeatScale == nil || mayGoOn() else { return }
                        paintTile(across[x], down[y], of: slice, overhang: overhang, tint, of: node, state)
                    }
                }
            }
        }
    }

    private func seenPart(of whole: Box, _ state: PlanState) -> Box {
        guard state.toPixels.isAffine, let toLayer = state.toPixels.inverse else { return whole }
        return toLayer.apply(to: Box(wantedArea(state)).outset(by: 2))
    }

    private func paintTile(
        _ across: SliceRun.Tile, _ down: SliceRun.Tile, of image: ImagePaint, overhang: Double, _ tint: Pixel,
        of node: NodeRef, _ state: PlanState
    ) {
        var source: Box = Box(minX: across.source.x, minY: down.source.x, maxX: across.source.y, maxY: down.source.y)
        let origin: Point = Point(across.target.x, down.target.x)
        let stretch: Point = (Point(across.target.y, down.target.y) - origin) / Point(source.width, source.height)
        guard !source.isEmpty, stretch.x != 0, stretch.y != 0 else { return }
        let placement: Projection = Projection(
            a: stretch.x, d: stretch.y, tx: origin.x - source.minX * stretch.x, ty: origin.y - source.minY * stretch.y
        ).then(state.toPixels)
        if overhang > 0 {
            let extra: Point = overhang / Point(hypot(placement.a, placement.b), hypot(placement.c, placement.d))
            if across.isFirst { source.minX -= extra.x }
            if across.isLast { source.maxX += extra.x }
            if down.isFirst { source.minY -= extra.y }
            if down.isLast { source.maxY += extra.y }
        }
        paintBox(source, placement: placement, edges: 0, .image(image), tint, of: node, state)
    }
}
