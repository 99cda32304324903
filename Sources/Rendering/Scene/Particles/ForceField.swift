/// A spring between each particle and a point, a line or a plane.
struct Attractor {
    private enum Form: String {
        case radial, axial, planar
    }

    let stiffness: Float
    private let form: Form
    private let center: SIMD3<Float>
    /// Along the line, or across the plane.
    private let axis: SIMD3<Float>
    /// The spring's length at rest.
    private let radius: Float
    /// The distance from `radius` over which the spring gains its strength. If negative it acts inside, and repels.
    private let falloff: Float

    init?(_ source: EmitterBehaviorValues) {
        guard let form = Form(rawValue: source.text("attractorType") ?? "radial") else { return nil }
        self.form = form
        let position: CGPoint = source.inputs["position"].flatMap(CGPoint.init(propertyValue:)) ?? CGPoint()
        center = SIMD3(Float(position.x), Float(position.y), source.number("zPosition"))
        let latitude: Double = .pi / 2 - Double(source.number("orientationLatitude"))
        axis = Heading(longitude: Double(source.number("orientationLongitude")), latitude: latitude).forward
        stiffness = source.number("stiffness")
        radius = source.number("radius")
        falloff = source.number("falloff")
    }

    func force(at position: SIMD3<Float>) -> SIMD3<Float> {
        var offset: SIMD3<Float> = position - center
        if form != .radial {
            let along: SIMD3<Float> = axis * (offset * axis).sum()
            offset = form == .planar ? along : offset - along
        }
        let distance: Float = (offset * offset).sum().squareRoot()
        guard distance > 0 else { return .zero }
        let stretch: Float = distance - radius
        let strength: Float = falloff == 0 ? (stretch > 0 ? 1 : 0) : min(max(stretch / falloff, 0), 1)
        return offset * (-stiffness * strength * stretch / distance)
    }
}

/// The forces on a cell's particles, where an attractor leaves their paths with no closed form.
///
/// Each particle is followed from its birth by Verlet's method, so its place still owes nothing to earlier frames.
struct ForceField {
    /// In seconds. Stiff springs take shorter steps.
    private static let longestStep: Float = 1.0 / 30
    /// How far a step goes through a spring's swing, in radians. It keeps the period within 0.1%.
    private static let stepAngle: Float = 0.15
    /// Old particles take longer steps instead of more.
    private static let mostSteps: Float = 1_024

    private var attractors: [Attractor] = []
    private var waves: [(force: SIMD3<Float>, frequency: Float)] = []
    private var drag: Float = 0
    private var stiffness: Float = 0

    /// Nil if there is no attractor.
    init?(_ behaviors: [Behavior]) {
        for behavior in behaviors {
            switch behavior {
            case .attractor(let attractor):
                attractors.append(attractor)
                stiffness += abs(attractor.stiffness)
            case .wave(let force, let frequency): waves.append((force, frequency))
            case .drag(let more): drag += more
            default: break
            }
        }
        guard !attractors.isEmpty else { return nil }
    }

    var effort: Int { 64 * (attractors.count + waves.count) }

    func move(_ pose: inout Pose, of flight: Flight, to age: Float) {
        let swingRate: Float = (stiffness / flight.mass).squareRoot()
        let length: Float = max(min(Self.longestStep, Self.stepAngle / swingRate), age / Self.mostSteps)
        guard let count = Int(exactly: (age / length).rounded(.up)), count > 0 else { return }
        // Steps of more than a radian would fling the particle away, so the springs are softened instead.
        let softening: Float = min(1 / (swingRate * swingRate * length * length), 1)
        func acceleration(at position: SIMD3<Float>, time: Float) -> SIMD3<Float> {
            var force: SIMD3<Float> = .zero
            for attractor in attractors { force += attractor.force(at: position) * softening }
            for wave in waves { force += wave.force * cos(wave.frequency * time) }
            return flight.acceleration + force / flight.mass
        }
        var position: SIMD3<Float> = flight.origin
        var velocity: SIMD3<Float> = flight.velocity
        var pull: SIMD3<Float> = acceleration(at: position, time: 0)
        for index in 0..<count {
            let step: Float = min(length, age - Float(index) * length)
            let kept: Float = drag > 0 ? exp(-drag / flight.mass * step / 2) : 1
            velocity = velocity * kept + pull * (step / 2)
            position += velocity * step
            pull = acceleration(at: position, time: Float(index) * length + step)
            velocity = (velocity + pull * (step / 2)) * kept
        }
        pose.position = position
        pose.velocity = velocity
    }
}
