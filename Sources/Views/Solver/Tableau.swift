/// A sparse simplex tableau. Each basic symbol has a row that gives it in terms of the others, which are zero.
///
/// Columns are indexed, and the symbols that may need a pivot are queued as they arise, so no step looks at a part of
/// the system that it does not touch.
struct Tableau {
    enum Domain {
        case free, nonNegative
        /// Marks a required equation, so that it can be found, edited and removed.
        case zero
    }

    /// How far a row may be outside its domain and still count as within it.
    static let tolerance: Double = 1e-6

    private(set) var rows: [LinearExpression?] = []
    private(set) var domains: [Domain] = []
    /// The symbols whose values may have changed.
    var changed: Set<Int> = []
    private(set) var stepCount: Int = 0
    /// For each symbol, the rows in which it is a term.
    private var columns: [Set<Int>] = []
    /// What raising each symbol that is not basic would cost.
    private var costs: [Cost] = []
    private var spareSymbols: [Int] = []
    private var promising: SymbolQueue = SymbolQueue()
    private var doubtful: SymbolQueue = SymbolQueue()

    mutating func makeSymbol(_ domain: Domain) -> Int {
        if let symbol = spareSymbols.popLast() {
            domains[symbol] = domain
            return symbol
        }
        rows.append(nil)
        domains.append(domain)
        columns.append([])
        costs.append(Cost())
        return rows.count - 1
    }

    /// For a symbol that no constraint uses any longer, and so is left only where rounding has left it.
    mutating func release(_ symbol: Int) {
        _ = takeRow(of: symbol)
        for row in columns[symbol] { _ = rows[row]?.remove(symbol) }
        columns[symbol] = []
        costs[symbol] = Cost()
        changed.remove(symbol)
        spareSymbols.append(symbol)
    }

    func value(of symbol: Int) -> Double { rows[symbol]?.constant ?? 0 }

    func withoutBasicSymbols(_ expression: LinearExpression) -> LinearExpression {
        var result: LinearExpression = LinearExpression(expression.constant)
        for term in expression.terms {
            result.add(rows[term.symbol] ?? LinearExpression(Variable(symbol: term.symbol)), times: term.factor)
        }
        return result
    }

    mutating func charge(_ cost: Cost, for symbol: Int, times scale: Double) {
        guard !cost.isZero else { return }
        for term in rows[symbol]?.terms ?? [LinearExpression.Term(symbol: symbol, factor: 1)] {
            costs[term.symbol].add(cost, times: scale * term.factor)
            if costs[term.symbol].isNegative { promising.push(term.symbol) }
        }
    }

    /// Adds the equation `zero = 0`, solved for `subject`.
    mutating func insert(_ zero: LinearExpression, solvedFor subject: Int) {
        var rest: LinearExpression = zero
        let factor: Double = rest.remove(subject)
        let row: LinearExpression = rest * (-1 / factor)
        let users: Set<Int> = columns[subject]
        columns[subject] = []
        for user in users {
            guard var edited = rows[user] else { continue }
            rows[user] = nil
            let scale: Double = edited.remove(subject)
            edited.add(row, times: scale) { symbol, isPresent in
                if isPresent { columns[symbol].insert(user) } else { columns[symbol].remove(user) }
            }
            rows[user] = edited
            if row.constant != 0 { noteChange(of: user) }
        }
        stepCount += 1 + users.count
        rows[subject] = row
        for term in row.terms { columns[term.symbol].insert(subject) }
        noteChange(of: subject)
        let cost: Cost = costs[subject]
        costs[subject] = Cost()
        charge(cost, for: subject, times: 1)
    }

    /// Replaces `symbol` by `symbol + amount` throughout, which is how a constraint's constant is edited.
    mutating func shift(_ symbol: Int, by amount: Double) {
        if rows[symbol] != nil {
            rows[symbol]?.constant -= amount
            return noteChange(of: symbol)
        }
        for user in columns[symbol] {
            let factor: Double = rows[user]?.factor(of: symbol) ?? 0
            rows[user]?.constant += factor * amount
            noteChange(of: user)
        }
        stepCount += columns[symbol].count
    }

    /// Removes the equation that `marker` marks, and leaves the rest feasible.
    mutating func eliminate(_ marker: Int) {
        if rows[marker] == nil {
            let users: Set<Int> = columns[marker]
            // An equation that this one made redundant takes its place.
            let heir: Int? = users.filter { domains[$0] == .zero }.min()
            guard
                let leaving = heir ?? firstToReachZero(as: marker, moves: 1) ?? firstToReachZero(as: marker, moves: -1)
                    ?? users.min()
            else { return }
            pivot(entering: marker, leaving: leaving)
        }
        _ = takeRow(of: marker)
    }

    /// The primal method: lowers the cost of a feasible solution as far as it goes.
    mutating func optimize() {
        var budget: Int = pivotBudget
        while let entering = promising.popLeast() {
            guard budget > 0, costs[entering].isNegative, domains[entering] == .nonNegative,
                let leaving = firstToReachZero(as: entering, moves: 1)
            else { continue }
            budget -= 1
            pivot(entering: entering, leaving: leaving)
        }
    }

    /// The dual method: brings every row back into its domain at the least cost.
    ///
    /// - Returns: A row that cannot be, if there is one. Its symbols mark the constraints that conflict.
    mutating func restoreFeasibility() -> Int? {
        var budget: Int = pivotBudget
        while let leaving = doubtful.popLeast() {
            guard isOutsideDomain(leaving) else { continue }
            budget -= 1
            guard budget > 0, let entering = cheapestSymbol(moving: leaving, by: -value(of: leaving)) else {
                doubtful.push(leaving)
                return leaving
            }
            pivot(entering: entering, leaving: leaving)
        }
        return nil
    }

    /// A marker of an equation may stay basic only if nothing can move it from zero.
    mutating func pin(_ marker: Int) {
        guard !isOutsideDomain(marker),
            let entering = cheapestSymbol(moving: marker, by: 1) ?? cheapestSymbol(moving: marker, by: -1)
        else { return }
        pivot(entering: entering, leaving: marker)
    }

    /// Exact arithmetic never needs this many pivots. It keeps rounding from causing a hang.
    private var pivotBudget: Int { 1000 + 100 * rows.count }

    private func isOutsideDomain(_ symbol: Int) -> Bool {
        switch domains[symbol] {
        case .free: false
        case .nonNegative: value(of: symbol) < -Self.tolerance
        case .zero: abs(value(of: symbol)) > Self.tolerance
        }
    }

    private mutating func noteChange(of symbol: Int) {
        changed.insert(symbol)
        if isOutsideDomain(symbol) { doubtful.push(symbol) }
    }

    private mutating func takeRow(of symbol: Int) -> LinearExpression? {
        guard let row = rows[symbol] else { return nil }
        rows[symbol] = nil
        for term in row.terms { columns[term.symbol].remove(symbol) }
        changed.insert(symbol)
        return row
    }

    private mutating func pivot(entering: Int, leaving: Int) {
        guard var equation = takeRow(of: leaving) else { return }
        equation.add(leaving, times: -1)
        insert(equation, solvedFor: entering)
    }

    private func firstToReachZero(as symbol: Int, moves direction: Double) -> Int? {
        var best: (distance: Double, row: Int)?
        for user in columns[symbol] where domains[user] == .nonNegative {
            guard let factor = rows[user]?.factor(of: symbol), factor * direction < 0 else { continue }
            let candidate: (Double, Int) = (max(value(of: user), 0) / abs(factor), user)
            if best.map({ candidate < $0 }) ?? true { best = candidate }
        }
        return best?.row
    }

    private func cheapestSymbol(moving row: Int, by direction: Double) -> Int? {
        var best: (cost: Cost, symbol: Int)?
        for term in rows[row]?.terms ?? [] where domains[term.symbol] == .nonNegative && term.factor * direction > 0 {
            let cost: Cost = costs[term.symbol].scaled(by: 1 / abs(term.factor))
            if best.map({ cost.isLess(than: $0.cost) }) ?? true { best = (cost, term.symbol) }
        }
        return best?.symbol
    }
}
