/// What a `GLLayer` drew. A back end on the same device samples the texture; anyone else has it read back.
struct GLDrawing: DeferredPixels {
    /// As GL draws: the bottom row first, and red first.
    let texture: GLTexture
    let device: GLDevice
    let hasAlpha: Bool

    var width: Int { texture.bounds.width }
    var height: Int { texture.bounds.height }

    func decode() throws -> Bitmap {
        guard let picture = Bitmap(width: width, height: height) else {
            throw GLError("there is no memory for a layer")
        }
        try device.whileCurrent { texture.read(into: picture.surface) }
        for y in 0..<(height + 1) / 2 {
            for x in 0..<width {
                let lower: Pixel = converted(picture.surface[x, y])
                picture.surface[x, y] = converted(picture.surface[x, height - 1 - y])
                picture.surface[x, height - 1 - y] = lower
            }
        }
        return picture
    }

    /// With red and blue exchanged, and no more colour than alpha, since blending would overflow otherwise.
    private func converted(_ pixel: Pixel) -> Pixel {
        let alpha: UInt8 = hasAlpha ? pixel.alpha : 255
        return Pixel(
            alpha: alpha, red: min(pixel.blue, alpha), green: min(pixel.green, alpha), blue: min(pixel.red, alpha))
    }
}
