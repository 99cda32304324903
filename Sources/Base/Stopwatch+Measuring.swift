extension Stopwatch {
    /// How long `work` takes by the clock on the wall.
    package static func seconds(for work: () throws -> Void) rethrows -> Double {
        var stopwatch: Stopwatch = Stopwatch()
        try work()
        return stopwatch.lap()
    }

    package static func milliseconds(for work: () throws -> Void) rethrows -> Double { try 1000 * seconds(for: work) }
}
