/// The lengths of things in a row, most of which are only estimated.
///
/// Those that have not been measured take no time or memory if they share one estimate. What measuring corrects goes
/// into a Fenwick tree that stores only the nodes it touches, so each operation costs the logarithm of the count.
struct LengthTable {
    let count: Int
    private(set) var measured: [Int: Double] = [:]
    private let estimate: Double
    /// Where each would start, and the last end, if the estimates differ.
    private let starts: [Double]?
    private var corrections: [Int: Double] = [:]

    init(count: Int, estimate: Double) {
        self.count = count
        self.estimate = Self.usable(estimate)
        starts = nil
    }

    init(_ lengths: [Double]) {
        count = lengths.count
        estimate = 0
        starts = lengths.reduce(into: [0]) { $0.append($0[$0.count - 1] + Self.usable($1)) }
    }

    var total: Double { start(of: count) }

    subscript(index: Int) -> Double {
        get { measured[index] ?? starts.map { $0[index + 1] - $0[index] } ?? estimate }
        set {
            let change: Double = Self.usable(newValue) - self[index]
            guard abs(change) > 1e-6 else { return }
            measured[index] = Self.usable(newValue)
            var node: Int = index + 1
            while node <= count {
                corrections[node, default: 0] += change
                guard node & -node <= count - node else { break }
                node += node & -node
            }
        }
    }

    func start(of index: Int) -> Double {
        var sum: Double = starts?[index] ?? Double(index) * estimate
        var node: Int = corrections.isEmpty ? 0 : index
        while node > 0 {
            sum += corrections[node] ?? 0
            node -= node & -node
        }
        return sum
    }

    /// Those that reach between two places.
    func indices(from low: Double, to high: Double) -> Range<Int> {
        let first: Int = firstIndex(below: count) { start(of: $0 + 1) > low + 1e-6 }
        var end: Int = first
        var place: Double = start(of: first)
        while end < count, place < high - 1e-6 {
            place += self[end]
            end += 1
        }
        return first..<end
    }

    private static func usable(_ length: Double) -> Double { length > 0 ? min(length, 1e9) : 0 }
}

/// The first number at which `isPast` holds, given that it holds at all that follow; `count` if there is none.
func firstIndex(below count: Int, where isPast: (Int) -> Bool) -> Int {
    var low: Int = 0
    var high: Int = count
    while low < high {
        let middle: Int = low + (high - low) / 2
        if isPast(middle) { high = middle } else { low = middle + 1 }
    }
    return low
}
