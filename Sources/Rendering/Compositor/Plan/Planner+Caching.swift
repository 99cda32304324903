extension Planner {
    /// A cached picture may be this many times the frame's area.
    private static let largestCachedShare: Double = 2.5
    /// A subtree is cached when drawing it costs this many times as much as copying its picture would.
    private static let leastSaving: Int = 3

    /// The layer as a whole, from a cached picture if it asks for one or has earned one.
    func planCached(_ node: NodeRef, _ state: PlanState) {
        if node.pointee.traits.contains(.rasterizes) { return planRasterized(node, state) }
        guard settings.optimizes, !isFillingCache, node.pointee.mayBeWorthCaching, state.shade.w == 1,
            state.toPixels.isAffine,
            node.pointee.innerStamp != cache.changingEpoch
        else { return planMasked(node, state) }
        let key: CacheKey = CacheKey.subtree(node)
        let version: Int = node.pointee.version(state)
        let area: IntRect = state.toPixels.reach(of: node.pointee.pictureBox)
        let picture: Picture? = stablePicture(
            for: key, version: version, placement: state.toPixels, area: area,
            isWorthwhile: { $0.isCostly && scroll == nil }
        ) {
            isFillingCache = true
            defer { isFillingCache = false }
            return renderOffscreen(
                area, in: RasterSpace(inPlace: state.toPixels), isLasting: true, .automaticCache, of: node, state
            ) { planMasked(node, $0) }
        }
        if let picture { return paint(picture, of: node, state) }

        let start: Int = plan.items.count
        let offscreenBytes: Int = record.offscreenBytes
        planMasked(node, state)
        let seen: IntRect = area.intersection(wantedArea(state))
        // Each byte of an offscreen pass counts as a pixel copied: it is drawn, filtered and drawn again.
        let cost: Int = record.offscreenBytes - offscreenBytes + plan.cost(from: start, within: seen)
        cache.sighting(of: key, version: version)?.isCostly = cost > Self.leastSaving * (seen.area + 512)
    }

    /// A picture of something that has been seen before at the same scale, turn and fraction of a pixel, moved to its
    /// place by whole pixels. Otherwise nil: it is never resampled, and what moves in every frame is never cached.
    func stablePicture(
        for key: CacheKey, version: Int = 0, placement: Projection, area: IntRect,
        isWorthwhile: (Sighting) -> Bool = { _ in true },
        render: () -> Picture?
    ) -> Picture? {
        guard settings.optimizes, !area.isEmpty, fitsCache(area) else { return nil }
        guard let sighting = cache.sighting(of: key, version: version),
            let shift = sighting.wholeShift(to: placement, over: area)
        else {
            cache.store(Sighting(placement: placement, frame: cache.frame), for: key, version: version)
            return nil
        }
        guard var picture = sighting.picture else {
            guard sighting.frame != cache.frame, isWorthwhile(sighting), let picture = render() else { return nil }
            cache.noteMiss()
            cache.store(
                Sighting(placement: placement, frame: cache.frame, picture: picture), for: key, version: version)
            return picture
        }
        cache.noteHit()
        picture.area = picture.area.offset(dx: shift.x, dy: shift.y)
        return picture
    }

    private func fitsCache(_ area: IntRect) -> Bool {
        max(area.width, area.height) <= Bitmap.largestSide
            && Double(area.area) <= Self.largestCachedShare * Double(max(settings.frame.area, 1 << 18))
            && area.area * MemoryLayout<Pixel>.stride <= settings.cacheByteLimit / 4
    }

    /// `shouldRasterize`: a picture in the layer's own space, which is then placed like contents.
    private func planRasterized(_ node: NodeRef, _ state: PlanState) {
        let details: LayerDetails = node.pointee.details
        let box: Box = node.pointee.pictureBox
        let space: RasterSpace = RasterSpace(scale: node.pointee.rasterizationScale, over: node.pointee.bounds)
        let whole: IntRect = space.toRaster.reach(of: box)
        let wanted: IntRect = wantedArea(of: box.outset(by: 1.5 / space.scale), in: space, for: node, state)
            .intersection(whole)
        guard !wanted.isEmpty else { return }
        func render(_ area: IntRect, isLasting: Bool) -> Picture? {
            renderOffscreen(area, in: space, isLasting: isLasting, .rasterization, of: node, state) {
                planMasked(node, $0)
            }
        }
        let isCacheable: Bool = fitsCache(whole) && node.pointee.values.kind != .backdrop
        let cached: CachedPicture? =
            isCacheable
            ? cache.value(for: .rasterization(node), version: node.pointee.version(state)) {
                CachedPicture(render(whole, isLasting: true))
            } : nil
        guard let picture = cached?.picture ?? render(wanted, isLasting: false) else { return }
        let placement: Projection = space.toPixels(state)
        let filter: ContentsFilter =
            placement.largestScale(at: Box(whole).center) < 1 ? details.minificationFilter : details.magnificationFilter
        paint(picture, placement: placement, isSmooth: filter != .nearest, of: node, state)
    }
}

extension Node {
    /// Changes with anything that the node's own picture depends on, and differs for a later node at the same address.
    fileprivate func version(_ state: PlanState) -> Int { Int(innerStamp) << 1 | (state.isYDown ? 1 : 0) }

    fileprivate var mayBeWorthCaching: Bool {
        guard !state.contains(.readsBackdrop), values.kind != .emitter else { return false }
        return !traits.isDisjoint(with: .effects) || mask != nil || (family?.pointee.children.count ?? 0) > 1
    }
}

extension Plan {
    /// Roughly what the items from `start` on cost to draw, in pixels copied, less what the largest solid one hides.
    fileprivate func cost(from start: Int, within area: IntRect) -> Int {
        var total: Int = 0
        var cover: IntRect = .empty
        for item in items[start...].reversed() {
            item.bounds.intersection(area).forEachPiece(outside: cover) { total += cost(of: item, in: $0) }
            if item.solid.area > cover.area { cover = item.solid }
        }
        return total
    }

    /// The weights are rough ratios of the kernels' instruction counts.
    func cost(of item: DrawItem, in part: IntRect) -> Int {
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
