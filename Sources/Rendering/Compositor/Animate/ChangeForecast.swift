/// Says when the picture may next change without a commit, so that a still stage can sleep.
struct ChangeForecast {
    let store: SceneStore
    let clock: SceneClock

    /// The earliest time from `time` on at which the picture may change without a commit; nil if it never will.
    func nextChange(after time: Double) -> Double? {
        if store.stage.state.contains(.queued) || !store.staleReplicators.isEmpty { return time }
        clock.forgetTimes()
        var earliest: Double = .infinity
        for node in store.timeVarying where earliest > time && !node.state.contains(.dead) {
            earliest = min(earliest, time + wait(for: node, at: time))
        }
        return earliest < .infinity ? earliest : nil
    }

    /// How long, in the stage's seconds, until the node next changes.
    private func wait(for node: NodeRef, at time: Double) -> Double {
        var speed: Double = 1
        var wraps: Bool = false
        for ancestor in node.lineage.dropFirst()
        where ancestor.traits.contains(.timing) {
            speed *= Double(ancestor.details.timing.speed)
            wraps = wraps || ancestor.details.timing.hasDuration || !ancestor.details.timeMap.isIdentity
        }
        guard speed != 0, let parent = node.parent, let parentTime = clock.layerTime(of: parent, at: time),
            let extras = node.extras
        else { return .infinity }
        let timing: MediaTiming = node.details.timing
        guard timing.speed != 0, parentTime < timing.endTime || wraps || speed < 0 else { return .infinity }
        // Time that loops or runs backwards can bring anything back.
        if wraps || speed < 0 { return 0 }
        if parentTime < timing.beginTime, timing.beginTime != 0 { return (timing.beginTime - parentTime) / speed }
        guard node.details.timeMap.isIdentity else { return 0 }
        let ownTime: Double = timing.unboundedTime(fromParent: parentTime)
        if timing.hasDuration || timing.speed < 0 || extras.value.emitter?.isSpent(at: ownTime) == false { return 0 }
        let running: RunningTransition? = extras.value.transition ?? extras.value.endedTransition
        let changes: [Double?] = [
            extras.value.animations.nextChange(after: ownTime),
            running?.transition.pacing.timing.nextChange(after: ownTime),
        ]
        return ((changes.compactMap { $0 }.min() ?? .infinity) - ownTime) / (speed * Double(timing.speed))
    }
}
