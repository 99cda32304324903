extension Plan {
    /// Roughly what `items` cost to draw, in pixels copied, less what the largest solid one hides.
    package func cost(of items: ArraySlice<DrawItem>, within area: IntRect) -> Int {
        var total: Int = 0
        var cover: IntRect = .empty
        for item in items.reversed() {
            item.bounds.intersection(area).forEachPiece(outside: cover) { total += cost(of: item, in: $0) }
            if item.solid.area > cover.area { cover = item.solid }
        }
        return total
    }

    /// The weights are rough ratios of the kernels' instruction counts.
    package func cost(of item: DrawItem, in part: IntRect) -> Int {
        let overhead: Int = 100 + 16 * part.height
        switch item.operation {
        case .fill, .beginGroup, .beginMask: return overhead + part.area / 2
        case .endGroup: return overhead + 2 * part.area
        case .beginClip, .endClip, .nothing: return 4 * overhead
        case .sprites: return 400 * spriteBatches[Int(item.index)].sprites.count * part.area / max(item.bounds.area, 1)
        case .figure:
            let figure: Figure = figures[Int(item.index)]
            var weight: Int = 1
            if case .gradient = figure.paint { weight = 4 }
            if case .image = figure.paint, !figure.placement.isAxisAligned { weight = 8 }
            if case .image = figure.paint, figure.placement.isAxisAligned, figure.placement.a != 1 || item.tint != .max
            {
                weight = 5
            }
            guard case .outline(let outline, _) = figure.geometry else { return overhead + weight * part.area }
            return 8 * overhead + weight * part.area + 40 * outline.takeUnretainedValue().outline.points.count
        }
    }
}
