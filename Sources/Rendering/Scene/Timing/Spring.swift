/// A damped spring, released one whole distance from its target.
package struct Spring: Equatable, Sendable {
    package var mass: Double = 1
    package var stiffness: Double = 100
    package var damping: Double = 10
    /// Towards the target, in whole distances a second.
    package var initialVelocity: Double = 0
    /// Without this, damping above the critical amount counts as critical.
    package var allowsOverdamping: Bool = false

    /// The share of the distance within which a spring has settled.
    private static var restingDistance: Double { 0.001 }

    package init() {}

    /// In radians a second, without damping.
    package var naturalFrequency: Double { (stiffness / mass).squareRoot() }

    /// The rate at which the swing dies away.
    package var decay: Double { min(damping / (2 * mass), allowsOverdamping ? .infinity : naturalFrequency) }

    /// 0 at the start and 1 at the target.
    package func progress(at time: Double) -> Double {
        let natural: Double = naturalFrequency
        let decay: Double = decay
        let frequency: Double = abs(natural * natural - decay * decay).squareRoot()
        let push: Double = decay - initialVelocity
        let remaining: Double
        if frequency < 1e-6 {
            remaining = exp(-decay * time) * (1 + push * time)
        } else if decay < natural {
            let swing: Double = cos(frequency * time) + push / frequency * sin(frequency * time)
            remaining = exp(-decay * time) * swing
        } else {
            let slow: Double = (1 + push / frequency) * exp((frequency - decay) * time)
            let fast: Double = (1 - push / frequency) * exp(-(frequency + decay) * time)
            remaining = (slow + fast) / 2
        }
        return remaining.isFinite ? 1 - remaining : 1
    }

    /// About how long the spring takes to come to rest; the largest `Float` if it never does.
    package var settlingDuration: Double {
        let natural: Double = naturalFrequency
        let decay: Double = decay
        guard decay > 0 else { return Double(Float.greatestFiniteMagnitude) }
        if decay < natural {
            let frequency: Double = (natural * natural - decay * decay).squareRoot()
            let amplitude: Double = 1 + abs(decay - initialVelocity) / frequency
            return log(amplitude / Self.restingDistance) / decay
        }
        // In tenths of a second, as Apple's published values are. Two steps tell rest from passing the target.
        func rests(_ step: Int) -> Bool { abs(1 - progress(at: Double(step) / 10)) < Self.restingDistance }
        return Double((1..<100_000).first { rests($0) && rests($0 + 1) } ?? 100_000) / 10
    }
}
