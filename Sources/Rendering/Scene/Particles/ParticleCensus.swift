/// Finds the particles that are alive at one moment, youngest first within each cell.
///
/// It ends early, with some of them, if the `StopCondition` is met.
struct ParticleCensus {
    private(set) var particles: [Particle] = []
    /// Each particle's age in the layer's seconds.
    private(set) var ages: [Float] = []
    private(set) var sprites: [ParticleSprite] = []
    /// How many more births may be examined.
    private(set) var allowance: Int = 0
    /// Among the sprites, the frames of sheets that some particle shows, by column, row and first frame.
    private var frames: [SIMD3<Int>: Int32] = [:]
    private var poll: StopPoll = StopPoll()

    /// - Parameter emissions: Newest first.
    mutating func take(of emissions: [Emission], at now: Double, limit: Int) {
        particles.removeAll(keepingCapacity: true)
        ages.removeAll(keepingCapacity: true)
        sprites.removeAll(keepingCapacity: true)
        frames.removeAll(keepingCapacity: true)
        allowance = limit
        poll = StopPoll(every: 16_384)
        for emission in emissions {
            for species in emission.species {
                let births: Range<Int> = species.schedule.births(
                    from: emission.start, to: emission.end, now: now, reach: species.reach)
                add(births, of: species, at: now, pace: 1, key: UInt64(emission.seed)) { time, random in
                    let place: EmitterShape.Birthplace = emission.shape.birthplace(random.roll())
                    return Launch(position: emission.position(at: time) + place.offset, heading: place.heading)
                }
            }
        }
    }

    /// - Parameters:
    ///   - now: The time of whatever emits these particles, as is the time given to `launch`.
    ///   - pace: How many of that emitter's seconds pass in one of the layer's.
    ///   - launchEffort: What `launch` costs, in plain particles.
    @inline(__always) private mutating func add(
        _ births: Range<Int>, of species: Species, at now: Double, pace: Double, key: UInt64, launchEffort: Int = 0,
        launch: (Double, inout KeyedRandom) -> Launch
    ) {
        guard !births.isEmpty, allowance > 0, !poll.shouldStop(after: sprites.count) else { return }
        let traits: Traits = species.traits
        let schedule: BirthSchedule = species.schedule
        let interval: Double = 1 / schedule.rate
        let ownNow: Double = schedule.ownTime(now)
        let sprite: Int32? = species.sprite.map { index(of: $0) }
        let speciesKey: UInt64 = KeyedRandom(key, UInt64(species.index)).key
        let isPlain: Bool = species.isPlain
        let isChildless: Bool = species.children.isEmpty
        let hasSheet: Bool = species.sheet != nil
        let effort: Int = species.effort + species.children.count + launchEffort
        let ownPace: Double = pace / schedule.slowness
        let layerSeconds: Float = Float(1 / ownPace)
        var number: Int = births.upperBound
        while number > births.lowerBound, allowance > 0, !poll.shouldStop(after: effort) {
            number -= 1
            allowance -= 1
            let birth: Double = Double(number) * interval
            var random: KeyedRandom = KeyedRandom(speciesKey, birth.bitPattern)
            let start: Launch = launch(schedule.parentTime(ofBirth: birth, now: now), &random)
            let flight: Flight = traits.flight(from: start, random: &random)
            let age: Float = Float(max(ownNow - birth, 0))
            if !isChildless { addChildren(of: flight, species, at: ownNow - birth, pace: ownPace, key: random.key) }
            guard let sprite, age < flight.lifetime else { continue }
            let pose: Pose = isPlain ? flight.pose(at: age) : species.pose(of: flight, at: age)
            let shown: Int32 = hasSheet ? frame(after: sprite, of: species, at: age, chance: random.roll().x) : sprite
            if let particle = pose.particle(sprite: shown, spinningAbout: flight.axis) {
                particles.append(particle)
                ages.append(age * layerSeconds)
            }
        }
    }

    @inline(never) private mutating func addChildren(
        of parent: Flight, _ species: Species, at age: Double, pace: Double, key: UInt64
    ) {
        for child in species.children {
            let births: Range<Int> = child.schedule.births(
                from: 0, to: Double(parent.lifetime), now: age, reach: child.reach)
            add(births, of: child, at: age, pace: pace, key: key, launchEffort: species.effort) { time, _ in
                species.pose(of: parent, at: Float(time)).launch
            }
        }
    }

    private mutating func index(of sprite: ParticleSprite) -> Int32 {
        if let known = sprites.lastIndex(of: sprite) { return Int32(known) }
        sprites.append(sprite)
        return Int32(sprites.count - 1)
    }

    /// A frame becomes a sprite only when it is shown, so no count of frames takes more memory than the particles do.
    @inline(never) private mutating func frame(after first: Int32, of species: Species, at age: Float, chance: Float)
        -> Int32
    {
        guard let place = species.sheet?.place(at: age, chance: chance), place != .zero else { return first }
        let key: SIMD3<Int> = SIMD3(place, Int(first))
        if let known = frames[key] { return known }
        sprites.append(sprites[Int(first)].neighbor(at: place))
        frames[key] = Int32(sprites.count - 1)
        return Int32(sprites.count - 1)
    }
}
