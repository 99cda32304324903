extension SceneTree {
    /// More rectangles than this from one subtree are merged into one.
    private static let mostDamageRects: Int = 8192

    /// Updates the extents along every path to a change, and hands over the parts of the stage that changed.
    ///
    /// Damage travels upwards. A layer that changed itself reports its old and new extents; any other carries its
    /// sublayers' rectangles through its own effects and placement.
    ///
    /// If the work is stopped, the rest stays queued, and the whole frame is damaged.
    ///
    /// - Parameter findsScroll: Whether pixels of the last frame may be moved, in place of being damaged.
    /// - Returns: How many nodes were refreshed, and the pixels to move before drawing.
    func refresh(_ settings: RenderSettings, findsScroll: Bool, into region: inout DamageRegion) -> (
        count: Int, scroll: Scroll?
    ) {
        guard stage.pointee.state.contains(.queued) else { return (0, nil) }
        epoch &+= 1
        let view: Projection = settings.view
        scrollSearch = findsScroll ? (view, settings.frame) : nil
        let count: Int = refresh(stage, Bearing(settings), depth: 0) - 1
        defer { damage.removeAll(keepingCapacity: damage.capacity <= 4 * Self.mostDamageRects) }
        guard !stage.pointee.state.contains(.queued) else {
            scroll = nil
            region.add(settings.frame)
            return (count, nil)
        }
        func pixels(_ extent: Extent) -> IntRect { view.reach(of: extent.box).outset(by: 1) }
        if let scroll = scroll.take() {
            let repairs: [IntRect] = scroll.repairs(around: damage.map(pixels))
            if 2 * repairs.reduce(0, { $0 + $1.intersection(scroll.target).area }) < scroll.target.area {
                for repair in repairs { region.add(repair) }
                return (count, scroll)
            }
            region.add(scroll.area)
        }
        for extent in damage { region.add(pixels(extent)) }
        return (count, nil)
    }

    private func refresh(_ node: NodeRef, _ outer: Bearing, depth: Int) -> Int {
        let bearing: Bearing = outer.entering(node)
        let start: Int = damage.count
        let changes: Invalidation = node.pointee.changes
        let wasIllConditioned: Bool = node.pointee.isIllConditioned
        var count: Int = 1
        var changedInside: Bool = !changes.isDisjoint(with: [.appearance, .sublayerPlacement])
        if let family = node.pointee.family, !family.pointee.queue.isEmpty || family.pointee.needsSorting {
            changedInside = true
            descend(fromDepth: depth) { count += refresh(family, bearing, depth: depth) }
            guard family.pointee.queue.isEmpty else { return count }
        }
        let mayScroll: Bool = changes == .sublayerPlacement && scrollSearch != nil
        if changes.isEmpty || mayScroll { carrySublayerDamage(from: start, through: node, bearing) }
        if let extras = node.pointee.extras {
            changedInside = changedInside || !extras.pointee.redrawnPixels.isEmpty
            addRedrawnPixels(of: node, bearing)
            if let mask = extras.pointee.mask, mask.pointee.state.contains(.queued) {
                changedInside = true
                let maskStart: Int = damage.count
                descend(fromDepth: depth) { count += refresh(mask, bearing, depth: depth + 1) }
                guard !mask.pointee.state.contains(.queued) else { return count }
                if node.pointee.traits.contains(.preservesDepth) { damage.removeLast(damage.count - maskStart) }
                for index in maskStart..<damage.count { damage[index] = node.pointee.placed(damage[index].box) }
            }
        }

        let old: Extent = node.pointee.extent
        let heldBackdrop: Bool = node.pointee.state.contains(.holdsBackdrop)
        node.pointee.updateExtent()
        let scrolls: Bool = mayScroll && findScroll(of: node, from: old)
        node.pointee.family?.pointee.origin = node.pointee.scrollOrigin
        if (!changes.isEmpty && !scrolls) || node.pointee.spreadsAnyChange || !node.pointee.isShown
            || node.pointee.mayChangeItsTurn(from: old, heldBackdrop: heldBackdrop)
            || node.pointee.mayChangeItsCaster(from: old) || wasIllConditioned
        {
            damage.removeLast(damage.count - start)
            if !old.isEmpty { damage.append(old) }
            if !node.pointee.extent.isEmpty, node.pointee.extent != old { damage.append(node.pointee.extent) }
        } else if damage.count - start > Self.mostDamageRects {
            damage.replaceSubrange(start..., with: [damage[start...].reduce(.empty) { $0.union($1) }])
        }
        // A new node may have the address of one whose picture is still cached.
        if changedInside || node.pointee.innerStamp == 0 { node.pointee.innerStamp = epoch }
        node.pointee.changes = []
        node.pointee.state.remove(.queued)
        return count
    }

    private func refresh(_ family: UnsafeMutablePointer<Family>, _ bearing: Bearing, depth: Int) -> Int {
        damage += family.pointee.vacated
        family.pointee.vacated = []
        var count: Int = 0
        var poll: StopPoll = StopPoll(every: 4096)
        for (index, child) in family.pointee.queue.enumerated() {
            let oldDepth: Float = child.pointee.depth
            let rank: Int = Int(child.pointee.rank)
            family.pointee.tally(child, sign: -1)
            let refreshed: Int = refresh(child, bearing, depth: depth + 1)
            count += refreshed
            family.pointee.tally(child, sign: 1)
            if child.pointee.depth != oldDepth, rank < family.pointee.order.count, family.pointee.order[rank] == child {
                family.pointee.needsSorting = true
            }
            if child.pointee.state.contains(.queued) || poll.shouldStop(after: refreshed) {
                // The index has yet to hear of those that are done.
                for done in family.pointee.queue[...index] { done.pointee.state.insert(.queued) }
                return count
            }
        }
        family.pointee.settle()
        return count
    }

    /// A frame has at most one.
    private func findScroll(of node: NodeRef, from old: Extent) -> Bool {
        guard let (view, frame) = scrollSearch, let origin = node.pointee.family?.pointee.origin else { return false }
        scroll = Scroll(
            of: node, by: node.pointee.scrollOrigin - origin, extent: old.union(node.pointee.extent), view: view,
            frame: frame)
        if scroll != nil { scrollSearch = nil }
        return scroll != nil
    }

    private func carrySublayerDamage(from start: Int, through node: NodeRef, _ bearing: Bearing) {
        guard start < damage.count else { return }
        if node.pointee.traits.contains(.preservesDepth) {
            let matrix: CATransform3D = node.pointee.values.sublayerPlacement.then(node.pointee.values.placement)
            for index in start..<damage.count { damage[index] = damage[index].transformed(by: matrix) }
        } else {
            for index in start..<damage.count {
                damage[index] = node.pointee.carried(node.pointee.flattened(damage[index]), bearing)
            }
        }
    }

    private func addRedrawnPixels(of node: NodeRef, _ bearing: Bearing) {
        guard let extras = node.pointee.extras, !extras.pointee.redrawnPixels.isEmpty else { return }
        defer { extras.pointee.redrawnPixels.removeAll(keepingCapacity: true) }
        guard let layout = node.pointee.contentsLayout else { return }
        // Slices, mipmaps and repeated edges take a pixel far from its place.
        let details: LayerDetails = node.pointee.details
        guard layout.center == nil, details.minificationFilter != .trilinear,
            Box.unit.contains(Box(details.contentsRect))
        else {
            return damage.append(node.pointee.carried(layout.destination, bearing))
        }
        let placement: Projection = layout.placement(isYDown: bearing.isYDown)
        for pixels in extras.pointee.redrawnPixels {
            damage.append(node.pointee.carried(placement.apply(to: Box(pixels).outset(by: 0.5)), bearing))
        }
    }
}

extension Node {
    /// Whether a change anywhere inside can alter any pixel of the layer.
    fileprivate var spreadsAnyChange: Bool {
        !traits.isDisjoint(with: [.mesh, .rasterizes, .filters, .compositing]) || extras?.pointee.transition != nil
            || isIllConditioned
    }

    /// The shadow of a plain box is blurred more finely, and a sublayer that crosses its edge makes it something else.
    fileprivate func mayChangeItsCaster(from old: Extent) -> Bool {
        castsShadowFromAlpha && extent != old && !traits.isDisjoint(with: [.background, .contents])
    }

    private var castsShadowFromAlpha: Bool { traits.contains(.shadow) && values.details.shadowPath == nil }

    /// A plane that holds a backdrop is not cut, so which of two that cross comes first depends on their extents.
    fileprivate func mayChangeItsTurn(from old: Extent, heldBackdrop: Bool) -> Bool {
        let holdsBackdrop: Bool = state.contains(.holdsBackdrop)
        guard holdsBackdrop != heldBackdrop || holdsBackdrop && extent != old, let parent else { return false }
        return extent.isDeep || parent.pointee.traits.contains(.preservesDepth)
            || (parent.pointee.family?.pointee.deepCount ?? 0) > 0
    }

    fileprivate var scrollOrigin: Point {
        traits.contains(.transformsSublayers)
            ? Point(repeating: .nan) : Point(values.bounds.origin.x.native, values.bounds.origin.y.native)
    }

    /// What a change to part of the body does to the superlayer.
    fileprivate func carried(_ box: Box, _ bearing: Bearing) -> Extent {
        let changed: Box = castsShadowFromAlpha ? shadowed(box) : box
        guard clipped(changed).isEmpty else { return placed(clipped(changed)) }
        // What lies just outside a clip can share a pixel with what is inside.
        return placed(clipped(changed.outset(by: bearing.pixelSize)))
    }

    fileprivate mutating func updateExtent() {
        let readsBackdrop: Bool =
            traits.contains(.compositing) || values.kind == .backdrop || (family?.pointee.backdropReaderCount ?? 0) > 0
            || (values.kind == .emitter && values.special.emitter.renderMode == .additive)
        if readsBackdrop { state.insert(.readsBackdrop) } else { state.remove(.readsBackdrop) }
        let holdsBackdrop: Bool =
            isShown && (values.kind == .backdrop || (family?.pointee.backdropHolderCount ?? 0) > 0)
        if holdsBackdrop { state.insert(.holdsBackdrop) } else { state.remove(.holdsBackdrop) }

        if !isShown {
            extent = .empty
        } else if traits.contains(.preservesDepth) {
            extent = family?.pointee.extent.transformed(by: values.sublayerPlacement.then(values.placement)) ?? .empty
        } else {
            extent = turnedShapeExtent ?? placed(transitionBox)
            if values.kind == .emitter, values.flags.contains(.preservesDepth), let extras {
                extent = extent.union(extras.pointee.particleExtent.transformed(by: values.placement))
            }
        }
        let hasOneDepth: Bool = !extent.isEmpty && !extent.isDeep
        extent.low.w = hasOneDepth ? extent.low.z : values.zPosition.isNaN ? 0 : Float(values.zPosition)
    }
}
