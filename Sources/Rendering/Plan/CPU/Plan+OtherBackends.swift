// The parts of the CPU back end that another can use, so that both hide, sample and cover alike.

extension Plan {
    /// The parts of `items` that show in `area`, back to front. Where a group begins, the area is what must be cleared.
    package func visibleSteps(of items: [DrawItem], in area: IntRect, skipsHidden: Bool) -> [(item: Int, area: IntRect)]
    {
        Occlusion(items, listed: ArraySlice(0..<Int32(items.count)), in: area, skipsHidden: skipsHidden).steps
            .reversed()
            .map { ($0.item, $0.area) }
    }

    /// The same for some of the items, front to back.
    package func visibleSteps(of items: [DrawItem], listed: [Int32], in area: IntRect, skipsHidden: Bool)
        -> [(item: Int, area: IntRect)]
    {
        Occlusion(items, listed: listed[...], in: area, skipsHidden: skipsHidden).steps.map { ($0.item, $0.area) }
    }

    /// Replaces `mask` with the coverage of some of the plan's geometry.
    package func rasterize(_ geometry: Geometry, placement: Projection, into mask: MaskPlane) {
        Painter.lend { $0.rasterize(ClipShape(geometry: geometry, placement: placement), corners: corners, into: mask) }
    }
}
