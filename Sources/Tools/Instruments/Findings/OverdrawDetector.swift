/// Finds scenes with many layers on each pixel, and the layers that add most.
struct OverdrawDetector: Detector {
    /// A background, content and something over it are usual.
    private static let usual: Double = 2.5
    /// Below this, the real wallpapers that we tried had nothing to mend but their design.
    private static let heavy: Double = 5
    private static let mostNamed: Int = 8

    private var painted: [LayerKey: Int] = [:]
    private var paintedByAcetate: Int = 0
    private var coverage: Coverage = Coverage()

    mutating func observe(_ frame: ObservedFrame) {
        for shown in frame.shownLayers where frame.paintedAreas[shown.index] > 0 {
            painted[shown.note.key, default: 0] += frame.paintedAreas[shown.index]
        }
        paintedByAcetate += frame.record.paintedPixels
        coverage.observe(frame)
    }

    func suspects(in run: Run) -> [Suspect] {
        let screen: Double = Double(run.screenArea)
        let total: Double = run.perFrame(painted.values.reduce(0, +))
        guard total >= Self.heavy * screen else { return [] }
        let hidden: Set<LayerKey> = coverage.alwaysCovered
        // Something has to lie at the back, and a document's root is not its author's. What never shows goes first.
        let weights: [(key: LayerKey, weight: Int)] = painted.filter { run.catalog.notes[$0.key]?.parent != nil }
            .map { (key: $0, weight: hidden.contains($0) ? 2 * $1 : $1) }
        let largest: ArraySlice<(key: LayerKey, weight: Int)> =
            weights.sorted { ($1.weight, $0.key) < ($0.weight, $1.key) }.prefix(Self.mostNamed)
        // Those that are named share the whole excess.
        let share: Double = (total - Self.usual * screen) / Double(largest.reduce(0) { $0 + $1.weight })
        return largest.map { key, weight in
            let percent: Double = 100 * run.perFrame(painted[key] ?? 0) / screen
            return Suspect(
                .overdraw, key, pixels: share * Double(weight),
                costsAcetate: run.perFrame(paintedByAcetate) > Self.usual * screen,
                "paints \(percent.brief)% of the screen" + (hidden.contains(key) ? ", and is always covered" : ""))
        }
    }
}
