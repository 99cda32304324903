/// An unknown of one `Solver`.
package struct Variable: Hashable, Sendable {
    let symbol: Int
}

/// A constant plus multiples of variables.
package struct LinearExpression: Sendable {
    struct Term: Equatable {
        let symbol: Int
        var factor: Double
    }

    /// Anything smaller is what rounding left of a zero.
    static let negligible: Double = 1e-9

    package var constant: Double
    /// In order of symbol.
    var terms: [Term] = []

    package init(_ constant: Double) { self.constant = constant }

    package init(_ variable: Variable) {
        constant = 0
        terms = [Term(symbol: variable.symbol, factor: 1)]
    }

    package var isFinite: Bool { constant.isFinite && terms.allSatisfy(\.factor.isFinite) }

    package func differsOnlyInConstant(from other: LinearExpression) -> Bool { terms == other.terms }

    package static func + (left: LinearExpression, right: LinearExpression) -> LinearExpression {
        var sum: LinearExpression = left
        sum.add(right, times: 1)
        return sum
    }

    package static func - (left: LinearExpression, right: LinearExpression) -> LinearExpression {
        var difference: LinearExpression = left
        difference.add(right, times: -1)
        return difference
    }

    package static func + (left: LinearExpression, right: Double) -> LinearExpression {
        var sum: LinearExpression = left
        sum.constant += right
        return sum
    }

    package static func - (left: LinearExpression, right: Double) -> LinearExpression { left + -right }

    package static func * (left: LinearExpression, right: Double) -> LinearExpression {
        var product: LinearExpression = LinearExpression(0)
        product.add(left, times: right)
        return product
    }

    func factor(of symbol: Int) -> Double { index(of: symbol).map { terms[$0].factor } ?? 0 }

    /// - Returns: The factor that the symbol had.
    mutating func remove(_ symbol: Int) -> Double { index(of: symbol).map { terms.remove(at: $0).factor } ?? 0 }

    mutating func add(_ symbol: Int, times factor: Double) {
        add(LinearExpression(Variable(symbol: symbol)), times: factor)
    }

    /// - Parameter note: Told of each symbol that joins the terms (true) or leaves them (false).
    mutating func add(_ other: LinearExpression, times scale: Double, note: (Int, Bool) -> Void = { _, _ in }) {
        constant += other.constant * scale
        guard !other.terms.isEmpty else { return }
        var merged: [Term] = []
        merged.reserveCapacity(terms.count + other.terms.count)
        var next: Int = 0
        for term in other.terms {
            while next < terms.count, terms[next].symbol < term.symbol {
                merged.append(terms[next])
                next += 1
            }
            let wasThere: Bool = next < terms.count && terms[next].symbol == term.symbol
            let factor: Double = term.factor * scale + (wasThere ? terms[next].factor : 0)
            let stays: Bool = !(abs(factor) <= Self.negligible)
            if wasThere { next += 1 }
            if stays { merged.append(Term(symbol: term.symbol, factor: factor)) }
            if stays != wasThere { note(term.symbol, stays) }
        }
        merged += terms[next...]
        terms = merged
    }

    private func index(of symbol: Int) -> Int? {
        var low: Int = 0
        var high: Int = terms.count
        while low < high {
            let middle: Int = (low + high) / 2
            if terms[middle].symbol < symbol { low = middle + 1 } else { high = middle }
        }
        return low < terms.count && terms[low].symbol == symbol ? low : nil
    }
}
