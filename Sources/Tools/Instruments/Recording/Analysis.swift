/// Gathers frames into a profile.
struct Analysis {
    private static let mostPictures: Int = 12
    /// A profile lists this many layers, besides those that findings name and the ancestors of all.
    private static let mostListedLayers: Int = 2_000

    /// Apple states no limit. This is where Acetate itself stops keeping all frames decoded.
    var flipBookLimit: Int = 256 << 20
    var wantsNextPicture: Bool = false
    private let pictureInterval: Double?
    private var catalog: Catalog = Catalog()
    private var frames: [ProfiledFrame] = []
    private var pictures: [FramePicture] = []
    private var size: IntRect = .empty
    /// Seconds, summed over the frames after the first. Until one of those draws anything, they are the first's.
    private var drawingTimes: [LayerKey: Double] = [:]
    private var hasRedrawn: Bool = false
    private var detectors: [any Detector] = [
        StillSubtreeDetector(), BlendingDetector(), UnseenLayerDetector(), ChurnDetector(), DrawingDetector(),
        DecodingDetector(), ImageSizeDetector(),
    ]
    private var parts: [PartAnalysis] = [PartAnalysis(name: nil, firstFrame: 0)]

    init(pictureInterval: Double?) { self.pictureInterval = pictureInterval }

    mutating func beginPart(_ name: String?) {
        parts.removeAll { $0.frameCount == 0 }
        parts.append(PartAnalysis(name: name, firstFrame: frames.count))
    }

    mutating func add(
        _ inspection: Inspection, of bitmap: Bitmap, at time: Double, commits: [CommitNote],
        appTimes: ProfiledFrame.Times
    ) {
        let frame: ObservedFrame = ObservedFrame(number: frames.count, inspection, commits: commits, updating: &catalog)
        size = frame.survey.frame
        for index in detectors.indices { detectors[index].observe(frame) }
        parts[parts.count - 1].observe(frame)
        let totalWork: Double = Double(inspection.work.byLayer.values.reduce(0, +))
        if frame.number > 0, totalWork > 0, !exchange(&hasRedrawn, with: true) { drawingTimes = [:] }
        for (id, work) in inspection.work.byLayer where work > 0 {
            guard let key = catalog.keys[id] else { continue }
            drawingTimes[key, default: 0] += frame.record.drawingTime * Double(work) / totalWork
        }
        if wantsPicture(at: time), let picture = try? FramePicture(frame, bitmap: bitmap) { pictures.append(picture) }
        frames.append(ProfiledFrame(frame, time: time, appTimes: appTimes))
    }

    /// - Parameter refresh: Adds what no commit told of the layers that are still on the stage.
    func makeProfile(frameInterval: Double, refresh: (inout Catalog) -> Void) -> Profile {
        var catalog: Catalog = catalog
        refresh(&catalog)
        let run: Run = Run(
            catalog: catalog, frameCount: frames.count, screenArea: size.area, flipBookLimit: flipBookLimit)
        let suspects: [Suspect] =
            frames.isEmpty
            ? [] : detectors.flatMap { $0.suspects(in: run) } + PartAnalysis.worstSuspects(of: parts, in: run)
        func describe(_ key: LayerKey) -> ProfiledLayer? {
            ProfiledLayer(
                key, in: catalog, drawingTime: (drawingTimes[key] ?? 0) / Double(hasRedrawn ? frames.count - 1 : 1))
        }
        let findings: [Finding] = Finding.ranking(suspects, in: run, describe: describe)
        let named: [LayerKey] = findings.flatMap { $0.culprits.map(\.layer.id) }
        return Profile(
            size: ImageSize(width: size.width, height: size.height), frames: frames, findings: findings,
            layers: listedLayers(naming: named, in: catalog).compactMap(describe), parts: parts.compactMap(\.part),
            frameInterval: frameInterval,
            pictures: pictures)
    }

    private mutating func wantsPicture(at time: Double) -> Bool {
        guard pictures.count < Self.mostPictures else { return false }
        guard let pictureInterval else { return exchange(&wantsNextPicture, with: false) }
        guard let first = frames.first else { return true }
        return time - first.time >= Double(pictures.count) * pictureInterval - 1e-9
    }

    private func listedLayers(naming named: [LayerKey], in catalog: Catalog) -> [LayerKey] {
        let costliest: [LayerKey] = catalog.keys.values.sorted {
            (drawingTimes[$1] ?? 0, $0) < (drawingTimes[$0] ?? 0, $1)
        }
        var listed: Set<LayerKey> = []
        for key in named + costliest.prefix(Self.mostListedLayers) {
            for ancestor in catalog.lineage(of: key) { if !listed.insert(ancestor).inserted { break } }
        }
        return listed.sorted {
            (catalog.notes[$0]?.placeAmongSiblings ?? .max, $0) < (catalog.notes[$1]?.placeAmongSiblings ?? .max, $1)
        }
    }
}
