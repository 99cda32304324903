extension CGContext {
    /// Draws an image to fill `rect`, with its top row at the largest y. An image mask is painted with the fill colour.
    /// With `byTiling`, copies cover the whole clip. Unless they are turned, they are stretched to whole pixels.
    public func draw(_ image: CGImage, in rect: CGRect, byTiling: Bool = false) {
        guard let paint = placedBitmap(image, in: rect, repeats: byTiling) else { return }
        let bounds: IntRect = byTiling ? visibleArea : paint.placement.apply(to: paint.box).touchedPixels
        let shape: DrawCommand.Shape = byTiling ? .everything : .image
        guard image.isMask else { return draw(shape, within: bounds, paint: .image(paint)) }
        beginTransparencyLayer(auxiliaryInfo: nil)
        draw(shape, within: bounds, paint: .image(paint))
        state.blend = .sourceIn
        draw(.everything, within: bounds, color: state.fillColor)
        endTransparencyLayer()
    }

    /// Nil if the rectangle is empty or not finite, or the image cannot be decoded.
    func placedBitmap(_ image: CGImage, in rect: CGRect, repeats: Bool = false) -> PlacedBitmap? {
        let whole: Box = Box(IntRect(width: image.width, height: image.height))
        let placement: Projection = Projection(from: whole, to: Box(rect), flipped: true).then(
            Projection(state.transform))
        guard (placement.tx + placement.ty).isFinite, placement.inverse != nil,
            repeats || placement.apply(to: whole).touchedPixels.intersects(visibleArea), let bitmap = bitmap(of: image)
        else { return nil }
        let isBlocky: Bool =
            interpolationQuality == .default && !image.shouldInterpolate && abs(placement.determinant) > 1
        let quality: CGInterpolationQuality = isBlocky ? .none : interpolationQuality
        return repeats
            ? PlacedBitmap(tiling: bitmap, placement: placement, quality: quality)
            : PlacedBitmap(bitmap, placement: placement, quality: quality)
    }

    private func bitmap(of image: CGImage) -> Bitmap? {
        guard let profile else { return image.bitmapForDrawing }
        if let raw = image.raw { return try? raw.decode(to: profile) }
        guard let copy = image.bitmapForDrawing?.copy() else { return nil }
        ColorProfile.sRGB.convert(copy.pixels, to: profile)
        return copy
    }
}

extension CGImage {
    /// The image with its alpha multiplied by a mask that is stretched over it, read as `clip(to:mask:)` reads it.
    public func masking(_ mask: CGImage) -> CGImage? {
        guard !isMask, let result = Bitmap(width: width, height: height) else { return nil }
        let context: CGContext = CGContext(drawingIn: result, base: .flipping(height: height))
        let rect: CGRect = CGRect(x: 0, y: 0, width: width, height: height)
        context.clip(to: rect, mask: mask)
        context.draw(self, in: rect)
        return CGImage(bitmap: result)
    }

    /// The image with a range of colours made transparent: `components` holds the smallest and largest sample of
    /// each colour component. Nil if the image has alpha, or the number of values is wrong.
    public func copy(maskingColorComponents components: [CGFloat]) -> CGImage? {
        guard !layout.hasAlpha, let count = colorSpace?.numberOfComponents, components.count == 2 * count,
            let result = bitmap?.copy(), let samples = raw.flatMap({ try? $0.decode(to: layout.profile) }) ?? bitmap
        else { return nil }
        let scale: CGFloat = 255 / CGFloat((1 << bitsPerComponent) - 1)
        let limits: [Double] = (0..<6).map { (components[$0 % components.count] * scale).native }
        let lows: SIMD3<Double> = SIMD3(limits[0], limits[2], limits[4])
        let highs: SIMD3<Double> = SIMD3(limits[1], limits[3], limits[5])
        for (index, pixel) in samples.pixels.enumerated() {
            let color: SIMD3<Double> = SIMD3(Double(pixel.red), Double(pixel.green), Double(pixel.blue))
            if all(color .>= lows), all(color .<= highs) { result.pixels[index] = 0 }
        }
        return withExtendedLifetime(samples) { CGImage(bitmap: result) }
    }
}
