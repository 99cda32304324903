/// Works out layers' own times, and remembers them in the nodes so that each ancestor's timing is applied once.
final class SceneClock {
    private(set) var timeStamp: Int = 0

    /// To be called when the stage's time, or any layer's timing, may have changed.
    func forgetTimes() { timeStamp += 1 }

    /// Nil while the layer or an ancestor is inactive.
    func layerTime(of node: NodeRef, at time: Double) -> Double? {
        // The nearest ancestors with timing of their own whose time is not known yet, innermost first.
        var unknown: [NodeRef] = []
        var next: NodeRef? = node
        var result: Double? = time
        while let ancestor = next {
            next = ancestor.parent
            guard ancestor.traits.contains(.timing) else { continue }
            if let extras = ancestor.extras, extras.value.timeStamp == timeStamp {
                result = extras.value.time
                break
            }
            unknown.append(ancestor)
        }
        for ancestor in unknown.reversed() {
            result = result.flatMap { ancestor.details.layerTime(fromParent: $0) }
            let extras: Owned<NodeExtras> = ancestor.requireExtras()
            extras.value.time = result
            extras.value.timeStamp = timeStamp
        }
        return result
    }
}
