import AcetateLayers

/// A named set of changes to a tree.
struct LayerState {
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

struct StateChange {
    enum Action {
        case set(_ keyPath: String, Any?)
        case addAnimation(_ key: String, CAAnimation)
        case removeAnimation(_ key: String)
        case addElement(_ keyPath: String, KeyValueObject)
        case removeElement(_ keyPath: String, KeyValueObject)
    }

    let target: CALayer
    let action: Action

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
        case .addElement(let keyPath, let entry), .removeElement(let keyPath, let entry):
            let old: Any? = target.value(forKeyPath: keyPath)
            undo = .set(keyPath, old)
            // Filters and cells are copied when they change, so they are also known by their ids.
            var list: [Any] = (old as? [KeyValueObject] ?? []).filter {
                $0 !== entry && ($0.leftovers?.id ?? "") != entry.leftovers?.id
            }
            if case .addElement = action { list.append(entry) }
            target.setValue(list, forKeyPath: keyPath)
        }
        return StateChange(target: target, action: undo)
    }

    private func restoringAnimation(_ key: String) -> Action {
        target.animation(forKey: key).map { .addAnimation(key, $0) } ?? .removeAnimation(key)
    }
}
