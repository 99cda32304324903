/// The part of a path that trimming keeps, as shares of its true length. It may run past the end and round again.
struct TrimWindow {
    /// Less than this counts as nothing, so that a frame a rounding error after a key shows no line caps.
    private static var leastShare: Double { 1e-4 }

    /// From 0 up to 1.
    private let start: Double
    private let share: Double

    /// The ends are clamped to 0...1 and put in order. `offset` then moves both.
    init(start: Double, end: Double, offset: Double) {
        let low: Double = min(max(min(start, end), 0), 1)
        share = min(max(max(start, end), 0), 1) - low
        self.start = low + offset - (low + offset).rounded(.down)
    }

    /// Trims the splines as if they were one, in the middle of a longer path that is `lead` before and `tail` after.
    func apply(to splines: [Spline], lead: Double = 0, tail: Double = 0) -> [Spline] {
        guard share >= Self.leastShare else { return [] }
        guard share <= 1 - Self.leastShare else { return splines }
        let lengths: [[Double]] = splines.map { spline in (0..<spline.curveCount).map { spline.curve($0).arcLength } }
        let total: Double = lengths.joined().reduce(lead + tail, +)
        var near: Double = start * total - lead
        var kept: [Spline] = []
        for (spline, lengths) in zip(splines, lengths) {
            let length: Double = lengths.reduce(0, +)
            let far: Double = near + share * total
            defer { near -= length }
            if (near <= 0 && far >= length) || far - total >= length {
                kept.append(spline)
                continue
            }
            var piece: Spline = Spline([], isClosed: false)
            for turn in [0, total] {
                let low: Double = max(near - turn, 0)
                let high: Double = min(far - turn, length)
                guard high - low >= total * Self.leastShare / 2 else { continue }
                // Over the start of a closed spline, the two stretches are one.
                if !piece.vertices.isEmpty, !spline.isClosed || splines.count > 1 || lead + tail > 0 {
                    kept.append(exchange(&piece, with: Spline([], isClosed: false)))
                }
                piece.append(spline, lengths: lengths, from: low, to: high)
            }
            if !piece.vertices.isEmpty { kept.append(piece) }
        }
        return kept
    }
}

extension Spline {
    /// Adds the stretch of `source` between two distances from its start. `lengths` are those of its curves.
    fileprivate mutating func append(_ source: Spline, lengths: [Double], from near: Double, to far: Double) {
        var travelled: Double = 0
        for (index, length) in lengths.enumerated() where length > 0 && travelled < far {
            let low: Double = (near - travelled) / length
            if low < 1 { append(source.curve(index).stretch(from: low, to: (far - travelled) / length, of: length)) }
            travelled += length
        }
    }
}
