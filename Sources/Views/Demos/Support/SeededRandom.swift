/// Numbers that look random, and are the same for the same seed.
struct SeededRandom {
    private var state: UInt64

    init(seed: Int) { state = UInt64(truncatingIfNeeded: seed) }

    mutating func next(in range: ClosedRange<CGFloat> = 0...1) -> CGFloat {
        state = (state ^ state >> 29) &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
        return range.lowerBound + (range.upperBound - range.lowerBound) * CGFloat(state >> 40) / 0x1p24
    }
}
