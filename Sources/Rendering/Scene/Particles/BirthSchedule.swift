/// When a cell emits. Its nth birth happens at n / `rate` on its own clock, which needs no running count, and so no
/// simulation of what came before.
///
/// Timing decides births alone. A particle lives its life forwards, at the cell's speed, whatever the cell does next.
struct BirthSchedule {
    /// In the parent's seconds. It bounds the particles of a warm cell that live for ever.
    private static let warmingTime: Double = 600

    /// Births in one of the cell's own seconds.
    let rate: Double
    /// The parent's seconds in one of the cell's. For a paused cell, which has no such number, it is one.
    let slowness: Double
    private let timing: MediaTiming
    /// The parent's time at which the cell starts to emit. What its `timeOffset` has skipped appears then, at once.
    private let opening: Double

    /// Nil if the cell never emits.
    init?(rate: Double, timing: MediaTiming, isWarm: Bool) {
        guard rate > 0, timing.speed >= 0 else { return nil }
        self.rate = rate
        self.timing = timing
        slowness = timing.speed > 0 ? 1 / Double(timing.speed) : 1
        if isWarm, timing.beginTime <= 0, timing.speed > 0, timing.endTime == .infinity {
            opening = timing.beginTime - Self.warmingTime
        } else {
            opening = timing.fillMode.fillsBefore ? min(timing.beginTime, 0) : timing.beginTime
        }
    }

    /// The parent's time of the last birth.
    var closing: Double { timing.fillMode.fillsAfter ? .infinity : timing.endTime }

    @inline(__always) func ownTime(_ parentTime: Double) -> Double { timing.unboundedTime(fromParent: parentTime) }

    /// The parent's time that decides where a particle starts from.
    @inline(__always) func parentTime(ofBirth ownTime: Double, now: Double) -> Double {
        timing.speed == 0 ? now : max(timing.beginTime + (ownTime - timing.timeOffset) * slowness, opening)
    }

    /// The births after `start` and up to `end` of the parent's time that are at most `reach` old at `now`.
    func births(from start: Double, to end: Double, now: Double, reach: Double) -> Range<Int> {
        guard now >= opening, end > opening else { return 0..<0 }
        // A paused cell has all its births at every moment, so that changing its offset scrubs through them.
        let isPaused: Bool = timing.speed == 0
        guard !isPaused || (start <= now && now < end) else { return 0..<0 }
        let first: Double = start <= opening || isPaused ? min(ownTime(opening), 0) : ownTime(start)
        let last: Double = timing.fillMode.fillsAfter ? .infinity : timing.activeDuration + timing.timeOffset
        let earliest: Double = max(first, ownTime(now) - reach) * rate
        let latest: Double = min(ownTime(min(end, now)), last) * rate
        guard earliest < latest, earliest > -0x1p53, latest < 0x1p53 else { return 0..<0 }
        return Int(earliest.rounded(.down)) + 1..<Int(latest.rounded(.down)) + 1
    }
}
