/// Finds the particles that are alive at one moment, youngest first within each cell.
struct ParticleCensus {
    private(set) var particles: [Particle] = []
    /// Each particle's age in the layer's seconds.
    private(set) var ages: [Float] = []
    private(set) var sprites: [ParticleSprite] = []
    /// How many more births may be examined.
    private(set) var allowance: Int = 0

    mutating func take(of emissions: [Emission], at now: Double, limit: Int) {
        particles.removeAll(keepingCapacity: true)
        ages.removeAll(keepingCapacity: true)
        sprites.removeAll(keepingCapacity: true)
        allowance = limit
        for emission in emissions.reversed() {
            for species in emission.species {
                let births: Range<Int> = species.births(from: emission.start, to: emission.end, now: now)
                add(births, of: species, at: now, pace: 1, key: UInt64(emission.seed)) { time, dice in
                    let place: EmitterShape.Birthplace = emission.shape.birthplace(dice.roll())
                    return Launch(position: emission.position(at: time) + place.offset, heading: place.heading)
                }
            }
        }
    }

    /// - Parameters:
    ///   - now: The time of whatever emits these particles, as is the time given to `launch`.
    ///   - pace: How many of that emitter's seconds pass in one of the layer's.
    @inline(__always) private mutating func add(
        _ births: Range<Int>, of species: Species, at now: Double, pace: Double, key: UInt64,
        launch: (Double, inout Dice) -> Launch
    ) {
        guard !births.isEmpty, allowance > 0 else { return }
        let (traits, interval, ownNow): (Traits, Double, Double) = (
            species.traits, 1 / species.birthRate, species.ownTime(now)
        )
        let (beginTime, speed): (Double, Double) = (species.timing.beginTime, Double(species.timing.speed))
        let (sprite, speciesKey): (Int32?, UInt64) = (
            species.sprite.map { index(of: $0) }, Dice(key, UInt64(species.index)).key
        )
        let (isPlain, isChildless, slowness): (Bool, Bool, Double) = (
            species.behaviors.isEmpty, species.children.isEmpty, 1 / speed
        )
        let layerSeconds: Float = Float(slowness / pace)
        var number: Int = births.upperBound
        while number > births.lowerBound, allowance > 0 {
            (number, allowance) = (number - 1, allowance - 1)
            let birth: Double = Double(number) * interval
            var dice: Dice = Dice(speciesKey, birth.bitPattern)
            let flight: Flight = traits.flight(from: launch(beginTime + birth * slowness, &dice), dice: &dice)
            let age: Float = Float(max(ownNow - birth, 0))
            if !isChildless { addChildren(of: flight, species, at: ownNow - birth, pace: pace * speed, key: dice.key) }
            guard let sprite, age < flight.lifetime else { continue }
            let pose: Pose = isPlain ? flight.pose(at: age) : flight.pose(at: age, under: species.behaviors)
            if let particle = pose.particle(sprite: sprite, spinningAbout: flight.axis) {
                particles.append(particle)
                ages.append(age * layerSeconds)
            }
        }
    }

    @inline(never) private mutating func addChildren(
        of parent: Flight, _ species: Species, at age: Double, pace: Double, key: UInt64
    ) {
        for child in species.children {
            let births: Range<Int> = child.births(from: 0, to: Double(parent.lifetime), now: age)
            add(births, of: child, at: age, pace: pace, key: key) { time, _ in
                parent.pose(at: Float(time), under: species.behaviors).launch
            }
        }
    }

    private mutating func index(of sprite: ParticleSprite) -> Int32 {
        if let known = sprites.lastIndex(of: sprite) { return Int32(known) }
        sprites.append(sprite)
        return Int32(sprites.count - 1)
    }
}

extension Flight {
    fileprivate func pose(at age: Float, under behaviors: [Behavior]) -> Pose {
        var pose: Pose = pose(at: age)
        for behavior in behaviors { behavior.apply(to: &pose, of: self, at: age) }
        return pose
    }
}
