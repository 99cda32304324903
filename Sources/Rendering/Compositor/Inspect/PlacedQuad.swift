/// A rectangle of some layer, as it falls on the frame.
package struct PlacedQuad: Sendable {
    package let box: Box
    /// From the box to pixels.
    package let placement: Projection
    /// The pixels around the part that no ancestor clips away.
    package let bounds: IntRect

    init(_ box: Box, placement: Projection, within scissor: IntRect) {
        self.box = box
        self.placement = placement.snapped(over: box)
        let placed: Box = self.placement.apply(to: box)
        bounds =
            box.isEmpty || placed.isEmpty
            ? .empty
            : (self.placement.isAxisAligned ? placed.nearestPixels : placed.touchedPixels).intersection(scissor)
    }

    init(_ pixels: IntRect) { self.init(Box(pixels), placement: Projection(), within: pixels) }

    func scaled(by scaling: Projection) -> PlacedQuad {
        PlacedQuad(box, placement: placement.then(scaling), within: scaling.apply(to: Box(bounds)).nearestPixels)
    }

    /// The most pixels to one unit of the box.
    package var largestScale: Double { placement.largestScale(over: box) }

    /// How many pixels it covers.
    package var area: Int {
        guard !placement.isAxisAligned, !bounds.isEmpty else { return bounds.area }
        var corners: [SIMD2<Float>] = []
        var total: Int = 0
        placement.forEachVisibleVertex(count: 4, box.corner) { corners.append(SIMD2($0)) }
        guard corners.count >= 3 else { return 0 }
        corners.withUnsafeBufferPointer { corners in
            Painter.lend { $0.forEachSpan(ofConvex: corners, in: bounds) { total += $0.area } }
        }
        return total
    }
}
