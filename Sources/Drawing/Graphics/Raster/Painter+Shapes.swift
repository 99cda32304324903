extension Painter {
    /// Paints an axis-aligned box, with exact coverage along fractional edges.
    package func fill(_ box: Box, isAntialiased: Bool = true, on target: Surface, with ink: Ink, mask: MaskPlane? = nil)
    {
        guard isAntialiased else { return fill(target.cropped(to: box.nearestPixels), with: ink, mask: mask) }
        let outer: IntRect = box.touchedPixels
        let inner: IntRect = box.coveredPixels
        if inner.contains(outer.intersection(target.bounds)) {
            return fill(target.cropped(to: outer), with: ink, mask: mask)
        }
        guard outer.intersects(target.bounds) else { return }
        forEachRun(box.minY, box.maxY, outer: outer.minY..<outer.maxY, inner: (inner.minY, inner.maxY)) { rows, high in
            forEachRun(box.minX, box.maxX, outer: outer.minX..<outer.maxX, inner: (inner.minX, inner.maxX)) {
                columns, wide in
                let piece: IntRect = IntRect(
                    minX: columns.lowerBound, minY: rows.lowerBound, maxX: columns.upperBound, maxY: rows.upperBound)
                fill(target.cropped(to: piece), with: ink, coverage: UInt8(high * wide * 255 + 0.5), mask: mask)
            }
        }
    }

    /// Cuts a span into at most three runs of pixels that are equally covered.
    @inline(__always) private func forEachRun(
        _ low: Double, _ high: Double, outer: Range<Int>, inner: (low: Int, high: Int),
        _ body: (Range<Int>, Double) -> Void
    ) {
        guard inner.low <= inner.high else { return body(outer, high - low) }
        if outer.lowerBound < inner.low { body(outer.lowerBound..<inner.low, Double(inner.low) - low) }
        if inner.low < inner.high { body(inner.low..<inner.high, 1) }
        if inner.high < outer.upperBound { body(inner.high..<outer.upperBound, high - Double(inner.high)) }
    }

    private func fill(_ target: Surface, with ink: Ink, coverage share: UInt8, mask: MaskPlane?) {
        guard share < 255 else { return fill(target, with: ink, mask: mask) }
        guard !target.bounds.isEmpty else { return }
        if ink.blend == .sourceOver {
            var faded: Ink = ink
            faded.tint = ink.tint.scaled(by: share)
            return fill(target, with: faded, mask: mask)
        }
        forEachCoverageChunk(of: target.bounds) { chunk in
            chunk.start.update(repeating: share, count: chunk.bounds.area)
            if let mask { coverage.multiply(chunk, mask) }
            fill(target.cropped(to: chunk.bounds), with: ink, mask: chunk)
        }
    }

    /// Paints polygons with exact-area antialiasing. Time grows with the target's size, so crop it to their bounds.
    package func fill(_ polygons: Polygons, on target: Surface, with ink: Ink, mask: MaskPlane? = nil) {
        if case .color = ink.source, ink.blend == .sourceOver, mask == nil {
            return fill(polygons, on: target, color: ink.tint)
        }
        forEachCoverageChunk(of: target.bounds) { chunk in
            rasterize(polygons, into: chunk)
            if let mask { coverage.multiply(chunk, mask) }
            // A few rows at a time, so that little is sampled where the shape is not.
            for y in stride(from: chunk.bounds.minY, to: chunk.bounds.maxY, by: 8) {
                fill(target.cropped(to: chunk.rows(from: y, count: 8).coveredColumns), with: ink, mask: chunk)
            }
        }
    }

    package func fill(_ polygons: Polygons, on target: Surface, color: Pixel) {
        forEachWindow(of: target.bounds, polygons) {
            coverage.sweepColor($0, polygons, target.cropped(to: $0.window), color)
        }
    }

    /// Replaces all of `mask` with the polygons' coverage.
    package func rasterize(_ polygons: Polygons, into mask: MaskPlane) {
        forEachWindow(of: mask.bounds, polygons) { coverage.sweepMask($0, polygons, mask.cropped(to: $0.window)) }
    }

    /// Multiplies all of `mask` by `other`, which must cover it.
    package func multiply(_ mask: MaskPlane, by other: MaskPlane) {
        if !mask.bounds.isEmpty { coverage.multiply(mask, other) }
    }

    /// Lends a mask for each strip of `area` in turn.
    package func forEachCoverageChunk(of area: IntRect, _ body: (MaskPlane) -> Void) {
        guard !area.isEmpty else { return }
        let rows: Int = Self.chunkCapacity / area.width
        for y in stride(from: area.minY, to: area.maxY, by: rows) {
            let strip: IntRect = IntRect(minX: area.minX, minY: y, maxX: area.maxX, maxY: min(y + rows, area.maxY))
            body(MaskPlane(start: coverageChunk, stride: area.width, bounds: strip))
        }
    }

    @inline(__always) private func forEachWindow(of area: IntRect, _ polygons: Polygons, sweep: (CoverageCells) -> Void)
    {
        guard !area.isEmpty else { return }
        let rows: Int = Self.cellCapacity / CoverageCells.stride(forWidth: area.width)
        for y in stride(from: area.minY, to: area.maxY, by: rows) {
            let window: IntRect = IntRect(minX: area.minX, minY: y, maxX: area.maxX, maxY: min(y + rows, area.maxY))
            let cells: CoverageCells = CoverageCells(cells: cells, flags: cellFlags, window: window)
            if polygons.contourEnds.last ?? 0 <= Self.edgesPerBatch {
                coverage.accumulate(cells, polygons, scratch)
            } else if !accumulateInBatches(polygons, into: cells) {
                return
            }
            sweep(cells)
        }
    }

    /// At most about 50 ms of work, when every edge runs the whole height of the tallest window.
    private static var edgesPerBatch: Int { 1024 }

    /// Returns false, and leaves the cells clear, if the current `StopCondition` was met.
    @inline(never) private func accumulateInBatches(_ polygons: Polygons, into cells: CoverageCells) -> Bool {
        let ends: UnsafeBufferPointer<Int> = polygons.contourEnds
        var batch: Polygons = polygons
        var first: Int = 0
        for start in stride(from: 0, to: ends[ends.count - 1], by: Self.edgesPerBatch) {
            guard !StopCondition.isMet else {
                cells.cells.update(repeating: 0, count: cells.stride * cells.window.height)
                cells.flags.update(repeating: 0, count: cells.window.height)
                return false
            }
            batch.edges = (start, start + Self.edgesPerBatch)
            while ends[first] <= start { first += 1 }
            let last: Int = ends[first...].firstIndex { $0 >= batch.edges.end } ?? ends.count - 1
            batch.firstPoint = first > 0 ? ends[first - 1] : 0
            batch.contourEnds = UnsafeBufferPointer(rebasing: ends[first...last])
            coverage.accumulate(cells, batch, scratch)
        }
        return true
    }

    /// Paints the part `quad` of an image's plane, which `placement` takes to device space, as it did for the ink.
    package func fill(
        _ quad: Box, placement: Projection, isAntialiased: Bool = true, on target: Surface, with ink: Ink,
        mask: MaskPlane? = nil
    ) {
        let placement: Projection = placement.snapped(over: quad)
        let box: Box = placement.apply(to: quad)
        // A small box would be cut in nine pieces of a few pixels each.
        let isSprite: Bool = !placement.isAxisAligned || (box.width < 24 && box.touchedPixels != box.coveredPixels)
        if case .image(let sampler) = ink.source, isSprite, placement.isAffine, !sampler.repeats, mask == nil,
            ink.blend == .sourceOver || ink.blend == .plusLighter, !(isAntialiased && placement.isSheared)
        {
            let edges: ImageQuad = ImageQuad(min: quad.corner(0), max: quad.corner(2), isAntialiased: isAntialiased)
            return fill(
                edges, of: sampler, on: target.cropped(to: box.touchedPixels), tint: ink.tint,
                isAdditive: ink.blend == .plusLighter)
        }
        if placement.isAxisAligned { return fill(box, isAntialiased: isAntialiased, on: target, with: ink, mask: mask) }
        quadOutline.removeAll()
        quadOutline.add(quad, projectedBy: placement)
        let target: Surface = target.cropped(to: box.touchedPixels)
        quadOutline.withPolygons { polygons in
            if isAntialiased { return fill(polygons, on: target, with: ink, mask: mask) }
            forEachSpan(
                ofConvex: UnsafeBufferPointer(start: polygons.points, count: polygons.contourEnds[0]), in: target.bounds
            ) {
                fill(target.cropped(to: $0), with: ink, mask: mask)
            }
        }
    }

    /// Calls `body` with each row of pixels whose centres are inside a convex polygon. Polygons that share an edge
    /// share no pixel, and leave none out.
    package func forEachSpan(
        ofConvex corners: UnsafeBufferPointer<SIMD2<Float>>, in area: IntRect, _ body: (IntRect) -> Void
    ) {
        guard !area.isEmpty, let last = corners.last else { return }
        for y in area.minY..<area.maxY {
            let center: Double = Double(y) + pixelCenterOffset
            var previous: Point = Point(last)
            var span: Box = .null
            for corner in corners {
                let next: Point = Point(corner)
                let (upper, lower) = previous.y < next.y ? (previous, next) : (next, previous)
                previous = next
                guard upper.y <= center, center < lower.y else { continue }
                span.include(Point(upper.x + (center - upper.y) / (lower.y - upper.y) * (lower.x - upper.x), Double(y)))
            }
            span.maxY += 1
            let row: IntRect = span.nearestPixels.intersection(area)
            if !row.isEmpty { body(row) }
        }
    }

    /// The short way to draw an image, for a sampler with an affine map.
    @inline(__always) package func fill(
        _ quad: ImageQuad, of sampler: ImageSampler, on target: Surface, tint: Pixel, isAdditive: Bool
    ) {
        if !target.bounds.isEmpty { sampling.quadOver(target, sampler, quad, tint, isAdditive, scratch) }
    }

    /// Draws many small images in order, and returns how many pixels their bounds hold in the target.
    @discardableResult package func draw(
        _ sprites: ArraySlice<Sprite>, of samplers: [SpriteSampler], on target: Surface, isAdditive: Bool
    ) -> Int {
        guard !target.bounds.isEmpty, !samplers.isEmpty else { return 0 }
        return sprites.withUnsafeBufferPointer { sprites in
            samplers.withUnsafeBufferPointer { sampling.spritesOver(target, sprites, $0, isAdditive, scratch) }
        }
    }
}

extension Plane<UInt8> {
    /// The bounds, less columns at each side that have no coverage at all, to within eight.
    fileprivate var coveredColumns: IntRect {
        func isBlank(from x: Int) -> Bool {
            (bounds.minY..<bounds.maxY).allSatisfy {
                UnsafeRawPointer(address(x: x, y: $0)).loadUnaligned(as: UInt64.self) == 0
            }
        }
        var area: IntRect = bounds
        while area.width >= 8, isBlank(from: area.minX) { area.minX += 8 }
        while area.width >= 8, isBlank(from: area.maxX - 8) { area.maxX -= 8 }
        return area
    }
}
