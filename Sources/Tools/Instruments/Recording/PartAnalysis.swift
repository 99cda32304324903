/// The costs that are averaged over frames, for one state or one transition by itself.
struct PartAnalysis {
    private struct Case: Hashable {
        let kind: Finding.Kind
        let key: LayerKey
    }

    let name: String?
    let firstFrame: Int
    private(set) var frameCount: Int = 0
    private var detectors: [any Detector] = [OffscreenDetector(), RasterizationDetector(), OverdrawDetector()]

    init(name: String?, firstFrame: Int) {
        self.name = name
        self.firstFrame = firstFrame
    }

    var part: Profile.Part? { name.map { Profile.Part(name: $0, firstFrame: firstFrame, frameCount: frameCount) } }

    mutating func observe(_ frame: ObservedFrame) {
        frameCount += 1
        for index in detectors.indices { detectors[index].observe(frame) }
    }

    /// Each layer's fault once, from the part in which it costs most.
    static func worstSuspects(of parts: [PartAnalysis], in whole: Run) -> [Suspect] {
        var worst: [Case: Suspect] = [:]
        for part in parts where part.frameCount > 0 {
            var run: Run = whole
            run.frameCount = part.frameCount
            for var suspect in part.detectors.flatMap({ $0.suspects(in: run) }) {
                let key: Case = Case(kind: suspect.kind, key: suspect.key)
                guard suspect.pixels > worst[key]?.pixels ?? -1 else { continue }
                if let name = part.name { suspect.detail += ", in \(name)" }
                worst[key] = suspect
            }
        }
        return Array(worst.values)
    }
}
