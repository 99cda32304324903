/// Calls a closure once a frame. It takes a closure where Apple's takes a target and a selector.
///
/// On a stage it follows the stage's clock. A manual clock calls it for every frame that it is advanced past.
open class CADisplayLink: NSObject {
    private var handler: ((CADisplayLink) -> Void)?
    private weak var stage: Stage?
    private var timer: Timer?
    /// The time from which the next frame is counted.
    private var lastTime: Double = 0

    /// A link that does nothing until it is added to a stage or a run loop.
    public init(_ handler: @escaping (CADisplayLink) -> Void) { self.handler = handler }

    /// The time of the frame being prepared.
    open private(set) var timestamp: CFTimeInterval = 0

    /// When the next call is due.
    open var targetTimestamp: CFTimeInterval { timestamp + interval }

    /// The time between the frames of the stage.
    open var duration: CFTimeInterval { 1 / (stage?.options ?? Stage.Options()).frameRate }

    /// Stops the calls for a while.
    open var isPaused: Bool = false {
        didSet { if oldValue, !isPaused { restart() } }
    }

    /// Asks for fewer calls than there are frames. The rate is rounded to a whole fraction of the stage's.
    open var preferredFrameRateRange: CAFrameRateRange = .default

    /// Another way to set `preferredFrameRateRange`. Zero means every frame.
    open var preferredFramesPerSecond: Int {
        get { Int(exactly: preferredFrameRateRange.rate.rounded()) ?? 0 }
        set { preferredFrameRateRange = CAFrameRateRange(minimum: Float(newValue), maximum: Float(newValue)) }
    }

    /// Starts the calls, inside the stage's `perform(_:)`. The stage keeps the link until it is invalidated.
    open func add(to stage: Stage) {
        guard handler != nil else { return }
        stop()
        stage.perform {
            self.stage = stage
            stage.tree.displayLinks.append(self)
            restart()
        }
    }

    /// Starts the calls: on the current stage inside `Stage.perform(_:)`, and otherwise on the run loop.
    open func add(to runloop: RunLoop, forMode mode: RunLoop.Mode) {
        if let stage = Stage.current { return add(to: stage) }
        guard handler != nil else { return }
        if timer == nil {
            stop()
            restart()
            // The timer fires on the run loop's own thread.
            nonisolated(unsafe) let link: CADisplayLink = self
            timer = Timer(timeInterval: duration, repeats: true) { _ in
                let now: Double = systemTime()
                if link.nextFireTime <= now { link.fire(at: now) }
            }
        }
        if let timer { runloop.add(timer, forMode: mode) }
    }

    /// Stops the calls until the link is added again.
    open func remove(from runloop: RunLoop, forMode mode: RunLoop.Mode) { stop() }

    /// Stops the calls for good, and lets go of the closure.
    open func invalidate() {
        stop()
        handler = nil
    }

    /// Frames fall on whole multiples of the interval, so that rounding does not build up.
    var nextFireTime: Double { isPaused ? .infinity : frameTime(atOrBefore: lastTime) + interval }

    func fire(at time: Double) {
        (lastTime, timestamp) = (time, frameTime(atOrBefore: time))
        if stage != nil || timer != nil { handler?(self) }
    }

    func restart() {
        lastTime = stage?.time ?? systemTime()
        stage?.tree.joinTransaction()
    }

    private var interval: Double {
        let frames: Double = 1 / (Double(preferredFrameRateRange.rate) * duration)
        return frames.isFinite ? duration * max(frames.rounded(), 1) : duration
    }

    private func frameTime(atOrBefore time: Double) -> Double { (time / interval + 1e-6).rounded(.down) * interval }

    private func stop() {
        stage?.tree.displayLinks.removeAll { $0 === self }
        timer?.invalidate()
        (stage, timer) = (nil, nil)
    }
}

/// How many frames a second something would like.
public struct CAFrameRateRange: Equatable, Sendable {
    /// The lowest acceptable rate.
    public var minimum: Float
    /// The highest useful rate.
    public var maximum: Float
    /// The best rate, if there is one.
    public var preferred: Float?

    /// Leaves the rate to the stage.
    public static let `default`: CAFrameRateRange = CAFrameRateRange(minimum: 0, maximum: 0)

    /// A range with the given rates.
    public init(minimum: Float, maximum: Float, preferred: Float? = nil) {
        (self.minimum, self.maximum, self.preferred) = (minimum, maximum, preferred)
    }

    fileprivate var rate: Float { preferred.flatMap { $0 > 0 ? $0 : nil } ?? maximum }
}
