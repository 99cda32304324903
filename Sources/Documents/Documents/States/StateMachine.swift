import AcetateLayers

/// Puts one tree into its states, and runs the transitions between them.
final class StateMachine {
    /// Sets a transition's animations apart from the layer's own.
    private static let keyPrefix: String = "state-transition:"

    let states: [NamedState]
    let transitions: [StateTransition]
    /// The first state of each name.
    private let statesByName: [String: NamedState]
    private var current: NamedState?
    private var undoLog: [StateChange] = []
    /// The slots that transitions have animated, each with the value that it was heading for, if it was given one.
    private var animated: [StateSlot: PropertyValue?] = [:]

    init(states: [NamedState], transitions: [StateTransition]) {
        self.states = states
        self.transitions = transitions
        statesByName = Dictionary(states.map { ($0.name, $0) }) { first, _ in first }
    }

    /// All that the states, and the transitions between them, change.
    var changedSlots: [StateSlot] {
        let stated: [StateSlot] = states.flatMap(\.changes).flatMap { change in
            change.keyPaths.map { StateSlot(layer: change.target, keyPath: $0) }
        }
        let animated: [StateSlot] = transitions.flatMap(\.steps).flatMap { step in
            ([step.slot.keyPath] + step.animation.keyPaths).map { StateSlot(layer: step.slot.layer, keyPath: $0) }
        }
        return stated + animated
    }

    /// - Parameter appearance: Stands in for one that `name` does not give.
    func state(answering name: String, in appearance: DocumentAppearance = .light) -> NamedState? {
        if appearance == .dark, let open = WallpaperStateName(name), open.appearance == nil,
            let dark = state(answering: open.text(in: .dark)), WallpaperStateName(dark.name)?.appearance == .dark
        {
            return dark
        }
        if let exact = statesByName[name] ?? states.first(where: { $0.name.lowercased() == name.lowercased() }) {
            return exact
        }
        guard let wanted = WallpaperStateName(name) else { return nil }
        let scores: [Int] = states.map { WallpaperStateName($0.name).flatMap(wanted.likeness) ?? -1 }
        return scores.indices.max { scores[$0] < scores[$1] }.flatMap { scores[$0] < 0 ? nil : states[$0] }
    }

    /// Nil is the tree as written. Actions must be disabled, since only the document's own transitions may run.
    ///
    /// - Parameter check: Called before each change. If it throws, the tree is left between the states.
    func enter(_ next: NamedState?, animated isAnimated: Bool, between check: () throws -> Void) rethrows {
        guard next?.name != current?.name else { return }
        let steps: [StateTransition.Step] = isAnimated ? steps(to: next) : []
        let oldValues: [StateSlot: Any] = statedValues(of: current)
        let newValues: [StateSlot: Any] = statedValues(of: next)
        let starts: [Any?] = steps.map { shownValue(at: $0.slot) ?? oldValues[$0.slot] ?? $0.slot.modelValue }

        for change in undoLog.reversed() { _ = change.apply() }
        undoLog = try StateChange.joiningListEdits(changes(of: next)).map { change in
            try check()
            return change.apply()
        }
        current = next

        // What is still heading for the right value carries on.
        for (slot, goal) in animated where !isAnimated || goal != PropertyValue(newValues[slot] ?? slot.modelValue) {
            slot.layer.removeAnimation(forKey: Self.keyPrefix + slot.keyPath)
            animated.removeValue(forKey: slot)
        }
        for (step, start) in zip(steps, starts) {
            run(step, from: start, to: newValues[step.slot] ?? step.slot.modelValue)
        }
    }

    /// Those of the states that `state` is based on come first.
    private func changes(of state: NamedState?) -> [StateChange] {
        var seen: Set<String> = []
        var lineage: [NamedState] = []
        var next: NamedState? = state
        while let link = next, seen.insert(link.name).inserted {
            lineage.append(link)
            next = link.basedOn.flatMap { statesByName[$0] }
        }
        return lineage.reversed().flatMap(\.changes)
    }

    /// For each state, how many changes it makes with those that it is based on. Each link of a chain is followed once.
    var changeCounts: [String: Int] {
        var counts: [String: Int] = [:]
        for state in statesByName.values {
            var chain: [NamedState] = []
            var places: [String: Int] = [:]
            var next: NamedState? = state
            while let link = next, counts[link.name] == nil, places[link.name] == nil {
                places[link.name] = chain.count
                chain.append(link)
                next = link.basedOn.flatMap { statesByName[$0] }
            }
            // States that are based on each other in a ring all make the changes of the whole ring.
            let ringStart: Int = next.flatMap { places[$0.name] } ?? chain.count
            let ringCount: Int = chain[ringStart...].reduce(0) { $0 + $1.changes.count }
            for link in chain[ringStart...] { counts[link.name] = ringCount }
            var total: Int = next.flatMap { counts[$0.name] } ?? 0
            for link in chain[..<ringStart].reversed() {
                total += link.changes.count
                counts[link.name] = total
            }
        }
        return counts
    }

    /// A whole turn, or a mirrored scale, cannot be read back from the matrix that it went into.
    private func statedValues(of state: NamedState?) -> [StateSlot: Any] {
        var values: [StateSlot: Any] = [:]
        for change in changes(of: state) {
            if case .set(let keyPath, let value) = change.action {
                values[StateSlot(layer: change.target, keyPath: keyPath)] = value
            }
        }
        return values
    }

    /// The value on show, if a transition is still moving it.
    private func shownValue(at slot: StateSlot) -> Any? {
        guard let running = slot.layer.animation(forKey: Self.keyPrefix + slot.keyPath),
            slot.layer.convertTime(CACurrentMediaTime(), from: nil) < running.beginTime + running.duration
                / Double(running.speed)
        else { return nil }
        return slot.layer.presentation()?.value(forKeyPath: slot.keyPath)
    }

    /// For each slot, the step of the transition that names both states, else the new one, else the old one.
    private func steps(to next: NamedState?) -> [StateTransition.Step] {
        let from: String = current?.name ?? ""
        let to: String = next?.name ?? ""
        var taken: Set<StateSlot> = []
        return [(from, to), ("*", to), (from, "*"), ("*", "*")]
            .flatMap { pair in transitions.filter { ($0.from, $0.to) == pair } }
            .flatMap(\.steps).filter { taken.insert($0.slot).inserted }
    }

    private func run(_ step: StateTransition.Step, from start: Any?, to end: Any?) {
        guard let animation = step.animation.copy() as? CAAnimation else { return }
        var goal: PropertyValue?
        if let property = animation as? CAPropertyAnimation, property.keyPath == nil {
            property.keyPath = step.slot.keyPath
        }
        if let basic = animation as? CABasicAnimation, basic.byValue == nil {
            if basic.fromValue == nil, basic.toValue == nil, PropertyValue(start) == PropertyValue(end) { return }
            basic.fromValue = basic.fromValue ?? start
            basic.toValue = basic.toValue ?? end
            goal = PropertyValue(end)
        }
        // In a transition the begin time is a delay.
        animation.beginTime += step.slot.layer.convertTime(CACurrentMediaTime(), from: nil)
        step.slot.layer.add(animation, forKey: Self.keyPrefix + step.slot.keyPath)
        animated.updateValue(goal, forKey: step.slot)
    }
}

extension StateSlot {
    fileprivate var modelValue: Any? { layer.value(forKeyPath: keyPath) }
}
