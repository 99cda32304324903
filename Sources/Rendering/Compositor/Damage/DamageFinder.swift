/// Works out which pixels the changes to the scene affect, and brings the extents up to date on the way.
final class DamageFinder {
    /// What refreshing some siblings means for their parent.
    private struct Outcome {
        var count: Int = 0
        /// How the parent's has changed.
        var tally: SiblingTally = SiblingTally()
        var needsSorting: Bool = false
        var wasStopped: Bool = false

        mutating func add(_ other: Outcome) {
            count += other.count
            tally.add(other.tally)
            needsSorting = needsSorting || other.needsSorting
            wasStopped = wasStopped || other.wasStopped
        }
    }

    /// More rectangles than this from one subtree are merged into one.
    private static let mostDamageRects: Int = 8192

    /// Counts refreshes.
    private(set) var epoch: UInt32 = 1
    /// Rectangles that changed, in the sublayer space of the node being refreshed.
    private var damage: [Extent] = []
    /// During a refresh: how the stage is shown, if a scroll is wanted, and the one that was found.
    private var scrollSearch: (view: Projection, frame: IntRect)?
    private var scroll: Scroll?
    /// Nil in a finder that is itself one thread's share.
    private var sharing: WorkSharing?

    /// Updates the extents along every path to a change, and hands over the parts of the stage that changed.
    ///
    /// Damage travels upwards. A layer that changed itself reports its old and new extents; any other carries its
    /// sublayers' rectangles through its own effects and placement.
    ///
    /// If the work is stopped, the rest stays queued, and the whole frame is damaged.
    ///
    /// - Parameter findsScroll: Whether pixels of the last frame may be moved, in place of being damaged.
    /// - Returns: How many nodes were refreshed, and the pixels to move before drawing.
    func refresh(below stage: NodeRef, _ settings: RenderSettings, findsScroll: Bool, into region: inout DamageRegion)
        -> (
            count: Int, scroll: Scroll?
        )
    {
        guard stage.state.contains(.queued) else { return (0, nil) }
        epoch &+= 1
        sharing = WorkSharing(settings)
        let view: Projection = settings.view
        scrollSearch = findsScroll ? (view, settings.frame) : nil
        let count: Int = refresh(stage, Bearing(settings), depth: 0) - 1
        defer { damage.removeAll(keepingCapacity: damage.capacity <= 4 * Self.mostDamageRects) }
        guard !stage.state.contains(.queued) else {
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
        let changes: Invalidation = node.changes
        let wasIllConditioned: Bool = node.record.isIllConditioned
        var count: Int = 1
        var changedInside: Bool = !changes.isDisjoint(with: [.appearance, .sublayerPlacement])
        if let sublayers = node.sublayers, !sublayers.value.queue.isEmpty || sublayers.value.needsSorting {
            changedInside = true
            descend(fromDepth: depth) { count += refresh(sublayers, bearing, depth: depth) }
            guard sublayers.value.queue.isEmpty else { return count }
        }
        let mayScroll: Bool = changes == .sublayerPlacement && scrollSearch != nil
        if changes.isEmpty || mayScroll { carrySublayerDamage(from: start, through: node, bearing) }
        if let extras = node.extras {
            changedInside = changedInside || !extras.value.redrawnPixels.isEmpty
            addRedrawnPixels(of: node, bearing)
            if let mask = extras.value.mask, mask.state.contains(.queued) {
                changedInside = true
                let maskStart: Int = damage.count
                descend(fromDepth: depth) { count += refresh(mask, bearing, depth: depth + 1) }
                guard !mask.state.contains(.queued) else { return count }
                if node.traits.contains(.preservesDepth) { damage.removeLast(damage.count - maskStart) }
                for index in maskStart..<damage.count { damage[index] = node.record.placed(damage[index].box) }
            }
        }

        let old: Extent = node.extent
        let heldBackdrop: Bool = node.state.contains(.holdsBackdrop)
        node.record.updateExtent()
        let scrolls: Bool = mayScroll && findScroll(of: node, from: old)
        node.sublayers?.value.origin = node.record.scrollOrigin
        if (!changes.isEmpty && !scrolls) || node.record.spreadsAnyChange || !node.isShown
            || node.record.mayChangeItsTurn(from: old, heldBackdrop: heldBackdrop)
            || node.record.mayChangeItsCaster(from: old) || wasIllConditioned
        {
            damage.removeLast(damage.count - start)
            if !old.isEmpty { damage.append(old) }
            if !node.extent.isEmpty, node.extent != old { damage.append(node.extent) }
        } else if damage.count - start > Self.mostDamageRects {
            damage.replaceSubrange(start..., with: [damage[start...].reduce(.empty) { $0.union($1) }])
        }
        // A new node may have the address of one whose picture is still cached.
        if changedInside || node.innerStamp == 0 { node.innerStamp = epoch }
        node.changes = []
        node.state.remove(.queued)
        return count
    }

    private func refresh(_ sublayers: Owned<Sublayers>, _ bearing: Bearing, depth: Int) -> Int {
        damage += sublayers.value.vacated
        sublayers.value.vacated = []
        let queue: [NodeRef] = sublayers.value.queue
        let outcome: Outcome =
            sharing?.isLong(queue.count) == true
            ? refreshLong(queue, of: sublayers, bearing, depth: depth)
            : refresh(queue[...], of: sublayers, bearing, depth: depth)
        sublayers.value.tally.add(outcome.tally)
        if outcome.needsSorting { sublayers.value.needsSorting = true }
        if outcome.wasStopped {
            // The index has yet to hear of those that are done.
            for child in sublayers.value.queue { child.state.insert(.queued) }
        } else {
            sublayers.value.settle()
        }
        return outcome.count
    }

    /// No scroll is looked for among so many changes, since that reads a layer's siblings.
    private func refreshLong(_ queue: [NodeRef], of sublayers: Owned<Sublayers>, _ bearing: Bearing, depth: Int)
        -> Outcome
    {
        guard let sharing, sharing.isShared(queue.count) else {
            let search: (view: Projection, frame: IntRect)? = scrollSearch.take()
            defer { scrollSearch = search }
            return refresh(queue[...], of: sublayers, bearing, depth: depth)
        }
        let runs: [(outcome: Outcome, damage: [Extent])] = sharing.map(queue.indices) { [epoch] places in
            let finder: DamageFinder = DamageFinder()
            finder.epoch = epoch
            finder.damage.reserveCapacity(2 * places.count)
            // A worker's stack is smaller than the one that a deep tree has moved to.
            return (finder.refresh(queue[places], of: sublayers, bearing, depth: 0), finder.damage)
        }
        for run in runs { damage += run.damage }
        return runs.reduce(into: Outcome()) { $0.add($1.outcome) }
    }

    /// It writes only to the children and what they hold.
    @inline(__always) private func refresh(
        _ children: ArraySlice<NodeRef>, of sublayers: Owned<Sublayers>, _ bearing: Bearing, depth: Int
    ) -> Outcome {
        var outcome: Outcome = Outcome()
        var poll: StopPoll = StopPoll(every: 4096)
        for child in children {
            let oldDepth: Float = child.depth
            let rank: Int = Int(child.rank)
            outcome.tally.add(child, sign: -1)
            let refreshed: Int = refresh(child, bearing, depth: depth + 1)
            outcome.count += refreshed
            outcome.tally.add(child)
            if child.depth != oldDepth, rank < sublayers.value.order.count, sublayers.value.order[rank] == child {
                outcome.needsSorting = true
            }
            outcome.wasStopped = child.state.contains(.queued) || poll.shouldStop(after: refreshed)
            if outcome.wasStopped { break }
        }
        return outcome
    }

    /// A frame has at most one.
    private func findScroll(of node: NodeRef, from old: Extent) -> Bool {
        guard let (view, frame) = scrollSearch, let origin = node.sublayers?.value.origin else { return false }
        scroll = Scroll(
            of: node, by: node.record.scrollOrigin - origin, extent: old.union(node.extent), view: view,
            frame: frame)
        if scroll != nil { scrollSearch = nil }
        return scroll != nil
    }

    private func carrySublayerDamage(from start: Int, through node: NodeRef, _ bearing: Bearing) {
        guard start < damage.count else { return }
        if node.traits.contains(.preservesDepth) {
            let matrix: CATransform3D = node.values.sublayerPlacement.then(node.values.placement)
            for index in start..<damage.count { damage[index] = damage[index].transformed(by: matrix) }
        } else {
            for index in start..<damage.count {
                damage[index] = node.record.carried(node.record.flattened(damage[index]), bearing)
            }
        }
    }

    private func addRedrawnPixels(of node: NodeRef, _ bearing: Bearing) {
        guard let extras = node.extras, !extras.value.redrawnPixels.isEmpty else { return }
        defer { extras.value.redrawnPixels.removeAll(keepingCapacity: true) }
        guard let layout = node.record.contentsLayout else { return }
        // Slices, mipmaps and repeated edges take a pixel far from its place.
        let details: LayerDetails = node.details
        guard layout.center == nil, details.minificationFilter != .trilinear,
            Box.unit.contains(Box(details.contentsRect))
        else {
            return damage.append(node.record.carried(layout.destination, bearing))
        }
        let placement: Projection = layout.placement(isYDown: bearing.isYDown)
        for pixels in extras.value.redrawnPixels {
            damage.append(node.record.carried(placement.apply(to: Box(pixels).outset(by: 0.5)), bearing))
        }
    }
}
