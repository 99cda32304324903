/// Which kind of timing a provider gives.
public enum UITimingCurveType: Int, Sendable {
    case builtin, cubic, spring, composed
}

/// Gives an animator its timing: a spring if it has one, and otherwise a curve.
public protocol UITimingCurveProvider: AnyObject {
    /// Which of the two it has.
    var timingCurveType: UITimingCurveType { get }
    /// The curve, if it has one.
    var cubicTimingParameters: UICubicTimingParameters? { get }
    /// The spring, if it has one.
    var springTimingParameters: UISpringTimingParameters? { get }
}

/// Timing along a Bézier curve from (0, 0) to (1, 1).
public final class UICubicTimingParameters: NSObject, UITimingCurveProvider {
    let curve: TimingCurve
    /// The named curve that it was made from; `easeInOut` if there was none.
    public private(set) var animationCurve: UIView.AnimationCurve = .easeInOut

    /// Core Animation's default curve.
    public override init() { curve = CAMediaTimingFunction(name: .default).curve }

    /// A named curve.
    public init(animationCurve curve: UIView.AnimationCurve) {
        self.curve = UIView.AnimationOptions(rawValue: UInt(curve.rawValue) << 16).curve.curve
        animationCurve = curve
    }

    /// A curve through two control points.
    public init(controlPoint1 point1: CGPoint, controlPoint2 point2: CGPoint) {
        curve = TimingCurve(Float(point1.x), Float(point1.y), Float(point2.x), Float(point2.y))
    }

    /// The control point near the start.
    public var controlPoint1: CGPoint { CGPoint(x: CGFloat(curve.first.x), y: CGFloat(curve.first.y)) }
    /// The control point near the end.
    public var controlPoint2: CGPoint { CGPoint(x: CGFloat(curve.second.x), y: CGFloat(curve.second.y)) }
    /// `cubic`.
    public var timingCurveType: UITimingCurveType { .cubic }
    /// Itself.
    public var cubicTimingParameters: UICubicTimingParameters? { self }
    /// None.
    public var springTimingParameters: UISpringTimingParameters? { nil }
}

/// Timing along a spring. Of its velocity's two parts, the larger serves for every property.
public final class UISpringTimingParameters: NSObject, UITimingCurveProvider {
    private var dampingRatio: CGFloat = 1
    /// Set if the spring has a duration of its own.
    private(set) var physics: Spring?
    /// In whole distances a second.
    public let initialVelocity: CGVector

    /// A critically damped spring that takes about half a second.
    public override convenience init() { self.init(mass: 3, stiffness: 1000, damping: 500, initialVelocity: .zero) }

    /// A spring that comes to rest in its animator's duration. A ratio below 1 overshoots.
    public init(dampingRatio ratio: CGFloat, initialVelocity velocity: CGVector = .zero) {
        dampingRatio = ratio
        initialVelocity = velocity
    }

    /// A spring that takes as long as it needs, whatever its animator's duration.
    public init(mass: CGFloat, stiffness: CGFloat, damping: CGFloat, initialVelocity velocity: CGVector) {
        initialVelocity = velocity
        physics = Spring()
        physics?.mass = mass.native
        physics?.stiffness = stiffness.native
        physics?.damping = damping.native
    }

    /// A spring whose swing takes `duration`, and which overshoots if `bounce` is above zero.
    public convenience init(duration: TimeInterval, bounce: CGFloat, initialVelocity velocity: CGVector = .zero) {
        let spring: CASpringAnimation = CASpringAnimation(perceptualDuration: duration, bounce: bounce)
        self.init(mass: spring.mass, stiffness: spring.stiffness, damping: spring.damping, initialVelocity: velocity)
    }

    /// `spring`.
    public var timingCurveType: UITimingCurveType { .spring }
    /// None.
    public var cubicTimingParameters: UICubicTimingParameters? { nil }
    /// Itself.
    public var springTimingParameters: UISpringTimingParameters? { self }

    func spring(lasting duration: TimeInterval) -> Spring {
        var spring: Spring = physics ?? Spring(dampingRatio: dampingRatio, settlingIn: duration)
        spring.initialVelocity =
            (abs(initialVelocity.dx) > abs(initialVelocity.dy) ? initialVelocity.dx : initialVelocity.dy).native
        return spring
    }
}

extension Spring {
    /// The swing decays to a thousandth by the end, which takes longer near critical damping.
    init(dampingRatio: CGFloat, settlingIn duration: TimeInterval) {
        self.init()
        let ratio: Double = min(max(dampingRatio.native, 0.01), 1)
        let frequency: Double = (6.9 + 2.3 * pow(ratio, 4)) / (ratio * max(duration, 1e-6))
        stiffness = frequency * frequency
        damping = 2 * ratio * frequency
    }

    func makeAnimation(key: String) -> CASpringAnimation {
        let animation: CASpringAnimation = CASpringAnimation(keyPath: key)
        animation.mass = CGFloat(mass)
        animation.stiffness = CGFloat(stiffness)
        animation.damping = CGFloat(damping)
        animation.initialVelocity = CGFloat(initialVelocity)
        return animation
    }
}

/// One uninterrupted run of an animator. Shares go from 0, where its changes start, to 1.
struct AnimatorLeg {
    private let curve: TimingCurve
    private let spring: Spring?
    let duration: Double
    let from: Double
    let to: Double
    /// By the stage's clock.
    var start: Double = 0

    /// - Parameter isMirrored: Whether a curve is followed from its end to its start.
    init(_ timing: (any UITimingCurveProvider)?, duration: Double, from: Double, to: Double, isMirrored: Bool) {
        spring = timing?.springTimingParameters?.spring(lasting: duration)
        let given: TimingCurve = timing?.cubicTimingParameters?.curve ?? .linear
        curve =
            isMirrored
            ? TimingCurve(1 - given.second.x, 1 - given.second.y, 1 - given.first.x, 1 - given.first.y) : given
        self.duration = max(timing?.springTimingParameters?.physics?.settlingDuration ?? duration, 1e-9)
        self.from = from
        self.to = to
    }

    func share(after seconds: Double) -> Double {
        guard seconds > 0, seconds < duration else { return seconds > 0 ? to : from }
        return from + (to - from) * (spring?.progress(at: seconds) ?? curve.progress(at: seconds / duration))
    }

    /// When the leg first reaches `share`.
    func seconds(until share: Double) -> Double {
        func hasReached(_ seconds: Double) -> Bool { (self.share(after: seconds) - share) * (to - from) >= 0 }
        guard !hasReached(0) else { return 0 }
        var high: Double = (1...64).lazy.map { Double($0) * duration / 64 }.first(where: hasReached) ?? duration
        var low: Double = high - duration / 64
        for _ in 0..<30 {
            let middle: Double = (low + high) / 2
            if hasReached(middle) { high = middle } else { low = middle }
        }
        return high
    }

    func makeAnimation(for track: AnimationTracks.Track) -> CAAnimation {
        let animation: CAPropertyAnimation
        if track.isPlain {
            let basic: CABasicAnimation = spring?.makeAnimation(key: track.key) ?? CABasicAnimation(keyPath: track.key)
            basic.fromValue = track.value(at: from)
            basic.toValue = track.value(at: to)
            basic.timingFunction = CAMediaTimingFunction(spring == nil ? curve : .linear)
            animation = basic
        } else {
            // No timing function can stand for a spring, or for part of the keyframes, so the motion is sampled.
            let count: Int = Int((8...600).clamping(duration * 60))
            let keyframes: CAKeyframeAnimation = CAKeyframeAnimation(keyPath: track.key)
            keyframes.values = (0...count).compactMap {
                track.value(at: share(after: duration * Double($0) / Double(count)))
            }
            animation = keyframes
        }
        animation.duration = duration
        return animation
    }
}
