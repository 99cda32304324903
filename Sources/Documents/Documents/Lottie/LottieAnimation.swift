import AcetateLayers

/// A named stretch of a Lottie animation.
public struct DocumentMarker: Equatable, Sendable {
    /// The marker's comment.
    public let name: String
    /// Seconds from the document's time zero.
    public let start: Double
    /// In seconds. It is zero for a marker that names a moment.
    public let duration: Double
}

/// A Lottie file as a tree of layers, which plays from the file's in-point to its out-point for ever.
struct LottieAnimation {
    /// Its parent's y points up, as a CAML root's does.
    let root: CALayer
    let framesPerSecond: Double
    let duration: Double
    let markers: [DocumentMarker]
    let animationIDs: [String]
    let isStill: Bool
    private let reading: LottieReading

    var fields: [DocumentField] { reading.replaceables.fields }

    init(_ source: LottieSource, library: AssetLibrary, warnings: Warnings) throws {
        if let theme = source.theme {
            warnings.add(
                "the theme '\(theme)' is not applied, so the animation has its own colours and values",
                file: source.json.name)
        }
        self = try source.json.reading { json in
            try LottieAnimation(json, source, library: library, warnings: warnings)
        }
    }

    private init(_ json: JSON, _ source: LottieSource, library: AssetLibrary, warnings: Warnings) throws {
        guard json["layers"] != nil else { throw JSONFault(json, "not a Lottie animation: 'layers' is missing") }
        func positive(_ key: StaticString, upTo most: Double) throws -> Double {
            let value: JSON = try json.required(key)
            let number: Double = try value.number()
            guard number >= 1 / most, number <= most else {
                throw JSONFault(value, "must be from \(1 / most) to \(most), but is \(number)")
            }
            return number
        }
        let size: CGSize = CGSize(width: try positive("w", upTo: 1e6), height: try positive("h", upTo: 1e6))
        let rate: Double = try positive("fr", upTo: 1e4)
        let inPoint: Double = try json.number("ip", or: 0)
        let outPoint: Double = try json.required("op").number()
        guard inPoint <= outPoint, max(-inPoint, outPoint) < FrameClock.farthestFrame else {
            throw JSONFault(try json.required("op"), "the frames cannot run from \(inPoint) to \(outPoint)")
        }
        let frames: Range<Double> = inPoint..<max(outPoint, inPoint + 1)
        root = CALayer()
        framesPerSecond = rate
        duration = (frames.upperBound - inPoint) / rate
        animationIDs = source.animationIDs
        markers = try json.objects("markers").map { marker in
            DocumentMarker(
                name: try marker.text("cm")?.trimmingCharacters(in: .whitespacesAndNewlines) ?? "",
                start: (try marker.number("tm", or: 0) - inPoint) / rate,
                duration: max(try marker.number("dr", or: 0), 0) / rate)
        }

        reading = try LottieReading(json, source, framesPerSecond: rate, library: library, warnings: warnings)
        let clock: FrameClock = FrameClock(origin: inPoint, secondsPerFrame: 1 / rate, shownFrames: frames)
        var composition: Composition = try Composition(json, in: Scope(reading: reading, clock: clock))
        try library.limits.watch.stopping { [root] in try composition.addLayers(to: root) }
        reading.budget.close()
        isStill = !reading.hasMotion

        root.name = try json.text("nm")
        root.frame = CGRect(origin: .zero, size: size)
        root.isGeometryFlipped = true
        root.masksToBounds = true
        guard !isStill else { return }
        root.duration = duration
        root.timeOffset = FrameClock.lead
        root.repeatCount = .infinity
    }
}
