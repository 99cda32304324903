import AcetateSolver
import AcetateTestSupport
import Foundation
import Testing

/// Each constraint is its factors, constant, relation (the sign that it allows) and priority (zero if required).
private struct Record: Decodable {
    let constraints: [[Double]]
    let refused: [Int]
    let errors: [Double]
}

private final class System {
    let solver: Solver = Solver()
    var variables: [Variable] = []
    var added: [Solver.Constraint] = []

    init(count: Int, nonNegativeCount: Int = 0) {
        variables = (0..<count).map { solver.makeVariable(isNonNegative: $0 < nonNegativeCount) }
    }

    func add(_ numbers: [Double]) -> Bool {
        let tail: [Double] = numbers.suffix(3)
        let expression: LinearExpression = zip(variables, numbers).reduce(LinearExpression(tail[0])) {
            $0 + LinearExpression($1.0) * $1.1
        }
        let relation: Solver.Relation = [.atMostZero, .zero, .atLeastZero][Int(tail[1]) + 1]
        let constraint: Solver.Constraint? = solver.add(
            expression, relation, priority: tail[2] == 0 ? nil : Float(tail[2]))
        if let constraint { added.append(constraint) }
        return constraint != nil
    }

    func hasErrors(_ expected: [Double]) -> Bool { zip(errors, expected).allSatisfy { abs($0 - $1) < 1e-4 } }

    var errors: [Double] {
        added.reduce(into: [0, 0, 0, 0]) { errors, constraint in
            let value: Double = solver.value(of: constraint.expression)
            let excess: Double = constraint.relation == .atMostZero ? value : -value
            errors[Int(constraint.priority ?? 0)] += constraint.relation == .zero ? abs(value) : max(excess, 0)
        }
    }
}

struct SolverTests {
    @Test func agreesWithKiwisolver() throws {
        let file: URL = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "kiwi.json")
        let records: [Record] = try JSONDecoder().decode([Record].self, from: Data(contentsOf: file))
        #expect(records.count { !$0.refused.isEmpty } > 30)
        for (seed, record) in records.enumerated() {
            let system: System = System(count: record.constraints[0].count - 3)
            #expect(record.constraints.indices.filter { !system.add(record.constraints[$0]) } == record.refused)
            #expect(system.hasErrors(record.errors), "seed \(seed): \(system.errors), not \(record.errors)")
        }
    }

    @Test(arguments: 0..<40) func editsAndRemovalsEqualAFreshSolve(seed: Int) {
        var random: SeededGenerator = SeededGenerator(seed: seed)
        let system: System = System(count: 5, nonNegativeCount: 2)
        var listed: [[Double]] = []
        for _ in 0..<80 {
            let index: Int = random.int(0...max(listed.count - 1, 0))
            if listed.count < 3 || random.chance(0.5) {
                let factors: [Double] = (0..<5).map { _ in random.pick([0, 0, 0, 1, -1, 0.5]) }
                let numbers: [Double] =
                    factors + [Double(random.int(-3...3)), Double(random.int(-1...1)), random.pick([0, 0, 1, 2, 3])]
                if system.add(numbers) { listed.append(numbers) }
            } else if random.chance(0.5) {
                system.solver.remove(system.added.remove(at: index))
                listed.remove(at: index)
            } else {
                let constant: Double = Double(random.int(-9...9))
                if system.solver.setConstants([(system.added[index], constant)]) { listed[index][5] = constant }
            }
            let fresh: System = System(count: 5, nonNegativeCount: 2)
            #expect(listed.allSatisfy(fresh.add) && system.hasErrors(fresh.errors) && system.errors[0] < 1e-4)
        }
    }

    @Test func independentConstraintsCostTheSameEach() {
        let steps: [Int] = [100, 1000].map { count in
            let solver: Solver = Solver()
            for _ in 0..<count {
                let width: LinearExpression = LinearExpression(solver.makeVariable(isNonNegative: true))
                _ = solver.add(width - 50, .zero, priority: 250)
                _ = solver.add(width - 30, .atMostZero, priority: nil)
            }
            return solver.stepCount
        }
        #expect(steps[0] > 0 && steps[1] == 10 * steps[0])
    }
}
