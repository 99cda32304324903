/// What a timed object shows outside its active period.
package enum FillMode: UInt8, Sendable, CaseIterable {
    case removed, forwards, backwards, both

    var fillsBefore: Bool { self == .backwards || self == .both }
    var fillsAfter: Bool { self == .forwards || self == .both }
}

/// A moment in the timeline of an animation or a layer.
package struct LocalTime: Sendable {
    package var seconds: Double
    /// How many whole repeats lie before it.
    package var iteration: Double = 0
    /// The moment is the end of what came before it, not the start of what follows. It is how a group that holds its
    /// last frame, or turns round, still shows the children that end with it.
    package var closesPeriod: Bool = false

    package init(_ seconds: Double) { self.seconds = seconds }
}

/// How the timeline of a layer, an animation or an emitter cell follows from its parent's.
package struct MediaTiming: Equatable, Sendable {
    package var beginTime: Double = 0
    /// Zero, like infinity, stands for no end.
    package var duration: Double = 0
    package var timeOffset: Double = 0
    package var repeatDuration: Double = 0
    package var speed: Float = 1
    package var repeatCount: Float = 0
    package var autoreverses: Bool = false
    package var fillMode: FillMode = .removed

    /// Times this close count as equal where a period closes, since sums of durations are rarely exact.
    private static var tolerance: Double { 1e-9 }

    package init(duration: Double = 0) { self.duration = duration }

    /// Whether local time is always the parent's time.
    package var isIdentity: Bool { beginTime == 0 && timeOffset == 0 && speed == 1 && !hasDuration }

    package var hasDuration: Bool { duration > 0 && duration < .infinity }

    /// The length of all repeats together, in local seconds.
    package var activeDuration: Double {
        if repeatDuration > 0 { return repeatDuration }
        guard hasDuration else { return .infinity }
        return repeatCount > 0 ? cycle * Double(repeatCount) : cycle
    }

    /// When the active period ends in the parent's time; infinite if it never does.
    package var endTime: Double { beginTime + activeDuration / Double(abs(speed)) }

    private var cycle: Double { autoreverses ? 2 * duration : duration }

    /// A layer's time, or nil while its timing makes it inactive, and so not shown.
    package func layerTime(fromParent time: Double) -> Double? {
        // A layer with no begin time has always been there, also for the delayed copies of a replicator.
        if !hasDuration, time >= beginTime || beginTime == 0 || speed == 0 { return unboundedTime(fromParent: time) }
        return localTime(fromParent: LocalTime(beginTime == 0 ? max(time, 0) : time))?.seconds
    }

    /// Local time with no regard to duration, repeats or filling, as `convertTime` gives it.
    package func unboundedTime(fromParent time: Double) -> Double { (time - beginTime) * Double(speed) + timeOffset }

    /// The inverse of `unboundedTime(fromParent:)`. A paused timeline gives its begin time.
    package func parentTime(fromUnbounded time: Double) -> Double {
        speed == 0 ? beginTime : (time - timeOffset) / Double(speed) + beginTime
    }

    /// The place within one repeat, from 0 to `duration`; nil outside the active period, unless that side is filled.
    package func localTime(fromParent parent: LocalTime) -> LocalTime? {
        let active: Double = activeDuration
        var elapsed: Double = (parent.seconds - beginTime) * Double(abs(speed))
        var closesPeriod: Bool = parent.closesPeriod || speed == 0
        if elapsed < 0 {
            guard fillMode.fillsBefore || elapsed > -Self.tolerance else { return nil }
            elapsed = 0
        } else if elapsed >= active {
            guard fillMode.fillsAfter || (closesPeriod && elapsed <= active + Self.tolerance) else { return nil }
            elapsed = active
            closesPeriod = true
        }
        if speed < 0 {
            closesPeriod = elapsed < active
            elapsed = (active < 1e15 ? active : 0) - elapsed
        }
        var local: LocalTime = LocalTime(elapsed + timeOffset)
        guard local.seconds.isFinite else { return nil }
        local.closesPeriod = closesPeriod
        if hasDuration, local.seconds < 0 || local.seconds >= duration { wrap(&local) }
        return local
    }

    private func wrap(_ local: inout LocalTime) {
        let cycle: Double = cycle
        local.iteration = (local.seconds / cycle).rounded(.down)
        local.seconds = min(max(local.seconds - local.iteration * cycle, 0), cycle)
        if local.closesPeriod, local.seconds <= Self.tolerance {
            local.seconds = cycle
            local.iteration = local.iteration - 1
        }
        if autoreverses, local.seconds >= duration {
            local.seconds = cycle - local.seconds
            local.closesPeriod = true
        }
    }

    /// The earliest parent time, from `time` on, at which local time moves; nil if it never does again.
    package func nextChange(after time: Double) -> Double? {
        guard speed != 0, time < endTime else { return nil }
        return max(time, beginTime)
    }
}
