import AcetateLayers

/// States are read after the tree that they refer to. Their XML also stays among the leftovers, to be written back.
extension CAMLReader {
    /// The states of a `ParameterizedCA` wallpaper, by the keys that hold their values.
    private static let styleStates: KeyValuePairs<String, String> = [
        "v_lock": "Locked", "v_home": "Unlock", "v_sleep": "Sleep",
    ]

    func stateMachines(of layer: CALayer) throws -> [StateMachine] {
        func entries(_ key: String) -> [Element] { layer.leftovers?.children.first { $0.key == key }?.children ?? [] }
        // A state may define a layer that another one targets, so all values are read before any target is looked up.
        let actions: [[(Element, StateChange.Action?)]] = try entries("states").map { state in
            try state.elements.map {
                ($0, try attempt($0.name, at: $0.line) { [element = $0] in try action(of: element) })
            }
        }
        let states: [NamedState] = try zip(entries("states"), actions).map { state, actions in
            let changes: [StateChange] = try actions.compactMap { element, action in
                try limits.watch.check()
                return action.flatMap { action in
                    target(of: element).map { checked(StateChange(target: $0, action: action), at: element.line) }
                }
            }
            return NamedState(name: state["name"] ?? "", basedOn: state["basedOn"], changes: changes)
        }
        let groups: [Element] = entries("style").first { $0.key == "wallpaperPropertyGroups" }?.children ?? []
        let machines: [StateMachine] = [
            StateMachine(states: states, transitions: try transitions(entries("stateTransitions"))),
            try styleMachine(groups, under: layer),
        ]
        return machines.filter { !$0.states.isEmpty }
    }

    private func action(of element: Element) throws -> StateChange.Action {
        func held(_ key: String) throws -> Any? {
            try element.child(named: key).flatMap { try value(ofProperty: $0, expecting: .any) }
                ?? element[key].map { try value($0, as: ValueText.evidentType(of: $0), line: element.line) }
        }
        func listEntry() throws -> KeyValueObject {
            guard let entry = try held("object") as? KeyValueObject ?? element["objectId"].flatMap(object(withID:))
            else {
                throw Unreadable(reason: "it names no object")
            }
            return entry
        }
        let keyPath: String = element["keyPath"] ?? ""
        switch element.name {
        case "LKStateSetValue": return .set(keyPath, try held("value"))
        case "LKStateAddElement": return .editList(keyPath, [ListEdit(entry: try listEntry(), isAdded: true)])
        case "LKStateRemoveElement": return .editList(keyPath, [ListEdit(entry: try listEntry(), isAdded: false)])
        case "LKStateRemoveAnimation": return .removeAnimation(element["key"] ?? "")
        case "LKStateAddAnimation":
            guard let animation = try held("animation") as? CAAnimation else {
                throw Unreadable(reason: "it has no animation")
            }
            return .addAnimation(element["key"] ?? "state-\(element.line)", animation)
        default: throw Unreadable(reason: "its effect is unknown")
        }
    }

    private func checked(_ change: StateChange, at line: Int) -> StateChange {
        if case .set(let keyPath, let value) = change.action, !Self.turnsOffAbsentSwitch(keyPath, with: value) {
            checkKeyPath(keyPath, on: change.target, line: line)
        }
        if case .addAnimation(_, let animation) = change.action { checkKeyPaths(of: animation, on: change.target) }
        return change
    }

    private func target(of element: Element) -> CALayer? {
        let layer: CALayer? = element["targetId"].flatMap(object(withID:)) as? CALayer
        if layer == nil {
            warn("\(element.name) is ignored: no layer has the id '\(element["targetId"] ?? "")'", at: element.line)
        }
        return layer
    }

    private func transitions(_ elements: [Element]) throws -> [StateTransition] {
        var shared: [String: StateTransition.Step] = [:]
        func step(_ element: Element) throws -> StateTransition.Step? {
            try limits.watch.check()
            if let id = element["object"] { return shared[id] }
            guard element["enabled"].flatMap({ ValueText.value($0, as: .boolean) }) as? Bool ?? true,
                let holder = element.child(named: "animation"), let target = target(of: element),
                let animation = try attempt(
                    "a transition", at: holder.line, { try value(ofProperty: holder, expecting: .any) })
                    as? CAAnimation,
                let keyPath = element["key"] ?? element["keyPath"] ?? (animation as? CAPropertyAnimation)?.keyPath
            else { return nil }
            let step: StateTransition.Step = StateTransition.Step(
                slot: StateSlot(layer: target, keyPath: keyPath), animation: animation)
            if let id = element["id"] { shared[id] = step }
            return step
        }
        return try elements.map {
            StateTransition(
                from: $0["fromState"] ?? "*", to: $0["toState"] ?? "*", steps: try $0.elements.compactMap(step))
        }
    }

    private func styleMachine(_ groups: [Element], under root: CALayer) throws -> StateMachine {
        guard !groups.isEmpty else { return StateMachine(states: [], transitions: []) }
        var named: [String: CALayer] = [:]
        try root.forEachLayer { layer, _ in
            try limits.watch.check()
            if let name = layer.name, named[name] == nil { named[name] = layer }
        }
        var states: [NamedState] = Self.styleStates.map { NamedState(name: $0.value, basedOn: nil, changes: []) }
        var steps: [StateTransition.Step] = []
        for group in groups {
            let name: String = group.child(named: "layerName")?["value"] ?? ""
            guard let layer = named[name], let keyPath = group.child(named: "keyPath")?["value"] else {
                warn("a wallpaper property group is ignored: no layer is named '\(name)'", at: group.line)
                continue
            }
            for (index, state) in Self.styleStates.enumerated() {
                guard let holder = group.child(named: state.key),
                    let value = try attempt(
                        state.key, at: holder.line, { try value(ofProperty: holder, expecting: .any) })
                else { continue }
                states[index].changes.append(
                    checked(StateChange(target: layer, action: .set(keyPath, value)), at: group.line))
            }
            // The phone supplies the motion, so the document has none. This is the spring that most others use.
            let spring: CASpringAnimation = CASpringAnimation()
            spring.mass = 2
            spring.stiffness = 300
            spring.damping = 50
            spring.duration = 0.8
            steps.append(StateTransition.Step(slot: StateSlot(layer: layer, keyPath: keyPath), animation: spring))
        }
        return StateMachine(states: states, transitions: [StateTransition(from: "*", to: "*", steps: steps)])
    }
}

extension Element {
    fileprivate var elements: [Element] { child(named: "elements")?.children ?? [] }
}
