/// A 2D texture that a `GLContext` has loaded, with the image's top row at t = 0. It is deleted with its last copy.
public struct GLTextureInfo: Sendable {
    private let texture: GLTexture
    /// Whether the driver was given the file's own blocks.
    public let isCompressed: Bool
    /// False only for a compressed texture whose colours are stored apart from their alpha.
    public let isPremultiplied: Bool

    init(_ texture: GLTexture, isCompressed: Bool, isPremultiplied: Bool) {
        self.texture = texture
        self.isCompressed = isCompressed
        self.isPremultiplied = isPremultiplied
    }

    /// The name to bind to `GL_TEXTURE_2D`.
    public var name: UInt32 { texture.name }
    /// In pixels.
    public var width: Int { texture.bounds.width }
    /// In pixels.
    public var height: Int { texture.bounds.height }
}
