/// Finds layers whose sublayers keep being replaced by new objects. One that leaves and comes back is not new.
struct ChurnDetector: Detector {
    private struct Turnover {
        var made: Int = 0
        var dropped: Int = 0
        var frames: Set<Int> = []
    }

    private var turnovers: [LayerKey: Turnover] = [:]

    mutating func observe(_ frame: ObservedFrame) {
        guard frame.number > 0 else { return }
        let passing: Set<LayerKey> = Set(frame.made + frame.dropped)
        func holder(of key: LayerKey) -> LayerKey? { frame.catalog.lineage(of: key).first { !passing.contains($0) } }
        for key in frame.made.compactMap(holder) {
            turnovers[key, default: Turnover()].made += 1
            turnovers[key]?.frames.insert(frame.number)
        }
        for key in frame.dropped.compactMap(holder) { turnovers[key, default: Turnover()].dropped += 1 }
    }

    func suspects(in run: Run) -> [Suspect] {
        turnovers.compactMap { key, turnover in
            let replaced: Int = min(turnover.made, turnover.dropped)
            guard min(replaced, turnover.frames.count) >= max(Run.leastFrames, run.frameCount / 8) else { return nil }
            return Suspect(
                .layerChurn, key, pixels: run.perFrame(replaced * Suspect.pixelsPerLayer),
                "\(turnover.made) made and \(turnover.dropped) dropped below it in \(run.frameCount) frames")
        }
    }
}
