import AcetateScene
import AcetateTestSupport
import Testing

struct StillSpanTests {
    private func randomTrack(_ keyPath: String, _ random: inout SeededGenerator) -> [Track] {
        var frames: KeyframeValues = KeyframeValues()
        let count: Int = random.int(1...6)
        frames.values = (0..<count).map { _ in .number(Double(random.int(0...2)) / 2) }
        frames.keyTimes = (0..<count).map { _ in Double(random.int(0...8)) / 8 }
        if random.chance(0.8) { frames.keyTimes.sort() }
        frames.calculation = random.pick([.linear, .linear, .discrete, .cubic, .paced])
        var timing: MediaTiming = MediaTiming(duration: random.pick([0.5, 1, 2]))
        timing.beginTime = random.pick([0, 0.25, 1])
        timing.speed = random.pick([1, 1, 1, 2, 0, -1])
        timing.timeOffset = random.pick([0, 0, 0.25])
        timing.repeatCount = random.pick([0, 1.5, 3])
        timing.autoreverses = random.chance(0.2)
        timing.fillMode = random.pick(FillMode.allCases)
        var values: PropertyAnimationValues = PropertyAnimationValues(keyPath: keyPath, motion: .keyframes(frames))
        values.isCumulative = random.chance(0.2)
        let pacing: Pacing = Pacing(timing: timing, curve: random.chance(0.2) ? TimingCurve.named["easeIn"] : nil)
        let leaf: AnimationValues = AnimationValues(pacing: pacing, content: .property(values))
        let group: AnimationValues = AnimationValues(
            pacing: Pacing(timing: MediaTiming(duration: 3)), content: .group([leaf]))
        return Track.tracks(of: random.chance(0.2) ? group : leaf, on: .plain)
    }

    @Test func aPropertyThatSleepsHasTheValueThatSamplingWouldGive() {
        var sleptCount: Int = 0
        for seed in 0..<400 {
            var random: SeededGenerator = SeededGenerator(seed: seed)
            let keyPaths: [String] = ["opacity", "opacity", "cornerRadius"].filter { _ in random.chance(0.6) }
            let set: AnimationSet = AnimationSet(keyPaths.flatMap { randomTrack($0, &random) })
            let model: LayerValues = LayerValues()
            var sleepy: LayerValues = model
            var still: StillProperties = StillProperties()
            var time: Double = 0
            for _ in 0..<200 {
                // Sixteenths fall exactly on key times and ends.
                time =
                    random.chance(0.1)
                    ? Double(random.int(-8...100)) / 16 : time + random.pick([1.0 / 16, -1.0 / 64, 0])
                if still.all.contains(time) {
                    sleptCount += set.isEmpty ? 0 : 1
                } else {
                    _ = set.apply(to: &sleepy, model: model, at: time, still: &still)
                }
                var fresh: LayerValues = model
                set.apply(to: &fresh, model: model, at: time)
                #expect(sleepy == fresh, "seed \(seed), at \(time)")
            }
        }
        #expect(sleptCount > 10_000)
    }
}
