/// The particles of one emitter layer, as a function of its commits and a time.
///
/// Nothing is simulated from frame to frame. A particle's birth time follows from its number, its random values from
/// the seed and that time, and its path from a closed form. So times can be asked for in any order, and the frame rate
/// changes nothing. A particle keeps the values that the emitter had when it was born.
package final class ParticleSystem {
    /// The default for `limit`.
    package static let defaultLimit: Int = 250_000
    /// Commits beyond this many are forgotten, with their particles, even if those would live on.
    private static let mostEpochs: Int = 20_000

    /// The most births that one frame examines. Past it, the oldest particles are left out.
    package var limit: Int = defaultLimit
    /// How many births were examined for the particles last asked for. It is at least the number of cells that an
    /// animation made it sample, since those take memory too.
    package private(set) var birthCount: Int = 0
    /// The pictures of the particles last asked for.
    package var sprites: [ParticleSprite] { census.sprites }

    private var epochs: [EmitterEpoch] = []
    /// The first commit also stands for all the time before it, until it is forgotten.
    private var remembersFirstCommit: Bool = true
    private var hasCommits: Bool = false
    private var census: ParticleCensus = ParticleCensus()
    private var emissions: [Emission] = []
    private var order: [UInt64] = []

    package init() {}

    /// Records the emitter layer's model values and animations, from `layerTime` on.
    package func noteCommit(_ values: LayerValues, animations: AnimationSet?, at layerTime: Double) {
        if !hasCommits { epochs = [] }
        hasCommits = true
        // The layer's clock may have been set back.
        while let last = epochs.last, !(last.start < layerTime) { epochs.removeLast() }
        if epochs.isEmpty { remembersFirstCommit = true }
        let epoch: EmitterEpoch = EmitterEpoch(values, animations: animations, start: layerTime)
        if let last = epochs.last, !last.isAnimated, !epoch.isAnimated, last.emitter == epoch.emitter { return }
        epochs.append(epoch)
        while epochs.count > Self.mostEpochs || (epochs.count > 1 && epochs[1].start + epochs[0].reach < layerTime) {
            epochs.removeFirst()
            remembersFirstCommit = false
        }
    }

    /// Whether there are no particles from `layerTime` on, until another commit.
    package func isSpent(at layerTime: Double) -> Bool {
        epochs.indices.allSatisfy { index in
            let epoch: EmitterEpoch = epochs[index]
            return min(epoch.lastActivity, end(ofEpoch: index) + epoch.reach) < layerTime
        }
    }

    /// Replaces the contents of `particles` with those alive at `layerTime`, in drawing order.
    ///
    /// They are incomplete if the `StopCondition` is met.
    ///
    /// - Parameter emitter: Gives the order. If no commit was noted, it is also taken to have always been emitting.
    package func particles(of emitter: EmitterValues, at layerTime: Double, into particles: inout [Particle]) {
        if !hasCommits, epochs.first?.emitter != emitter {
            var values: LayerValues = LayerValues()
            values.special.emitter = emitter
            epochs = [EmitterEpoch(values, animations: nil, start: 0)]
        }
        emissions.removeAll(keepingCapacity: true)
        var cellAllowance: Int = limit
        for index in epochs.indices.reversed() where !StopCondition.isMet {
            let epoch: EmitterEpoch = epochs[index]
            let start: Double = index == 0 && remembersFirstCommit ? -.infinity : epoch.start
            epoch.addEmissions(
                from: start, to: end(ofEpoch: index), now: layerTime, allowance: &cellAllowance, to: &emissions)
        }
        census.take(of: emissions, at: layerTime, limit: limit)
        birthCount = limit - min(census.allowance, cellAllowance)
        particles.removeAll(keepingCapacity: true)
        guard !StopCondition.isMet else { return }
        arrange(emitter.renderMode, into: &particles)
    }

    private func end(ofEpoch index: Int) -> Double { index + 1 < epochs.count ? epochs[index + 1].start : .infinity }

    private func arrange(_ mode: EmitterValues.RenderMode, into particles: inout [Particle]) {
        let found: [Particle] = census.particles
        let ages: [Float] = census.ages
        guard mode != .additive else { return particles.append(contentsOf: found) }
        if mode != .backToFront, zip(ages, ages.dropFirst()).allSatisfy(<=) {
            if mode == .oldestLast { particles += found } else { particles += found.reversed() }
            return
        }
        // Each cell's particles are in order of age already, and the sort only merges such runs.
        order.removeAll(keepingCapacity: true)
        for index in found.indices {
            let nearness: Float = mode == .backToFront ? -found[index].position.z : ages[index]
            order.append(UInt64(nearness.sortableBits) << 32 | UInt64(index))
        }
        order.sort()
        if mode != .oldestLast { order.reverse() }
        for key in order { particles.append(found[Int(key & 0xFFFF_FFFF)]) }
    }
}

extension Float {
    /// An integer that is ordered as this number is.
    fileprivate var sortableBits: UInt32 { sign == .minus ? ~bitPattern : bitPattern | 0x8000_0000 }
}
