/// Measurements in order of size.
package struct Percentiles {
    private let ordered: [Double]

    package init(_ values: some Sequence<Double>) { ordered = values.sorted() }

    /// The least value that `share` of them do not exceed, for a share from 0 to 1. It is 0 if there are none.
    package subscript(share: Double) -> Double {
        guard !ordered.isEmpty else { return 0 }
        let rank: Int = Int((share * Double(ordered.count)).rounded(.up))
        return ordered[max(rank, 1) - 1]
    }

    /// Of an even number of values, the lower of the middle two.
    package var median: Double { self[0.5] }
    package var largest: Double { self[1] }
}
