/// An outline that no longer changes, laid out for the rasteriser.
package final class SharedOutline: @unchecked Sendable {
    package let outline: Outline
    /// The box and its hole, if the outline was made from those, for a back end that can draw them directly.
    package let roundedBoxes: (outer: RoundedBox, hole: RoundedBox?)?
    /// The box around the points, and the same turned by 45°, which together fit a turned shape closely.
    private let box: Box
    private let diagonalBox: Box

    package init(_ outline: Outline, roundedBoxes: (outer: RoundedBox, hole: RoundedBox?)? = nil) {
        self.outline = outline
        self.roundedBoxes = roundedBoxes
        box = outline.bounds
        diagonalBox = outline.points.reduce(into: .null) {
            $0.include(Point(Double($1.x) + Double($1.y), Double($1.x) - Double($1.y)))
        }
    }

    package convenience init(_ shape: RoundedBox, hole: RoundedBox?, tolerance: Double) {
        var outline: Outline = Outline()
        // Corners are compared with perfect ones at a glance, and cost few points.
        for box in [shape, hole] { box?.flatten(tolerance: tolerance / 8, into: &outline) }
        // Coverage is summed with signs, so where both edges cross one pixel the hole must run the other way.
        outline.points[(outline.contourEnds.first ?? 0)...].reverse()
        self.init(outline, roundedBoxes: shape.isPointed || hole?.isPointed == true ? nil : (shape, hole))
    }

    package var byteCount: Int { 128 + outline.points.count * MemoryLayout<SIMD2<Float>>.stride }

    package func bounds(under placement: Projection) -> Box {
        guard !placement.isAxisAligned else { return placement.apply(to: box) }
        let fromDiagonals: Projection = Projection(a: 0.5, b: 0.5, c: 0.5, d: -0.5).then(placement)
        return placement.apply(to: box).intersection(fromDiagonals.apply(to: diagonalBox))
    }
}
