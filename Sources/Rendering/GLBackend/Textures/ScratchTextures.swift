/// Textures to draw in for a moment. GL runs commands in order, so one can go back as soon as its last reader has been
/// issued.
final class ScratchTextures {
    /// A texture is dropped after this many frames without use.
    private static let patience: Int = 60
    /// No multiple of it is a power of two, which `TextureCache` has reason to avoid.
    private static let sideStep: Int = 48

    private var spare: [(texture: GLTexture, lastUsed: Int)] = []
    private var frame: Int = 0
    private let largestSide: Int
    private let discards: GLTexture.Discards

    init(largestSide: Int, discards: GLTexture.Discards) {
        self.largestSide = largestSide
        self.discards = discards
    }

    var byteCount: Int { spare.reduce(0) { $0 + $1.texture.byteCount } }

    /// At least as large as `area`, which must fit a texture.
    func take(for area: IntRect) -> GLTexture {
        // Sizes are rounded up, so that something that grows keeps its texture for a while.
        func side(_ least: Int) -> Int { min((least + Self.sideStep - 1) / Self.sideStep * Self.sideStep, largestSide) }
        let wanted: IntRect = IntRect(width: side(area.width), height: side(area.height))
        let index: Int? = spare.lastIndex {
            $0.texture.bounds.contains(wanted) && $0.texture.bounds.area <= 2 * wanted.area
        }
        return index.map { spare.remove(at: $0).texture }
            ?? GLTexture(width: wanted.width, height: wanted.height, discards: discards)
    }

    func giveBack(_ texture: GLTexture) { spare.append((texture, frame)) }

    func finishFrame() {
        frame += 1
        spare.removeAll { frame - $0.lastUsed > Self.patience }
    }

    func removeAll() { spare = [] }
}
