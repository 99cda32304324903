import AcetateLayers

/// A named set of changes to a tree.
struct NamedState {
    let name: String
    /// The state whose changes come first.
    let basedOn: String?
    var changes: [StateChange]
}

/// One key path of one layer.
struct StateSlot: Hashable {
    let layer: CALayer
    let keyPath: String
}

/// How the tree moves from one state to another. `*` stands for any state.
struct StateTransition {
    struct Step {
        let slot: StateSlot
        let animation: CAAnimation
    }

    let from: String
    let to: String
    let steps: [Step]
}

/// Puts an object at the end of a list, or takes it out.
struct ListEdit {
    let entry: KeyValueObject
    let isAdded: Bool

    /// The list after all of `edits`, in one pass.
    static func apply(_ edits: [ListEdit], to list: [KeyValueObject]) -> [KeyValueObject] {
        // Filters and cells are copied when they change, so they are also known by their ids.
        func key(_ entry: KeyValueObject) -> AnyHashable {
            entry.leftovers?.id.map(AnyHashable.init) ?? AnyHashable(ObjectIdentifier(entry))
        }
        var edited: Set<AnyHashable> = []
        let lastEdits: [ListEdit] = edits.reversed().filter { edited.insert(key($0.entry)).inserted }.reversed()
        return list.filter { !edited.contains(key($0)) } + lastEdits.filter(\.isAdded).map(\.entry)
    }
}

struct StateChange {
    enum Action {
        case set(_ keyPath: String, Any?)
        case addAnimation(_ key: String, CAAnimation)
        case removeAnimation(_ key: String)
        case editList(_ keyPath: String, [ListEdit])
    }

    let target: CALayer
    let action: Action

    var keyPaths: [String] {
        switch action {
        case .set(let keyPath, _), .editList(let keyPath, _): [keyPath]
        case .addAnimation(_, let animation): animation.keyPaths
        case .removeAnimation: []
        }
    }

    /// With each run of edits to one list made a single change, since every change copies its list.
    static func joiningListEdits(_ changes: [StateChange]) -> [StateChange] {
        var joined: [StateChange] = []
        var rest: ArraySlice<StateChange> = changes[...]
        while let first = rest.popFirst() {
            guard case .editList(let keyPath, var edits) = first.action else {
                joined.append(first)
                continue
            }
            while let next = rest.first, next.target === first.target, case .editList(keyPath, let more) = next.action {
                edits += more
                rest.removeFirst()
            }
            joined.append(StateChange(target: first.target, action: .editList(keyPath, edits)))
        }
        return joined
    }

    /// Makes the change, and returns the one that takes it back.
    func apply() -> StateChange {
        let undo: Action
        switch action {
        case .set(let keyPath, let value):
            // Parts of a transform do not come back exactly from the matrix, so the whole is kept.
            let key: String = keyPath.splitAtFirstDot().key
            let kept: String = target.propertyType(forKeyPath: key) == .transform ? key : keyPath
            undo = .set(kept, target.value(forKeyPath: kept))
            target.assign(value, to: keyPath)
        case .addAnimation(let key, let animation):
            undo = restoringAnimation(key)
            target.add(animation, forKey: key)
        case .removeAnimation(let key):
            undo = restoringAnimation(key)
            target.removeAnimation(forKey: key)
        case .editList(let keyPath, let edits):
            let old: Any? = target.value(forKeyPath: keyPath)
            undo = .set(keyPath, old)
            target.setValue(ListEdit.apply(edits, to: old as? [KeyValueObject] ?? []) as [Any], forKeyPath: keyPath)
        }
        return StateChange(target: target, action: undo)
    }

    private func restoringAnimation(_ key: String) -> Action {
        target.animation(forKey: key).map { .addAnimation(key, $0) } ?? .removeAnimation(key)
    }
}

extension CAAnimation {
    /// What it, or the animations in it, change.
    package var keyPaths: [String] {
        if let group = self as? CAAnimationGroup { return group.animations?.flatMap(\.keyPaths) ?? [] }
        return (self as? CAPropertyAnimation)?.keyPath.map { [$0] } ?? []
    }
}
