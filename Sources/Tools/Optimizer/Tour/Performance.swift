/// The size and the scale at which a device shows a document.
struct Screen {
    /// In points. A wider screen is a tablet's.
    private static let widestPhone: CGFloat = 500

    let size: CGSize
    let scale: CGFloat
    /// Whether the document is also shown in landscape, as a tablet's wallpaper is.
    let turns: Bool

    init(_ device: Device, showing document: Document) {
        turns = document.isWallpaper && device.size.width > Self.widestPhone && device.size.width != device.size.height
        guard !document.isWallpaper else {
            size = device.size
            scale = device.scale
            return
        }
        size = document.size
        let fitting: CGFloat = min(device.size.width / size.width, device.size.height / size.height)
        // A bundle with a wallpaper's states will be put back into one, where it fills the screen.
        scale = device.scale * (document.hasWallpaperStates ? document.scale(filling: device.size) : fitting)
    }

    func size(isTurned: Bool) -> CGSize { isTurned ? CGSize(width: size.height, height: size.width) : size }

    var pixelCount: Double { size.width * size.height * scale * scale }
}

/// A fresh copy of a document on a stage of its own. Its clock only goes forwards, since states leave traces.
final class Performance {
    let document: Document
    let places: [CALayer: SourcePlace]
    let stage: Stage
    /// Follows the stage's commits, and never draws.
    private let lookout: Compositor

    /// - Parameter margin: How much a survey takes in beyond each edge of the screen, as a share of it.
    init(of parsed: ParsedDocument, on screen: Screen, startingOn passage: Passage, margin: CGFloat = 0) throws {
        (document, places) = try parsed.makeDocument()
        document.size = screen.size(isTurned: passage.isTurned)
        if let state = passage.state { try document.setState(state, animated: false) }
        if margin > 0 { document.layer.masksToBounds = false }
        let pixels: Point = Point(document.size.width.native, document.size.height.native) * screen.scale.native
        // Whole pixels, so that the margin moves nothing off the grid.
        let border: Point = (pixels * margin.native).rounded(.up)
        let size: Point = pointwiseMin((pixels + 2 * border).rounded(.up), Point(repeating: Double(Int32.max)))
        let view: CGAffineTransform = CGAffineTransform(
            a: screen.scale, b: 0, c: 0, d: screen.scale, tx: border.x, ty: border.y)
        let lookout: Compositor = try Compositor(
            settings: RenderSettings(width: Int(size.x), height: Int(size.y), viewTransform: view))
        self.lookout = lookout
        stage = try document.makeStage(scale: screen.scale, options: Stage.Options()) {
            $0.commitObserver = { lookout.apply($0) }
        }
    }

    func survey(at time: Double) throws -> Survey {
        stage.advance(to: time)
        return try lookout.survey(at: time)
    }

    func go(to state: String?, at time: Double, animated: Bool) throws {
        stage.advance(to: time)
        try document.setState(state, animated: animated)
        stage.advance(to: time)
    }
}

/// Draws any moment of one document, most cheaply in their order.
final class Projector {
    private let parsed: ParsedDocument
    private let screen: Screen
    private var current: (performance: Performance, moment: Moment)?

    init(_ parsed: ParsedDocument, on screen: Screen) {
        self.parsed = parsed
        self.screen = screen
    }

    func picture(at moment: Moment) throws -> Bitmap { try performance(at: moment).stage.frame(at: moment.time).bitmap }

    /// The offscreen passes that an iPhone would make.
    func passCount(at moment: Moment) throws -> Int {
        try performance(at: moment).survey(at: moment.time).layers.reduce(0) { $0 + $1.documentedPasses.count }
    }

    private func performance(at moment: Moment) throws -> Performance {
        try Task.checkCancellation()
        if let (performance, last) = current, last.passage == moment.passage, last.time <= moment.time {
            current = (performance, moment)
            return performance
        }
        current = nil
        let performance: Performance = try Performance(of: parsed, on: screen, startingOn: moment.passage)
        if let next = moment.passage.next { try performance.go(to: next, at: moment.passage.start, animated: true) }
        current = (performance, moment)
        return performance
    }
}
