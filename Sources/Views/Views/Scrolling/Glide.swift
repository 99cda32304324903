/// The movement of a scroll view along one axis once nothing holds it. It is a function of time, so the frame rate
/// never changes where it goes.
struct Glide {
    private enum Law {
        /// The speed falls by this share of itself each second.
        case friction(Double)
        /// Critically damped, at this angular frequency.
        case spring(Double)
    }

    private struct Leg {
        let law: Law
        let start: Double
        let velocity: Double
        let end: Double

        func position(at time: Double) -> Double {
            switch law {
            case .friction(let decay): end + (start - end) * exp(-decay * time)
            case .spring(let rate): end + (start - end + (velocity + rate * (start - end)) * time) * exp(-rate * time)
            }
        }

        /// Whether it stays within `Glide.rest` of its end from `time` on.
        func hasSettled(at time: Double) -> Bool {
            guard case .spring(let rate) = law else { return !(abs(position(at: time) - end) > Glide.rest) }
            let reach: Double = abs(start - end) + abs(velocity + rate * (start - end)) * max(time, 1 / rate)
            return !(reach * exp(-rate * time) > Glide.rest)
        }
    }

    /// In points.
    private static let rest: Double = 0.4
    /// These bring a bounce home in about 0.6 s, and a page in about 0.45 s.
    private static let bounceRate: Double = 13
    private static let snapRate: Double = 19

    private let first: Leg
    private var bounce: (time: Double, leg: Leg)?

    /// Where the movement ends.
    var end: Double { bounce?.leg.end ?? first.end }

    /// Coasts under friction. At a limit it bounces, or else stops.
    init(from start: Double, velocity: Double, decay: Double, within limits: ClosedRange<Double>, bounces: Bool) {
        guard limits.contains(start) else {
            let edge: Double = limits.clamping(start)
            first = Leg(law: .spring(Self.bounceRate), start: start, velocity: velocity, end: edge)
            return
        }
        first = Leg(law: .friction(decay), start: start, velocity: velocity, end: start + velocity / decay)
        guard !limits.contains(first.end) else { return }
        let edge: Double = limits.clamping(first.end)
        let speedAtEdge: Double = (first.end - edge) * decay
        bounce = (
            log(velocity / speedAtEdge) / decay,
            Leg(law: .spring(Self.bounceRate), start: edge, velocity: bounces ? speedAtEdge : 0, end: edge)
        )
    }

    /// Goes to a chosen place without passing it: by friction if `mayCoast` and the speed suits, or else by a spring.
    init(from start: Double, velocity: Double, to end: Double, mayCoast: Bool) {
        let decay: Double = velocity / (end - start)
        // Weaker friction would crawl, and stronger would jerk.
        let coasts: Bool = mayCoast && (1.5...Self.snapRate).contains(decay)
        let speed: Double = decay > Self.snapRate ? (end - start) * Self.snapRate : velocity
        first = Leg(law: coasts ? .friction(decay) : .spring(Self.snapRate), start: start, velocity: speed, end: end)
    }

    func position(at time: Double) -> Double {
        if hasEnded(at: time) { return end }
        guard let bounce, time > bounce.time else { return first.position(at: time) }
        return bounce.leg.position(at: time - bounce.time)
    }

    func hasEnded(at time: Double) -> Bool {
        guard let bounce else { return first.hasSettled(at: time) }
        return time >= bounce.time && bounce.leg.hasSettled(at: time - bounce.time)
    }
}

/// The resistance of content that is dragged past its end: it follows less and less, and never by the view's whole side.
struct RubberBand {
    /// How closely it follows at first, as on iOS.
    private static let give: Double = 0.55

    let limits: ClosedRange<Double>
    let side: Double

    func offset(forPull pull: Double) -> Double {
        let edge: Double = limits.clamping(pull)
        let excess: Double = (pull - edge) * Self.give
        return excess == 0 ? pull : edge + excess * side / (abs(excess) + side)
    }

    func pull(forOffset offset: Double) -> Double {
        let edge: Double = limits.clamping(offset)
        return edge + (offset - edge) * side / max(side - abs(offset - edge), 1) / Self.give
    }
}

extension ClosedRange {
    package func clamping(_ value: Bound) -> Bound { Swift.min(Swift.max(value, lowerBound), upperBound) }
}
