/// A change from how a layer looked before a commit to how it looks after.
package struct Transition: Equatable, Sendable {
    package enum Kind: UInt8, Sendable, CaseIterable {
        case fade, moveIn, push, reveal
    }

    /// `fromTop` means from maximum y, whichever way y points.
    package enum Direction: UInt8, Sendable, CaseIterable {
        case fromLeft, fromRight, fromTop, fromBottom
    }

    package var kind: Kind = .fade
    package var direction: Direction = .fromLeft
    package var pacing: Pacing = Pacing()
    package var startProgress: Double = 0
    package var endProgress: Double = 1

    package init() {}

    /// One that is already over. Sending it cancels the transition that a layer is running.
    package static var finished: Transition {
        var transition: Transition = Transition()
        transition.pacing.timing.beginTime = -.greatestFiniteMagnitude
        transition.pacing.timing.duration = 1
        return transition
    }

    /// In the layer's time. After it the old look does not show.
    package var endTime: Double { pacing.timing.fillMode.fillsAfter ? .infinity : pacing.timing.endTime }

    /// 0 for the old look and 1 for the new; nil when the transition is not running.
    package func progress(at layerTime: Double) -> Double? {
        guard let local = pacing.time(fromParent: LocalTime(layerTime)), pacing.timing.hasDuration else { return nil }
        let progress: Double = startProgress + (endProgress - startProgress) * local.seconds / pacing.timing.duration
        return progress > 0 ? min(progress, 1) : 0
    }
}
