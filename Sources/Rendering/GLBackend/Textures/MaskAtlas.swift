/// One texture of the coverage of paths, as the CPU's rasteriser gives it. When it is full it starts again.
final class MaskAtlas {
    struct Key: Hashable {
        let outline: ObjectIdentifier
        let isEvenOdd: Bool
        /// Less its whole pixels.
        let placement: Projection
        let area: IntRect

        func hash(into hasher: inout Hasher) {
            hasher.combine(outline)
            hasher.combine(
                SIMD8(
                    placement.a, placement.b, placement.c, placement.d, placement.tx, placement.ty, placement.wx,
                    placement.wy))
            hasher.combine(area)
        }
    }

    private struct Entry {
        /// Tells whether the key's address still means the same outline.
        weak var outline: SharedOutline?
        let place: (x: Int, y: Int)
    }

    private static let mostEntries: Int = 1 << 14
    private static let fewestSwept: Int = 256

    /// Larger masks are cut into pieces of this side, so that only those in view are made.
    let pieceSide: Int
    private(set) var texture: GLTexture?
    private var packer: ShelfPacker
    private var entries: [Key: Entry] = [:]
    /// The number of entries at which those of dead outlines are next dropped.
    private var sweepCount: Int = fewestSwept
    private let discards: GLTexture.Discards

    init(largestSide: Int, byteLimit: Int, discards: GLTexture.Discards) {
        let side: Int = min([4096, 2048, 1024].first { $0 * $0 <= byteLimit } ?? 512, largestSide)
        packer = ShelfPacker(IntRect(width: side, height: side))
        pieceSide = min(side, 512)
        self.discards = discards
    }

    var byteCount: Int { texture?.byteCount ?? 0 }
    var entryCount: Int { entries.count }

    func place(of key: Key) -> (x: Int, y: Int)? { entries[key].flatMap { $0.outline == nil ? nil : $0.place } }

    func remember(_ place: (x: Int, y: Int), as key: Key, of outline: SharedOutline) {
        entries[key] = Entry(outline: outline, place: place)
        guard entries.count >= sweepCount else { return }
        // Left until the atlas is full, the table would swell to megabytes time after time, and break up the heap.
        entries = entries.filter { $0.value.outline != nil }
        sweepCount = max(2 * entries.count, Self.fewestSwept)
    }

    /// Nil if the atlas is full.
    func add(_ mask: MaskPlane) -> (x: Int, y: Int)? {
        guard entries.count < Self.mostEntries, let place = packer.place(mask.bounds) else { return nil }
        let width: Int = packer.bounds.width
        let height: Int = packer.bounds.height
        texture = texture ?? GLTexture(width: width, height: height, isMask: true, discards: discards)
        texture?.write(mask.placed(atX: place.x, y: place.y))
        return place
    }

    func removeAll() {
        entries = [:]
        sweepCount = Self.fewestSwept
        packer.removeAll()
    }

    func release() {
        removeAll()
        texture = nil
    }
}
