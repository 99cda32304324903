/// One particle at one moment, ready to draw.
package struct Particle: Equatable, Sendable, BitwiseCopyable {
    /// The centre of the sprite, in the emitter layer's space.
    package var position: SIMD3<Float>
    /// Where one point along the sprite's x axis leads, which holds its scale, spin and tilt.
    package var axisX: SIMD2<Float>
    package var axisY: SIMD2<Float>
    /// An index into ``ParticleSystem/sprites``.
    package var sprite: Int32
    /// Multiplies the sprite.
    package var color: Pixel
}

/// The picture of a particle. Its size in points is that of its part of the image, divided by `contentsScale`.
package struct ParticleSprite: Equatable, Sendable {
    package let image: CGImage
    package let contentsRect: CGRect
    package let contentsScale: Double
    package let minificationFilter: ContentsFilter
    package let magnificationFilter: ContentsFilter

    init?(_ cell: EmitterCellValues) {
        guard let contents = cell.contents else { return nil }
        (image, contentsRect, contentsScale) = (contents, cell.contentsRect, cell.contentsScale)
        (minificationFilter, magnificationFilter) = (cell.minificationFilter, cell.magnificationFilter)
    }
}
