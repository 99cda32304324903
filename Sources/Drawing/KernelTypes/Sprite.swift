/// A small image under an affine map, as one of many that are drawn together. Its edges are antialiased.
@usableFromInline package struct Sprite: Sendable, BitwiseCopyable {
    /// A sprite's bounds are no longer than this on either side. Larger images repay the search for their spans.
    @inlinable package static var largestSide: Int { 32 }

    /// Where the middle of its part of the image lies, in device pixels.
    @usableFromInline package var center: SIMD2<Float>
    /// Where one pixel along the image's x axis leads, and one along its y axis. They must not be parallel.
    @usableFromInline package var across: SIMD2<Float>
    @usableFromInline package var down: SIMD2<Float>
    /// A premultiplied colour that multiplies the image.
    @usableFromInline package var tint: Pixel
    /// Which of its batch's images it shows.
    @usableFromInline package var image: Int32
    @usableFromInline var edges: SIMD4<Int16>

    /// Nil if `bounds` is too large or too far away, or if the map is sheared or too nearly flat to be inverted.
    @inlinable @inline(__always) package init?(
        placement: Projection, middle: SIMD2<Double>, bounds: IntRect, tint: Pixel, image: Int32
    ) {
        let reachable: IntRect = IntRect(minX: -32_767, minY: -32_767, maxX: 32_767, maxY: 32_767)
        guard placement.isAffine, max(bounds.width, bounds.height) <= Self.largestSide, reachable.contains(bounds),
            !placement.isSheared, abs(placement.a * placement.d - placement.b * placement.c) > 1e-9
        else { return nil }
        let place: SIMD3<Double> = placement.homogeneous(middle)
        center = SIMD2(Float(place.x), Float(place.y))
        across = SIMD2(Float(placement.a), Float(placement.b))
        down = SIMD2(Float(placement.c), Float(placement.d))
        self.tint = tint
        self.image = image
        edges = SIMD4(
            Int16(truncatingIfNeeded: bounds.minX), Int16(truncatingIfNeeded: bounds.minY),
            Int16(truncatingIfNeeded: bounds.maxX), Int16(truncatingIfNeeded: bounds.maxY))
    }

    /// Nothing is drawn outside.
    @inlinable package var bounds: IntRect {
        IntRect(minX: Int(edges.x), minY: Int(edges.y), maxX: Int(edges.z), maxY: Int(edges.w))
    }
}

/// The picture of some sprites.
package struct SpriteSampler: Sendable, BitwiseCopyable {
    /// Its map is not used.
    package var image: ImageSampler
    /// The part that is shown, in the image's pixels.
    package var middle: SIMD2<Float>
    package var size: SIMD2<Float>

    package init(image: ImageSampler, middle: SIMD2<Float>, size: SIMD2<Float>) {
        self.image = image
        self.middle = middle
        self.size = size
    }
}
