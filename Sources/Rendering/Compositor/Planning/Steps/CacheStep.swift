/// Decides what is drawn once, into a picture that later frames copy.
struct CacheStep: PlanningStep {
    let list: ListBuilder

    /// A cached picture may be this many times the frame's area.
    private static let largestCachedShare: Double = 2.5
    /// A subtree is cached when drawing it costs this many times as much as copying its picture would.
    private static let leastSaving: Int = 3
    /// Inside another, a rasterised layer is kept whole only if it is at most this many times the part that shows.
    private static let mostUnseenShare: Int = 64

    /// The layer as a whole, from a cached picture if it asks for one or has earned one.
    func plan(_ node: NodeRef, _ state: PlanState) {
        if node.traits.contains(.rasterizes) { return planRasterized(node, state) }
        guard settings.optimizes, !state.nesting.isInAutomaticCache, node.record.mayBeWorthCaching, state.shade.w == 1,
            state.toPixels.isAffine, node.innerStamp != context.changingEpoch
        else { return MaskStep(list: list).plan(node, state) }
        planAutomatically(node, state)
    }

    private func planAutomatically(_ node: NodeRef, _ state: PlanState) {
        let key: HashedKey = HashedKey(.subtree(node))
        let version: Int = node.record.version(state)
        let area: IntRect = state.toPixels.reach(of: node.record.pictureBox)
        let picture: Picture? = stablePicture(
            for: key, version: version, placement: state.toPixels, area: area,
            isWorthwhile: { $0.isCostly && !context.isScrolling }
        ) {
            var inside: PlanState = state
            inside.nesting.isInAutomaticCache = true
            return OffscreenStep(list: list).renderOffscreen(
                area, in: RasterSpace(inPlace: state.toPixels), isLasting: true, .automaticCache, of: node, inside
            ) { MaskStep(list: $0).plan(node, $1) }
        }
        if let picture { return list.paint(picture, of: node, state) }

        let start: Int = list.items.count
        let offscreenBytes: Int = builder.record.offscreenBytes
        MaskStep(list: list).plan(node, state)
        let seen: IntRect = area.intersection(list.wantedArea(state))
        // Each byte of an offscreen pass counts as a pixel copied: it is drawn, filtered and drawn again.
        let cost: Int =
            builder.record.offscreenBytes - offscreenBytes + builder.plan.cost(of: list.items[start...], within: seen)
        let isCostly: Bool = cost > Self.leastSaving * (seen.area + 512)
        guard let last: LastDrawing = cache.lookUp(key, version: version), last.isCostly != isCostly else { return }
        cache.store(
            LastDrawing(placement: last.placement, frame: last.frame, picture: last.picture, isCostly: isCostly),
            for: key,
            version: version)
    }

    /// A picture of something that has been seen before at the same scale, turn and fraction of a pixel, moved to its
    /// place by whole pixels. Otherwise nil: it is never resampled, and what moves in every frame is never cached.
    func stablePicture(
        for key: HashedKey, version: Int = 0, placement: Projection, area: IntRect,
        isWorthwhile: (LastDrawing) -> Bool = { _ in true },
        render: () -> Picture?
    ) -> Picture? {
        guard settings.optimizes, !area.isEmpty, fitsCache(area) else { return nil }
        guard let last: LastDrawing = cache.lookUp(key, version: version),
            let shift = last.wholeShift(to: placement, over: area)
        else {
            cache.store(LastDrawing(placement: placement, frame: cache.frame), for: key, version: version)
            return nil
        }
        guard var picture = last.picture else {
            guard last.frame != cache.frame, isWorthwhile(last), let picture = render() else { return nil }
            cache.counts.misses += 1
            cache.store(
                LastDrawing(placement: placement, frame: cache.frame, picture: picture), for: key, version: version)
            return picture
        }
        cache.counts.hits += 1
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
        let details: LayerDetails = node.details
        let box: Box = node.record.pictureBox
        let space: RasterSpace = RasterSpace(scale: node.record.rasterizationScale, over: node.bounds)
        let whole: IntRect = space.toRaster.reach(of: box)
        let wanted: IntRect = OffscreenStep(list: list).wantedArea(
            of: box.outset(by: 1.5 / space.scale), in: space, for: node, state
        )
        .intersection(whole)
        guard !wanted.isEmpty else { return }
        var inside: PlanState = state
        inside.nesting.isInRasterization = true
        func render(_ area: IntRect, isLasting: Bool) -> Picture? {
            OffscreenStep(list: list).renderOffscreen(
                area, in: space, isLasting: isLasting, .rasterization, of: node, inside
            ) {
                MaskStep(list: $0).plan(node, $1)
            }
        }
        // Each nested picture has a rim, so those of a long chain are mostly rim.
        let isMostlyUnseen: Bool = state.nesting.isInRasterization && whole.area > Self.mostUnseenShare * wanted.area
        let isCacheable: Bool = fitsCache(whole) && !isMostlyUnseen && node.values.kind != .backdrop
        let cached: CachedPicture? =
            isCacheable
            ? cache.value(for: .rasterization(node), version: node.record.version(state)) {
                CachedPicture(render(whole, isLasting: true))
            } : nil
        guard let picture = cached?.picture ?? render(wanted, isLasting: false) else { return }
        let placement: Projection = space.toPixels(state)
        let filter: ContentsFilter =
            placement.largestScale(at: Box(whole).center) < 1 ? details.minificationFilter : details.magnificationFilter
        list.paint(picture, placement: placement, isSmooth: filter != .nearest, of: node, state)
    }
}

extension Node {
    /// Changes with anything that the node's own picture depends on, and differs for a later node at the same address.
    fileprivate func version(_ state: PlanState) -> Int { Int(innerStamp) << 1 | (state.isYDown ? 1 : 0) }

    fileprivate var mayBeWorthCaching: Bool {
        guard !state.contains(.readsBackdrop), values.kind != .emitter else { return false }
        return !traits.isDisjoint(with: .effects) || mask != nil || (sublayers?.value.children.count ?? 0) > 1
    }
}
