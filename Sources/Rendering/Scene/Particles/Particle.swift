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
    package private(set) var contentsRect: CGRect
    package let contentsScale: Double
    package let minificationFilter: ContentsFilter
    package let magnificationFilter: ContentsFilter
    package let minificationFilterBias: Float
    /// Whether it is turned back by as much as its layer is turned on screen.
    package let isUpright: Bool

    init?(_ cell: EmitterCellValues) {
        guard let contents = cell.contents else { return nil }
        image = contents
        contentsRect = cell.contentsRect
        contentsScale = cell.contentsScale
        minificationFilter = cell.minificationFilter
        magnificationFilter = cell.magnificationFilter
        minificationFilterBias = cell.minificationFilterBias
        isUpright = cell.isUpright
    }

    /// The frame of a sheet that lies some columns and rows from this one.
    func neighbor(at place: SIMD2<Int>) -> ParticleSprite {
        var sprite: ParticleSprite = self
        sprite.contentsRect.origin.x += contentsRect.width * CGFloat(place.x)
        sprite.contentsRect.origin.y += contentsRect.height * CGFloat(place.y)
        return sprite
    }
}

extension EmitterCellValues {
    var isUpright: Bool { particleType == "point" }
}
