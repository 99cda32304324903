/// An amount of error at each priority. Any amount at a higher priority outweighs all below it, which weights in one
/// number could only approximate.
struct Cost {
    /// From the highest priority down, without zeros.
    private var parts: [(priority: Float, amount: Double)] = []

    init() {}

    init(priority: Float) { parts = [(priority, 1)] }

    var isNegative: Bool { parts.first?.amount ?? 0 < 0 }
    var isZero: Bool { parts.isEmpty }

    mutating func add(_ other: Cost, times scale: Double) {
        for (priority, amount) in other.parts {
            let index: Int = parts.firstIndex { $0.priority <= priority } ?? parts.count
            if index == parts.count || parts[index].priority != priority { parts.insert((priority, 0), at: index) }
            parts[index].amount += amount * scale
            if abs(parts[index].amount) <= LinearExpression.negligible { parts.remove(at: index) }
        }
    }

    func scaled(by scale: Double) -> Cost {
        var result: Cost = Cost()
        result.add(self, times: scale)
        return result
    }

    func isLess(than other: Cost) -> Bool {
        var difference: Cost = self
        difference.add(other, times: -1)
        return difference.isNegative
    }
}
