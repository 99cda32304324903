import Synchronization

/// Notices a begin time that was worked out from the system's uptime, for a stage with a clock of its own.
package enum UptimeWatch {
    /// The bits of the first reading that the app took; zero before that.
    private static let firstReading: Atomic<UInt64> = Atomic(0)
    private static let hasWarned: Atomic<Bool> = Atomic(false)

    static func read() -> Double {
        let time: Double = systemTime()
        _ = firstReading.compareExchange(expected: 0, desired: time.bitPattern, ordering: .relaxed)
        return time
    }

    /// Whether it is at most an hour after some reading, while the layer's time is far behind them all.
    package static func isUptime(_ beginTime: Double, atLayerTime now: Double) -> Bool {
        let first: Double = Double(bitPattern: firstReading.load(ordering: .relaxed))
        return first > 0 && beginTime >= first && now < first / 2 && beginTime < systemTime() + 3600
    }

    static func check(_ beginTime: Double, atLayerTime now: Double) {
        guard isUptime(beginTime, atLayerTime: now), !hasWarned.exchange(true, ordering: .relaxed) else { return }
        warn(
            "an animation begins at \(Int(beginTime)) s, the system's uptime, on a stage whose manual clock is far "
                + "behind. Call CACurrentMediaTime() inside stage.perform.")
    }
}
