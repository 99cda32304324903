extension Raster {
    /// The pixels in the compositor's format. Colour conversion and turning come after shrinking where they can,
    /// since they then have fewer pixels to touch.
    func finished(size: ImageSize, conversion: ColorConversion?, orientation: CGImagePropertyOrientation) throws
        -> Bitmap
    {
        switch layout {
        case .opaque:
            break
        case .invertedCMYK:
            if let conversion { try conversion.apply(to: bitmap) } else { bitmap.convertFromUncalibratedCMYK() }
        case .premultiplied where conversion == nil:
            break
        case .premultiplied, .straight:
            if layout == .premultiplied { bitmap.unpremultiply() }
            try conversion?.apply(to: bitmap)
            bitmap.premultiply()
        }
        let resized: Bitmap = try bitmap.resized(to: size, extent: extent)
        if layout == .opaque { try conversion?.apply(to: resized) }
        let upright: Bitmap = try resized.oriented(orientation)
        upright.pixelsDidChange(isOpaque: layout == .opaque || layout == .invertedCMYK ? true : nil)
        // Otherwise finding it out takes a pass over the pixels, which must not be left to the render thread.
        _ = upright.isOpaque
        return upright
    }
}
