package struct Stopwatch {
    private var last: UInt64 = DispatchTime.now().uptimeNanoseconds

    package init() {}

    /// Seconds since the lap before.
    package mutating func lap() -> Double {
        let before: UInt64 = last
        let now: UInt64 = DispatchTime.now().uptimeNanoseconds
        last = now
        return Double(now - before) / 1e9
    }
}
