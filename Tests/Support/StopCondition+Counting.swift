import AcetateGraphics
import Synchronization

extension StopCondition {
    /// Runs `body` under a condition that is met from its `count`th question on, and returns how often it was asked.
    /// That counts work where a deadline would measure time.
    @discardableResult package static func met(atQuestion count: Int, during body: () throws -> Void) rethrows -> Int {
        let questions: Counter = Counter()
        try StopCondition { questions.value.add(1, ordering: .relaxed).newValue >= count }.apply(to: body)
        return questions.value.load(ordering: .relaxed)
    }
}

private final class Counter: Sendable {
    let value: Atomic<Int> = Atomic(0)
}
