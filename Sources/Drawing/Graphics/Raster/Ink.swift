/// What to paint with. It borrows its pixels, so their owner must outlive it.
package struct Ink: Sendable, BitwiseCopyable {
    package enum Source: Sendable, BitwiseCopyable {
        /// The tint alone.
        case color
        /// Pixels that are already in place, and that cover all that is painted.
        case surface(Surface)
        case image(ImageSampler)
        /// Two mipmap levels; `fineShare` is out of 255.
        case mipmaps(fine: ImageSampler, coarse: ImageSampler, fineShare: UInt8)
        case gradient(GradientSampler)
    }

    package var source: Source
    /// A premultiplied colour that multiplies the source. Plain opacity is white at that alpha.
    package var tint: Pixel
    package var blend: BlendOperation
    /// Whether every pixel of the source, before the tint, is known to be opaque.
    package var isSourceOpaque: Bool

    @inline(__always) package init(
        _ source: Source, tint: Pixel = .max, blend: BlendOperation = .sourceOver, isSourceOpaque: Bool = false
    ) {
        self.source = source
        self.tint = tint
        self.blend = blend
        self.isSourceOpaque = isSourceOpaque
    }

    @inline(__always) package init(color: Pixel, blend: BlendOperation = .sourceOver) {
        self.init(.color, tint: color, blend: blend, isSourceOpaque: true)
    }

    /// Whether nothing of what lay beneath shows through.
    package var replaces: Bool { blend == .copy || (blend == .sourceOver && isSourceOpaque && tint.alpha == 255) }
}

extension Ink.Source {
    /// Samples `window` of `bitmap`, which `placement` takes to device space. Nil if that has no inverse.
    ///
    /// With a `mipmapBias`, a shrunken image is sampled trilinearly; a positive bias chooses finer levels.
    package init?(
        _ bitmap: Bitmap, window: IntRect? = nil, placement: Projection, isSmooth: Bool, mipmapBias: Double? = nil
    ) {
        let window: IntRect = (window ?? bitmap.surface.bounds).intersection(bitmap.surface.bounds)
        guard !window.isEmpty, let map = placement.snapped(over: Box(window)).inverse else { return nil }
        var fine: ImageSampler = ImageSampler(bitmap, window: window, map: map, isSmooth: isSmooth)
        guard let mipmapBias else {
            self = .image(fine)
            return
        }
        var detail: Double = log2(map.largestScale(at: placement.apply(to: Box(window).center))) - mipmapBias
        var level: Bitmap = bitmap
        while detail > 0.002, let half = level.halfSize {
            let coarse: ImageSampler = fine.halved(to: half)
            if detail < 0.998 {
                self = .mipmaps(fine: fine, coarse: coarse, fineShare: UInt8((1 - detail) * 255))
                return
            }
            fine = coarse
            level = half
            detail -= 1
        }
        self = .image(fine)
    }
}

extension ImageSampler {
    package init(_ bitmap: Bitmap, window: IntRect, map: Projection, isSmooth: Bool) {
        self.init(pixels: bitmap.surface.start, stride: bitmap.width, window: window, map: map, isSmooth: isSmooth)
    }

    fileprivate func halved(to half: Bitmap) -> ImageSampler {
        ImageSampler(half, window: window.halved, map: map.then(Projection(a: 0.5, d: 0.5)), isSmooth: true)
    }

    /// The window's pixels at their place in device space, if they fall on whole pixels, unscaled.
    package var surfaceInPlace: Surface? {
        guard !repeats, let (dx, dy) = map.wholeTranslation else { return nil }
        let start: UnsafePointer<Pixel> = pixels + (window.minY * stride + window.minX)
        return Surface(
            start: UnsafeMutablePointer(mutating: start), stride: stride, bounds: window.offset(dx: -dx, dy: -dy))
    }
}

extension IntRect {
    /// Every pixel at half the resolution that this touches.
    var halved: IntRect { IntRect(minX: minX >> 1, minY: minY >> 1, maxX: (maxX + 1) >> 1, maxY: (maxY + 1) >> 1) }
}

extension UInt32 {
    /// White at `opacity`, as a tint.
    @inline(__always) package init(opacity: UInt8) { self = UInt32(opacity) &* 0x0101_0101 }
}
