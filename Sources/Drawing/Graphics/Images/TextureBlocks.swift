/// An image in one of the compressed forms that a GPU can sample.
package struct TextureBlocks: Sendable {
    package enum Encoding: Sendable {
        case pvrtc(bitsPerPixel: Int)
        case etc2, etc2PunchThrough, etc2Alpha
        /// The place of its block size in the order that every container and API numbers them by.
        case astc(kind: Int)
    }

    package let encoding: Encoding
    /// The mipmap levels, largest first.
    package var levels: [(width: Int, height: Int, bytes: Data)] = []
    package var hasAlpha: Bool = true
    /// Also true without alpha.
    package var isPremultiplied: Bool = true
    /// Whether the bottom row is first.
    package var isFlipped: Bool = false

    package init(_ encoding: Encoding) { self.encoding = encoding }
}

/// Deferred pixels that may need no decoding on a GPU.
package protocol BlockCompressedPixels: DeferredPixels {
    var blocks: TextureBlocks? { get }
}

extension CGImage {
    /// The blocks behind an image that was loaded at full size from a texture file.
    package var textureBlocks: TextureBlocks? { (deferred as? any BlockCompressedPixels)?.blocks }
}
