/// A timer that sends an action. It holds its target until it is invalidated, as Apple's does.
private final class TargetTimer: Timer {
    private let info: Any?
    private let target: Locked<Any?> = Locked(nil)

    init(fire date: Date, interval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool) {
        info = userInfo
        self.target.withLock { $0 = target }
        super.init(fire: date, interval: interval, repeats: repeats) { timer in
            guard let target = (timer as? TargetTimer)?.target.withLock({ $0 }) else { return }
            selector.send(to: target, timer)
            if !repeats { timer.invalidate() }
        }
    }

    override var userInfo: Any? { info }

    override func invalidate() {
        super.invalidate()
        withExtendedLifetime(target.withLock { $0.take() }) {}
    }
}

/// Gives `Timer` initialisers that make a subclass, which only a protocol's can.
public protocol TimerWithTarget {}

extension Timer: TimerWithTarget {}

extension TimerWithTarget where Self: Timer {
    /// A timer that first sends `selector` at `date`, once it is added to a run loop.
    public init(
        fireAt date: Date, interval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool
    ) {
        let timer: Timer = TargetTimer(
            fire: date, interval: interval, target: target, selector: selector, userInfo: userInfo, repeats: repeats)
        self = unsafeDowncast(timer, to: Self.self)
    }

    /// A timer that sends `selector` after each interval, once it is added to a run loop.
    public init(timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool) {
        self.init(
            fireAt: Date(timeIntervalSinceNow: timeInterval), interval: timeInterval, target: target,
            selector: selector,
            userInfo: userInfo, repeats: repeats)
    }
}

extension Timer {
    /// Makes such a timer, and adds it to this thread's run loop.
    @discardableResult public static func scheduledTimer(
        timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool
    ) -> Timer {
        let timer: Timer = Timer(
            timeInterval: timeInterval, target: target, selector: selector, userInfo: userInfo, repeats: repeats)
        RunLoop.current.add(timer, forMode: .default)
        return timer
    }
}
