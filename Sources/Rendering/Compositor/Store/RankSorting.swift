extension [Int32] {
    /// Fewer ranks than this are quicker to compare than to count.
    private static var leastCounted: Int { 128 }
    private static var digitBits: Int { 9 }

    /// Sorts the elements, which must lie in `0..<limit`, in linear time.
    mutating func sortRanks(below limit: Int) {
        guard count >= Self.leastCounted else { return sort() }
        var sorted: [Int32] = Array(repeating: 0, count: count)
        for shift in stride(from: 0, to: Int.bitWidth - limit.leadingZeroBitCount, by: Self.digitBits) {
            func digit(_ rank: Int32) -> Int { Int(rank) &>> shift & (1 << Self.digitBits - 1) }
            var places: [Int32] = Array(repeating: 0, count: 1 << Self.digitBits)
            for rank in self { places[digit(rank)] &+= 1 }
            var total: Int32 = 0
            for index in places.indices { total &+= exchange(&places[index], with: total) }
            for rank in self {
                sorted[Int(places[digit(rank)])] = rank
                places[digit(rank)] &+= 1
            }
            swap(&self, &sorted)
        }
    }
}
