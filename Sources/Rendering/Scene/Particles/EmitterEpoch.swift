/// An emitter during a stretch of time in which only its position changes, along a line.
struct Emission {
    /// Births count if they are after `start`, and not after `end`.
    var start: Double
    var end: Double
    let species: [Species]
    let shape: EmitterShape
    let seed: UInt32
    private let position: SIMD3<Double>
    private var velocity: SIMD3<Double> = .zero
    private var positionTime: Double = 0

    init(_ emitter: EmitterValues, from start: Double, to end: Double, endingAs last: EmitterValues? = nil) {
        self.start = start
        self.end = end
        seed = emitter.seed
        position = emitter.origin
        species = Species.all(in: emitter)
        shape = EmitterShape(emitter)
        if let last {
            velocity = (last.origin - position) / (end - start)
            positionTime = start
        }
    }

    @inline(__always) func position(at time: Double) -> SIMD3<Float> {
        let place: SIMD3<Double> = position + velocity * (time - positionTime)
        return SIMD3(Float(place.x), Float(place.y), Float(place.z))
    }
}

/// An emitter as one commit left it, with its animations cut into fixed steps that owe nothing to the frame rate.
final class EmitterEpoch {
    private static let shortestStep: Double = 1.0 / 120
    /// Steps grow longer rather than more numerous than this, for particles that live long.
    private static let mostSteps: Int = 4_096
    /// Each step holds all the cells, so an emitter with many has fewer steps.
    private static let mostCellsInSteps: Int = 65_536
    /// Particles born during an animation are followed for at most this many seconds.
    private static let longestAnimatedReach: Double = 3_600
    /// How many moments of an animation are examined for the longest lifetime.
    private static let reachSamples: Int = 32
    /// Keeps a sample off the very edge of an animation, where its value jumps.
    private static let margin: Double = 1e-6

    /// The layer's time at the commit.
    let start: Double
    let emitter: EmitterValues
    /// How long anything born in this epoch can last.
    private(set) var reach: Double = 0
    private let model: LayerValues
    /// With the nested ones, and at least one.
    private let cellCount: Int
    private let animations: AnimationSet
    /// The emitter before its animations, and after them.
    private var steady: [Emission] = []
    private var steps: [Int: Emission] = [:]

    var isAnimated: Bool { !animations.isEmpty }

    init(_ model: LayerValues, animations all: AnimationSet?, start: Double) {
        let own: PropertyTable<LayerValues> = LayerValues.properties(of: .emitter)
        let common: PropertyTable<LayerValues> = LayerValues.properties(of: .plain)
        self.start = start
        self.model = model
        emitter = model.special.emitter
        cellCount = max(emitter.cells.nestedCount, 1)
        animations = all?.filter { own[$0] != nil && common[$0] == nil } ?? AnimationSet()
        guard let span = animations.activeSpan, span.start.isFinite else {
            steady = [Emission(emitter, from: -.infinity, to: .infinity)]
            reach = steady[0].species.reach
            return
        }
        steady = [Emission(sample(span.start - Self.margin), from: -.infinity, to: span.start)]
        if span.end.isFinite { steady.append(Emission(sample(span.end + Self.margin), from: span.end, to: .infinity)) }
        let examined: Double = min(span.end - span.start, Double(Self.reachSamples)) - 2 * Self.margin
        let reaches: [Double] = (0...Self.reachSamples).map { index in
            Species.all(in: sample(span.start + Self.margin + examined * Double(index) / Double(Self.reachSamples)))
                .reach
        }
        reach = (reaches + steady.map(\.species.reach)).reduce(0, max)
    }

    /// The layer's time after which nothing of this epoch shows, if no commit follows.
    var lastActivity: Double {
        let animationsEnd: Double = animations.activeSpan?.end ?? -.infinity
        let lastBirth: Double = (steady.last?.species ?? []).reduce(animationsEnd) { max($0, $1.schedule.closing) }
        return reach > 0 ? lastBirth + reach : -.infinity
    }

    /// Adds the emissions between two times that may still show at `now`, newest first.
    ///
    /// - Parameter allowance: How many more cells may be sampled for steps. Older steps are left out past it.
    func addEmissions(
        from first: Double, to last: Double, now: Double, allowance: inout Int, to emissions: inout [Emission]
    ) {
        func add(_ whole: Emission) {
            var part: Emission = whole
            part.start = max(whole.start, first)
            part.end = min(whole.end, last)
            if part.start < part.end, !part.species.isEmpty { emissions.append(part) }
        }
        for emission in steady.dropFirst() { add(emission) }
        defer { for emission in steady.prefix(1) { add(emission) } }
        guard let span = animations.activeSpan, span.start.isFinite, now.isFinite else { return }
        let memory: Double = min(reach, Self.longestAnimatedReach)
        let mostSteps: Int = min(max(Self.mostCellsInSteps / cellCount, 1), Self.mostSteps)
        let length: Double = max(min(memory, span.end - span.start) / Double(mostSteps), Self.shortestStep)
        guard let oldest = Int(exactly: (max(first, span.start, now - memory) / length).rounded(.down)),
            let newest = Int(exactly: (min(last, span.end, now) / length).rounded(.down)), oldest <= newest
        else { return }
        if steps.count > 2 * (newest - oldest) + mostSteps {
            steps = steps.filter { oldest...newest ~= $0.key }
        }
        for index in (oldest...newest).reversed() {
            guard allowance > 0 else { return }
            allowance = max(allowance - cellCount, 0)
            if steps[index] == nil {
                guard !StopCondition.isMet else { return }
                let from: Double = max(Double(index) * length, span.start)
                let to: Double = min((Double(index) + 1) * length, span.end)
                steps[index] = Emission(
                    sample(from + Self.margin), from: from, to: to, endingAs: sample(to - Self.margin))
            }
            if let step = steps[index] { add(step) }
        }
    }

    private func sample(_ time: Double) -> EmitterValues {
        var presentation: LayerValues = model
        animations.apply(to: &presentation, model: model, at: time)
        return presentation.special.emitter
    }
}

extension [EmitterCellValues] {
    fileprivate var nestedCount: Int { reduce(count) { $0 + $1.cells.nestedCount } }
}

extension EmitterValues {
    fileprivate var origin: SIMD3<Double> { SIMD3(position.x.native, position.y.native, zPosition) }
}
