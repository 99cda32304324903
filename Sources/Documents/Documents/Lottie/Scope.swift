import AcetateLayers

/// How a composition's frames fall on the local time of the layers made for it.
///
/// Start times and stretches are folded in here, so they cost nothing while the animation plays.
struct FrameClock {
    /// Time runs this far ahead, so that a time that is a rounding error short of a frame shows that frame.
    static let lead: Double = 1e-7
    /// Further from zero than this, seconds lose the precision that `lead` needs.
    static let farthestFrame: Double = 1e8
    static let allFrames: Range<Double> = -farthestFrame..<farthestFrame

    /// The frame at local time zero.
    var origin: Double
    var secondsPerFrame: Double
    /// No other frame is ever seen.
    var shownFrames: Range<Double>

    func seconds(atFrame frame: Double) -> Double { (frame - origin) * secondsPerFrame }
}

/// Where in a file the reader is: in which layer, how deep, and by what clock.
struct Scope {
    let reading: LottieReading
    var clock: FrameClock
    var layerName: String = ""
    private var nesting: Int = 0

    init(reading: LottieReading, clock: FrameClock) {
        self.reading = reading
        self.clock = clock
    }

    var budget: LottieBudget { reading.budget }

    func nested(at place: JSON) throws -> Scope {
        var inner: Scope = self
        inner.nesting += 1
        try budget.check(nesting: inner.nesting, at: place)
        return inner
    }

    func warn(at place: JSON, _ cause: @autoclosure () -> String) {
        reading.warn(at: place, "in the layer '\(layerName)', \(cause())")
    }

    /// A layer of no size, whose sublayers' space is its superlayer's.
    func makeLayer(at place: JSON, holding sublayers: [CALayer] = []) throws -> CALayer {
        try budget.spend(LottieBudget.Usage(layers: 1), at: place)
        let layer: CALayer = CALayer()
        if !sublayers.isEmpty { layer.sublayers = sublayers }
        return layer
    }

    /// It has no paint.
    func makeShapeLayer(at place: JSON) throws -> CAShapeLayer {
        try budget.spend(LottieBudget.Usage(layers: 1), at: place)
        let layer: CAShapeLayer = CAShapeLayer()
        layer.draft.special.shape.fillColor = nil
        return layer
    }

    /// The part of the frames from `start` up to `end` that can be seen; nil if there is none.
    func shownFrames(from start: Double, to end: Double) -> Range<Double>? {
        let low: Double = max(start, clock.shownFrames.lowerBound)
        let high: Double = min(end, clock.shownFrames.upperBound)
        return low < high ? low..<high : nil
    }

    /// The scope inside a layer that is given to `show(_:during:)`.
    func during(_ frames: Range<Double>) -> Scope {
        guard frames != clock.shownFrames else { return self }
        var inner: Scope = self
        inner.clock.origin = frames.lowerBound
        inner.clock.shownFrames = frames
        return inner
    }

    /// Makes the layer inactive at other times, so that nothing in it is sampled then.
    func show(_ layer: CALayer, during frames: Range<Double>) {
        guard frames != clock.shownFrames else { return }
        reading.hasMotion = true
        layer.draft.details.timing.beginTime = clock.seconds(atFrame: frames.lowerBound)
        layer.draft.details.timing.duration = (frames.upperBound - frames.lowerBound) * clock.secondsPerFrame
    }
}
