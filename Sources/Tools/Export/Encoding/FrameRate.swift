/// A rate as the fraction that video formats state.
package struct FrameRate: Equatable, CustomStringConvertible, Sendable {
    /// ffmpeg rounds fractions with larger terms.
    private static let largestTerm: Double = 1_001_000

    package let frames: Int
    package let seconds: Int

    /// The simplest fraction that equals `value`, such as 30000/1001, or else a very near one. `value` is in
    /// `Clip.frameRates`.
    package init(_ value: Double) {
        // The convergents of the continued fraction, as numerator and denominator.
        var before: SIMD2<Double> = SIMD2(1, 0)
        var best: SIMD2<Double> = SIMD2(value.rounded(.down), 1)
        var rest: Double = value - best.x
        while best.x / best.y != value, rest > 0 {
            let term: Double = (1 / rest).rounded(.down)
            let next: SIMD2<Double> = term * best + before
            guard next.max() <= Self.largestTerm else { break }
            rest = 1 / rest - term
            before = best
            best = next
        }
        frames = Int(best.x)
        seconds = Int(best.y)
    }

    /// Reads `30000/1001` or `29.97`. Nil unless it is in `Clip.frameRates`.
    package init?(_ text: String) {
        let terms: [Double?] = text.split(separator: "/", omittingEmptySubsequences: false).map(Double.init) + [1]
        guard terms.count <= 3, let frames = terms[0], let seconds = terms[1], seconds > 0,
            Clip.frameRates.contains(frames / seconds)
        else { return nil }
        self.init(frames / seconds)
    }

    package var value: Double { Double(frames) / Double(seconds) }
    package var description: String { "\(frames)/\(seconds)" }
}
