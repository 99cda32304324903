import AcetateLayers

/// The shortest of several runs, in seconds.
func bestTime(of runs: Int = 5, _ body: () throws -> Void) rethrows -> Double {
    try (0..<runs).map { _ in try Stopwatch.seconds(for: body) }.min() ?? .nan
}

func report(_ label: String, _ value: Double, _ unit: String) {
    print("\(label): \(String(format: "%.2f", value)) \(unit)")
    fflush(nil)
}
