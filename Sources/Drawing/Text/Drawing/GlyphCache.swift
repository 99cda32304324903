/// Rasterised glyphs, at a quarter of a pixel's precision, shared by every context.
///
/// There are two generations. When the young one has used half the budget it becomes the old one, and what was old
/// and has not been used since is freed, so the cache is bounded without keeping an order of use.
package final class GlyphCache: MemoryReleasing {
    /// A face under one transform from ems to pixels.
    struct Strike: Hashable {
        let face: Int
        let axes: SIMD4<Float>
    }

    /// Glyphs by number and subpixel place; nil for one without ink.
    private final class Table {
        var masks: [UInt32: Coverage?] = [:]
    }

    private struct Recent {
        var table: ObjectIdentifier?
        var key: UInt32 = 0
        var mask: Coverage?

        static func place(of key: UInt32) -> Int { Int((key &* 0x9E37_79B1) >> 22) }
    }

    private struct Generations {
        var young: [Strike: Table] = [:]
        var old: [Strike: Table] = [:]
        var youngBytes: Int = 0
        var oldBytes: Int = 0
        /// Some entries of the young tables, each at a place that follows from its key, since hashing costs a fifth
        /// of drawing a small glyph.
        var recent: [Recent] = Array(repeating: Recent(), count: 1024)
    }

    package static let shared: GlyphCache = GlyphCache(byteLimit: 8 << 20)

    /// Text with more pixels to the em is drawn as paths.
    static var largestSize: Double { 200 }
    /// What an entry costs besides its samples, roughly.
    private static var entryOverhead: Int { 128 }

    private let byteLimit: Int
    private let generations: Locked<Generations> = Locked(Generations())

    package init(byteLimit: Int) {
        self.byteLimit = byteLimit
        MemoryPressure.register(self)
    }

    package var byteCount: Int { generations.withLock { $0.youngBytes + $0.oldBytes } }

    package func releaseMemory() { generations.withLock { $0 = Generations() } }

    /// Masks for those of the glyphs that can touch `visible`. `toPixels` is from text space.
    package func stamps(for glyphs: [PlacedGlyph], font: CTFont, toPixels: CGAffineTransform, visible: IntRect)
        -> [Stamp]
    {
        guard let face = font.face else { return [] }
        let shape: CGAffineTransform = font.glyphTransform.concatenating(toPixels)
        let strike: Strike = Strike(
            face: face.serialNumber, axes: SIMD4(Float(shape.a), Float(shape.b), Float(shape.c), Float(shape.d)))
        // Few glyphs reach further than this from their origin.
        let near: Box = Box(visible).outset(by: 4 * shape.largestScale + 1)
        let shift: Point = toPixels.apply(toVector: font.matrix.translation)
        var stamps: [Stamp] = []
        stamps.reserveCapacity(glyphs.count)
        generations.withLock { cache in
            // A new table joins the cache only with its first entry.
            var table: Table = cache.young[strike] ?? Table()
            for glyph in glyphs {
                let origin: Point = toPixels.apply(to: glyph.position) + shift
                guard origin.x > near.minX, origin.x < near.maxX, origin.y > near.minY, origin.y < near.maxY else {
                    continue
                }
                let x: Int = Box.ceiling(origin.x * 4 - 0.5)
                let y: Int = Box.ceiling(origin.y * 4 - 0.5)
                let key: UInt32 = UInt32(glyph.id) << 4 | UInt32(y & 3) << 2 | UInt32(x & 3)
                let place: Int = Recent.place(of: key)
                if cache.recent[place].key == key, cache.recent[place].table == ObjectIdentifier(table) {
                    if let mask = cache.recent[place].mask { stamps.append(Stamp(mask, x: x >> 2, y: y >> 2)) }
                    continue
                }
                var entry: Coverage?? = table.masks[key]
                if entry == nil {
                    entry = cache.old[strike]?.masks[key]
                    if entry == nil {
                        entry = Self.rasterize(
                            face.outline(of: glyph.id), strike: strike, phase: Point(Double(x & 3), Double(y & 3)) / 4)
                        font.library.rasterizations.add(1, ordering: .relaxed)
                        // The mask may be unfinished.
                        if StopCondition.isMet { return }
                    }
                    let cost: Int = (entry??.plane.bounds.area ?? 0) + Self.entryOverhead
                    if cache.youngBytes + cost > byteLimit / 2 {
                        cache = Generations(
                            old: cache.young, oldBytes: cache.youngBytes)
                        table = Table()
                    }
                    if table.masks.isEmpty { cache.young[strike] = table }
                    table.masks[key] = entry
                    cache.youngBytes += cost
                }
                cache.recent[place] = Recent(table: ObjectIdentifier(table), key: key, mask: entry ?? nil)
                if case let mask?? = entry { stamps.append(Stamp(mask, x: x >> 2, y: y >> 2)) }
            }
        }
        return stamps
    }

    private static func rasterize(_ glyph: PathData, strike: Strike, phase: Point) -> Coverage? {
        let transform: CGAffineTransform = CGAffineTransform(
            xAxis: Point(strike.axes.lowHalf), yAxis: Point(strike.axes.highHalf), origin: phase)
        var outline: Outline = Outline()
        glyph.applying(transform).flatten(tolerance: 0.03, into: &outline)
        var bounds: IntRect = outline.bounds.touchedPixels.intersection(IntRect.empty.outset(by: 8 * Int(largestSize)))
        // Whole vectors are quicker to paint than a ragged end.
        bounds.maxX += -bounds.width & 7
        guard let coverage = Coverage(bounds) else { return nil }
        Painter.lend { painter in outline.withPolygons { painter.rasterize($0, into: coverage.plane) } }
        return coverage
    }
}
