/// Keeps copies of frames that were drawn elsewhere, and copies only what has changed.
package struct FrameCopier {
    private var buffers: FrameBuffers = FrameBuffers()

    package init() {}

    /// Nil if out of memory.
    ///
    /// - Parameter damage: Where `source` differs from the one that was copied last.
    package mutating func copy(_ source: Surface, damage: [IntRect]) -> Frame? {
        var region: DamageRegion = DamageRegion(frame: source.bounds)
        if buffers.latest?.surface.bounds != source.bounds {
            buffers = FrameBuffers()
            region.add(source.bounds)
        }
        for rect in damage { region.add(rect) }
        let tiles: [IntRect] = region.makeTiles()
        guard
            let bitmap = tiles.isEmpty
                ? buffers.latest : buffers.next(damage: region, tiles: tiles, scroll: nil, isDrawnOn: true)
        else { return nil }
        for tile in tiles { bitmap.surface.cropped(to: tile).copy(from: source) }
        return Frame(bitmap: bitmap, damage: tiles, record: FrameRecord(), inspection: nil)
    }
}
