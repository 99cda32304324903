import AcetateGraphics

extension Bitmap {
    /// Smooth colour that differs at every corner, so that lossy codecs keep it and any flip shows.
    package static func gradient(width: Int, height: Int, fades: Bool = false, blue: UInt8 = 60) -> Bitmap {
        guard let bitmap = Bitmap(width: width, height: height) else { preconditionFailure("\(width)×\(height)") }
        for y in 0..<height {
            for x in 0..<width {
                let across: Int = x * 255 / max(width - 1, 1)
                let down: Int = y * 255 / max(height - 1, 1)
                let color: Pixel = Pixel(alpha: 255, red: UInt8(across), green: UInt8(down), blue: blue)
                bitmap.surface[x, y] = fades ? color.scaled(by: UInt8(255 - (across + down) / 2)) : color
            }
        }
        return bitmap
    }
}
