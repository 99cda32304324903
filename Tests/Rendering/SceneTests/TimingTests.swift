import AcetateScene
import Testing

struct TimingTests {
    @Test func namedCurvesMatchApplesValues() throws {
        let expected: [String: [Double]] = [
            "easeIn": [0.093465, 0.315357, 0.621861], "easeOut": [0.378140, 0.684643, 0.906535],
            "easeInEaseOut": [0.129162, 0.5, 0.870838], "linear": [0.25, 0.5, 0.75],
        ]
        for (name, values) in expected {
            let curve: TimingCurve = try #require(TimingCurve.named[name])
            for (time, value) in zip([-1, 0.25, 0.5, 0.75, 2], [0] + values + [1]) {
                #expect(isNear(curve.progress(at: time), value, within: 1e-5))
            }
        }
    }

    @Test func settlingTimesMatchApplesValues() {
        for (damping, expected) in [(10, 1.4727003346780927), (1, 13.91321015404625), (20, 1), (100, 1)] {
            var spring: Spring = Spring()
            spring.damping = Double(damping)
            #expect(isNear(spring.settlingDuration, expected))
        }
    }

    @Test func springsFollowTheirEquationOfMotion() {
        for damping: Double in [0, 6, 20, 45] {
            var spring: Spring = Spring()
            spring.damping = damping
            spring.initialVelocity = 3
            spring.allowsOverdamping = true
            var position: Double = 0
            var velocity: Double = 3
            for _ in 0..<40_000 {
                velocity += (100 * (1 - position) - damping * velocity) * 1e-5
                position += velocity * 1e-5
            }
            #expect(isNear(spring.progress(at: 0.4), position, within: 1e-3))
        }
    }

    @Test func fillRepeatAndReverseCombine() {
        // Begins at 1, lasts 2 seconds, and runs for one and a quarter cycles.
        let cases: [(reverses: Bool, times: [Double], local: [Double], end: Double)] = [
            (false, [1, 2.5, 3, 3.25], [0, 1.5, 0, 0.25], 0.5),
            (true, [1, 2.5, 3, 4.5, 5.5], [0, 1.5, 2, 0.5, 0.5], 1),
        ]
        for (reverses, times, local, end) in cases {
            for fill in FillMode.allCases {
                var timing: MediaTiming = MediaTiming()
                timing.beginTime = 1
                timing.duration = 2
                timing.repeatCount = 1.25
                timing.autoreverses = reverses
                timing.fillMode = fill
                let before: Double? = fill == .backwards || fill == .both ? 0 : nil
                let after: Double? = fill == .forwards || fill == .both ? end : nil
                let expected: [Double?] = [before] + local + [after]
                #expect(([0.5] + times + [9]).map { timing.localTime(fromParent: LocalTime($0))?.seconds } == expected)
            }
        }
    }

    @Test func layerTimeFollowsSpeedAndOffset() {
        var timing: MediaTiming = MediaTiming()
        #expect(timing.isIdentity && timing.layerTime(fromParent: -4) == -4)
        timing.beginTime = 2
        timing.speed = 3
        timing.timeOffset = 0.5
        #expect(timing.layerTime(fromParent: 4) == 6.5)
        #expect(timing.layerTime(fromParent: 1) == nil)
        timing.speed = 0
        #expect(timing.layerTime(fromParent: 1) == 0.5)
    }
}
