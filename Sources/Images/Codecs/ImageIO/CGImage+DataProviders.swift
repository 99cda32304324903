extension CGImage {
    /// An image of PNG data, decoded when it is first drawn. `decode` must be nil.
    /// `intent` has no effect here.
    public convenience init?(
        pngDataProviderSource source: CGDataProvider, decode: UnsafePointer<CGFloat>?, shouldInterpolate: Bool,
        intent: CGColorRenderingIntent
    ) {
        guard decode == nil, let pixels = Self.deferredPixels(in: source, format: .png) else { return nil }
        self.init(deferred: pixels, shouldInterpolate: shouldInterpolate)
    }

    /// An image of JPEG data as stored, without its orientation, decoded when it is first drawn. `decode` must be nil.
    /// `intent` has no effect here.
    public convenience init?(
        jpegDataProviderSource source: CGDataProvider, decode: UnsafePointer<CGFloat>?, shouldInterpolate: Bool,
        intent: CGColorRenderingIntent
    ) {
        guard decode == nil, let pixels = Self.deferredPixels(in: source, format: .jpeg) else { return nil }
        self.init(deferred: pixels, shouldInterpolate: shouldInterpolate)
    }

    private static func deferredPixels(in provider: CGDataProvider, format: ImageFormat) -> (any DeferredPixels)? {
        guard let source = CGImageSourceCreateWithDataProvider(provider, nil), source.file?.properties.format == format
        else { return nil }
        return CGImageSourceCreateImageAtIndex(source, 0, nil)?.deferred
    }
}
