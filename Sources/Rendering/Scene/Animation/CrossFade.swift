/// The picture `fraction` of the way from `start` to `end`, where nil is transparent. It has the size of the larger
/// one, to which the other is stretched. Nil if there are no pixels to be had.
func crossFade(_ start: CGImage, _ end: CGImage?, by fraction: Double) -> CGImage? {
    guard start !== end, fraction > 0 else { return start }
    guard let first = start.bitmap else { return nil }
    let second: Bitmap? = end?.bitmap
    let larger: Bitmap = second.flatMap { $0.byteCount > first.byteCount ? $0 : nil } ?? first
    guard let result = Bitmap(width: larger.width, height: larger.height) else { return nil }
    let weight: UInt8 = UInt8(min(fraction, 1) * 255 + 0.5)
    result.add(first, scaledBy: 255 - weight)
    if let second { result.add(second, scaledBy: weight) }
    return CGImage(bitmap: result)
}

extension Bitmap {
    /// Two calls whose weights sum to 255 cannot overflow a channel.
    fileprivate func add(_ source: Bitmap, scaledBy weight: UInt8) {
        let width: Int = width
        let height: Int = height
        let step: Int = (source.width << 16) / width
        for y in 0..<height {
            let input: UnsafeMutablePointer<Pixel> = source.surface.address(x: 0, y: y * source.height / height)
            let output: UnsafeMutablePointer<Pixel> = surface.address(x: 0, y: y)
            if source.width == width {
                for x in 0..<width { output[x] &+= input[x].scaled(by: weight) }
            } else {
                for x in 0..<width { output[x] &+= input[(x &* step &+ step / 2) >> 16].scaled(by: weight) }
            }
        }
    }
}
