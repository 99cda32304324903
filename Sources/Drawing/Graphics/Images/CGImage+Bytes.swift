extension CGImage {
    /// An image over a provider's bytes: 1 to 16 bits a component, or half or single floats, in RGB or grey. Nil if
    /// the description contradicts itself or the provider is too short. `intent` has no effect here.
    public convenience init?(
        width: Int, height: Int, bitsPerComponent: Int, bitsPerPixel: Int, bytesPerRow: Int, space: CGColorSpace,
        bitmapInfo: CGBitmapInfo, provider: CGDataProvider, decode: UnsafePointer<CGFloat>?, shouldInterpolate: Bool,
        intent: CGColorRenderingIntent
    ) {
        guard
            let layout = PixelLayout(
                bitsPerComponent: bitsPerComponent, bitsPerPixel: bitsPerPixel, space: space, info: bitmapInfo),
            var raw = RawPixels(
                width: width, height: height, layout: layout, bytesPerRow: bytesPerRow, provider: provider)
        else { return nil }
        raw.ranges = decode.map { Array(UnsafeBufferPointer(start: $0, count: 2 * space.numberOfComponents)) }
        self.init(deferred: raw, shouldInterpolate: shouldInterpolate)
    }

    /// A stencil: paint goes through where a sample is zero, and none where it is largest.
    public convenience init?(
        maskWidth width: Int, height: Int, bitsPerComponent: Int, bitsPerPixel: Int, bytesPerRow: Int,
        provider: CGDataProvider, decode: UnsafePointer<CGFloat>?, shouldInterpolate: Bool
    ) {
        guard
            let layout = PixelLayout(
                bitsPerComponent: bitsPerComponent, bitsPerPixel: bitsPerPixel, space: .deviceGray, info: []),
            var raw = RawPixels(
                width: width, height: height, layout: layout, bytesPerRow: bytesPerRow, provider: provider)
        else { return nil }
        raw.ranges = decode.map { [$0[0], $0[1]] }
        raw.isMask = true
        self.init(deferred: raw, shouldInterpolate: shouldInterpolate)
    }

    var raw: RawPixels? { deferred as? RawPixels }

    /// The size of one component in the provider's bytes.
    public var bitsPerComponent: Int { layout.bitsPerComponent }
    /// The size of one pixel in the provider's bytes.
    public var bitsPerPixel: Int { layout.bitsPerPixel }
    /// The distance between rows in the provider's bytes.
    public var bytesPerRow: Int { raw?.bytesPerRow ?? layout.byteCount(ofPixels: width) }
    /// The arrangement of the provider's bytes.
    public var bitmapInfo: CGBitmapInfo { layout.info }
    /// Where alpha is in the provider's bytes.
    public var alphaInfo: CGImageAlphaInfo { layout.alphaInfo }
    /// The order of the provider's bytes.
    public var byteOrderInfo: CGImageByteOrderInfo {
        CGImageByteOrderInfo(rawValue: bitmapInfo.intersection(.byteOrderMask).rawValue) ?? .orderDefault
    }
    /// What the provider's components mean; nil for a mask.
    public var colorSpace: CGColorSpace? { isMask ? nil : layout.space }
    /// Whether the image is a stencil.
    public var isMask: Bool { raw?.isMask ?? false }
    /// Always the default: every intent clips colours that are outside the gamut.
    public var renderingIntent: CGColorRenderingIntent { .defaultIntent }

    /// The pixels' bytes, top row first. Unless the image was made from a provider, each call makes a copy.
    public var dataProvider: CGDataProvider? {
        raw?.provider ?? bitmap.flatMap(provider)
    }

    private func provider(of bitmap: Bitmap) -> CGDataProvider? {
        var data: Data = Data(count: bytesPerRow * height)
        data.withUnsafeMutableBytes { (bytes: UnsafeMutableRawBufferPointer) in
            guard let start = bytes.baseAddress else { return }
            layout.write(bitmap.surface.start, into: start, count: width * height)
        }
        return CGDataProvider(data: data)
    }

    /// This image, since it cannot change.
    public func copy() -> CGImage? { self }

    /// The same bytes with another meaning, or nil for a mask or a space with a different number of components.
    public func copy(colorSpace space: CGColorSpace) -> CGImage? {
        guard space.model == colorSpace?.model, let provider = storedSamples,
            let layout = PixelLayout(
                bitsPerComponent: bitsPerComponent, bitsPerPixel: bitsPerPixel, space: space, info: bitmapInfo),
            var copy = RawPixels(
                width: width, height: height, layout: layout, bytesPerRow: bytesPerRow, provider: provider)
        else { return nil }
        copy.ranges = raw?.ranges
        return CGImage(deferred: copy, shouldInterpolate: shouldInterpolate)
    }

    /// A grey file's levels are often a mask's, which its gamma or profile must not bend.
    private var storedSamples: CGDataProvider? {
        guard raw == nil, isGray, let deferred else { return dataProvider }
        return (try? deferred.decodeUnconverted()).flatMap(provider)
    }

    /// The pixels that `rect` touches, with y counted from the top; nil if there are none.
    public func cropping(to rect: CGRect) -> CGImage? {
        let whole: IntRect = IntRect(width: width, height: height)
        let area: IntRect = Box(rect).touchedPixels.intersection(whole)
        guard !area.isEmpty else { return nil }
        if area == whole { return self }
        if let raw { return raw.cropped(to: area).map { CGImage(deferred: $0, shouldInterpolate: shouldInterpolate) } }
        guard let bitmap, let part = Bitmap(width: area.width, height: area.height) else { return nil }
        withExtendedLifetime(bitmap) { part.surface.placed(atX: area.minX, y: area.minY).copy(from: bitmap.surface) }
        return CGImage(bitmap: part, presentedAs: layout, shouldInterpolate: shouldInterpolate)
    }
}

extension RawPixels {
    /// Copies the bytes of `area`, shifting them where it does not start on a byte.
    fileprivate func cropped(to area: IntRect) -> RawPixels? {
        let (firstByte, shift): (Int, Int) = (area.minX * layout.bitsPerPixel).quotientAndRemainder(dividingBy: 8)
        let rowSize: Int = layout.byteCount(ofPixels: area.width)
        var data: Data = Data(capacity: rowSize * area.height)
        provider.bytes.withUnsafeBytes { (bytes: UnsafeRawBufferPointer) in
            for y in area.minY..<area.maxY {
                let row: Range<Int> = (y * bytesPerRow + firstByte)..<(y * bytesPerRow + firstByte + rowSize)
                if shift == 0 {
                    data.append(contentsOf: UnsafeRawBufferPointer(rebasing: bytes[row]))
                } else {
                    data.append(
                        contentsOf: row.map { bytes[$0] << shift | bytes[min($0 + 1, bytes.count - 1)] >> (8 - shift) })
                }
            }
        }
        guard let provider = CGDataProvider(data: data) else { return nil }
        var part: RawPixels? = RawPixels(
            width: area.width, height: area.height, layout: layout, bytesPerRow: rowSize, provider: provider)
        part?.ranges = ranges
        part?.isMask = isMask
        return part
    }
}
