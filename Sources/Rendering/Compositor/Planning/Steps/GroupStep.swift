/// Draws several items as one picture, in a scratch surface no larger than a tile.
struct GroupStep: PlanningStep {
    let list: ListBuilder

    /// Up to this many parts are compared in pairs for overlap. More are each compared with the box around those before.
    private static let mostComparedInPairs: Int = 24

    /// Plans `body` as one picture, which is then faded and blended.
    ///
    /// The contents are planned first. If their parts turn out not to overlap, each takes the opacity itself and the
    /// group is dropped.
    ///
    /// - Parameter extent: Where the group acts even if it is clear there, for blends to which that matters.
    func withGroup(
        of node: NodeRef, cause: OffscreenCause, opacity: Float = 1, blend: BlendOperation = .sourceOver,
        covering extent: IntRect? = nil, _ state: PlanState, _ body: (PlanState) -> Void
    ) {
        var inside: PlanState = state
        inside.scissor = state.scissor.intersection(extent ?? state.scissor)
        inside.unclipped = inside.scissor
        let start: Int = list.items.count
        list.append(DrawItem(bounds: inside.scissor, layer: node.id, operation: .beginGroup))
        list.groupStarts.append(start + 1)
        body(inside)
        list.groupStarts.removeLast()

        let (parts, maskStart) = topLevelParts(from: start + 1)
        var bounds: IntRect = extent == nil ? parts.bounds : inside.scissor
        if let maskStart { bounds = bounds.intersection(topLevelParts(from: maskStart + 1).parts.bounds) }
        guard list.isWanted(bounds) else { return list.items.removeLast(list.items.count - start) }
        let fade: UInt8 = UInt8(opacity * 255 + 0.5)
        if settings.optimizes, maskStart == nil, extent == nil, parts.areSeparable,
            !(blend.saturates && hasSoftEdges(from: start + 1)),
            // Shaded copies lie on top of each other, where rounding a picture's two tints into one would add up.
            state.shade == .one || fade == 255 || !hasPictures(from: start + 1)
        {
            return dissolveGroup(at: start, fade: fade, blend: blend, unclipped: state.unclipped)
        }
        list.items[start].bounds = bounds
        if let maskStart {
            for index in start..<list.items.count { list.items[index].crop(to: bounds) }
            list.items[maskStart].bounds = bounds
        }
        list.append(
            DrawItem(
                bounds: bounds, tint: Pixel(opacity: fade), index: Int32(list.items.count - start),
                layer: node.id, operation: .endGroup, blend: blend))
        list.items[start].index = list.items[list.items.count - 1].index
        builder.record.noteOffscreen(cause, layer: node.id, area: bounds.intersection(list.wantedArea(state)))
    }

    private struct Parts {
        var bounds: IntRect = .empty
        /// Whether none overlaps another, and all are drawn by source-over.
        var areSeparable: Bool = true
    }

    /// Calls `body` with the index of each item that paints, from `start` on, taking a whole group as one.
    @inline(__always) private func forEachPart(from start: Int, _ body: (Int) -> Void) -> Int? {
        var index: Int = start
        while index < list.items.count {
            switch list.items[index].operation {
            case .beginGroup: index += Int(list.items[index].index) - 1
            case .beginMask: return index
            case .fill, .figure, .sprites, .endGroup: body(index)
            case .beginClip, .endClip, .nothing: break
            }
            index += 1
        }
        return nil
    }

    private func topLevelParts(from start: Int) -> (parts: Parts, maskStart: Int?) {
        var parts: Parts = Parts()
        let comparesPairs: Bool = list.items.count - start <= Self.mostComparedInPairs
        let maskStart: Int? = forEachPart(from: start) { index in
            let bounds: IntRect = list.items[index].bounds
            if list.items[index].blend != .sourceOver || list.items[index].operation == .sprites {
                parts.areSeparable = false
            }
            if parts.areSeparable, parts.bounds.intersects(bounds) {
                parts.areSeparable = comparesPairs
                _ = forEachPart(from: start) { earlier in
                    if earlier < index, list.items[earlier].bounds.intersects(bounds) { parts.areSeparable = false }
                }
            }
            parts.bounds = parts.bounds.union(bounds)
        }
        return (parts, maskStart)
    }

    /// Whether anything from `start` on covers just a part of a pixel.
    private func hasSoftEdges(from start: Int) -> Bool {
        list.items[start...].contains { item in
            guard item.operation == .figure else { return item.operation == .beginClip }
            return switch builder.plan.figures[Int(item.index)].geometry {
            case .everywhere, .convex, .quad(_, isAntialiased: false): false
            case .quad, .pixelBox, .outline: true
            }
        }
    }

    private func hasPictures(from start: Int) -> Bool {
        list.items[start...].contains { item in
            guard item.operation == .figure else { return false }
            return if case .color = builder.plan.figures[Int(item.index)].paint { false } else { true }
        }
    }

    private func dissolveGroup(at start: Int, fade: UInt8, blend: BlendOperation, unclipped: IntRect) {
        let staysSolid: Bool = fade == 255 && blend == .sourceOver
        _ = forEachPart(from: start + 1) { index in
            list.items[index].tint = list.items[index].tint.scaled(by: fade)
            list.items[index].blend = blend
            list.items[index].solid = staysSolid ? list.items[index].solid.intersection(unclipped) : .empty
        }
        // Removing the marker would move every item after it.
        if list.items.count - start <= Self.mostComparedInPairs {
            list.items.remove(at: start)
        } else {
            list.items[start] = DrawItem(bounds: .empty, layer: -1, operation: .nothing)
        }
    }
}

extension BlendOperation {
    /// Whether its result is clamped, so that blending half of a pixel is not the same as blending it at half strength.
    fileprivate var saturates: Bool { [.plusLighter, .plusDarker, .subtract].contains(self) }
}

extension DrawItem {
    fileprivate mutating func crop(to area: IntRect) {
        bounds = bounds.intersection(area)
        solid = solid.intersection(area)
    }
}
