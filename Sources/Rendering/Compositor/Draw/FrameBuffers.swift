/// The bitmaps that frames are drawn in. One that someone still holds is never written to.
struct FrameBuffers {
    private struct Buffer {
        var bitmap: Bitmap
        /// Where it differs from the latest frame.
        var stale: DamageRegion
    }

    /// One being shown or encoded, one waiting, and one being drawn.
    private static let mostBuffers: Int = 3

    /// The latest frame's is last.
    private var buffers: [Buffer] = []

    var latest: Bitmap? { buffers.last?.bitmap }

    /// A bitmap that holds the latest frame, after `scroll`, wherever `damage` is not. It becomes the latest.
    /// Nil if out of memory.
    ///
    /// - Parameter isDrawnOn: False if the back end keeps the frame to itself.
    mutating func next(damage: DamageRegion, tiles: [IntRect], scroll: Scroll?, isDrawnOn: Bool) -> Bitmap? {
        var free: Int? = buffers.indices.last { isKnownUniquelyReferenced(&buffers[$0].bitmap) }
        if free == nil {
            guard let bitmap = Bitmap(width: damage.frame.width, height: damage.frame.height) else { return nil }
            if isDrawnOn { bitmap.prepareForWriting() }
            var stale: DamageRegion = DamageRegion(frame: damage.frame)
            stale.add(damage.frame)
            if buffers.count == Self.mostBuffers { buffers.removeFirst() }
            buffers.insert(Buffer(bitmap: bitmap, stale: stale), at: 0)
            free = 0
        }
        var buffer: Buffer = buffers.remove(at: free ?? 0)
        let previous: Bitmap? = buffer.stale.isEmpty ? nil : buffers.last?.bitmap
        let moved: IntRect = scroll?.target ?? .empty
        if let previous, !damage.isWhole {
            for tile in buffer.stale.makeTiles() where !damage.contains(tile) {
                tile.forEachPiece(outside: moved) { buffer.bitmap.surface.cropped(to: $0).copy(from: previous.surface) }
            }
        }
        scroll?.move(from: (previous ?? buffer.bitmap).surface, to: buffer.bitmap.surface)
        buffer.stale.removeAll()
        for index in buffers.indices { for tile in [moved] + tiles { buffers[index].stale.add(tile) } }
        buffers.append(buffer)
        buffer.bitmap.pixelsDidChange()
        return buffer.bitmap
    }
}
