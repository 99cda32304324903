/// A cubic Bézier curve from (0, 0) to (1, 1) that maps time to progress.
package struct TimingCurve: Hashable, Sendable {
    package let first: SIMD2<Float>
    package let second: SIMD2<Float>

    package init(_ x1: Float, _ y1: Float, _ x2: Float, _ y2: Float) {
        first = SIMD2(x1, y1)
        second = SIMD2(x2, y2)
    }

    package static var linear: TimingCurve { TimingCurve(0, 0, 1, 1) }

    /// The curves that have names in the API and in documents.
    package static let named: [String: TimingCurve] = [
        "linear": linear, "easeIn": TimingCurve(0.42, 0, 1, 1), "easeOut": TimingCurve(0, 0, 0.58, 1),
        "easeInEaseOut": TimingCurve(0.42, 0, 0.58, 1), "default": TimingCurve(0.25, 0.1, 0.25, 1),
    ]

    /// The progress at `time`, which is clamped to 0...1. The result may overshoot.
    package func progress(at time: Double) -> Double {
        guard time > 0 else { return 0 }
        guard time < 1 else { return 1 }
        if first.x == first.y, second.x == second.y { return time }
        // With x confined to 0...1 the curve is a function of time.
        let x: Cubic = Cubic(min(max(Double(first.x), 0), 1), min(max(Double(second.x), 0), 1))
        return Cubic(Double(first.y), Double(second.y)).value(at: x.parameter(where: time))
    }

    private struct Cubic {
        let linear: Double
        let square: Double
        let cube: Double

        init(_ first: Double, _ second: Double) {
            linear = 3 * first
            square = 3 * (second - first) - linear
            cube = 1 - linear - square
        }

        func value(at t: Double) -> Double { ((cube * t + square) * t + linear) * t }

        /// Newton's method, falling back on bisection whenever a step would leave the bracket.
        func parameter(where target: Double) -> Double {
            var low: Double = 0
            var high: Double = 1
            var t: Double = target
            for _ in 0..<48 {
                let error: Double = value(at: t) - target
                if abs(error) < 1e-9 { break }
                if error > 0 { high = t } else { low = t }
                let curvature: Double = 3 * cube * t + 2 * square
                let next: Double = t - error / (curvature * t + linear)
                t = next > low && next < high ? next : (low + high) / 2
            }
            return t
        }
    }
}
