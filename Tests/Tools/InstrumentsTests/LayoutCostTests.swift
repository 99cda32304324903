import Acetate
import Testing

struct LayoutCostTests {
    private final class Slow: UIView {
        override func layoutSubviews() { Thread.sleep(forTimeInterval: 0.01) }
    }

    private final class Holder: UIView {
        override func layoutSubviews() {
            for _ in 0..<3 {
                subviews[0].setNeedsLayout()
                subviews[0].layoutIfNeeded()
            }
        }
    }

    @Test func aLayoutInsideAnotherIsChargedOnceToItsOwnView() throws {
        let stage: Stage = try Stage(size: CGSize(width: 9, height: 9))
        let holder: Holder = Holder()
        holder.addSubview(Slow())
        let profiler: Profiler = Profiler(stage)
        var stopwatch: Stopwatch = Stopwatch()
        stage.perform { stage.rootLayer.addSublayer(holder.layer) }
        _ = try stage.image()
        let elapsed: Double = stopwatch.lap()
        let profile: Profile = profiler.profile
        let slow: LayoutCost = try #require(profile.layoutCosts.first { $0.view == "Slow" })
        #expect(slow.count == 3 && slow.seconds >= 0.03 && profile.layoutCosts.map(\.seconds).reduce(0, +) <= elapsed)
        #expect(
            try profile.description.contains("Slow")
                && String(decoding: profile.json(), as: UTF8.self).contains("Holder"))
    }
}
