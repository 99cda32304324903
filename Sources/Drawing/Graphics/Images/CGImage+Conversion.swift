/// Deferred pixels that know whether their source is in a form that a display can use.
package protocol ConvertiblePixels: DeferredPixels {
    var isConverted: Bool { get }
}

extension CGImage {
    /// Shares `bitmap`, all of which must be opaque if it is to have no alpha channel, and grey if it is said to be.
    package convenience init(bitmap: Bitmap, hasAlphaChannel: Bool, isGray: Bool = false) {
        self.init(bitmap: bitmap, presentedAs: .decoded(hasAlpha: hasAlphaChannel, isGray: isGray))
    }

    package var isGray: Bool { colorSpace?.model == .monochrome }
    package var hasAlphaChannel: Bool { layout.hasAlpha }

    /// Whether the source is anything but 8-bit sRGB in 32 bits, with alpha that is premultiplied or absent.
    package var isConverted: Bool {
        if let pixels = deferred as? any ConvertiblePixels { return pixels.isConverted }
        // A decoded file is grey only in how it presents its pixels.
        if deferred == nil, isGray { return false }
        return !(layout.isBGRA || layout.isRGBA) || !layout.isWritable || layout.profile != .sRGB
    }
}
