import AcetateScene
import AcetateTestSupport
import Testing

struct ParticleTests {
    private let image: CGImage

    init() throws { image = CGImage(bitmap: try #require(Bitmap(width: 1, height: 1))) }

    private func cell(rate: Float, lifetime: Float, _ adjust: (inout EmitterCellValues) -> Void = { _ in })
        -> EmitterCellValues
    {
        var cell: EmitterCellValues = EmitterCellValues()
        cell.contents = image
        cell.birthRate = rate
        cell.lifetime = lifetime
        adjust(&cell)
        return cell
    }

    private func emitter(_ cells: EmitterCellValues..., adjust: (inout EmitterValues) -> Void = { _ in })
        -> EmitterValues
    {
        var emitter: EmitterValues = EmitterValues()
        emitter.cells = cells
        adjust(&emitter)
        return emitter
    }

    private func particles(_ emitter: EmitterValues, at time: Double, in system: ParticleSystem = ParticleSystem())
        -> [Particle]
    {
        var particles: [Particle] = []
        system.particles(of: emitter, at: time, into: &particles)
        return particles
    }

    private func commit(
        _ emitter: EmitterValues, _ animations: AnimationSet? = nil, to system: ParticleSystem, at time: Double
    ) {
        var values: LayerValues = LayerValues()
        values.kind = .emitter
        values.special.emitter = emitter
        system.noteCommit(values, animations: animations, at: time)
    }

    private func animation(_ keyPath: String, _ from: Double, _ to: Double, begin: Double, duration: Double)
        -> AnimationSet
    {
        var pacing: Pacing = Pacing(timing: MediaTiming())
        pacing.timing.beginTime = begin
        pacing.timing.duration = duration
        let motion: PropertyAnimationValues = PropertyAnimationValues(
            keyPath: keyPath, motion: .basic(from: .number(from), to: .number(to), by: .none, spring: nil))
        return AnimationSet(Track.tracks(of: AnimationValues(pacing: pacing, content: .property(motion)), on: .emitter))
    }

    private func isNear(_ value: Float, _ expected: Float, within tolerance: Float = 1e-3) -> Bool {
        abs(value - expected) <= tolerance
    }

    @Test func aParticleFollowsTheLawsOfMotion() throws {
        let thrown: EmitterCellValues = cell(rate: 0.25, lifetime: 3) {
            $0.velocity = 5
            $0.emissionLongitude = .pi / 2
            $0.acceleration = SIMD3(3, 0, 0)
            $0.scaleSpeed = 0.5
            $0.spin = .pi / 4
            $0.colorSpeed = SIMD4(0, 0, -0.5, -0.25)
        }
        let values: EmitterValues = emitter(thrown) {
            $0.position = CGPoint(x: 10, y: 20)
            $0.velocity = 2
        }
        #expect(particles(values, at: 3.9).isEmpty && particles(values, at: 7.1).isEmpty)
        let particle: Particle = try #require(particles(values, at: 6).first)
        #expect(isNear(particle.position.x, 16) && isNear(particle.position.y, 40))
        #expect(isNear(particle.axisX.x, 0) && isNear(particle.axisX.y, 2) && isNear(particle.axisY.x, -2))
        #expect(particle.color == 0x8080_8000)
    }

    @Test func rangesSpreadHalfToEachSideAndConesWhole() {
        let varied: EmitterCellValues = cell(rate: 4_000, lifetime: 1) {
            $0.scale = 4
            $0.scaleRange = 2
            $0.velocity = 1
            $0.emissionRange = 0.5
        }
        let found: [Particle] = particles(emitter(varied), at: 1e6 + 1e-4)
        let scales: [Float] = found.map(\.axisX.x).sorted()
        let angles: [Float] = found.map { atan2($0.position.y, $0.position.x) }.sorted()
        #expect(found.count == 4_000)
        #expect(
            isNear(scales[0], 3, within: 0.01) && isNear(scales[2_000], 4, within: 0.06)
                && isNear(scales[3_999], 5, within: 0.01))
        #expect(isNear(angles[0], -0.49, within: 0.011) && isNear(angles[3_999], 0.49, within: 0.011))
    }

    @Test func particlesAreBornOnTheirShape() {
        let half: SIMD3<Float> = SIMD3(4, 3, 2)
        for shape in EmitterValues.Shape.allCases {
            for mode in EmitterValues.Mode.allCases {
                let values: EmitterValues = emitter(cell(rate: 300, lifetime: 1)) {
                    $0.shape = shape
                    $0.mode = mode
                    $0.size = CGSize(width: 8, height: 6)
                    $0.depth = 4
                }
                let places: [SIMD3<Float>] = particles(values, at: 1).map(\.position)
                let allFit: Bool = places.allSatisfy { place in
                    let radius: Float = (place * place).sum().squareRoot()
                    let faces: Int = (0..<3).count { abs(place[$0]) == half[$0] }
                    let inBox: Bool = (0..<3).allSatisfy { abs(place[$0]) <= half[$0] }
                    switch (shape, mode) {
                    case (.point, _), (.circle, .points), (.sphere, .points): return radius == 0
                    case (.line, _): return inBox && place.y == 0 && place.z == 0 && faces == (mode == .points ? 1 : 0)
                    case (.rectangle, _): return inBox && place.z == 0 && faces == max(2 - Int(mode.rawValue), 0)
                    case (.cuboid, _): return inBox && faces == 3 - Int(mode.rawValue)
                    case (.circle, .outline), (.sphere, .outline), (.sphere, .surface): return isNear(radius, 8)
                    default: return radius < 8.001 && (place.z == 0) == (shape == .circle)
                    }
                }
                let mean: SIMD3<Float> = places.reduce(.zero, +) / 300
                #expect(places.count == 300 && allFit && (mean * mean).sum() < 1.5, "\(shape) \(mode)")
            }
        }
    }

    @Test func theSeedAloneDecidesChance() {
        var values: EmitterValues = emitter(
            cell(rate: 50, lifetime: 2) {
                $0.velocity = 9
                $0.emissionRange = 6
            })
        let system: ParticleSystem = ParticleSystem()
        for time in [9, 0.5, 3.2] { _ = particles(values, at: time, in: system) }
        let first: [Particle] = particles(values, at: 3.3, in: system)
        #expect(first == particles(values, at: 3.3))
        values.seed = 1
        #expect(first != particles(values, at: 3.3, in: system))
    }

    @Test func nestedCellsStartFromTheirParentAndOutliveIt() throws {
        let spark: EmitterCellValues = cell(rate: 100, lifetime: 5) {
            $0.timing.beginTime = 1
            $0.timing.duration = 0.105
            $0.velocity = 1
            $0.scale = 3
        }
        let rocket: EmitterCellValues = cell(rate: 0.1, lifetime: 2) {
            $0.velocity = 100
            $0.emissionLongitude = .pi / 2
            $0.scale = 2
            $0.cells = [spark]
            $0.color = LayerColor(RGBA(red: 1, green: 0, blue: 0))
        }
        let sparks: [Particle] = particles(emitter(rocket), at: 14)
        let oldest: Particle = try #require(sparks.first)
        #expect(sparks.count == 10 && oldest.color == 0xFFFF_0000 && isNear(oldest.axisX.x, 6))
        #expect(isNear(oldest.position.x, 0) && isNear(oldest.position.y, 101 + 2.99))
    }

    @Test func bornParticlesSurviveACommit() {
        var values: EmitterValues = emitter(
            cell(rate: 10, lifetime: 3) {
                $0.velocity = 5
                $0.velocityRange = 4
            })
        let undisturbed: [Particle] = particles(values, at: 2)
        let system: ParticleSystem = ParticleSystem()
        commit(values, to: system, at: 0)
        #expect(!system.isSpent(at: 100))
        values.birthRate = 0
        values.position = CGPoint(x: 500, y: 0)
        commit(values, to: system, at: 1.05)
        #expect(particles(values, at: 2, in: system) == Array(undisturbed.prefix(10)))
        #expect(!system.isSpent(at: 4) && system.isSpent(at: 4.1))
    }

    @Test func anAnimatedBirthRateMakesABurst() {
        let values: EmitterValues = emitter(cell(rate: 1_000, lifetime: 3)) { $0.birthRate = 0 }
        let system: ParticleSystem = ParticleSystem()
        commit(values, animation("birthRate", 1, 1, begin: 1.0005, duration: 0.1), to: system, at: 0)
        let burst: [Particle] = particles(values, at: 2, in: system)
        commit(values, to: system, at: 1.7)
        #expect(burst.count == 100 && particles(values, at: 2, in: system) == burst)
    }

    @Test func anAnimatedPositionLeavesAnEvenTrailAtAnyFrameRate() {
        let values: EmitterValues = emitter(cell(rate: 1_000, lifetime: 2))
        let trails: [[Particle]] = [1, 7, 60].map { (framesPerSecond: Int) in
            let system: ParticleSystem = ParticleSystem()
            commit(values, animation("emitterPosition.x", 0, 2_000, begin: 0, duration: 2), to: system, at: 0)
            for frame in 0..<framesPerSecond {
                _ = particles(values, at: Double(frame) / Double(framesPerSecond), in: system)
            }
            return particles(values, at: 1, in: system)
        }
        #expect(trails[0].count == 1_000 && trails[0] == trails[1] && trails[0] == trails[2])
        #expect(trails[0].enumerated().allSatisfy { isNear($1.position.x, Float($0 + 1), within: 0.01) })
    }

    @Test func renderModesOrderParticlesAcrossCells() {
        let cells: [EmitterCellValues] = [7, 11].map { rate in
            cell(rate: rate, lifetime: 1) {
                $0.velocity = 1
                $0.acceleration.z = -2
            }
        }
        for mode in [EmitterValues.RenderMode.oldestFirst, .oldestLast, .backToFront] {
            let ages: [Float] = particles(emitter(cells[0], cells[1]) { $0.renderMode = mode }, at: 0.99).map(
                \.position.x)
            #expect(ages.count == 16 && ages == ages.sorted(by: mode == .oldestLast ? (<) : (>)), "\(mode)")
        }
    }

    @Test func dragSlowsAParticleExponentially() throws {
        var drag: EmitterBehaviorValues = EmitterBehaviorValues(type: "drag")
        drag.inputs["drag"] = .number(2)
        let falling: EmitterCellValues = cell(rate: 0.1, lifetime: 5) {
            $0.velocity = 10
            $0.acceleration.y = 4
        }
        let particle: Particle = try #require(particles(emitter(falling) { $0.behaviors = [drag] }, at: 11).first)
        let coasted: Float = (1 - exp(-2)) / 2
        #expect(isNear(particle.position.x, 10 * coasted) && isNear(particle.position.y, 2 * (1 - coasted)))
    }

    private func behavior(_ type: String, _ inputs: [String: PropertyValue]) -> EmitterBehaviorValues {
        var behavior: EmitterBehaviorValues = EmitterBehaviorValues(type: type)
        behavior.inputs = inputs
        return behavior
    }

    /// Of particles that are born at each half second of the cell's clock, oldest first.
    private func ages(at time: Double, _ adjust: (inout MediaTiming) -> Void) -> [Float] {
        var timed: EmitterCellValues = cell(rate: 2, lifetime: 100) { $0.velocity = 1 }
        timed.timing.beginTime = 1
        timed.timing.duration = 1
        adjust(&timed.timing)
        return particles(emitter(timed), at: time).map(\.position.x)
    }

    @Test func timingDecidesWhenParticlesAreBorn() {
        #expect(ages(at: 4.25) { _ in } == [2.75, 2.25])
        #expect(ages(at: 4.25) { $0.autoreverses = true } == [2.75, 2.25, 1.75, 1.25])
        #expect(ages(at: 3.25) { $0.fillMode = .forwards } == [1.75, 1.25, 0.75, 0.25])
        #expect(ages(at: 2.25) { $0.fillMode = .backwards } == [1.75, 1.25, 0.75, 0.25])
        #expect(ages(at: 0.75) { $0.fillMode = .both } == [0.25])
        #expect(ages(at: 0.99) { $0.timeOffset = 1.25 }.isEmpty)
        #expect(ages(at: 1) { $0.timeOffset = 1.25 } == [0.75, 0.25])
        #expect(ages(at: 3) { $0.timeOffset = 1.25 } == [2.75, 2.25, 1.75, 1.25])
    }

    @Test func aPausedCellIsScrubbedByItsOffset() {
        var values: EmitterValues = emitter(cell(rate: 2, lifetime: 1) { $0.velocity = 1 })
        values.cells[0].timing.speed = 0
        let system: ParticleSystem = ParticleSystem()
        for (time, offset, ages) in [(0, 1.25, [0.75, 0.25]), (9, 0.625, [0.125])] as [(Double, Double, [Float])] {
            values.cells[0].timing.timeOffset = offset
            commit(values, to: system, at: time)
            for later in [0.0, 5] { #expect(particles(values, at: time + later, in: system).map(\.position.x) == ages) }
        }
    }

    /// Commits that change nothing about births must neither lose nor repeat one, wherever they fall.
    @Test(arguments: 0..<30) func commitsShareOutTheBirths(seed: Int) {
        var random: SeededGenerator = SeededGenerator(seed: seed)
        var values: EmitterValues = emitter(cell(rate: 4, lifetime: 50) { $0.velocity = 1 })
        values.cells[0].timing.beginTime = random.pick([-1, 0, 1, 2])
        values.cells[0].timing.timeOffset = random.pick([-0.7, 0, 1.3])
        values.cells[0].timing.duration = random.pick([0, 1.5])
        values.cells[0].timing.fillMode = random.pick(FillMode.allCases)
        let expected: [Float] = particles(values, at: 4.1).map(\.position.x)
        let system: ParticleSystem = ParticleSystem()
        for step in 0..<8 {
            values.seed += 1
            commit(values, to: system, at: Double(step) / 2)
        }
        #expect(!expected.isEmpty && particles(values, at: 4.1, in: system).map(\.position.x) == expected)
    }

    @Test func massDividesForcesButNotAcceleration() throws {
        var heavy: EmitterCellValues = cell(rate: 0.1, lifetime: 5) { $0.mass = 4 }
        heavy.acceleration.y = 2
        heavy.behaviors = [behavior("wave", ["force": [8.0, 0, 0].propertyValue, "frequency": .number(0.5)])]
        let pushed: Particle = try #require(particles(emitter(heavy), at: 11).first)
        #expect(isNear(pushed.position.x, 4 / (.pi * .pi)) && isNear(pushed.position.y, 1))

        // Drag lets a particle coast for speed × mass / drag.
        var varied: EmitterCellValues = cell(rate: 100, lifetime: 100) { $0.velocity = 10 }
        varied.massRange = 1
        varied.behaviors = [behavior("drag", ["drag": .number(2)])]
        let distances: [Float] = particles(emitter(varied), at: 50).prefix(2_000).map(\.position.x).sorted()
        #expect(isNear(distances[0], 2.5, within: 0.02) && isNear(distances[1_999], 7.5, within: 0.02))
    }

    @Test(
        arguments: [("radial", [1, 1, 1]), ("axial", [1, 1, 0]), ("planar", [0, 0, 1])] as [(String, SIMD3<Float>)])
    func anAttractorIsASpring(type: String, pulled: SIMD3<Float>) throws {
        var still: EmitterCellValues = cell(rate: 0.1, lifetime: 5) { $0.mass = 2 }
        let inputs: [String: PropertyValue] = [
            "attractorType": type.propertyValue, "stiffness": .number(18),
            "position": CGPoint(x: 10, y: 20).propertyValue, "zPosition": .number(30),
        ]
        still.behaviors = [behavior("attractor", inputs)]
        for age in [0.01, 0.5, 1, 2.345] as [Float] {
            let found: SIMD3<Float> = try #require(particles(emitter(still), at: 10 + Double(age)).first).position
            let expected: SIMD3<Float> = SIMD3(10, 20, 30) * pulled * (1 - cos(3 * age))
            #expect((0..<3).allSatisfy { isNear(found[$0], expected[$0], within: 0.1) }, "\(age): \(found)")
        }
    }

    @Test func insideItsRadiusAnAttractorDoesNothingOrWithANegativeFalloffRepels() throws {
        var thrown: EmitterCellValues = cell(rate: 0.1, lifetime: 5) { $0.velocity = 10 }
        thrown.acceleration.y = 4
        thrown.behaviors = [behavior("drag", ["drag": .number(2)])]
        let free: SIMD3<Float> = try #require(particles(emitter(thrown), at: 11).first).position
        thrown.behaviors.append(behavior("attractor", ["stiffness": .number(9), "radius": .number(50)]))
        let inside: SIMD3<Float> = try #require(particles(emitter(thrown), at: 11).first).position
        #expect(isNear(inside.x, free.x, within: 0.01) && isNear(inside.y, free.y, within: 0.01))
        thrown.behaviors[1].inputs["falloff"] = .number(-40)
        #expect(try #require(particles(emitter(thrown), at: 11).first).position.x > 50)
    }

    @Test func aSpriteThatKeepsItsDepthIsForeshortened() throws {
        var rising: EmitterCellValues = cell(rate: 0.1, lifetime: 5) { $0.velocity = 1 }
        rising.emissionLatitude = .pi / 3
        rising.behaviors = [behavior("alignToMotion", ["preservesDepth": true.propertyValue])]
        let particle: Particle = try #require(particles(emitter(rising), at: 11).first)
        #expect(isNear(particle.axisX.x, 0.5) && isNear(particle.axisY.y, 1))
    }

    @Test func aSheetPlaysItsFramesInRows() {
        var sheet: EmitterCellValues = cell(rate: 1, lifetime: 7)
        sheet.contentsRect = CGRect(x: 0, y: 0, width: 0.5, height: 0.5)
        sheet.contentsFrameCount = 3
        sheet.contentsFramesPerRow = 2
        func frames(_ mode: String, at time: Double = 20.5) -> [Int] {
            sheet.contentsFrameMode = mode
            let system: ParticleSystem = ParticleSystem()
            return particles(emitter(sheet), at: time, in: system).reversed().map { particle in
                let rect: CGRect = system.sprites[Int(particle.sprite)].contentsRect
                return Int(2 * rect.minX + 4 * rect.minY)
            }
        }
        #expect(frames("single") == [0, 0, 0, 0, 0, 0, 0])
        #expect(frames("loop") == [0, 1, 2, 0, 1, 2, 0])
        #expect(frames("pingPong") == [0, 1, 2, 1, 0, 1, 2])
        let random: [Int] = frames("random")
        #expect(random != frames("loop"))
        #expect(Array(frames("random", at: 21.5).dropFirst()) == random.dropLast().map { ($0 + 1) % 3 })
    }

    @Test func theStepsOfAnAnimationCountAgainstTheLimit() {
        var values: EmitterValues = EmitterValues()
        values.cells = Array(repeating: cell(rate: 1e-6, lifetime: 100), count: 50)
        let system: ParticleSystem = ParticleSystem()
        system.limit = 500
        commit(values, animation("emitterPosition.x", 0, 1, begin: 0, duration: 100), to: system, at: 0)
        #expect(particles(values, at: 90, in: system).isEmpty && system.birthCount == 500)
    }

    @Test func aCensusEndsSoonAfterItIsToldToStop() {
        let values: EmitterValues = emitter(cell(rate: 200_000, lifetime: 1))
        let system: ParticleSystem = ParticleSystem()
        let questions: Locked<Int> = Locked(0)
        let condition: StopCondition = StopCondition { questions.withLock { exchange(&$0, with: $0 + 1) } >= 2 }
        _ = condition.apply { particles(values, at: 5, in: system) }
        #expect((1..<50_000).contains(system.birthCount))
        #expect(particles(values, at: 5, in: system).count > 199_000)
    }

    @Test func absurdValuesStayWithinTheLimit() {
        var random: SeededGenerator = SeededGenerator(seed: 5)
        let numbers: [Double] = [.nan, .infinity, -.infinity, 0, -1, 1e-30, 1e9, 1e30, 1, 3]
        let system: ParticleSystem = ParticleSystem()
        system.limit = 200
        #expect(particles(emitter(cell(rate: 1e9, lifetime: .infinity)), at: 50, in: system).count == 200)
        for _ in 0..<400 {
            var odd: EmitterCellValues = cell(rate: 90, lifetime: 4)
            for _ in 0..<3 { random.pick(EmitterCellValues.properties.all).set(&odd, .number(random.pick(numbers))) }
            odd.cells = [odd]
            let moving: AnimationSet = animation(
                random.pick(["birthRate", "lifetime"]), random.pick(numbers), 1, begin: random.pick(numbers),
                duration: 0.1)
            commit(emitter(odd), moving, to: system, at: random.pick(numbers))
            let found: [Particle] = particles(emitter(odd), at: random.pick(numbers), in: system)
            #expect(found.count <= 200 && found.allSatisfy { $0.position.sum().isFinite })
        }
    }
}
