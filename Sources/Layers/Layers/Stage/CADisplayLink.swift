/// Calls a closure, or sends an action, once a frame.
///
/// Any thread may pause or invalidate it. On a stage it follows the stage's clock. A manual clock calls it for every
/// frame that it is advanced past.
open class CADisplayLink: ObjCObject {
    /// Where the link was added. On a stage it needs no timer.
    private struct Registration {
        let runLoop: RunLoop
        let mode: RunLoop.Mode
        let timer: Timer?
    }

    private struct State {
        var handler: ((CADisplayLink) -> Void)?
        var stage: StageHandle?
        var registrations: [Registration] = []
        var stageRate: Double = Stage.Options().frameRate
        var rateRange: CAFrameRateRange = .default
        var isPaused: Bool = false
        var timestamp: Double = 0
        /// The time from which the next frame is counted.
        var lastTime: Double = 0

        var interval: Double {
            let duration: Double = 1 / stageRate
            let frames: Double = stageRate / Double(rateRange.rate)
            return frames.isFinite ? duration * max(frames.rounded(), 1) : duration
        }

        func frameTime(atOrBefore time: Double) -> Double { (time / interval + 1e-6).rounded(.down) * interval }
    }

    private let latch: Latch = Latch()
    private var state: State = State()

    /// A link that does nothing until it is added to a stage or a run loop.
    public init(_ handler: @escaping (CADisplayLink) -> Void) { state.handler = handler }

    /// A link that sends `sel` to `target`, which it holds until it is invalidated.
    public convenience init(target: Any, selector sel: Selector) { self.init { sel.send(to: target, $0) } }

    /// The time of the frame being prepared.
    open var timestamp: CFTimeInterval { latch.withLock { state.timestamp } }

    /// When the next call is due.
    open var targetTimestamp: CFTimeInterval { latch.withLock { state.timestamp + state.interval } }

    /// The time between the frames of the stage.
    open var duration: CFTimeInterval { latch.withLock { 1 / state.stageRate } }

    /// Stops the calls for a while.
    open var isPaused: Bool {
        get { latch.withLock { state.isPaused } }
        set {
            guard latch.withLock({ exchange(&state.isPaused, with: newValue) }), !newValue else { return }
            restart()
        }
    }

    /// Asks for fewer calls than there are frames. The rate is rounded to a whole fraction of the stage's.
    open var preferredFrameRateRange: CAFrameRateRange {
        get { latch.withLock { state.rateRange } }
        set {
            latch.withLock { state.rateRange = newValue }
            announceSchedule()
        }
    }

    /// Another way to set `preferredFrameRateRange`. Zero means every frame.
    open var preferredFramesPerSecond: Int {
        get { Int(exactly: preferredFrameRateRange.rate.rounded()) ?? 0 }
        set { preferredFrameRateRange = CAFrameRateRange(minimum: Float(newValue), maximum: Float(newValue)) }
    }

    /// Starts the calls, inside the stage's `perform(_:)`. The stage keeps the link until it is invalidated.
    open func add(to stage: Stage) {
        guard isValid else { return }
        stop()
        stage.perform {
            let joins: Bool = latch.withLock {
                guard state.stage == nil, state.handler != nil else { return false }
                state.stage = stage.tree.handle
                state.stageRate = stage.options.frameRate
                return true
            }
            guard joins else { return }
            stage.tree.displayLinks.add(self)
            restart()
        }
    }

    /// Starts the calls: on the current stage inside `Stage.perform(_:)`, and otherwise on the run loop.
    ///
    /// A stage has no modes. There the link runs for as long as it is added for any.
    open func add(to runloop: RunLoop, forMode mode: RunLoop.Mode) {
        guard isValid else { return }
        let (home, registrations): (StageHandle?, [Registration]) = latch.withLock {
            (state.stage, state.registrations)
        }
        let stage: Stage? = Stage.current ?? (runloop === RunLoop.main ? Stage.simulated : nil)
        if home !== stage?.tree.handle || (stage == nil && registrations.isEmpty) {
            stop()
            if let stage { add(to: stage) } else { restart() }
        } else if registrations.contains(where: { $0.runLoop === runloop && $0.mode == mode }) {
            return
        }
        // The timer fires on the run loop's own thread.
        nonisolated(unsafe) let link: CADisplayLink = self
        let timer: Timer? =
            stage != nil
            ? nil
            : Timer(timeInterval: duration, repeats: true) { _ in
                let now: Double = systemTime()
                if link.nextFireTime <= now { link.fire(at: now, on: nil) }
            }
        latch.withLock { state.registrations.append(Registration(runLoop: runloop, mode: mode, timer: timer)) }
        if let timer { runloop.add(timer, forMode: mode) }
    }

    /// Stops the calls in one mode. They go on in any other that the link was added for.
    open func remove(from runloop: RunLoop, forMode mode: RunLoop.Mode) {
        let (removed, isIdle): (Registration?, Bool) = latch.withLock {
            let index: Int? = state.registrations.firstIndex { $0.runLoop === runloop && $0.mode == mode }
            return (index.map { state.registrations.remove(at: $0) }, state.registrations.isEmpty)
        }
        removed?.timer?.invalidate()
        if isIdle { stop() }
    }

    /// Stops the calls for good, and lets go of the closure.
    open func invalidate() {
        let handler: ((CADisplayLink) -> Void)? = latch.withLock { state.handler.take() }
        withExtendedLifetime(handler) { stop() }
    }

    /// Frames fall on whole multiples of the interval, so that rounding does not build up.
    final var nextFireTime: Double {
        latch.withLock { state.isPaused ? .infinity : state.frameTime(atOrBefore: state.lastTime) + state.interval }
    }

    /// - Parameter stage: The one that calls, which the link may have left; nil for a timer.
    final func fire(at time: Double, on stage: StageHandle?) {
        let handler: ((CADisplayLink) -> Void)? = latch.withLock {
            guard state.stage === stage, stage != nil || !state.registrations.isEmpty else { return nil }
            state.lastTime = time
            state.timestamp = state.frameTime(atOrBefore: time)
            return state.handler
        }
        handler?(self)
    }

    final func restart() {
        let now: Double = stage?.time ?? systemTime()
        latch.withLock { state.lastTime = now }
        announceSchedule()
    }

    private var isValid: Bool { latch.withLock { state.handler != nil } }
    private var stage: Stage? { latch.withLock { state.stage }?.stage }

    private func announceSchedule() {
        guard let stage else { return }
        stage.tree.lock.withLock {
            stage.tree.displayLinks.earliest = min(stage.tree.displayLinks.earliest, nextFireTime)
            stage.tree.joinTransaction()
        }
    }

    private func stop() {
        if let stage {
            stage.tree.lock.withLock {
                latch.withLock { if state.stage === stage.tree.handle { state.stage = nil } }
                stage.tree.displayLinks.remove(self)
            }
        }
        let registrations: [Registration] = latch.withLock {
            if state.stage?.isClosed == true { state.stage = nil }
            if state.stage == nil { state.stageRate = Stage.Options().frameRate }
            return exchange(&state.registrations, with: [])
        }
        for registration in registrations { registration.timer?.invalidate() }
    }
}

extension CADisplayLink: ListElement {}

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
        self.minimum = minimum
        self.maximum = maximum
        self.preferred = preferred
    }

    fileprivate var rate: Float { preferred.flatMap { $0 > 0 ? $0 : nil } ?? maximum }
}
