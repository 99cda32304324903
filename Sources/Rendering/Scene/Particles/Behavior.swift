/// An emitter behaviour. Apple gives no formula for any of them, so each does what its name says.
enum Behavior {
    /// A force that swings with the particle's age, at an angular frequency.
    case wave(force: SIMD3<Float>, frequency: Float)
    /// Slows a particle in proportion to its speed.
    case drag(Float)
    case attractor(Attractor)
    /// Turns the sprite the way it moves, plus some turns. With depth it also points out of the layer's plane.
    case alignToMotion(Float, preservesDepth: Bool)
    case colorOverLife(Ramp)
    case scaleOverLife(Ramp)
    case channelOverLife(Int, Ramp)

    /// Values along a life from 0 to 1.
    struct Ramp {
        private let values: [SIMD4<Float>]
        private let locations: [Float]

        init?(_ values: [SIMD4<Float>], locations given: [Double]) {
            guard !values.isEmpty else { return nil }
            self.values = values
            let even: [Float] = values.indices.map { Float($0) / Float(max(values.count - 1, 1)) }
            locations = given.count == values.count ? given.map { Float($0) } : even
        }

        subscript(place: Float) -> SIMD4<Float> {
            guard let next = locations.firstIndex(where: { $0 > place }) else { return values[values.count - 1] }
            guard next > 0 else { return values[0] }
            let share: Float = (place - locations[next - 1]) / (locations[next] - locations[next - 1])
            return values[next - 1] + (values[next] - values[next - 1]) * share
        }
    }

    init?(_ source: EmitterBehaviorValues) {
        func list(_ key: String) -> [Double] { source.inputs[key].flatMap([Double].init(propertyValue:)) ?? [] }
        switch source.type {
        case "wave":
            let force: SIMD3<Double> = SIMD3((list("force") + [0, 0, 0]).prefix(3))
            self = .wave(force: SIMD3<Float>(force), frequency: max(abs(2 * .pi * source.number("frequency")), 1e-3))
        case "drag": self = .drag(max(source.number("drag"), 1e-3))
        case "attractor", "simpleAttractor":
            guard let attractor = Attractor(source) else { return nil }
            self = .attractor(attractor)
        case "alignToMotion":
            let preservesDepth: Bool = source.inputs["preservesDepth"].flatMap(Bool.init(propertyValue:)) ?? false
            self = .alignToMotion(source.number("rotation") / (2 * .pi), preservesDepth: preservesDepth)
        case "colorOverLife":
            let colors: [LayerColor] = source.inputs["colors"].flatMap([LayerColor].init(propertyValue:)) ?? []
            guard let ramp = Ramp(colors.map(\.rgba.vector), locations: list("locations")) else { return nil }
            self = .colorOverLife(ramp)
        case "valueOverLife":
            let keyPath: String? = source.text("keyPath")
            let channel: Int? = ["color.red", "color.green", "color.blue", "color.alpha"].firstIndex { $0 == keyPath }
            guard channel != nil || keyPath == "scale",
                let ramp = Ramp(list("values").map { SIMD4(repeating: Float($0)) }, locations: list("locations"))
            else { return nil }
            self = channel.map { .channelOverLife($0, ramp) } ?? .scaleOverLife(ramp)
        default: return nil
        }
    }

    var isForce: Bool {
        switch self {
        case .wave, .drag, .attractor: true
        default: false
        }
    }

    /// An attractor has no closed form, and acts only through a `ForceField`.
    func apply(to pose: inout Pose, of flight: Flight, at age: Float) {
        switch self {
        case .wave(let force, let frequency):
            let reach: Float = sin(frequency * age / 2) / frequency
            pose.position += force * (2 * reach * reach / flight.mass)
            pose.velocity += force * (sin(frequency * age) / frequency / flight.mass)
        case .drag(let resistance):
            let drag: Float = resistance / flight.mass
            // The difference between free flight and the solution of dv/dt = acceleration - drag × v.
            let coasting: Double = -expm1(-Double(drag) * Double(age)) / Double(drag)
            let lost: Double = Double(age) - coasting
            let falling: Float = Float(lost / Double(drag)) - age * age / 2
            pose.position += flight.acceleration * falling - flight.velocity * Float(lost)
            pose.velocity -= flight.acceleration * Float(lost) + flight.velocity * (drag * Float(coasting))
        case .attractor: break
        case .alignToMotion(let turns, let preservesDepth):
            pose.rotation = atan2(pose.velocity.y, pose.velocity.x) / (2 * .pi) + turns
            if preservesDepth { pose.foreshortening = Heading(pose.velocity).up.z }
        case .colorOverLife(let ramp): pose.color *= ramp[age / flight.lifetime]
        case .scaleOverLife(let ramp): pose.scale = ramp[age / flight.lifetime].x
        case .channelOverLife(let channel, let ramp): pose.color[channel] = ramp[age / flight.lifetime].x
        }
    }
}

extension EmitterBehaviorValues {
    /// Whether particles obey this behaviour.
    package var isSupported: Bool { Behavior(self) != nil }

    func number(_ key: String) -> Float { Float(inputs[key]?.vector?.x ?? 0) }

    func text(_ key: String) -> String? { inputs[key].flatMap(String.init(propertyValue:)) }
}
