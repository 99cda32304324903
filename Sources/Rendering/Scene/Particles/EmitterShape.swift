/// Where in an emitter particles are born, and the heading to which their cell's angles are relative.
struct EmitterShape {
    typealias Birthplace = (offset: SIMD3<Float>, heading: Heading)

    private let shape: EmitterValues.Shape
    private let mode: EmitterValues.Mode
    private let size: SIMD3<Float>

    init(_ emitter: EmitterValues) {
        shape = emitter.shape
        mode = emitter.mode
        let height: Float = shape == .line ? 0 : Float(emitter.size.height)
        size = SIMD3(Float(emitter.size.width), height, shape == .cuboid ? Float(emitter.depth) : 0)
    }

    /// The place, from the emitter's position, that a roll of ``KeyedRandom`` picks.
    @inline(__always) func birthplace(_ roll: SIMD4<Float>) -> Birthplace {
        let inside: SIMD3<Float> = SIMD3(roll.x, roll.y, roll.z)
        switch (shape, mode) {
        case (.point, _), (.circle, .points), (.sphere, .points): return (.zero, .alongX)
        case (.line, _): return ((mode == .points ? corner(inside) : inside) * size, Heading(SIMD3(0, -1, 0)))
        case (.rectangle, .points), (.cuboid, .points): return (corner(inside) * size, .alongX)
        case (.rectangle, .volume), (.cuboid, .volume): return (inside * size, .alongX)
        case (.rectangle, .surface): return (inside * size, .alongZ)
        case (.rectangle, .outline): return onSide(inside, normal: axis(roll.w, weights: SIMD3(size.y, size.x, 0)))
        case (.cuboid, .surface):
            let areas: SIMD3<Float> = SIMD3(size.y, size.z, size.x) * SIMD3(size.z, size.x, size.y)
            return onSide(inside, normal: axis(roll.w, weights: areas))
        case (.cuboid, .outline): return onSide(inside, normal: 1 - axis(roll.w, weights: size))
        case (.circle, _):
            let outwards: SIMD3<Float> = SIMD3(SIMD2(turns: roll.x), 0)
            if mode == .outline { return (outwards * size.x, Heading(outwards)) }
            return (outwards * (size.x * (roll.y + 0.5).squareRoot()), mode == .surface ? .alongZ : .alongX)
        case (.sphere, _):
            let outwards: SIMD3<Float> = Heading.alongX.direction(inCone: 1, roll.x, roll.y)
            if mode == .volume { return (outwards * (size.x * cbrtf(roll.z + 0.5)), .alongX) }
            return (outwards * size.x, Heading(outwards))
        }
    }

    private func corner(_ inside: SIMD3<Float>) -> SIMD3<Float> {
        SIMD3(repeating: 0.5).replacing(with: -0.5, where: inside .< 0)
    }

    /// Pushes a point of the unit box out along the axes that are 1 in `normal`.
    private func onSide(_ inside: SIMD3<Float>, normal: SIMD3<Float>) -> Birthplace {
        let outwards: SIMD3<Float> = corner(inside) * normal
        let along: SIMD3<Float> = inside * (1 - normal)
        return ((along + outwards) * size, Heading(outwards))
    }

    /// One of the three unit vectors, in proportion to `weights`.
    private func axis(_ roll: Float, weights: SIMD3<Float>) -> SIMD3<Float> {
        let x: Float = abs(weights.x)
        let y: Float = abs(weights.y)
        let z: Float = abs(weights.z)
        let pick: Float = (roll + 0.5) * (x + y + z)
        return pick <= x ? SIMD3(1, 0, 0) : pick <= x + y ? SIMD3(0, 1, 0) : SIMD3(0, 0, 1)
    }
}
