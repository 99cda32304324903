import AcetateLayers

extension Document {
    /// The names of the document's states, each once.
    public var stateNames: [String] {
        var seen: Set<String> = []
        return machines.flatMap(\.states).map(\.name).filter { seen.insert($0).inserted }
    }

    /// Which of a wallpaper's states a name such as `Unlock` finds. It starts as `light`.
    ///
    /// Setting it changes the state on show at once. Going to a state whose name has an appearance sets it too, so
    /// `Locked Dark` and then `Unlock` stays dark. A document with only one look ignores it.
    public var appearance: DocumentAppearance {
        get { currentAppearance }
        set {
            currentAppearance = newValue
            guard let shown = state.flatMap(WallpaperStateName.init) else { return }
            let wanted: String = shown.text(in: newValue)
            let name: String? = machines.lazy.compactMap { $0.state(answering: wanted)?.name }.first
            try? setState(shown.appearance == nil ? state : wanted, animated: false)
            if shown.appearance != nil { state = name }
        }
    }

    /// The key paths of each layer that states and transitions change.
    package var keyPathsChangedByStates: [CALayer: Set<String>] {
        Dictionary(machines.flatMap(\.changedSlots).map { ($0.layer, [$0.keyPath]) }) { $0.union($1) }
    }

    /// The pairs of states that a transition names.
    package var namedTransitions: [(from: String, to: String)] {
        let names: Set<String> = Set(stateNames)
        return machines.flatMap(\.transitions).filter { names.contains($0.from) && names.contains($0.to) }
            .map { ($0.from, $0.to) }
    }

    /// Whether it has the states by which a phone drives a wallpaper.
    package var hasWallpaperStates: Bool { stateNames.contains { WallpaperStateName($0) != nil } }

    /// Those of `stateNames` that a phone can be in while it has `appearance`.
    package func stateNames(in appearance: DocumentAppearance) -> [String] {
        let fitting: [String] = stateNames.filter { WallpaperStateName($0)?.appearance ?? appearance == appearance }
        return fitting.isEmpty ? stateNames : fitting
    }

    /// Goes to a state, or with nil to the tree as written.
    ///
    /// A wallpaper's `Locked`, `Unlock` and `Sleep`, each perhaps followed by `Dark` or an orientation, also find the
    /// nearest long name, such as `Lock PortraitUp Light`. If the document is not on the stage that it made, call this
    /// inside the `perform(_:)` of the stage that it is on.
    ///
    /// - Parameter animated: Whether to run the document's transitions. A change that none of them covers is immediate.
    public func setState(_ name: String?, animated: Bool = true) throws {
        if let name { try checkState(name) }
        currentAppearance = name.flatMap(WallpaperStateName.init)?.appearance ?? currentAppearance
        change {
            for machine in machines {
                machine.enter(name.flatMap { machine.state(answering: $0, in: appearance) }, animated: animated) {}
            }
        }
        state = name
    }

    /// Goes to a state, with its transitions, when the stage's clock reaches `time`.
    ///
    /// The change happens at exactly that time, however the clock is advanced. Turning the clock back does not undo it.
    public func setState(_ name: String, at time: CFTimeInterval) throws {
        try checkState(name)
        // An animation of nothing serves as the alarm, since a stage reports its end on time under either clock.
        let alarm: CAAnimation = CAAnimation()
        alarm.delegate = Cue(document: self, state: name)
        change {
            alarm.beginTime = layer.convertTime(time, from: nil) - Cue.lead
            alarm.duration = Cue.lead
            if alarm.beginTime == 0 { alarm.beginTime = .leastNormalMagnitude }
            layer.add(alarm, forKey: nil)
        }
    }

    /// For each state, how many changes it makes and how many animations lead into it.
    package var stateSummaries: [(name: String, changes: Int, animations: Int)] {
        let changes: [String: Int] = Dictionary(machines.flatMap(\.changeCounts).map { ($0, $1) }, uniquingKeysWith: +)
        let animations: [String: Int] = Dictionary(
            machines.flatMap(\.transitions).map { ($0.to, $0.steps.count) }, uniquingKeysWith: +)
        return stateNames.map { ($0, changes[$0] ?? 0, animations[$0] ?? 0) }
    }

    private func checkState(_ state: String) throws {
        guard machines.allSatisfy({ $0.state(answering: state) == nil }) else { return }
        let known: String = stateNames.map { "'\($0)'" }.joined(separator: ", ")
        throw DocumentError(
            name, "there is no state '\(state)'; " + (known.isEmpty ? "it has none" : "it has \(known)"))
    }
}

private final class Cue: LastingAnimationDelegate {
    static let lead: Double = 1

    private weak var document: Document?
    private let state: String

    init(document: Document, state: String) {
        self.document = document
        self.state = state
    }

    func animationDidStop(_ animation: CAAnimation, finished: Bool) {
        if finished { try? document?.setState(state) }
    }
}
