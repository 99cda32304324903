/// One of a `NineSlice`'s three parts along one axis: a single tile, or a middle that is repeated.
struct SliceRun {
    /// Each pair is a start and an end.
    struct Tile {
        let source: SIMD2<Double>
        let target: SIMD2<Double>
        /// Whether it lies at the start, or the end, of the whole image.
        let isFirst: Bool
        let isLast: Bool
    }

    /// The numbers of those that can be seen.
    private(set) var tiles: Range<Int> = 0..<1
    private let source: SIMD2<Double>
    private let target: SIMD2<Double>
    private let whole: SIMD2<Double>
    /// From one tile to the next, if it is repeated.
    private var step: Double?

    init(
        _ part: Int, source sourceLines: SIMD4<Double>, target targetLines: SIMD4<Double>, repeatScale: Double?,
        seen: (low: Double, high: Double)
    ) {
        source = SIMD2(sourceLines[part], sourceLines[part + 1])
        target = SIMD2(targetLines[part], targetLines[part + 1])
        whole = SIMD2(targetLines[0], targetLines[3])
        // One pixel looks the same stretched, which is far less work.
        guard part == 1, let repeatScale, source.y - source.x > 1 else { return }
        let step: Double = (source.y - source.x) / (target.y < target.x ? -repeatScale : repeatScale)
        let ends: SIMD2<Double> = (SIMD2(seen.low, seen.high) - target.x) / step
        let first: Double = max(ends.min(), 0).rounded(.down)
        let end: Double = min(ends.max(), (target.y - target.x) / step, 0x1p40).rounded(.up)
        self.step = step
        tiles = first < end ? Int(first)..<Int(end) : 0..<0
    }

    subscript(number: Int) -> Tile {
        var source: SIMD2<Double> = source
        var target: SIMD2<Double> = target
        if let step {
            let start: Double = target.x + step * Double(number)
            let share: Double = (target.y - start) / step
            if share < 1 { source.y = source.x + (source.y - source.x) * share }
            target = SIMD2(start, share > 1 ? target.x + step * Double(number + 1) : target.y)
        }
        return Tile(source: source, target: target, isFirst: target.x == whole.x, isLast: target.y == whole.y)
    }
}
