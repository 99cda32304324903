/// Animates changes to views, and can be paused, scrubbed, reversed and stopped on the way.
///
/// While it runs it keeps itself alive. Animated views take touches where they are shown.
open class UIViewPropertyAnimator: ObjCObject, UIViewImplicitlyAnimating {
    /// Lets input find the animator from one of its animations.
    final class Mark: CAAnimationDelegate {
        weak var animator: UIViewPropertyAnimator?

        func animationDidStart(_ anim: CAAnimation) {}
        func animationDidStop(_ anim: CAAnimation, finished flag: Bool) {}
    }

    private var waitingBlocks: [(block: () -> Void, delayFactor: Double)] = []
    private var completions: [(UIViewAnimatingPosition) -> Void] = []
    private var tracks: AnimationTracks = AnimationTracks()
    private let mark: Mark = Mark()
    /// Nil unless it is running.
    private var leg: AnimatorLeg?
    private var pausedShare: Double = 0
    private var timer: StageTimer?

    /// The seconds that a whole run takes.
    public let duration: TimeInterval
    /// The curve or the spring.
    public let timingParameters: (any UITimingCurveProvider)?
    /// The delay that it was last started with.
    open private(set) var delay: TimeInterval = 0
    /// Active from the first start or pause until it ends.
    open private(set) var state: UIViewAnimatingState = .inactive
    /// Whether the animated views can be touched.
    open var isUserInteractionEnabled: Bool = true
    /// Whether touches find views where the animation will leave them, and not where they are shown.
    open var isManualHitTestingEnabled: Bool = false
    /// Whether it can be paused and stopped.
    open var isInterruptible: Bool = true
    /// Whether `fractionComplete` of a paused animator is a share of the distance, or else of the time.
    open var scrubsLinearly: Bool = true
    /// Whether it pauses at its end, where it can still be reversed, and does not complete.
    open var pausesOnCompletion: Bool = false

    /// Whether it runs back towards the start.
    open var isReversed: Bool = false {
        didSet { if isReversed != oldValue, isRunning { run(makeLeg(resumingAt: share)) } }
    }

    /// An animator with any timing.
    public init(duration: TimeInterval, timingParameters parameters: any UITimingCurveProvider) {
        self.duration = parameters.springTimingParameters?.physics?.settlingDuration ?? (duration > 0 ? duration : 0)
        timingParameters = parameters
        super.init()
        mark.animator = self
    }

    /// An animator that takes no time.
    public override convenience init() { self.init(duration: 0, curve: .easeInOut) }

    /// An animator with a named curve.
    public convenience init(duration: TimeInterval, curve: UIView.AnimationCurve, animations: (() -> Void)? = nil) {
        self.init(duration: duration, timingParameters: UICubicTimingParameters(animationCurve: curve))
        if let animations { addAnimations(animations) }
    }

    /// An animator with a Bézier curve.
    public convenience init(
        duration: TimeInterval, controlPoint1 point1: CGPoint, controlPoint2 point2: CGPoint,
        animations: (() -> Void)? = nil
    ) {
        let curve: UICubicTimingParameters = UICubicTimingParameters(controlPoint1: point1, controlPoint2: point2)
        self.init(duration: duration, timingParameters: curve)
        if let animations { addAnimations(animations) }
    }

    /// An animator with a spring.
    public convenience init(duration: TimeInterval, dampingRatio ratio: CGFloat, animations: (() -> Void)? = nil) {
        self.init(duration: duration, timingParameters: UISpringTimingParameters(dampingRatio: ratio))
        if let animations { addAnimations(animations) }
    }

    deinit { removeAnimations() }

    /// Makes an animator and starts it. Of `options`, only the curve counts.
    @discardableResult open class func runningPropertyAnimator(
        withDuration duration: TimeInterval, delay: TimeInterval, options: UIView.AnimationOptions = [],
        animations: @escaping () -> Void, completion: ((UIViewAnimatingPosition) -> Void)? = nil
    ) -> UIViewPropertyAnimator {
        let curve: UIView.AnimationCurve = UIView.AnimationCurve(rawValue: Int(options.rawValue >> 16 & 3)) ?? .linear
        let animator: UIViewPropertyAnimator = UIViewPropertyAnimator(
            duration: duration, curve: curve, animations: animations)
        if let completion { animator.addCompletion(completion) }
        animator.startAnimation(afterDelay: delay)
        return animator
    }

    /// Whether it is moving, or waiting out its delay.
    open var isRunning: Bool { leg != nil }

    /// How far it has come in its present direction, from 0 to 1. Setting it pauses an animator that has not started.
    open var fractionComplete: CGFloat {
        get {
            if let leg, abs(leg.to - leg.from) == 1 {
                return CGFloat((0...1).clamping((now - leg.start) / leg.duration))
            }
            guard !scrubsLinearly else { return CGFloat(isReversed ? 1 - share : share) }
            return CGFloat(wholeLeg.seconds(until: share) / wholeLeg.duration)
        }
        set {
            guard state != .stopped, !newValue.isNaN else { return }
            activate()
            let fraction: Double = (0...1).clamping(newValue.native)
            let linear: Double = isReversed ? 1 - fraction : fraction
            let target: Double = scrubsLinearly ? linear : wholeLeg.share(after: fraction * wholeLeg.duration)
            if isRunning { run(makeLeg(resumingAt: target)) } else { hold(at: target) }
        }
    }

    /// Adds changes, which are made when the animator becomes active, or at once if it is.
    open func addAnimations(_ animation: @escaping () -> Void) { addAnimations(animation, delayFactor: 0) }

    /// Adds changes that begin after a share of the time that is left.
    open func addAnimations(_ animation: @escaping () -> Void, delayFactor: CGFloat) {
        guard state == .active else { return waitingBlocks.append((animation, delayFactor.native)) }
        let start: Double = (0...1).clamping(share + (1 - share) * delayFactor.native)
        record(over: (start.isNaN ? 0 : start)...1, animation)
    }

    /// Adds a closure for when it ends, which is told where.
    open func addCompletion(_ completion: @escaping (UIViewAnimatingPosition) -> Void) {
        completions.append(completion)
    }

    /// Starts, or goes on from a pause.
    open func startAnimation() { startAnimation(afterDelay: 0) }

    /// Starts after some seconds.
    open func startAnimation(afterDelay delay: TimeInterval) {
        guard state != .stopped, !isRunning else { return }
        self.delay = delay
        activate()
        var next: AnimatorLeg = makeLeg(resumingAt: pausedShare)
        next.start += max(delay, 0)
        run(next)
    }

    /// Holds the views where they are.
    open func pauseAnimation() {
        guard state != .stopped, isInterruptible || !isRunning else { return }
        activate()
        hold(at: share)
    }

    /// Goes on from a pause, with other timing if any is given, over `durationFactor` × `duration`. A factor of zero
    /// takes the time that was left.
    open func continueAnimation(withTimingParameters parameters: (any UITimingCurveProvider)?, durationFactor: CGFloat)
    {
        guard state == .active else { return }
        guard parameters != nil || durationFactor > 0 else { return startAnimation() }
        let end: Double = isReversed ? 0 : 1
        let seconds: Double = duration * (durationFactor > 0 ? durationFactor.native : abs(end - share))
        var next: AnimatorLeg = AnimatorLeg(
            parameters ?? timingParameters, duration: seconds, from: share, to: end, isMirrored: false)
        next.start = now
        run(next)
    }

    /// Leaves the views where they are. Unless `withoutFinishing` is true, `finishAnimation(at:)` is to follow.
    open func stopAnimation(_ withoutFinishing: Bool) {
        guard state == .active, isInterruptible else {
            if state == .stopped, withoutFinishing { reset() }
            return
        }
        let reached: Double = share
        halt()
        for track in tracks.all { track.settle(at: reached) }
        removeAnimations()
        pausedShare = reached
        if withoutFinishing { reset() } else { state = .stopped }
    }

    /// Puts the views of a stopped animator at a position, and calls the completions.
    open func finishAnimation(at finalPosition: UIViewAnimatingPosition) {
        guard state == .stopped else { return }
        if finalPosition != .current { for track in tracks.all { track.settle(at: finalPosition == .end ? 1 : 0) } }
        complete(at: finalPosition)
    }

    /// The properties that can be observed by name.
    open override class var builtInMethods: [ObjCMethod] {
        super.builtInMethods + ObjCMethod.property("isRunning", \UIViewPropertyAnimator.isRunning)
    }

    final func record(over span: ClosedRange<Double>, _ changes: () -> Void) {
        activate()
        tracks.record(over: span, changes)
        if let leg { run(leg) } else { hold(at: pausedShare) }
    }

    /// Where a point of a view's superview falls in the view as it is shown; nil if no animator is moving it.
    static func shownPlace(of point: CGPoint, in view: UIView) -> CGPoint? {
        let layer: CALayer = view.backingLayer
        guard layer.animationCount > 0,
            layer.attachedAnimations.contains(where: {
                ($0.animation.delegate as? Mark)?.animator?.isManualHitTestingEnabled == false
            }), let shown = layer.presentation()
        else { return nil }
        let offset: CGPoint = point.offset(from: shown.position).applying(shown.affineTransform().inverted())
        return (Point(offset) + Point(shown.bounds.origin) + Point(shown.anchorPoint) * Point(shown.bounds.size))
            .cgPoint
    }

    private var stage: Stage? { tracks.all.lazy.compactMap { $0.layer?.enclosingStage }.first ?? UIScreen.main.stage }
    private var now: Double { stage?.time ?? 0 }
    private var share: Double { leg.map { $0.share(after: now - $0.start) } ?? pausedShare }

    private var wholeLeg: AnimatorLeg {
        AnimatorLeg(
            timingParameters, duration: duration, from: isReversed ? 1 : 0, to: isReversed ? 0 : 1,
            isMirrored: isReversed)
    }

    private func makeLeg(resumingAt share: Double) -> AnimatorLeg {
        var next: AnimatorLeg = wholeLeg
        next.start = now - next.seconds(until: share)
        return next
    }

    private func activate() {
        guard state == .inactive else { return }
        state = .active
        pausedShare = 0
        for (block, factor) in exchange(&waitingBlocks, with: []) {
            tracks.record(over: (factor > 0 ? min(factor, 1) : 0)...1, block)
        }
    }

    private func run(_ next: AnimatorLeg) {
        timer?.cancel()
        setLeg(next)
        for track in tracks.all {
            let animation: CAAnimation = next.makeAnimation(for: track)
            // A begin time of zero would mean the next commit.
            animation.beginTime = (track.layer?.convertTime(next.start, from: nil) ?? 0) - 1e-12
            attach(animation, for: track)
        }
        timer = StageTimer(after: next.start + next.duration - now, on: stage) { self.arrive() }
    }

    private func hold(at share: Double) {
        halt()
        pausedShare = share
        for track in tracks.all {
            let animation: CAKeyframeAnimation = CAKeyframeAnimation(keyPath: track.key)
            animation.values = track.value(at: share).map { [$0, $0] }
            animation.duration = 1e-3
            attach(animation, for: track)
        }
    }

    private func halt() {
        timer.take()?.cancel()
        setLeg(nil)
    }

    private func setLeg(_ new: AnimatorLeg?) {
        let isNews: Bool = isObserved && (new == nil) != (leg == nil)
        if isNews { willChangeValue(forKey: "running") }
        leg = new
        if isNews { didChangeValue(forKey: "running") }
    }

    private func attach(_ animation: CAAnimation, for track: AnimationTracks.Track) {
        animation.fillMode = .both
        animation.isRemovedOnCompletion = false
        animation.delegate = mark
        track.layer?.add(animation, forKey: name(for: track))
    }

    private func name(for track: AnimationTracks.Track) -> String { "\(track.key)-animator-\(mark.serial)" }

    private func removeAnimations() {
        for track in tracks.all { track.layer?.removeAnimation(forKey: name(for: track)) }
    }

    private func arrive() {
        guard !pausesOnCompletion else { return hold(at: isReversed ? 0 : 1) }
        halt()
        if isReversed { for track in tracks.all { track.settle(at: 0) } }
        removeAnimations()
        complete(at: isReversed ? .start : .end)
    }

    private func complete(at position: UIViewAnimatingPosition) {
        let due: [(UIViewAnimatingPosition) -> Void] = completions
        reset()
        for completion in due { completion(position) }
    }

    private func reset() {
        tracks = AnimationTracks()
        completions = []
        pausedShare = 0
        state = .inactive
        isReversed = false
    }
}

extension UIViewPropertyAnimator.Mark {
    fileprivate var serial: UInt { UInt(bitPattern: ObjectIdentifier(self)) }
}
