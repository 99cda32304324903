/// What a `GLLayer` drew. A back end on the same device samples the texture; anyone else has it read back.
struct GLDrawing: DeferredPixels {
    /// As GL draws: the bottom row first, and red first.
    let texture: GLTexture
    let device: GLDevice
    let hasAlpha: Bool

    var width: Int { texture.bounds.width }
    var height: Int { texture.bounds.height }

    func decode() throws -> Bitmap {
        guard let stored = Bitmap(width: width, height: height) else { throw GLError("there is no memory for a layer") }
        try device.whileCurrent { texture.read(into: stored.surface) }
        return try stored.convertedFromFramebuffer(hasAlpha: hasAlpha)
    }
}
