/// Uncompressed pixels in a caller's layout.
struct RawPixels: DeferredPixels {
    struct OutOfMemory: Error {}

    let width: Int
    let height: Int
    let layout: PixelLayout
    let bytesPerRow: Int
    let provider: CGDataProvider
    /// What the smallest and largest sample of each colour component stand for.
    var ranges: [CGFloat]?
    /// In a mask, black stands for paint and white for none.
    var isMask: Bool = false

    /// Nil if the size is out of range or the provider has too few bytes.
    init?(width: Int, height: Int, layout: PixelLayout, bytesPerRow: Int, provider: CGDataProvider) {
        guard Bitmap.canHold(width: width, height: height),
            (layout.byteCount(ofPixels: width)...Int(Int32.max)).contains(bytesPerRow),
            provider.bytes.count >= (height - 1) * bytesPerRow + layout.byteCount(ofPixels: width)
        else { return nil }
        self.width = width
        self.height = height
        self.layout = layout
        self.bytesPerRow = bytesPerRow
        self.provider = provider
    }

    var hasAlpha: Bool { layout.hasAlpha || isMask }

    func decode() throws -> Bitmap { try decode(to: .sRGB) }

    func decode(to profile: ColorProfile) throws -> Bitmap {
        guard let bitmap = Bitmap(width: width, height: height) else { throw OutOfMemory() }
        try bitmap.forEachBand { rows, pixels in
            provider.bytes.withUnsafeBytes { (bytes: UnsafeRawBufferPointer) in
                guard let start = bytes.baseAddress else { return }
                for y in rows {
                    layout.read(
                        start + y * bytesPerRow, into: bitmap.surface.address(x: 0, y: y), count: width, ranges: ranges)
                }
            }
            if isMask {
                for index in pixels.indices { pixels[index] = ~pixels[index] << 24 }
            } else {
                layout.profile.convert(pixels, to: profile)
            }
        }
        if !hasAlpha { bitmap.pixelsDidChange(isOpaque: true) }
        return bitmap
    }
}
