extension GLContext {
    /// A context whose drawing `stage` can composite without copying it, if the stage draws with GL.
    ///
    /// - Throws: `GLError` if OpenGL ES 3 cannot be used.
    public convenience init(for stage: Stage? = nil) throws {
        try self.init(sharingWith: (stage?.currentBackend as? GLBackend)?.device ?? GLDevice.shared())
    }

    /// Loads an image file of any supported format, such as `.png` or `.pvr`, as a texture.
    ///
    /// A compressed texture stays compressed, with its mipmaps, if the driver can sample it.
    public func loadTexture(contentsOf url: URL) throws -> GLTextureInfo {
        try loadTexture(CGImage.load(contentsOf: url, options: ImageDecodingOptions(timing: .deferred)))
    }

    /// Makes a texture of an image. The context's bindings are left as they were.
    ///
    /// - Throws: `GLError` if the image is larger than a texture can be, and `ImageError` if it cannot be decoded.
    public func loadTexture(_ image: CGImage) throws -> GLTextureInfo {
        try makeTexture(of: image, decode: image.requiredBitmap)
    }
}
