/// Deferred pixels that know whether their source is in a form that a display can use.
package protocol ConvertiblePixels: DeferredPixels {
    var isConverted: Bool { get }
}

extension CGImage {
    /// Shares `bitmap`, all of which must be opaque if it is to have no alpha channel.
    package convenience init(bitmap: Bitmap, hasAlphaChannel: Bool) {
        self.init(bitmap: bitmap, presentedAs: hasAlphaChannel ? .native : .nativeOpaque)
    }

    package var hasAlphaChannel: Bool { layout.hasAlpha }

    /// Whether the source is anything but 8-bit sRGB in 32 bits, with alpha that is premultiplied or absent.
    package var isConverted: Bool {
        if let pixels = deferred as? any ConvertiblePixels { return pixels.isConverted }
        return !(layout.isBGRA || layout.isRGBA) || !layout.isWritable || layout.profile != .sRGB
    }
}
