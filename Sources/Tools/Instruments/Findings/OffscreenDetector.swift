/// Finds the offscreen passes that Apple documents, and tells whether Acetate made them too.
struct OffscreenDetector: Detector {
    private struct Site: Hashable {
        let key: LayerKey
        let pass: DocumentedPass
    }

    private var documented: [Site: Tally] = [:]
    /// After the first frame, which fills the caches.
    private var made: [Site: Int] = [:]

    mutating func observe(_ frame: ObservedFrame) {
        for shown in frame.shownLayers {
            for pass in shown.layer.documentedPasses {
                documented[Site(key: shown.note.key, pass: pass), default: Tally()].add(shown.layer.picture.area)
            }
        }
        guard frame.number > 0 else { return }
        for real in frame.record.offscreenPasses {
            guard let key = frame.catalog.keys[real.layer], let pass = DocumentedPass(real.cause) else { continue }
            made[Site(key: key, pass: pass), default: 0] += 1
        }
    }

    func suspects(in run: Run) -> [Suspect] {
        documented.map { site, tally in
            // One or two are what it takes to fill a cache.
            let isPaid: Bool = (made[site] ?? 0) > min(2, run.frameCount - 2)
            let share: Double = run.perFrame(tally.pixels) / Double(run.screenArea)
            let copies: String = tally.count > run.frameCount ? " in \(run.perFrame(tally.count).brief) copies" : ""
            return Suspect(
                site.pass.kind, site.key, pixels: site.pass.touches * run.perFrame(tally.pixels),
                costsAcetate: isPaid && made[site] != nil, "covers \((100 * share).brief)% of the screen\(copies)")
        }
    }
}

extension DocumentedPass {
    fileprivate init?(_ cause: OffscreenCause) {
        switch cause {
        case .shadow: self = .shadow
        case .mask: self = .mask
        case .groupOpacity: self = .groupOpacity
        case .filter, .backdrop: self = .filter
        default: return nil
        }
    }

    fileprivate var kind: Finding.Kind {
        switch self {
        case .shadow: .shadowWithoutPath
        case .corners: .clippedCorners
        case .mask: .mask
        case .groupOpacity: .groupOpacity
        case .filter: .filter
        }
    }

    /// How many more times each pixel is written: once to bring it back, once more for a mask, and twice for a blur.
    var touches: Double {
        switch self {
        case .corners, .groupOpacity: 1
        case .mask: 2
        case .shadow, .filter: 3
        }
    }
}
