import AcetateKernelTypes

/// One of an image's axes, seen from a sprite's centre.
private struct SpriteAxis {
    /// The direction at right angles to the axis's two edges, as a unit vector in device space.
    let normal: SIMD2<Float>
    /// The distance between those edges, in device pixels.
    let thickness: Float
    /// From a distance past the first edge to a position for `TexelGrid`.
    private let scale: Float
    private let origin: Float

    /// - Parameter gradient: How many of the image's pixels a step along device x, and along y, moves along the axis.
    @inline(__always) init(gradient: SIMD2<Float>, middle: Float, size: Float) {
        let length: Float = (gradient.x * gradient.x + gradient.y * gradient.y).squareRoot()
        let pixelsPerTexel: Float = 1 / length
        normal = gradient * pixelsPerTexel
        thickness = size * pixelsPerTexel
        scale = length * 128
        origin = (middle - size / 2) * 128 - 64
    }

    @inline(__always) func positions(at distances: Floats) -> Floats { distances * scale + origin }
}

/// Covers each sprite's bounds with whole vectors, since finding the spans of so few pixels costs more than it saves.
func spritesOver(
    _ target: Surface, _ sprites: UnsafeBufferPointer<Sprite>, _ samplers: UnsafeBufferPointer<SpriteSampler>,
    _ isAdditive: Bool, _ scratch: KernelScratch
) -> Int {
    var batch: SampleBatch = SampleBatch(scratch, isAdditive: isAdditive)
    var image: Int32 = 0
    var grid: TexelGrid = TexelGrid(samplers[0].image)
    var painted: Int = 0
    for sprite in sprites {
        // One comparison, and so one branch to guess, rejects the many in other bands.
        let bounds: IntRect = sprite.bounds
        guard (bounds.minY - target.bounds.maxY) & (target.bounds.minY - bounds.maxY) < 0 else { continue }
        let area: IntRect = bounds.intersection(target.bounds)
        guard !area.isEmpty else { continue }
        if sprite.image != image {
            batch.draw(grid)
            image = sprite.image
            grid = TexelGrid(samplers[Int(sprite.image)].image)
        }
        painted += area.area
        let middle: SIMD2<Float> = samplers[Int(image)].middle
        let size: SIMD2<Float> = samplers[Int(image)].size
        let inverse: Float = 1 / (sprite.across.x * sprite.down.y - sprite.across.y * sprite.down.x)
        let across: SpriteAxis = SpriteAxis(
            gradient: SIMD2(sprite.down.y, -sprite.down.x) * inverse, middle: middle.x, size: size.x)
        let down: SpriteAxis = SpriteAxis(
            gradient: SIMD2(-sprite.across.y, sprite.across.x) * inverse, middle: middle.y, size: size.y)
        let tints: Channels = Channels(repeating: sprite.tint)
        forEachVector(area.width) { offset, _ in
            let x: Int = area.minX + offset
            let centers: Floats = pixelCenters(from: x)
            // Lanes past the bounds are written back unchanged, which is quicker than a partial store.
            let inside: Floats = clamp((Float(area.maxX) - centers) * 2, 0, 1)
            let xs: Floats = centers - sprite.center.x
            let acrossStart: Floats = xs * across.normal.x + across.thickness / 2
            let downStart: Floats = xs * down.normal.x + down.thickness / 2
            var row: UnsafeMutablePointer<Pixel> = target.address(x: x, y: area.minY)
            for y in area.minY..<area.maxY {
                let rise: Float = Float(y) + 0.5 - sprite.center.y
                let us: Floats = acrossStart + rise * across.normal.y
                let vs: Floats = downStart + rise * down.normal.y
                let share: Floats =
                    bandCoverage(at: us, thickness: across.thickness) * bandCoverage(at: vs, thickness: down.thickness)
                batch.add(
                    across.positions(at: us), down.positions(at: vs), of: grid,
                    tint: tints.scaled(byShare: share * inside), to: row, count: target.bounds.maxX - x)
                row += target.stride
            }
        }
    }
    batch.draw(grid)
    return painted
}
