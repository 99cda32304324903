/// A stretch of time throughout which something keeps one value.
package struct StillSpan: Sendable {
    /// It keeps this far from any moment at which something changes, since sums of times are not exact.
    private static var margin: Double { 1e-6 }

    private var start: Double
    private var end: Double

    package static var none: StillSpan { StillSpan(start: .infinity, end: -.infinity) }
    static var always: StillSpan { StillSpan(start: -.infinity, end: .infinity) }

    static func between(_ start: Double, _ end: Double) -> StillSpan {
        guard start < end else { return .none }
        return StillSpan(
            start: start.isFinite ? start + margin + 16 * start.ulp : start,
            end: end.isFinite ? end - margin - 16 * end.ulp : end)
    }

    @inline(__always) package func contains(_ time: Double) -> Bool { start < time && time < end }

    func intersection(_ other: StillSpan) -> StillSpan {
        StillSpan(start: max(start, other.start), end: min(end, other.end))
    }
}

/// Remembers, for one layer, which of its animated properties need not be sampled again yet.
package struct StillProperties: Sendable {
    /// For all of them together.
    package internal(set) var all: StillSpan = .none
    var each: [StillSpan] = []

    package init() {}
}
