/// Pixels of the last frame that can be moved to their new place, because a layer's sublayers have all moved by whole
/// pixels over a flat colour.
struct Scroll {
    /// Looking for what stays in place costs time for each of these, so past this many the layer is simply redrawn.
    private static var mostNeighbors: Int { 64 }

    /// Where the moved pixels land.
    let target: IntRect
    let dx: Int
    let dy: Int
    /// All that the scrolling changes.
    let area: IntRect
    /// What is drawn there and does not move along.
    private let fixtures: [IntRect]

    /// Nil unless moving pixels gives the same picture as drawing them.
    ///
    /// - Parameters:
    ///   - node: Nothing about it has changed but the origin of its bounds, by `travel`.
    ///   - extent: Around the layer before and after.
    init?(of node: NodeRef, by travel: Point, extent: Extent, view: Projection, frame: IntRect) {
        let chain: [NodeRef] = Array(node.lineage.prefix(Self.mostNeighbors))
        guard view.isAxisAligned, chain[chain.count - 1].parent == nil,
            node.sublayers?.value.tally.backdropReaders == 0,
            chain.allSatisfy({ $0.record.onlyMovesAndClips && ($0 == node || $0.changes.isEmpty) })
        else { return nil }
        var toPixels: [Projection] = Array(repeating: view, count: chain.count + 1)
        for level in chain.indices.reversed() {
            toPixels[level] = chain[level].record.plainPlacement.then(toPixels[level + 1])
        }
        let shift: Point = -travel * Point(toPixels[0].a, toPixels[0].d)
        dx = Box.ceiling(shift.x - 0.5)
        dy = Box.ceiling(shift.y - 0.5)
        // The usual tolerance would add up from frame to frame.
        guard abs(shift.x - Double(dx)) + abs(shift.y - Double(dy)) < 1e-7 else { return nil }

        var area: IntRect = toPixels[1].reach(of: extent.box).intersection(frame)
        var plain: IntRect = area
        var isBacked: Bool = false
        var neighbors: [(node: NodeRef, toPixels: Projection)] = []
        for (level, layer) in chain.enumerated() {
            if level > 0, let sublayers = layer.sublayers {
                guard neighbors.count + sublayers.value.children.count <= Self.mostNeighbors else { return nil }
                let hiddenBelow: Int32 = isBacked && sublayers.value.tally.deep == 0 ? chain[level - 1].rank : 0
                for sibling in sublayers.value.children
                where sibling != chain[level - 1] && sibling.rank >= hiddenBelow {
                    neighbors.append((sibling, toPixels[level]))
                }
            }
            let traits: NodeTraits = layer.traits
            guard isBacked || (!traits.contains(.contents) && layer.values.kind == .plain) else { return nil }
            if traits.contains(.clips) { area = area.intersection(toPixels[level].reach(of: layer.bounds)) }
            if !traits.isDisjoint(with: isBacked ? [.clips, .border] : [.clips, .border, .background]) {
                plain = plain.intersection(toPixels[level].apply(to: layer.record.evenInterior).coveredPixels)
            }
            if (layer.values.backgroundColor?.rgba.alpha ?? 0) >= 1 { isBacked = true }
        }
        self.area = area
        target = plain.intersection(plain.offset(dx: dx, dy: dy))
        guard dx != 0 || dy != 0, !target.isEmpty else { return nil }
        fixtures = neighbors.compactMap { sibling, toPixels in
            sibling.record.fills(plain, under: toPixels) ? nil : toPixels.reach(of: sibling.extent.box)
        }
    }

    /// What must be drawn after the pixels have moved, given what has `changed` apart from the scrolling.
    func repairs(around changed: [IntRect]) -> [IntRect] {
        var repairs: [IntRect] = changed
        area.forEachPiece(outside: target) { repairs.append($0) }
        repairs += fixtures.map { $0.intersection(target) }
        return repairs + (changed + fixtures).map { $0.offset(dx: dx, dy: dy).intersection(target) }
    }

    /// Disjoint rectangles around all that differs from the last frame, once `tiles` have been drawn.
    func changes(with tiles: [IntRect]) -> [IntRect] {
        var changes: [IntRect] = [target]
        for tile in tiles { tile.forEachPiece(outside: target) { changes.append($0) } }
        return changes
    }

    /// Fills the target in `surface` from the last frame, which may be the same surface.
    func move(from last: Surface, to surface: Surface) {
        for row in 0..<target.height {
            let y: Int = dy > 0 ? target.maxY - 1 - row : target.minY + row
            surface.address(x: target.minX, y: y).update(
                from: last.address(x: target.minX - dx, y: y - dy), count: target.width)
        }
    }
}

extension Node {
    /// Whether the layer shows its sublayers' pixels as they are.
    fileprivate var onlyMovesAndClips: Bool {
        traits.isDisjoint(with: [.placing, .effects, .compositing, .isolates, .preservesDepth]) && isShown
            && values.opacity >= 1 && mask == nil && extras?.value.transition == nil
            && (values.kind == .plain || values.kind == .gradient)
    }

    /// The part of the bounds that is clear of corners and the border.
    fileprivate var evenInterior: Box {
        let interior: Box = roundedBounds?.wideInterior ?? bounds
        return traits.contains(.border) ? interior.outset(by: -values.details.borderWidth) : interior
    }

    /// Whether the layer is one colour, all over `area`.
    fileprivate func fills(_ area: IntRect, under toPixels: Projection) -> Bool {
        traits == .background && values.kind == .plain && sublayers == nil && extras == nil
            && plainPlacement.then(toPixels).apply(to: bounds).coveredPixels.contains(area)
    }
}
