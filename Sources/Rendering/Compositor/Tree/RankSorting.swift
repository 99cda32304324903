extension [Int32] {
    /// Fewer ranks than this are quicker to compare than to count.
    private static var leastCounted: Int { 128 }
    private static var digitBits: Int { 9 }

    /// Sorts the elements from `start` on, which must lie in `0..<limit`, in linear time.
    mutating func sortRanks(from start: Int, below limit: Int) {
        let length: Int = count - start
        guard length >= Self.leastCounted else { return self[start...].sort() }
        append(contentsOf: repeatElement(0, count: length))
        defer { removeLast(length) }
        var places: [Int32] = Array(repeating: 0, count: 1 << Self.digitBits)
        withUnsafeMutableBufferPointer { all in
            guard let home = all.baseAddress?.advanced(by: start) else { return }
            var source: UnsafeMutablePointer<Int32> = home
            var target: UnsafeMutablePointer<Int32> = home + length
            for shift in stride(from: 0, to: Int.bitWidth - limit.leadingZeroBitCount, by: Self.digitBits) {
                places.withUnsafeMutableBufferPointer { places in
                    func digit(_ index: Int) -> Int { Int(source[index]) &>> shift & (places.count - 1) }
                    places.update(repeating: 0)
                    for index in 0..<length { places[digit(index)] &+= 1 }
                    var total: Int32 = 0
                    for index in places.indices { total &+= exchange(&places[index], with: total) }
                    for index in 0..<length {
                        target[Int(places[digit(index)])] = source[index]
                        places[digit(index)] &+= 1
                    }
                }
                swap(&source, &target)
            }
            if source != home { home.update(from: source, count: length) }
        }
    }
}
