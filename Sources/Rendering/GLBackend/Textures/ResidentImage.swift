/// What the GPU holds of one bitmap, or of one gradient's colours.
final class ResidentImage {
    enum Source {
        /// The owner's pixels, which can go up again.
        case pixels
        /// Blocks for which the owner, a blank bitmap, stands in.
        case compressed(TextureBlocks, format: UInt32)
        /// There is no other copy.
        case drawn
    }

    weak var owner: AnyObject?
    var source: Source
    /// By their top left corners. An image has several only if it is too large for one.
    var chunks: [SIMD2<Int>: GLTexture] = [:]
    /// Whether the bottom row is first.
    var isFlipped: Bool = false
    var isPremultiplied: Bool = true
    var lastUsed: Int = 0

    init(_ source: Source, of owner: AnyObject) {
        self.source = source
        self.owner = owner
    }

    /// Zero for what cannot be evicted.
    var budgetedBytes: Int {
        if case .drawn = source { return 0 }
        return chunks.values.reduce(0) { $0 + $1.byteCount }
    }
}
