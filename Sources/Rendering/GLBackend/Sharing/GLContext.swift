/// An OpenGL ES 3 context for your own drawing, in the role of `EAGLContext`. Its state is yours alone.
///
/// Any thread may use it, and calls from several take turns. GL's functions come from the `OpenGLES` module.
public final class GLContext: Sendable {
    let device: GLDevice
    let native: NativeContext

    /// A context that shares its textures with `device`.
    package init(sharingWith device: GLDevice) throws {
        self.device = device
        native = try NativeContext(on: device.context.display, sharing: device.context.handle)
    }

    /// The driver's name for what draws.
    public var renderer: String { native.renderer }

    /// Whether the driver has an extension, such as `GL_KHR_texture_compression_astc_ldr`.
    public func offers(_ extensionName: String) -> Bool { native.extensions.contains(extensionName[...]) }

    /// Runs `body` with the context current on this thread, and then puts back whichever was before.
    ///
    /// - Throws: `GLError` if the context has been lost.
    @discardableResult public func perform<Value>(_ body: () throws -> Value) throws -> Value {
        try native.whileCurrent { Result(catching: body) }.get()
    }

    /// Compiles and links two shaders, and returns the program's name.
    ///
    /// - Throws: `GLError` with the compiler's messages.
    public func makeProgram(vertexShader: String, fragmentShader: String) throws -> UInt32 {
        try perform { try GLProgram(vertex: vertexShader, fragment: fragmentShader).name }
    }

    /// - Parameter decode: Gives the image's pixels, if the driver cannot take it as it is stored.
    package func makeTexture(of image: CGImage, decode: () throws -> Bitmap) throws -> GLTextureInfo {
        guard device.images.fits(width: image.width, height: image.height) else {
            throw GLError(
                "an image of \(image.width)×\(image.height) pixels is larger than a texture can be, \(device.largestSide) a side"
            )
        }
        return try perform {
            let bound: Int = gl.integer(GL.textureBinding2D)
            defer { gl.bindTexture(GL.texture2D, UInt32(bound)) }
            // An error that the caller has left behind must not be taken for ours.
            try? gl.checkErrors()
            device.discards.delete()
            return try compressedTexture(of: image) ?? plainTexture(of: decode())
        }
    }

    private func compressedTexture(of image: CGImage) -> GLTextureInfo? {
        guard let blocks = image.textureBlocks, !blocks.isFlipped,
            let format = blocks.format(among: native.extensions)
        else { return nil }
        let texture: GLTexture = GLTexture(blocks, format: format, levels: .max, discards: device.discards)
        guard (try? gl.checkErrors()) != nil else { return nil }
        return GLTextureInfo(texture, isCompressed: true, isPremultiplied: blocks.isPremultiplied)
    }

    private func plainTexture(of bitmap: Bitmap) throws -> GLTextureInfo {
        let texture: GLTexture = GLTexture(width: bitmap.width, height: bitmap.height, discards: device.discards)
        let alignment: Int = gl.integer(GL.unpackAlignment)
        gl.pixelStorei(GL.unpackAlignment, 4)
        withExtendedLifetime(bitmap) { _ = texture.write(bitmap.surface) }
        gl.pixelStorei(GL.unpackAlignment, Int32(alignment))
        texture.exchangeRedAndBlue()
        try gl.checkErrors()
        return GLTextureInfo(texture, isCompressed: false, isPremultiplied: true)
    }
}
