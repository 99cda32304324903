/// Watches frames for some kinds of waste. It goes by counts, never by times, so it finds the same on every machine.
protocol Detector: Sendable {
    mutating func observe(_ frame: ObservedFrame)
    func suspects(in run: Run) -> [Suspect]
}

/// All the frames that were observed.
struct Run {
    /// In fewer frames than this, nothing can be said to keep happening, or never to happen.
    static let leastFrames: Int = 8

    let catalog: Catalog
    var frameCount: Int
    let screenArea: Int
    /// The most bytes that the frames of one flip-book should take.
    let flipBookLimit: Int

    func perFrame(_ total: Int) -> Double { Double(total) / Double(frameCount) }
}

/// One layer's part in a finding.
struct Suspect {
    /// Handling a layer counts as much as this many pixels, so that layers and pixels can be ranked together.
    static let pixelsPerLayer: Int = 1_000

    let kind: Finding.Kind
    let key: LayerKey
    /// Worked on in each frame, or held, to no purpose.
    let pixels: Double
    var detail: String
    let costsAcetate: Bool

    init(_ kind: Finding.Kind, _ key: LayerKey, pixels: Double, costsAcetate: Bool = true, _ detail: String) {
        self.kind = kind
        self.key = key
        self.pixels = pixels
        self.detail = detail
        self.costsAcetate = costsAcetate
    }
}

/// Which layers opaque ones have covered, and which have shown.
struct Coverage {
    private var covered: Set<LayerKey> = []
    private var drawn: Set<LayerKey> = []

    var alwaysCovered: Set<LayerKey> { covered.subtracting(drawn) }

    mutating func observe(_ frame: ObservedFrame) {
        covered.formUnion(frame.inspection.work.covered.compactMap { frame.catalog.keys[$0] })
        drawn.formUnion(frame.inspection.work.byLayer.keys.compactMap { frame.catalog.keys[$0] })
    }
}

/// How often something happened, and over how many pixels in all.
struct Tally {
    private(set) var count: Int = 0
    private(set) var pixels: Int = 0

    mutating func add(_ area: Int) {
        count = count + 1
        pixels = pixels + area
    }
}
