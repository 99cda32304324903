import AcetateCompositor

/// One texture of the coverage of paths, as the CPU's rasteriser gives it. When it is full it starts again.
final class MaskAtlas {
    struct Key: Hashable {
        let outline: ObjectIdentifier
        let isEvenOdd: Bool
        /// The nine numbers of the placement, less its whole pixels.
        let placement: [Double]
        let area: IntRect
    }

    private struct Entry {
        /// Tells whether the key's address still means the same outline.
        weak var outline: SharedOutline?
        let place: (x: Int, y: Int)
    }

    private static let mostEntries: Int = 1 << 14

    /// Larger masks are cut into pieces of this side, so that only those in view are made.
    let pieceSide: Int
    private(set) var texture: GLTexture?
    private var packer: ShelfPacker
    private var entries: [Key: Entry] = [:]
    private let discards: GLTexture.Discards

    init(largestSide: Int, byteLimit: Int, discards: GLTexture.Discards) {
        let side: Int = min([4096, 2048, 1024].first { $0 * $0 <= byteLimit } ?? 512, largestSide)
        (packer, pieceSide, self.discards) = (ShelfPacker(IntRect(width: side, height: side)), min(side, 512), discards)
    }

    var byteCount: Int { texture?.byteCount ?? 0 }

    func place(of key: Key) -> (x: Int, y: Int)? { entries[key].flatMap { $0.outline == nil ? nil : $0.place } }

    func remember(_ place: (x: Int, y: Int), as key: Key, of outline: SharedOutline) {
        entries[key] = Entry(outline: outline, place: place)
    }

    /// Nil if the atlas is full.
    func add(_ mask: MaskPlane) -> (x: Int, y: Int)? {
        guard entries.count < Self.mostEntries, let place = packer.place(mask.bounds) else { return nil }
        let (width, height): (Int, Int) = (packer.bounds.width, packer.bounds.height)
        texture = texture ?? GLTexture(width: width, height: height, isMask: true, discards: discards)
        texture?.write(mask.placed(atX: place.x, y: place.y))
        return place
    }

    func removeAll() {
        entries = [:]
        packer.removeAll()
    }

    func release() {
        removeAll()
        texture = nil
    }
}
