import AcetateLayers

extension Stage {
    /// A 100 × 100 stage that has committed `layers`.
    static func showing(_ layers: CALayer..., clock: Clock = .manual, options: Options = Options()) throws -> Stage {
        let stage: Stage = try Stage(size: CGSize(width: 100, height: 100), clock: clock, options: options)
        stage.perform { stage.rootLayer.sublayers = layers }
        return stage
    }
}

extension CALayer {
    convenience init(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat, color: RGBA? = nil) {
        self.init()
        frame = CGRect(x: x, y: y, width: width, height: height)
        backgroundColor = color.map(CGColor.init)
    }
}

extension CABasicAnimation {
    convenience init(_ keyPath: String, from: Any? = nil, to: Any? = nil, by: Any? = nil, duration: Double = 1) {
        self.init(keyPath: keyPath)
        fromValue = from
        toValue = to
        byValue = by
        self.duration = duration
    }
}

/// `value` after `edit`, for settings within an expression.
func with<Value>(_ value: Value, _ edit: (Value) -> Void) -> Value {
    edit(value)
    return value
}

func isNear(_ values: [Double], _ expected: [Double], within tolerance: Double = 1e-6) -> Bool {
    values.count == expected.count && zip(values, expected).allSatisfy { abs($0 - $1) <= tolerance }
}

extension CGPoint {
    var numbers: [Double] { [x.native, y.native] }
}

extension CGRect {
    var numbers: [Double] { [minX.native, minY.native, width.native, height.native] }
}

/// The presented value of a numeric key path at each time, with `animations` added to `layer` at time zero.
func sample(_ keyPath: String, at times: [Double], on layer: CALayer = CALayer(), _ animations: CAAnimation...) throws
    -> [Double]
{
    for animation in animations { layer.add(animation, forKey: nil) }
    let stage: Stage = try .showing(layer)
    return times.map { time in
        stage.advance(to: time)
        return coerce(layer.presentation()?.value(forKeyPath: keyPath), to: Double.self) ?? .nan
    }
}

/// Notes what happened and when, by the current stage's clock.
final class EventLog: CAAnimationDelegate {
    private(set) var events: [String] = []

    func note(_ event: String) { events.append("\(event) \(CACurrentMediaTime())") }
    func animationDidStart(_ anim: CAAnimation) { note("start") }
    func animationDidStop(_ anim: CAAnimation, finished flag: Bool) { note(flag ? "finish" : "cancel") }
}

extension CGImage {
    subscript(x: Int, y: Int) -> Pixel? { bitmap?.surface[x, y] }

    var allPixels: [Pixel] { bitmap.map { Array($0.pixels) } ?? [] }

    /// The column of the first pixel in a row that is not transparent.
    func firstMark(inRow row: Int) -> Int? { (0..<width).first { self[$0, row] != 0 } }
}

extension Stage.Options {
    /// For a real clock whose callbacks do not depend on the main queue.
    static var withOwnQueue: Stage.Options { Stage.Options(callbackQueue: DispatchQueue(label: "app")) }
}
