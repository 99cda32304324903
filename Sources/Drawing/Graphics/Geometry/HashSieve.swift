/// Remembers roughly which numbers it has seen, without allocating. Different numbers are sometimes taken for one.
struct HashSieve {
    private var words: SIMD16<UInt64> = .zero

    /// No more than the count of different numbers, and at most 1,024.
    var count: Int { Int(words.nonzeroBitCount.wrappedSum()) }

    /// Returns false if the number, or one that is taken for it, was there already.
    @inline(__always) @discardableResult mutating func insert(_ number: Int) -> Bool {
        let place: Int = Self.scatter(number, bits: 10)
        let bit: UInt64 = 1 &<< UInt64(truncatingIfNeeded: place)
        let word: UInt64 = words[place &>> 6]
        words[place &>> 6] = word | bit
        return word & bit == 0
    }

    /// Fibonacci hashing: a number of `bits` bits, which differs widely between neighbouring numbers.
    @inline(__always) static func scatter(_ number: Int, bits: Int) -> Int {
        Int(truncatingIfNeeded: (UInt64(truncatingIfNeeded: number) &* 0x9E37_79B9_7F4A_7C15) &>> (64 &- bits))
    }
}
