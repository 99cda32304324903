/// Solves linear constraints with priorities, and keeps its solution as they are added, edited and removed.
///
/// The method is Cassowary (Badros, Borning and Stuckey, 2001), with strictly ordered priorities. A constraint that
/// does not hold is added by the dual method, so there are no artificial variables and a refusal leaves no trace.
package final class Solver {
    package enum Relation: Sendable {
        case atMostZero, zero, atLeastZero
    }

    /// A constraint that has been added. Its equation is `expression + markerFactor × marker − markerFactor × other`.
    package final class Constraint {
        package fileprivate(set) var expression: LinearExpression
        package let relation: Relation
        /// Nil if it is required.
        package let priority: Float?
        /// For the caller to know it by in a conflict.
        package weak var owner: AnyObject?
        fileprivate let marker: Int
        fileprivate let other: Int?

        fileprivate init(_ expression: LinearExpression, _ relation: Relation, _ priority: Float?, in solver: Solver) {
            self.expression = expression
            self.relation = relation
            self.priority = priority
            marker = solver.tableau.makeSymbol(relation == .zero && priority == nil ? .zero : .nonNegative)
            other = priority == nil ? nil : solver.tableau.makeSymbol(.nonNegative)
        }

        fileprivate var markerFactor: Double { relation == .atMostZero ? 1 : -1 }
    }

    /// The required constraints that the last refused one could not hold together with.
    package private(set) var lastConflict: [Constraint] = []
    private var tableau: Tableau = Tableau()
    private var required: [Int: Constraint] = [:]

    package init() {}

    /// How many rows have been rewritten, as a measure of work.
    package var stepCount: Int { tableau.stepCount }

    /// A variable that is zero until something constrains it.
    package func makeVariable(isNonNegative: Bool = false) -> Variable {
        Variable(symbol: tableau.makeSymbol(isNonNegative ? .nonNegative : .free))
    }

    /// Only for a variable that no constraint uses.
    package func release(_ variable: Variable) { tableau.release(variable.symbol) }

    package func value(of expression: LinearExpression) -> Double {
        expression.terms.reduce(expression.constant) { $0 + $1.factor * tableau.value(of: $1.symbol) }
    }

    /// The variables whose values may have changed since the last call.
    package func takeChanges() -> [Variable] {
        defer { tableau.changed = [] }
        return tableau.changed.sorted().map(Variable.init)
    }

    /// - Returns: Nil if the constraint is required and cannot hold.
    package func add(_ expression: LinearExpression, _ relation: Relation, priority: Float?) -> Constraint? {
        let constraint: Constraint = Constraint(expression, relation, priority, in: self)
        var equation: LinearExpression = tableau.withoutBasicSymbols(expression)
        let residual: Double = equation.constant
        let free: Int? = equation.terms.last { tableau.domains[$0.symbol] == .free }?.symbol
        equation.add(constraint.marker, times: constraint.markerFactor)
        if let other = constraint.other { equation.add(other, times: -constraint.markerFactor) }
        charge(for: constraint, times: 1)
        let isMarkerNegative: Bool = residual * constraint.markerFactor > 0
        tableau.insert(equation, solvedFor: free ?? (isMarkerNegative ? constraint.other : nil) ?? constraint.marker)
        if tableau.domains[constraint.marker] == .zero { tableau.pin(constraint.marker) }
        if let row = tableau.restoreFeasibility() {
            let symbols: [Int] = [row] + (tableau.rows[row]?.terms.map(\.symbol) ?? [])
            lastConflict = symbols.compactMap { required[$0] }
            // With the constant that the old solution meets, the system is feasible again.
            shiftConstant(of: constraint, to: expression.constant - residual)
            _ = tableau.restoreFeasibility()
            remove(constraint)
            return nil
        }
        if priority == nil { required[constraint.marker] = constraint }
        tableau.optimize()
        return constraint
    }

    package func remove(_ constraint: Constraint) {
        required[constraint.marker] = nil
        charge(for: constraint, times: -1)
        tableau.eliminate(constraint.marker)
        tableau.release(constraint.marker)
        if let other = constraint.other { tableau.release(other) }
        tableau.optimize()
    }

    /// Changes several constants as one step, so that no state between them has to be feasible.
    ///
    /// - Returns: False if required constraints would conflict. Nothing has changed then.
    package func setConstants(_ edits: [(constraint: Constraint, constant: Double)]) -> Bool {
        let before: [Double] = edits.map(\.constraint.expression.constant)
        for (constraint, constant) in edits { shiftConstant(of: constraint, to: constant) }
        guard tableau.restoreFeasibility() != nil else { return true }
        for (edit, constant) in zip(edits, before) { shiftConstant(of: edit.constraint, to: constant) }
        _ = tableau.restoreFeasibility()
        return false
    }

    private func shiftConstant(of constraint: Constraint, to constant: Double) {
        tableau.shift(constraint.marker, by: (constant - constraint.expression.constant) / constraint.markerFactor)
        constraint.expression.constant = constant
    }

    private func charge(for constraint: Constraint, times scale: Double) {
        guard let priority = constraint.priority, let other = constraint.other else { return }
        tableau.charge(Cost(priority: priority), for: other, times: scale)
        if constraint.relation == .zero {
            tableau.charge(Cost(priority: priority), for: constraint.marker, times: scale)
        }
    }
}
