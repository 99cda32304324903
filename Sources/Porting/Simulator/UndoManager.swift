/// Two stacks of changes. Each that is registered is a step of its own: none are grouped by the turn of the run loop.
open class UndoManager: NSObject {
    private typealias Step = [() -> Void]

    private var undoSteps: [Step] = []
    private var redoSteps: [Step] = []
    /// What is registered while a step is being taken, which together takes it back.
    private var reversal: Step?

    /// Whether there is a step to undo.
    open var canUndo: Bool { !undoSteps.isEmpty }
    /// Whether there is a step to redo.
    open var canRedo: Bool { !redoSteps.isEmpty }

    /// Notes how to take a change back. The target is held weakly.
    open func registerUndo<Target: AnyObject>(withTarget target: Target, handler: @escaping (Target) -> Void) {
        let action: () -> Void = { [weak target] in target.map(handler) }
        guard reversal == nil else { return reversal?.append(action) ?? () }
        undoSteps.append([action])
        redoSteps = []
    }

    /// Takes back the last step. What that registers can be redone.
    open func undo() { if let opposite = take(undoSteps.popLast()) { redoSteps.append(opposite) } }

    /// Takes back the last undoing.
    open func redo() { if let opposite = take(redoSteps.popLast()) { undoSteps.append(opposite) } }

    /// Empties both stacks.
    open func removeAllActions() {
        undoSteps = []
        redoSteps = []
    }

    private func take(_ step: Step?) -> Step? {
        reversal = []
        for action in (step ?? []).reversed() { action() }
        return reversal.take().flatMap { $0.isEmpty ? nil : $0 }
    }
}

extension UIResponder {
    /// Always nil, since editing text cannot be undone here.
    public var undoManager: UndoManager? { nil }
}
