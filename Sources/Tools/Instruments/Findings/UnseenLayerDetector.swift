/// Finds layers under which many others never show.
struct UnseenLayerDetector: Detector {
    private static let leastCount: Int = 200

    private var onScreen: Set<LayerKey> = []
    private var coverage: Coverage = Coverage()

    mutating func observe(_ frame: ObservedFrame) {
        onScreen.formUnion(frame.shownLayers.lazy.map(\.note.key))
        coverage.observe(frame)
    }

    func suspects(in run: Run) -> [Suspect] {
        let catalog: Catalog = run.catalog
        // For each layer, the nearest of itself and its ancestors under which anything shows.
        var holders: [LayerKey: LayerKey] = [:]
        for key in onScreen.subtracting(coverage.alwaysCovered) {
            for ancestor in catalog.lineage(of: key) {
                if holders.updateValue(ancestor, forKey: ancestor) != nil { break }
            }
        }
        var counts: [LayerKey: Int] = [:]
        for key in catalog.keys.values where holders[key] != key {
            let unknown: [LayerKey] = Array(catalog.lineage(of: key).prefix { holders[$0] == nil })
            let above: LayerKey? = unknown.isEmpty ? key : unknown.last.flatMap { catalog.notes[$0]?.parent }
            guard let holder = above.flatMap({ holders[$0] }) ?? unknown.last else { continue }
            for layer in unknown { holders[layer] = holder }
            counts[holder, default: 0] += 1
        }
        let total: Int = counts.values.reduce(0, +)
        let most: Int? = counts.values.max()
        guard total >= Self.leastCount, 2 * total > catalog.keys.count else { return [] }
        return counts.filter { 10 * $1 >= total || $1 == most }.map { key, count in
            Suspect(
                .unseenLayers, key, pixels: Double(count * Suspect.pixelsPerLayer),
                "\(count.counting("layer")) below it did not show in \(run.frameCount.counting("frame"))")
        }
    }
}
