/// What a particle takes from whatever emits it: the layer, or a particle of the parent cell.
struct Launch {
    var position: SIMD3<Float>
    var heading: Heading
    var color: SIMD4<Float> = .one
    var scale: Float = 1
}

/// A cell's numbers in the form that the inner loop wants, with the layer's multipliers applied.
struct Traits {
    /// Lifetime, speed, scale and spin (in turns a second), each as a mean and a range.
    private var (means, ranges): (SIMD4<Float>, SIMD4<Float>)
    private let (color, colorRange): (SIMD4<Float>, SIMD4<Float>)
    private let colorSpeed: SIMD4<Float>
    private let acceleration: SIMD3<Float>
    private let scaleSpeed: Float
    private let (rotation, rotationRange): (Float, Float)
    private let (emission, emissionCone): (Heading, Float)
    private let (mass, massRange): (Float, Float)
    /// The axis that a `plane` particle spins about. Others spin in the layer's plane.
    private let tumbling: (axis: Heading, cone: Float)?

    init(_ cell: EmitterCellValues, in emitter: EmitterValues) {
        let turn: Double = 2 * .pi
        let factors: SIMD4<Float> = SIMD4(emitter.lifetime, emitter.velocity, emitter.scale, emitter.spin)
        means = SIMD4(cell.lifetime, Float(cell.velocity), Float(cell.scale), Float(cell.spin / turn)) * factors
        means.w += emitter.spinBias / Float(turn)
        ranges = SIMD4(
            cell.lifetimeRange, Float(cell.velocityRange), Float(cell.scaleRange), Float(cell.spinRange / turn))
        ranges *= factors
        if cell.isUpright {
            means.w = 0
            ranges.w = 0
        }
        color = cell.color?.rgba.vector ?? .one
        colorRange = cell.colorRange
        colorSpeed = cell.colorSpeed
        acceleration = SIMD3<Float>(cell.acceleration)
        scaleSpeed = Float(cell.scaleSpeed) * emitter.scale
        rotation = cell.isUpright ? 0 : Float(cell.rotation / turn)
        rotationRange = cell.isUpright ? 0 : Float(cell.rotationRange / turn)
        mass = Float(cell.mass)
        massRange = Float(cell.massRange)
        emission = Heading(longitude: cell.emissionLongitude, latitude: cell.emissionLatitude)
        emissionCone = Self.shareOfSphere(cell.emissionRange)
        let axis: Heading = Heading(longitude: cell.orientationLongitude, latitude: .pi / 2 - cell.orientationLatitude)
        tumbling = cell.particleType == "plane" ? (axis, Self.shareOfSphere(cell.orientationRange)) : nil
    }

    var longestLifetime: Double { Double(means.x + abs(ranges.x) / 2) }

    /// Draws everything about one particle that chance decides.
    @inline(__always) func flight(from launch: Launch, random: inout KeyedRandom) -> Flight {
        let drawn: SIMD4<Float> = means + ranges * random.roll()
        let angles: SIMD4<Float> = random.roll()
        let local: SIMD3<Float> =
            emissionCone > 0 ? emission.direction(inCone: emissionCone, angles.x, angles.y) : emission.forward
        let tint: SIMD4<Float> = color + colorRange * random.roll()
        var axis: SIMD3<Float>?
        if let tumbling {
            let roll: SIMD4<Float> = random.roll()
            axis = tumbling.axis.direction(inCone: tumbling.cone, roll.x, roll.y)
        }
        return Flight(
            origin: launch.position, velocity: launch.heading.direction(local) * drawn.y, acceleration: acceleration,
            color: tint * launch.color, colorSpeed: colorSpeed, lifetime: drawn.x, scale: drawn.z * launch.scale,
            scaleSpeed: scaleSpeed * launch.scale, rotation: rotation + rotationRange * angles.z, spin: drawn.w,
            axis: axis, mass: max(mass + massRange * angles.w, 1e-3))
    }

    /// How much of all directions lies within `range` from one of them.
    private static func shareOfSphere(_ range: Double) -> Float { Float(1 - cos(min(abs(range), .pi))) / 2 }
}

/// A particle's whole life, in closed form.
struct Flight {
    let origin: SIMD3<Float>
    let velocity: SIMD3<Float>
    let acceleration: SIMD3<Float>
    let color: SIMD4<Float>
    let colorSpeed: SIMD4<Float>
    let lifetime: Float
    let scale: Float
    let scaleSpeed: Float
    /// In turns.
    let rotation: Float
    let spin: Float
    let axis: SIMD3<Float>?
    /// Divides the forces of behaviours, but not `acceleration`.
    let mass: Float

    @inline(__always) func pose(at age: Float) -> Pose {
        let gained: SIMD3<Float> = acceleration * age
        let travelled: SIMD3<Float> = (velocity + gained * 0.5) * age
        return Pose(
            position: origin + travelled, velocity: velocity + gained, color: color + colorSpeed * age,
            scale: scale + scaleSpeed * age, rotation: rotation + spin * age)
    }
}

/// A particle at one age.
struct Pose {
    var position: SIMD3<Float>
    var velocity: SIMD3<Float>
    var color: SIMD4<Float>
    var scale: Float
    /// In turns.
    var rotation: Float
    /// How much of the sprite's width shows, when it points out of the layer's plane.
    var foreshortening: Float = 1

    /// What the particles of a nested cell start from.
    var launch: Launch {
        Launch(
            position: position, heading: Heading(velocity), color: color.clamped(lowerBound: .zero, upperBound: .one),
            scale: scale)
    }

    /// Nil if nothing would show.
    @inline(__always) func particle(sprite: Int32, spinningAbout axis: SIMD3<Float>?) -> Particle? {
        let pixel: Pixel = RGBA(color).pixel
        guard pixel != 0, scale != 0, (position.x + position.y + position.z + scale + rotation).isFinite else {
            return nil
        }
        let turn: SIMD2<Float> = SIMD2(turns: rotation)
        var axisX: SIMD2<Float> = turn
        var axisY: SIMD2<Float> = SIMD2(-turn.y, turn.x)
        if let axis {
            // Rodrigues' formula, seen along z.
            let leaning: SIMD2<Float> = SIMD2(axis.x, axis.y) * (1 - turn.x)
            axisX = SIMD2(turn.x, axis.z * turn.y) + leaning * axis.x
            axisY = SIMD2(-axis.z * turn.y, turn.x) + leaning * axis.y
        }
        return Particle(
            position: position, axisX: axisX * (scale * foreshortening), axisY: axisY * scale, sprite: sprite,
            color: pixel)
    }
}
