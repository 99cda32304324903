import AcetateDemos

extension DemoSetup {
    private static let frameBudget: Double = 1.0 / 60

    /// Prints a row for each variant as it finishes.
    func compare(_ variants: [Demo.Variant], console: Console) throws {
        // So that the first variant is not charged for loading fonts or making files, which all of them need.
        _ = try Stage(size: size, scale: scale, options: options).show(demo.best, files: files)
        let titles: [String] = [
            "variant", "open ms", "frames", "median ms", "slowest ms", "late", "offscreen", "memory MB",
        ]
        try console.print(Self.row(titles + (demo.loadsInBackground ? ["blank"] : [])))
        for (index, variant) in variants.enumerated() {
            console.showProgress("Measuring", done: index, total: variants.count)
            files.thumbnails.removeAll()
            let result: DemoMeasurement = try DemoMeasurement(
                of: variant, in: demo, files: files, size: size, scale: scale, options: options)
            let times: [Double] = result.frames.map(\.totalTime).sorted()
            let count: Double = Double(max(times.count, 1))
            let figures: [(String, Double?)] = [
                ("%.0f", 1000 * result.openingTime), ("%.0f", Double(times.count)),
                ("%.2f", times.isEmpty ? 0 : 1000 * times[times.count / 2]), ("%.1f", 1000 * (times.last ?? 0)),
                ("%.0f", Double(times.count { $0 > Self.frameBudget })),
                ("%.2f", Double(result.frames.map(\.offscreenPasses).reduce(0, +)) / count),
                ("%.0f", Double(result.memory) / 1e6), ("%.0f%%", result.blankShare.map { 100 * $0 }),
            ]
            try console.print(
                Self.row(
                    [variant.name] + figures.compactMap { format, value in value.map { String(format: format, $0) } }))
        }
    }

    private static func row(_ cells: [String]) -> String {
        cells[0].padding(toLength: 10, withPad: " ", startingAt: 0)
            + cells.dropFirst().map { String(repeating: " ", count: max(11 - $0.count, 1)) + $0 }.joined()
    }
}
