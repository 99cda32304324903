/// An animation's timing together with its timing function.
package struct Pacing: Equatable, Sendable {
    package var timing: MediaTiming
    package var curve: TimingCurve?

    package init(timing: MediaTiming = MediaTiming(), curve: TimingCurve? = nil) {
        self.timing = timing
        self.curve = curve
    }

    /// Local time as the timing function bends it; nil while the animation has no effect.
    @inline(__always) func time(fromParent parent: LocalTime) -> LocalTime? {
        guard var local = timing.localTime(fromParent: parent) else { return nil }
        if let curve, timing.hasDuration {
            local.seconds = curve.progress(at: local.seconds / timing.duration) * timing.duration
        }
        return local
    }
}
