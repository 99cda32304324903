/// Answers a planner's questions about images without looking at a pixel.
///
/// An image that has yet to be decoded or scanned is `unprepared`. The plan then names it, and is made again once
/// `prepare` has seen to it, so only images that show are ever decoded.
struct ReadyImages {
    struct Pixels {
        let bitmap: Bitmap
        let isOpaque: Bool

        fileprivate init(_ bitmap: Bitmap, isOpaque: Bool? = nil) {
            self.bitmap = bitmap
            self.isOpaque = isOpaque ?? bitmap.isOpaque
        }
    }

    enum State {
        case ready(Pixels)
        case undecodable, unprepared
    }

    private struct StandIn {
        weak var image: CGImage?
        /// Nil if the back end needs the real pixels.
        let pixels: Pixels?
    }

    private let usesStandIns: Bool
    private var standIns: [ObjectIdentifier: StandIn] = [:]
    /// Holds what was prepared for this frame, since an image may let go of its pixels at any moment.
    private var prepared: [CGImage: State] = [:]

    init(for backend: any Backend) { usesStandIns = backend.abilities.contains(.offersStandIns) }

    func state(of image: CGImage, mayStandIn: Bool) -> State {
        if mayStandIn, usesStandIns, image.deferred != nil {
            guard let known = standIns[ObjectIdentifier(image)], known.image === image else { return .unprepared }
            if let pixels = known.pixels { return .ready(pixels) }
        }
        switch image.decodingSoFar {
        case .failed: return .undecodable
        case .done(let bitmap):
            if let isOpaque = bitmap.knownOpacity { return .ready(Pixels(bitmap, isOpaque: isOpaque)) }
        case .pending: break
        }
        return prepared[image] ?? .unprepared
    }

    mutating func prepare(_ image: CGImage, mayStandIn: Bool, for backend: any Backend) {
        guard case .unprepared = state(of: image, mayStandIn: mayStandIn) else { return }
        if usesStandIns, image.deferred != nil {
            let pixels: Pixels? = backend.standIn(for: image).map { Pixels($0) }
            standIns[ObjectIdentifier(image)] = StandIn(image: image, pixels: pixels)
            if mayStandIn, pixels != nil { return }
        }
        prepared[image] = image.bitmap.map { .ready(Pixels($0)) } ?? .undecodable
    }

    mutating func finishFrame() {
        if !prepared.isEmpty { prepared = [:] }
        for (key, standIn) in standIns where standIn.image == nil { standIns[key] = nil }
    }
}
